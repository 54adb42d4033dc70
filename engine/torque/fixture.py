"""A fixture's order of games and its result. A leg is the regulation games, or those of one replay."""

from collections.abc import Sequence

from engine.draw import draw_order
from engine.live import Seating
from engine.scores import leader, total
from engine.sport import OVERTIME, REGULATION, SEEDED_DRAW, SIDES, Event, Outcome, Score, Side
from engine.torque.opening import Deal
from engine.torque.ruleset import Ruleset
from engine.torque.state import side_of

GAMES = 2


def games_in_leg(seating: Seating) -> int:
    return 1 if seating.single_round else GAMES


def games_won(scores: Sequence[Score]) -> Score:
    return Score(*(sum(leader(score) == side for score in scores) for side in SIDES))


def leg_winner(scores: Sequence[Score]) -> Side | None:
    return leader(games_won(scores)) or leader(total(scores))


def next_deal(ruleset: Ruleset, scores: Sequence[Score], leg: int, *, playoff: bool) -> Deal | None:
    """None once the games with these scores are the whole fixture."""
    replay, place = divmod(len(scores), leg)
    if (
        replay
        and not place
        and (not playoff or leg_winner(scores[-leg:]) or replay > ruleset.fixture.replays)
    ):
        return None
    return Deal(len(scores) + 1, replay, exchanged=place == 1)


def drawn_side(seed: str, match_id: int) -> Side:
    return side_of(draw_order(seed, match_id, SIDES)[0])


def outcome_of(scores: Sequence[Score], leg: int, drawn: Side | None) -> Outcome:
    """`drawn` is the side that the seeded draw favours, in a playoff."""
    score, winner = total(scores[:leg]), leg_winner(scores[-leg:])
    if winner is None and drawn:
        return Outcome(score, drawn, SEEDED_DRAW)
    return Outcome(score, winner, OVERTIME if len(scores) > leg else REGULATION)


def match_end(tick: int, scores: Sequence[Score], leg: int, outcome: Outcome) -> Event:
    games = games_won(scores[:leg])._asdict()
    after = {"score": outcome.score._asdict(), "games": games, "winner": outcome.winner}
    return Event(tick, "match_end", None, None, outcome.decided_by, {"winner": None}, after)

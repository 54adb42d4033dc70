"""What words such as "rout" and "upset" mean. The storylines and the checker both go by these."""

from typing import NamedTuple

from engine.sport import DECISION, KNOCKOUT, OVERTIME, REGULATION
from narrative.dossier import Party
from narrative.facts.kinds import Unknown
from narrative.facts.match import MatchFacts, Scoreboard
from narrative.facts.season import SeasonFacts

# The ways in which a match is decided by its ordinary course.
IN_REGULATION = (REGULATION, KNOCKOUT, DECISION)

# Of the winner's score.
NARROW_MARGIN = 0.2
COMFORTABLE_MARGIN = 0.15
ROUT_MARGIN = 1 / 3
# Of the winner's final score. Trailing between rounds counts, however slightly.
COMEBACK_DEFICIT = 0.1
UPSET_RATING_GAP = 60
LATE_SECONDS = 15


class Deficit(NamedTuple):
    points: int
    board: Scoreboard


def margin_is(tone: str, first: float, second: float) -> bool:
    share = abs(first - second) / max(first, second, 1)
    return {
        "narrow": share <= NARROW_MARGIN,
        "comfortable": share >= COMFORTABLE_MARGIN,
        "rout": share >= ROUT_MARGIN,
    }[tone]


def score_is(match: MatchFacts, tone: str, first: float, second: float) -> bool:
    """A score that is not of points gained has the margins that its sport gives it."""
    if not match.terms.after_a_score:
        return margin_is(tone, first, second)
    if match.margins is None:
        raise Unknown(f"the facts do not show what a wide margin was in that {match.terms.match}")
    margin, (narrow, comfortable, rout) = abs(first - second), match.margins
    return {"narrow": margin <= narrow, "comfortable": margin >= comfortable, "rout": margin >= rout}[tone]


def has_a_score(match: MatchFacts) -> bool:
    """The table has one for a knockout, but nobody scored it."""
    return match.outcome.decided_by != KNOCKOUT


def is_a_feat(match: MatchFacts, measure: str) -> bool:
    """Whether a record of this measure, set in this match, is worth the name."""
    return measure not in ("score", "margin") or has_a_score(match)


def was_played_out(match: MatchFacts) -> bool:
    return match.outcome.decided_by in (*IN_REGULATION, OVERTIME)


def lead_of(match: MatchFacts, team: Party, board: Scoreboard) -> int:
    own, theirs = match.seen_by(team, board.overall)
    return own - theirs


def worst_deficit(match: MatchFacts, team: Party) -> Deficit | None:
    side = match.teams.index(team)
    board = max(match.scoreboards, key=lambda each: each.overall[1 - side] - each.overall[side], default=None)
    return Deficit(-lead_of(match, team, board), board) if board and lead_of(match, team, board) < 0 else None


def deficits_between_rounds(match: MatchFacts, team: Party) -> dict[int, int]:
    """By the number of the round just ended."""
    totals = {number: match.seen_by(team, match.total_after(number)) for number in match.regulation[:-1]}
    return {number: theirs - own for number, (own, theirs) in totals.items() if theirs > own}


def was_well_behind(match: MatchFacts, team: Party) -> bool:
    worst, (final, _) = worst_deficit(match, team), match.seen_by(team, match.outcome.score)
    return bool(deficits_between_rounds(match, team) or (worst and worst.points >= COMEBACK_DEFICIT * final))


def lead_for_good(match: MatchFacts, team: Party, number: int | None = None) -> Scoreboard | None:
    """The moment from which it was ahead until the end of the match, or of that round."""
    since, side = None, match.teams.index(team)
    for board in reversed(match.scoreboards):
        if number not in (None, board.incident.round):
            continue
        score = board.in_round if number else board.overall
        if score[side] <= score[1 - side]:
            break
        since = board
    return since


def won_late(match: MatchFacts, team: Party) -> bool:
    board, last = lead_for_good(match, team), match.round(match.regulation[-1])
    if board is None or board.incident.round != last.number:
        return False
    return match.seconds(last.ending.tick - board.incident.tick) <= LATE_SECONDS


def was_upset(season: SeasonFacts, match: MatchFacts) -> bool:
    if match.winner is None or not was_played_out(match):
        return False
    return season.rating(match.rival_of(match.winner)) - season.rating(match.winner) >= UPSET_RATING_GAP

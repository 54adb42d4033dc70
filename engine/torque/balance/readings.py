"""What the lab reads from a fixture's events, and the measures that many such readings give."""

from collections import Counter
from collections.abc import Sequence

from engine.balance.lab import Counts
from engine.balance.measures import HIGHEST_WIN_RATE, count, ratio, share
from engine.balance.report import Measure
from engine.sport import PlayedRound
from engine.torque.game import TURN_LIMIT
from engine.torque.state import HYPER_SETS

MOST_GAMES_AT_LIMIT = 0.1


def read_fixture(rounds: Sequence[PlayedRound]) -> Counter[str]:
    counts: Counter[str] = Counter()
    for played in rounds:
        kinds = Counter(event.type for event in played.events)
        end = next(event for event in reversed(played.events) if event.type == "game_end")
        stances = [each.after for each in played.events if each.type == "turn_end" and each.actor == "A"]
        counts.update(
            games=1,
            turns=end.after["turn"],
            first_mover_half_wins=2 * (end.after["winner"] == played.west) + (end.after["winner"] is None),
            games_at_limit=int(end.cause == TURN_LIMIT),
            strikes=kinds["strike"],
            spells=kinds["cast"],
            arrivals=kinds["arrive"] + kinds["teleport"],
            hyper_modes=sum(each.type == "hyper" and each.cause in HYPER_SETS for each in played.events),
            own_turns=len(stances),
            remote_turns=sum(not 3 < stance["position"] < 13 for stance in stances),
            walled_turns=sum(stance["defence"] >= 7 for stance in stances),
        )
    return +counts


def suite_measures(totals: Counts) -> list[Measure]:
    sums = Counter(totals)
    games, turns = sums["games"], sums["turns"]
    first_mover, at_limit = (
        ratio(sums["first_mover_half_wins"], 2 * games),
        ratio(sums["games_at_limit"], games),
    )
    return [
        share("first_mover", "Games won by the first mover", first_mover, at_most=HIGHEST_WIN_RATE),
        count("turns_per_game", "Turns in a game", ratio(turns, games)),
        share("games_at_limit", "Games that reach the turn limit", at_limit, at_most=MOST_GAMES_AT_LIMIT),
        share("arrivals", "Turns in which the knight arrives unaided", ratio(sums["arrivals"], turns)),
        share("strikes", "Turns with a strike", ratio(sums["strikes"], turns)),
        count("spells_per_game", "Spells in a game", ratio(sums["spells"], games)),
        count("hyper_modes_per_game", "Hyper modes in a game", ratio(sums["hyper_modes"], games)),
    ]

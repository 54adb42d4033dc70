"""What the suite reads from a match's events, and the measures that many such readings give."""

from collections import Counter
from collections.abc import Sequence

from engine.balance.lab import Counts
from engine.balance.measures import count, ratio, seconds, share
from engine.balance.report import Measure
from engine.sport import Event, PlayedRound
from engine.torqestra.ruleset import Ruleset

EARLIEST_FIRST_DISABLE_S = 15
MOST_UNCONTESTED_MATCHES = 0.5
# A round ends in a stalemate if a zone has been contested by the same robots for this long.
STALEMATE_S = 30


def read_match(ruleset: Ruleset, rounds: Sequence[PlayedRound]) -> Counter[str]:
    counts: Counter[str] = Counter()
    for played in rounds:
        _read_round(ruleset, played.events, counts)
    points = counts["zone_points"] + counts["disable_points"]
    counts["uncontested_matches"] = int(2 * counts["uncontested_points"] > points)
    return counts


def _read_round(ruleset: Ruleset, events: Sequence[Event], counts: Counter[str]) -> None:
    kinds = Counter(event.type for event in events)
    disables = [event for event in events if event.type == "disable"]
    changes = [event for event in events if event.type == "zone_changed"]
    entered = {(event.target, robot[0]) for event in changes for robot in event.after["robots"]}
    earned = Counter((event.target, event.actor) for event in events if event.type == "zone_point")
    unopposed = sum(
        awards
        for (zone, side), awards in earned.items()
        if (zone, "B" if side == "A" else "A") not in entered
    )
    end = next(event for event in reversed(events) if event.type == "round_end")
    stale_tick = end.tick - ruleset.ticks_in(1) * STALEMATE_S
    last_changes = {event.target: event for event in changes}.values()
    deadlocked = any(event.cause == "contested" and event.tick <= stale_tick for event in last_changes)
    counts.update(
        rounds=1,
        hits=kinds["hit"],
        zone_points=kinds["zone_point"] * ruleset.scoring.zone_points,
        uncontested_points=unopposed * ruleset.scoring.zone_points,
        disable_points=len(disables) * ruleset.scoring.disable_points,
        disables=len(disables),
        battery_disables=sum(event.cause == "battery" for event in disables),
        rounds_with_disable=int(bool(disables)),
        first_disable_ticks=disables[0].tick if disables else 0,
        rounds_with_overheating=int(kinds["overheat_started"] > 0),
        eliminations=int(end.cause == "elimination"),
        stalemates=int(bool(disables) and deadlocked),
    )


def suite_measures(ruleset: Ruleset, totals: Counts, matches: int) -> list[Measure]:
    sums = Counter(totals)
    points, rounds = sums["zone_points"] + sums["disable_points"], sums["rounds"]
    first_disable_s = ratio(sums["first_disable_ticks"], sums["rounds_with_disable"] * ruleset.ticks_in(1))
    return [
        seconds("first_disable_s", "Mean first disable", first_disable_s, at_least=EARLIEST_FIRST_DISABLE_S),
        share(
            "uncontested_matches",
            "Matches scored mostly in zones that the other side never entered",
            ratio(sums["uncontested_matches"], matches),
            at_most=MOST_UNCONTESTED_MATCHES,
        ),
        share("zone_share", "Points from zones", ratio(sums["zone_points"], points)),
        share("disable_share", "Points from disables", ratio(sums["disable_points"], points)),
        share(
            "uncontested_share", "Points from uncontested zones", ratio(sums["uncontested_points"], points)
        ),
        count("hits_per_round", "Hits in a round", ratio(sums["hits"], rounds)),
        count("disables_per_round", "Disables in a round", ratio(sums["disables"], rounds)),
        share(
            "bloodless_rounds", "Rounds with no disable", ratio(rounds - sums["rounds_with_disable"], rounds)
        ),
        share("eliminations", "Rounds ended by elimination", ratio(sums["eliminations"], rounds)),
        share(
            "battery_disables",
            "Disables by a flat battery",
            ratio(sums["battery_disables"], sums["disables"]),
        ),
        share("overheating", "Rounds with overheating", ratio(sums["rounds_with_overheating"], rounds)),
        share("stalemates", "Rounds ending in a stalemate after a wreck", ratio(sums["stalemates"], rounds)),
    ]

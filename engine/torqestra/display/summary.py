"""How each round went, read from its events: the scoring, the zones and the turning points."""

from collections import Counter
from collections.abc import Iterator, Sequence
from itertools import groupby
from typing import Any

from engine.sport import SIDES, PlayedRound
from engine.torqestra.display.commentary import clock
from engine.torqestra.ruleset import Ruleset

_VACANT = "vacant"
_ZONE_STATES = (*SIDES, "contested", _VACANT)


def summarise(ruleset: Ruleset, rounds: Sequence[PlayedRound]) -> dict[str, Any]:
    total: dict[str, int] = dict.fromkeys(SIDES, 0)
    summaries: list[dict[str, Any]] = []
    for played in rounds:
        summaries.append(
            {
                "number": played.number,
                "total_before": total,
                "timeline": list(_awards(ruleset, played, total)),
                "zones": [spell for zone in _zones_in(ruleset, played) for spell in _spells(played, zone)],
            }
        )
        if not played.overtime:
            total = {side: total[side] + points for side, points in played.score._asdict().items()}
    types = [event.type for played in rounds for event in played.events]
    return {
        "rounds": summaries,
        "zone_seconds": _zone_seconds(ruleset, [spell for each in summaries for spell in each["zones"]]),
        "key_events": [place for place, kind in enumerate(types, 1) if kind in ("disable", "round_end")],
        "tactics_changes": [place for place, kind in enumerate(types, 1) if kind == "tactics_changed"],
    }


def _awards(ruleset: Ruleset, played: PlayedRound, total_before: dict[str, int]) -> Iterator[dict[str, Any]]:
    """`score` is the round's after each award, and `total` the match's, to which overtime adds nothing."""
    score: dict[str, int] = dict.fromkeys(SIDES, 0)
    for event in played.events:
        if event.type not in ("zone_point", "disable"):
            continue
        side = event.after["side"] if event.type == "disable" else str(event.actor)
        score = score | {side: event.after["score"]}
        yield {
            "tick": event.tick,
            "clock": clock(ruleset, event.tick),
            "type": event.type,
            "target": event.target,
            "side": side,
            "points": event.after["score"] - event.before["score"],
            "score": score,
            "total": {each: total_before[each] + (0 if played.overtime else score[each]) for each in SIDES},
        }


def _zones_in(ruleset: Ruleset, played: PlayedRound) -> list[str]:
    return [name for name, _ in ruleset.arena.zones if not played.overtime or name in ruleset.overtime.zones]


def _spells(played: PlayedRound, zone: str) -> list[dict[str, Any]]:
    """They cover ticks 1 to the last with no gap. A handover between friends does not end one."""
    states = {1: _VACANT}
    for event in played.events:
        if event.type == "zone_changed" and event.target == zone:
            states[event.tick] = event.actor or str(event.cause)
    starts = [next(run) for _, run in groupby(states, key=states.__getitem__)]
    return [
        {"zone": zone, "state": states[start], "first_tick": start, "ticks": end - start}
        for start, end in zip(starts, [*starts[1:], played.ticks + 1], strict=True)
    ]


def _zone_seconds(ruleset: Ruleset, spells: Sequence[dict[str, Any]]) -> list[dict[str, Any]]:
    ticks: Counter[tuple[str, str]] = Counter()
    for spell in spells:
        ticks[spell["zone"], spell["state"]] += spell["ticks"]
    return [
        {"zone": zone}
        | {state: ticks[zone, state] / ruleset.clock.ticks_per_second for state in _ZONE_STATES}
        for zone, _ in ruleset.arena.zones
    ]

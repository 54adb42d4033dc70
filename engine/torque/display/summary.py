"""How each game went, read from its events: the meters turn by turn, the strikes and the spells."""

from collections.abc import Iterator, Sequence
from typing import Any

from engine.sport import SIDES, Event, PlayedRound
from engine.torque.referee import spell_name
from engine.torque.ruleset import Ruleset
from engine.torque.state import HYPER_SETS

_METERS = ("health", "rage", "mana")


def summarise(ruleset: Ruleset, rounds: Sequence[PlayedRound]) -> dict[str, Any]:
    events = [event for played in rounds for event in played.events]
    return {
        "limits": limits_of(ruleset),
        "rounds": [_game(ruleset, played) for played in rounds],
        "key_events": [place for place, event in enumerate(events, 1) if _is_key(event)],
    }


def limits_of(ruleset: Ruleset) -> dict[str, int]:
    """Where each meter is full."""
    return {
        "health": ruleset.knight.health,
        "rage": ruleset.knight.hyper_rage,
        "mana": ruleset.wizard.mana,
        "turns": ruleset.fixture.turn_limit,
    }


def _is_key(event: Event) -> bool:
    return event.type in ("clash", "strike", "game_end") or _is_hyper_choice(event)


def _is_hyper_choice(event: Event) -> bool:
    return event.type == "hyper" and event.cause in HYPER_SETS


def _game(ruleset: Ruleset, played: PlayedRound) -> dict[str, Any]:
    events = played.events
    end = next(event for event in reversed(events) if event.type == "game_end")
    return {
        "number": played.number,
        "first": played.west,
        "winner": end.after["winner"],
        "cause": end.cause,
        "turn_count": end.after["turn"],
        "turns": list(_turns(ruleset, played)),
        "strikes": [
            _moment(each, "attack", "defence", "health")
            | {"damage": each.before["health"] - each.after["health"], "hyper": each.cause}
            for each in events
            if each.type == "strike"
        ],
        "spells": [
            _moment(each, "level", "channel", "cost")
            | {"spell": each.cause, "label": spell_name(str(each.cause))}
            for each in events
            if each.type == "cast"
        ],
        "hyper_modes": [_moment(each) | {"set": each.cause} for each in events if _is_hyper_choice(each)],
    }


def _moment(event: Event, *keys: str) -> dict[str, Any]:
    return {"tick": event.tick, "side": str(event.actor)[0]} | {
        key: event.after[key] for key in ("turn", *keys)
    }


def _turns(ruleset: Ruleset, played: PlayedRound) -> Iterator[dict[str, Any]]:
    """The meters as each turn left them, from turn 0 for the clash."""
    starts = (ruleset.knight.health, 0, ruleset.wizard.mana)
    meters: dict[str, dict[str, int]] = {
        meter: dict.fromkeys(SIDES, start) for meter, start in zip(_METERS, starts, strict=True)
    }
    rows: dict[int, dict[str, Any]] = {}
    side = None
    for event in played.events:
        after, holder = event.after, (event.target or event.actor or " ")[0]
        meters |= {meter: meters[meter] | {holder: after[meter]} for meter in _METERS if meter in after}
        if event.type == "strike":
            meters["health"] = meters["health"] | {str(event.actor)[0]: after["own_health"]}
        elif event.type == "game_end":
            meters["health"] = after["score"]
        elif event.type == "turn_start":
            side = event.actor
        if "turn" in after:
            rows[after["turn"]] = {"turn": after["turn"], "side": side, "tick": event.tick, **meters}
    return iter(rows.values())

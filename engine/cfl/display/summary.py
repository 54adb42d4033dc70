"""How a bout went, read from its events: each exchange, the damage and the cards."""

from collections.abc import Sequence
from itertools import groupby
from typing import Any

from engine.canonical import Document
from engine.cfl.bout import ROBOTS
from engine.cfl.display.wording import clock
from engine.cfl.frames import final_state
from engine.cfl.ruleset import CATEGORIES, Ruleset
from engine.sport import SIDES, Event, PlayedRound

_KEY_EVENTS = ("opening", "wheel_lost", "weapon_dead", "ko", "bout_end")
_CLOSING = ("entrance", "scorecard", "bout_end", "match_end")


def summarise(ruleset: Ruleset, rounds: Sequence[PlayedRound]) -> dict[str, Any]:
    """A bout that was forfeited has no round, and so nothing in any list."""
    events = [event for played in rounds for event in played.events]
    placed = list(enumerate(events, 1))
    end = next((event for event in reversed(events) if event.type == "bout_end"), None)
    return {
        "rounds": [{"number": each.number, "exchanges": each.ticks} for each in rounds],
        "key_events": [place for place, event in placed if _is_key(event)],
        "exchanges": _exchanges(ruleset, placed),
        "robots": final_state(events),
        "cards": [_card(place, event.after) for place, event in placed if event.type == "scorecard"],
        "ending": end
        and {"how": end.cause, "winner": end.actor, "tick": end.tick, "clock": clock(ruleset, end.tick)},
    }


def _is_key(event: Event) -> bool:
    return event.type in _KEY_EVENTS or (event.type == "overturn" and event.after["result"] != "upright")


def _exchanges(ruleset: Ruleset, placed: Sequence[tuple[int, Event]]) -> list[Document]:
    exchanges = []
    tallies = {name: dict.fromkeys(CATEGORIES, 0) for name in ROBOTS}
    fought = (each for each in placed if each[1].type not in _CLOSING)
    for tick, group in groupby(fought, key=lambda each: each[1].tick):
        places, events = zip(*group, strict=True)
        before, tallies = tallies, {name: dict(each) for name, each in tallies.items()}
        for event in events:
            if event.actor:
                tallies[event.actor] |= {key: event.after[key] for key in CATEGORIES if key in event.after}
        initiative = next(event for event in events if event.type == "initiative")
        exchanges.append(
            {
                "tick": tick,
                "clock": clock(ruleset, tick),
                "winner": initiative.actor,
                "contact": initiative.cause,
                "margin": initiative.after["margin"],
                "initiative": {side: initiative.after[side] for side in SIDES},
                "rolls": [roll for event in events if (roll := _roll(ruleset, event))],
                "hits": [_hit(event) for event in events if event.type == "hit"],
                "gained": {
                    name: {key: tallies[name][key] - before[name][key] for key in CATEGORIES}
                    for name in ROBOTS
                },
                "tallies": tallies,
                "events": list(places),
            }
        )
    return exchanges


def _roll(ruleset: Ruleset, event: Event) -> Document | None:
    """Any die but those of the initiative. `needs` is the most on which its subject happens."""
    after, specials = event.after, ruleset.specials
    if "roll" not in after:
        return None
    subject, die = {
        "part_chosen": ("Part", after.get("running")),
        "spin_up": ("Spin-up", ruleset.bout.spin_up_die),
        "control": ("Lift", specials.lift_die),
        "jab": ("Slip", specials.slip_die),
        "wheel_lost": ("Wheel", 2),
        "ko_roll": ("Knockout", 100),
        "overturn": ("Overturn", specials.overturn_die),
    }[event.type]
    needs = after.get("needs", after.get("slips_on"))
    return {"robot": event.actor, "subject": subject, "die": die, "roll": after["roll"], "needs": needs}


def _hit(event: Event) -> Document:
    points = event.after["damage"] - event.before["damage"]
    return {
        "actor": event.actor,
        "target": event.target,
        "kind": event.cause,
        "points": points,
        **event.after,
    }


def _card(place: int, after: Document) -> Document:
    categories = [
        {
            "category": category,
            "tie_roll": after[category]["tie_roll"],
            **{
                key: dict(zip(SIDES, after[category][key], strict=True))
                for key in ("tallies", "rolls", "points")
            },
        }
        for category in CATEGORIES
    ]
    return {"judge": after["judge"], "score": after["score"], "categories": categories, "event": place}

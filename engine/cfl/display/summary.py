"""How a bout went, read from its events: each exchange, the damage and the cards."""

from collections.abc import Sequence
from itertools import groupby
from typing import Any

from engine.canonical import Document
from engine.cfl.display.commentary import STOPS
from engine.cfl.display.wording import clock
from engine.cfl.frames import final_state
from engine.cfl.ruleset import CATEGORIES, Ruleset
from engine.cfl.sim.bout import ROBOTS
from engine.cfl.sim.tables import TIER_NAMES
from engine.sport import SIDES, Event, PlayedRound

_KEY_EVENTS = ("opening", "wheel_lost", "weapon_dead", "ko", "bout_end")
_CLOSING = ("entrance", "scorecard", "bout_end", "match_end")
_ROLLS = {
    "part_chosen": "Part",
    "spin_up": "Spin-up",
    "control": "Lift",
    "jab": "Slip",
    "wheel_lost": "Wheel",
    "ko_roll": "Knockout",
    "overturn": "Overturn",
}


def dice_of(ruleset: Ruleset) -> dict[str, int]:
    """The sides of each die, by the type of the event that rolls it."""
    bout, specials = ruleset.bout, ruleset.specials
    return {
        "initiative": bout.initiative_die,
        "grip": bout.handling_die,
        "spin_up": bout.spin_up_die,
        "control": specials.lift_die,
        "jab": specials.slip_die,
        "wheel_lost": 2,
        "ko_roll": 100,
        "overturn": specials.overturn_die,
        "scorecard": ruleset.judging.judge_die,
    }


def legend_of(ruleset: Ruleset) -> Document:
    """What a page or a viewer needs to read the events' values."""
    return {"dice": dice_of(ruleset), "tiers": list(TIER_NAMES), "stops": STOPS}


def summarise(ruleset: Ruleset, rounds: Sequence[PlayedRound]) -> dict[str, Any]:
    """A bout that was forfeited has no round, and so nothing in any list."""
    events = [event for played in rounds for event in played.events]
    placed = list(enumerate(events, 1))
    end = next((event for event in reversed(events) if event.type == "bout_end"), None)
    exchanges = _exchanges(ruleset, placed)
    gains = (sum(gained.values()) for each in exchanges for gained in each["gained"].values())
    return {
        "rounds": [{"number": each.number, "exchanges": each.ticks} for each in rounds],
        "key_events": [place for place, event in placed if _is_key(event)],
        "exchanges": exchanges,
        "largest_gain": max(gains, default=0),
        "robots": final_state(events),
        **(legend_of(ruleset) if events else {}),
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
                "rolls": [
                    _roll(ruleset, place, event)
                    for place, event in zip(places, events, strict=True)
                    if "roll" in event.after
                ],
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


def _roll(ruleset: Ruleset, place: int, event: Event) -> Document:
    """Any die but those of the initiative. `needs` is the most on which its subject happens."""
    after = event.after
    return {
        "robot": event.actor,
        "subject": _ROLLS[event.type],
        "die": after["running"] if event.type == "part_chosen" else dice_of(ruleset)[event.type],
        "roll": after["roll"],
        "needs": after.get("needs", after.get("slips_on")),
        "event": place,
    }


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

"""A robot's tactics sheet, and the changes that it carries for later rounds."""

import math
from collections.abc import Iterator
from decimal import Decimal

from engine.canonical import Document
from engine.shapes import ByWord, Number, Shape, Word
from engine.spelling import plain, quoted, suggestion
from engine.torqestra.fitting import nearest
from engine.torqestra.ruleset import Ruleset
from engine.torqestra.sim.pilots.orders import NEAREST, TOP_SCORER, WEAKEST, Orders
from engine.torqestra.sim.specs import Machine
from engine.torqestra.sim.state import AT_BODY, AT_WEAPON
from engine.torqestra.sim.units import MM_PER_M

CHOICES = {
    "zone": {"left": 0, "centre": 1, "right": 2},
    "priority": {"nearest": NEAREST, "weakest": WEAKEST, "top_scorer": TOP_SCORER},
    "aim": {"body": AT_BODY, "weapon": AT_WEAPON},
}


class Sheet(Shape):
    """Any of a robot's five choices."""

    zone: Word | None = None
    priority: Word | None = None
    distance_m: Number | None = None
    retreat_below: Number | None = None
    aim: Word | None = None


class Tactics(Sheet):
    aim: Word | None = "body"
    leading: Sheet | None = None
    trailing: Sheet | None = None
    rounds: ByWord[Sheet] | None = None

    def stored(self) -> Document:
        """A change that changes nothing is left out, so that equal tactics are stored alike."""
        document = super().stored()
        document["rounds"] = {number: sheet for number, sheet in document.get("rounds", {}).items() if sheet}
        return {key: value for key, value in document.items() if value != {}}


_SHEET_KEYS = tuple(Sheet.model_fields)


def tactics_problems(ruleset: Ruleset, tactics: Document) -> Iterator[str]:
    yield from (f"tactics.{key} is missing" for key in _SHEET_KEYS if key not in tactics)
    yield from _sheet_problems(ruleset, tactics, "tactics")
    for standing in ("leading", "trailing"):
        if standing in tactics:
            yield from _sheet_problems(ruleset, tactics[standing], f"tactics.{standing}")
    last = ruleset.match.rounds + ruleset.overtime.rounds
    for number, sheet in tactics.get("rounds", {}).items():
        if number not in map(str, range(1, last + 1)):
            yield f"tactics.rounds names round {quoted(number)}; rounds are numbered 1 to {last}"
        yield from _sheet_problems(ruleset, sheet, f"tactics.rounds.{number}")


def _sheet_problems(ruleset: Ruleset, sheet: Document, place: str) -> Iterator[str]:
    for key, choices in CHOICES.items():
        if key in sheet and sheet[key] not in choices:
            yield f"unknown {place}.{key} {quoted(sheet[key])}; {suggestion(sheet[key], choices)}"
    furthest_m = ruleset.arena.width_m + ruleset.arena.height_m
    for key, highest in (("distance_m", furthest_m), ("retreat_below", Decimal(1))):
        if key in sheet and not 0 <= Decimal(sheet[key]) <= highest:
            yield f"{place}.{key} {sheet[key]} is outside 0 to {plain(highest)}"


def sheet_for_round(tactics: Document, number: int, lead: int) -> Document:
    """`lead` is the team's match score less the other's. A numbered round's choices win over the rest."""
    standing = tactics.get("leading" if lead > 0 else "trailing", {}) if lead else {}
    choices = {**tactics, **standing, **tactics.get("rounds", {}).get(str(number), {})}
    return {key: choices[key] for key in _SHEET_KEYS}


def orders_from(sheet: Document, machine: Machine) -> Orders:
    return Orders(
        zone=CHOICES["zone"][sheet["zone"]],
        priority=CHOICES["priority"][sheet["priority"]],
        distance_mm=nearest(Decimal(sheet["distance_m"]) * MM_PER_M),
        retreat_below=math.ceil(Decimal(sheet["retreat_below"]) * machine.core),
        aim=CHOICES["aim"][sheet["aim"]],
    )

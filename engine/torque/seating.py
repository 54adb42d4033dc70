"""Who sits where, and how many twists each may make."""

from dataclasses import asdict
from typing import Annotated

from pydantic import Field, StrictBool, StrictStr

from engine.canonical import Document
from engine.errors import Refused
from engine.live import Seating
from engine.shapes import Shape, read
from engine.spelling import keyword, quoted, suggestion
from engine.torque.ruleset import LEVELS, Ruleset
from engine.torque.state import SEATS

COMPUTERS_ONLY = Seating(())


class _Stored(Shape):
    people: Annotated[list[StrictStr], Field(max_length=len(SEATS))]
    level: StrictStr
    single_round: StrictBool
    handicapped: StrictBool


def settled(ruleset: Ruleset, seating: Seating) -> Seating:
    """With its people in order and its level named, so that equal terms are written alike."""
    level = keyword(seating.level) or ruleset.computers.level
    problems = [
        f"unknown seat {quoted(seat)}; {suggestion(seat, SEATS)}"
        for seat in seating.people
        if seat not in SEATS
    ]
    if level not in LEVELS:
        problems.append(f"unknown level {quoted(seating.level)}; {suggestion(level, LEVELS)}")
    if problems:
        raise Refused(*problems)
    return Seating(tuple(sorted(set(seating.people))), level, seating.single_round, seating.handicapped)


def stored_seating(seating: Seating) -> Document:
    return asdict(seating) | {"people": list(seating.people)}


def read_seating(value: object) -> Seating:
    stored = read(_Stored, value)
    return Seating(tuple(stored.people), stored.level, stored.single_round, stored.handicapped)


def people_of(seating: Seating, side: str) -> list[str]:
    return [seat for seat in seating.people if seat[0] == side]


def is_budgeted(seating: Seating, seat: str) -> bool:
    return seating.handicapped or seat not in seating.people


def twist_allowances(ruleset: Ruleset, seating: Seating) -> dict[str, int]:
    """A person's is far more than a turn needs. Every other order is given once, so it bounds the log."""
    budget = ruleset.computers.budget(seating.level)
    return {seat: budget if is_budgeted(seating, seat) else ruleset.people.most_twists for seat in SEATS}

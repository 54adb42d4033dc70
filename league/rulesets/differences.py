"""How one ruleset's values differ from another's, in words."""

from collections.abc import Iterator, Sequence
from typing import Any, NamedTuple

from engine.canonical import Document
from engine.sport import Sport

# Keys, and places in lists counted from 1.
Path = Sequence[str | int]


class Change(NamedTuple):
    """`before` is None for what was added, and `after` for what was removed."""

    place: str
    subject: str
    label: str
    before: str | None
    after: str | None


def changes_between(sport: Sport, before: Document, after: Document) -> list[Change]:
    """The name is left out: it always differs."""
    return list(_changes(sport, (), before | {"name": ""}, after | {"name": ""}))


def place_of(path: Path) -> str:
    """As a sport's refusals spell it, such as `arena.covers[2].west_m`."""
    return "".join(f"[{step}]" if isinstance(step, int) else f".{step}" for step in path).removeprefix(".")


def title_of(path: Path) -> str:
    """Such as `Arena › Covers 2`."""
    steps = (f" {step}" if isinstance(step, int) else f" › {spaced(step)}" for step in path)
    return "".join(steps).removeprefix(" › ")


def spaced(key: str) -> str:
    return key.replace("_", " ").capitalize()


def _changes(sport: Sport, path: Path, before: Any, after: Any) -> Iterator[Change]:
    if before == after:
        return
    if isinstance(before, dict) and isinstance(after, dict):
        # Sorted, because each database gives the keys back in an order of its own.
        for key in sorted(before | after):
            yield from _changes(sport, (*path, key), before.get(key), after.get(key))
    elif _are_rows(before) and _are_rows(after):
        yield from _row_changes(sport, path, before, after)
    else:
        key = str(path[-1])
        is_part = isinstance(before, dict) or isinstance(after, dict)
        label = spaced(key) if is_part else sport.ruleset_heading(key).label
        was, now = (None if value is None else _in_words(sport, key, value) for value in (before, after))
        yield Change(place_of(path), title_of(path[:-1]), label, was, now)


def _are_rows(value: object) -> bool:
    return isinstance(value, list) and all(isinstance(row, dict) for row in value)


def _row_changes(sport: Sport, path: Path, before: list[Any], after: list[Any]) -> Iterator[Change]:
    """Taking a row out moves all those after it, which is no change to them."""
    gone = [(number, row) for number, row in enumerate(before, 1) if row not in after]
    come = [(number, row) for number, row in enumerate(after, 1) if row not in before]
    if len(before) == len(after) or len(come) - len(gone) != len(after) - len(before):
        for number, pair in enumerate(zip(before, after, strict=False), 1):
            yield from _changes(sport, (*path, number), *pair)
        gone, come = list(enumerate(before, 1))[len(after) :], list(enumerate(after, 1))[len(before) :]
    for number, row in gone:
        yield Change(
            place_of((*path, number)), title_of(path), f"No. {number}", _in_words(sport, "", row), None
        )
    for number, row in come:
        yield Change(
            place_of((*path, number)), title_of(path), f"No. {number}", None, _in_words(sport, "", row)
        )


def _in_words(sport: Sport, key: str, value: Any) -> str:
    match value:
        case bool():
            return "yes" if value else "no"
        case dict():
            return ", ".join(
                f"{sport.ruleset_heading(each).label.lower()} {_in_words(sport, each, value[each])}"
                for each in sorted(value)
            )
        case list():
            return ", ".join(_in_words(sport, key, item) for item in value) or "none"
    unit = sport.ruleset_heading(key).unit
    return f"{value}{unit}" if unit.startswith("°") else f"{value} {unit}".strip()

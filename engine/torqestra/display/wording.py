"""Numbers, lists and tactics as a reader would say them."""

from decimal import Decimal
from typing import Any

from engine.canonical import Document
from engine.spelling import listed, plain

_CHOICES = ("zone", "priority", "distance_m", "retreat_below", "aim")
_STANDINGS = {"leading": "When ahead", "trailing": "When behind"}
_PRIORITIES = {"nearest": "the nearest enemy", "weakest": "the weakest enemy", "top_scorer": "the top scorer"}


def exact(value: Decimal | float | str) -> str:
    return plain(Decimal(str(value)))


def as_numbers(value: Any) -> Any:
    """A JSON value in which every `Decimal` has become a number that prints with no trailing zeros."""
    if isinstance(value, dict):
        return {key: as_numbers(each) for key, each in value.items()}
    if isinstance(value, list):
        return [as_numbers(each) for each in value]
    if isinstance(value, Decimal):
        return int(value) if value == int(value) else float(value)
    return value


def percent(fraction: Decimal | str) -> str:
    return f"{exact(Decimal(fraction) * 100)}%"


def spaced(word: str) -> str:
    return word.replace("_", " ")


def tactics_in_words(tactics: Document) -> dict[str, str]:
    """The opening plan, then each change that the sheet carries, by when it applies."""
    rounds = tactics.get("rounds", {})
    sheets = {
        "Plan": tactics,
        **{label: tactics[standing] for standing, label in _STANDINGS.items() if standing in tactics},
        **{f"In round {number}": rounds[number] for number in sorted(rounds, key=int)},
    }
    return {label: f"{choices_in_words(sheet).capitalize()}." for label, sheet in sheets.items()}


def choices_in_words(sheet: Document) -> str:
    """The choices on a tactics sheet, as a phrase that follows a robot's name."""
    return listed(_choice_in_words(key, sheet[key]) for key in _CHOICES if key in sheet)


def _choice_in_words(key: str, choice: str) -> str:
    match key:
        case "zone":
            return f"heads for the {choice} zone"
        case "priority":
            return f"picks on {_PRIORITIES[choice]}"
        case "distance_m":
            return f"engages at {exact(choice)} m"
        case "retreat_below":
            return f"retreats below {percent(choice)} core" if Decimal(choice) else "never retreats"
        case _:
            return f"aims at the {choice}"

"""Numbers, lists and tactics as a reader would say them."""

from collections.abc import Iterable
from decimal import Decimal

from engine.canonical import Document
from engine.spelling import plain

CHOICE_LABELS = {
    "zone": "Zone",
    "priority": "Target",
    "distance_m": "Distance",
    "retreat_below": "Retreat",
    "aim": "Aim",
}
_PRIORITIES = {"nearest": "the nearest enemy", "weakest": "the weakest enemy", "top_scorer": "the top scorer"}


def exact(value: Decimal | float | str) -> str:
    return plain(Decimal(str(value)))


def percent(fraction: Decimal | str) -> str:
    return f"{exact(Decimal(fraction) * 100)}%"


def spaced(word: str) -> str:
    return word.replace("_", " ")


def counted(count: int, noun: str) -> str:
    return f"{count} {noun}" if count == 1 else f"{count} {noun}s"


def listed(items: Iterable[str]) -> str:
    *others, last = list(items) or [""]
    return f"{', '.join(others)} and {last}" if others else last


def choices_in_words(sheet: Document) -> dict[str, str]:
    """Each choice on a tactics sheet, as a phrase that follows a robot's name."""
    return {key: _choice_in_words(key, sheet[key]) for key in CHOICE_LABELS if key in sheet}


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

"""Numbers, places and occasions as an article spells them."""

from narrative.dossier import LEAGUE_STAGE, Meeting

CARDINALS = (
    "zero", "one", "two", "three", "four", "five", "six", "seven", "eight", "nine", "ten", "eleven", "twelve",
    "thirteen", "fourteen", "fifteen", "sixteen", "seventeen", "eighteen", "nineteen",
)  # fmt: skip
ORDINALS = (
    "zeroth", "first", "second", "third", "fourth", "fifth", "sixth", "seventh", "eighth", "ninth", "tenth",
    "eleventh", "twelfth", "thirteenth", "fourteenth", "fifteenth", "sixteenth", "seventeenth", "eighteenth",
    "nineteenth",
)  # fmt: skip
_LARGEST_SPELT = 10


def figure(value: float) -> str:
    """In digits, to one decimal place at most."""
    return f"{value:,.1f}".removesuffix(".0")


def spelt(value: float) -> str:
    return CARDINALS[int(value)] if value == int(value) and 0 <= value <= _LARGEST_SPELT else figure(value)


def some(value: float, noun: str, plural: str = "") -> str:
    return f"{spelt(value)} {noun if value == 1 else plural or noun + 's'}"


def times(count: float) -> str:
    return {1: "once", 2: "twice"}.get(int(count), f"{spelt(count)} times")


def nth(place: int) -> str:
    if place <= _LARGEST_SPELT:
        return ORDINALS[place]
    ending = "th" if place % 100 in (11, 12, 13) else {1: "st", 2: "nd", 3: "rd"}.get(place % 10, "th")
    return f"{place}{ending}"


def article_for(number: int) -> str:
    """As in "an 80-point lead" and "an 11–4 win"."""
    leading = f"{number:,}".split(",")[0]
    return "an" if leading.startswith("8") or leading in ("11", "18") else "a"


def pair(first: float, second: float) -> str:
    return f"{figure(first)}–{figure(second)}"


def clock(seconds: float) -> str:
    return "{}:{:02}".format(*divmod(int(seconds), 60))


def possessive(name: str) -> str:
    return f"{name}’" if name.endswith("s") else f"{name}’s"


def occasion(meeting: Meeting, match: str = "match") -> str:
    """What follows "in"."""
    if meeting.stage is None:
        return f"the {match}"
    return f"week {meeting.week}" if meeting.stage == LEAGUE_STAGE else f"the {meeting.stage}"

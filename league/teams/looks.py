"""The code and colour of a team that has chosen none, and the colour to write on a team's own."""

from collections.abc import Container
from colorsys import hls_to_rgb
from itertools import chain, count

_CODE_LENGTH = 3
# Successive multiples of it are spread as evenly round the colour wheel as can be.
_GOLDEN_RATIO = 0.618034
# Where black and white have equal contrast with a colour, by WCAG's measure.
_MIDDLE_LUMINANCE = 0.179


def default_code(name: str, taken: Container[str]) -> str:
    """Its first letters, or else its initials, or else those with a number: charts have only the code."""
    words = [word for each in name.upper().split() if (word := "".join(filter(str.isalnum, each)))]
    start, initials = "".join(words)[:_CODE_LENGTH], "".join(word[0] for word in words)[:_CODE_LENGTH]
    numbered = (f"{start[: _CODE_LENGTH - 1]}{number}" for number in count(2))
    return next(code for code in chain((start, initials), numbered) if len(code) > 1 and code not in taken)


def default_colour(team_id: int) -> str:
    channels = hls_to_rgb(team_id * _GOLDEN_RATIO % 1, 0.45, 0.6)
    return "#" + bytes(round(255 * channel) for channel in channels).hex()


def ink_on(colour: str) -> str:
    red, green, blue = ((channel / 255) ** 2.2 for channel in bytes.fromhex(colour[1:]))
    return "#000000" if 0.2126 * red + 0.7152 * green + 0.0722 * blue > _MIDDLE_LUMINANCE else "#ffffff"

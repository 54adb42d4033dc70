"""The colours that two teams wear on one page: their own, unless those would be lost on it or confused."""

from collections.abc import Mapping
from colorsys import hls_to_rgb, rgb_to_hls
from math import dist
from typing import Any, NamedTuple

from engine.sport import Side

# The cards of `system.css` that give the least contrast, in each scheme.
LIGHT_GROUND, DARK_GROUND = "#eef1f6", "#1b2640"
# WCAG's least for a graphic. On the dark ground a little more, so that a kit can carry black lettering.
_LEAST_CONTRAST = {LIGHT_GROUND: 3, DARK_GROUND: 3.6}
LEAST_DIFFERENCE = 150
_CHANGE_COLOURS = ("#2f8fd0", "#e0a100", "#c2417f", "#17a398")
_SHADES = 50


class Kit(NamedTuple):
    on_light: str
    on_dark: str
    is_change: bool = False


def kits_for(colour_a: str, colour_b: str) -> dict[Side, Kit]:
    """If they clash, the away side changes."""
    home, away = _kit(colour_a), _kit(colour_b)
    if difference(home, away) < LEAST_DIFFERENCE:
        away = max(map(_kit, _CHANGE_COLOURS), key=lambda kit: difference(home, kit))._replace(is_change=True)
    return {"A": home, "B": away}


def with_kits(teams: Mapping[Side, dict[str, Any]]) -> dict[Side, dict[str, Any]]:
    """Gives each side, which has a `colour`, the `kit` that it wears in the replay viewer."""
    kits = kits_for(teams["A"]["colour"], teams["B"]["colour"])
    return {side: teams[side] | {"kit": kit.on_dark} for side, kit in kits.items()}


def contrast(one: str, other: str) -> float:
    darker, lighter = sorted((_luminance(one), _luminance(other)))
    return (lighter + 0.05) / (darker + 0.05)


def difference(one: Kit, other: Kit) -> float:
    """In whichever scheme they are closer. The eye tells greens apart best."""
    pairs = (one.on_light, other.on_light), (one.on_dark, other.on_dark)
    return min(dist(_weighted(own), _weighted(rival)) for own, rival in pairs)


def _kit(colour: str) -> Kit:
    return Kit(_legible(colour, LIGHT_GROUND, towards=0), _legible(colour, DARK_GROUND, towards=1))


def _legible(colour: str, ground: str, towards: int) -> str:
    """The nearest shade of the same hue that stands out. The last is black or white, so there is one."""
    hue, lightness, saturation = rgb_to_hls(*_channels(colour))
    levels = (lightness + (towards - lightness) * step / _SHADES for step in range(_SHADES + 1))
    shades = (
        "#" + bytes(round(255 * each) for each in hls_to_rgb(hue, level, saturation)).hex()
        for level in levels
    )
    return next(shade for shade in shades if contrast(shade, ground) >= _LEAST_CONTRAST[ground])


def _channels(colour: str) -> list[float]:
    return [channel / 255 for channel in bytes.fromhex(colour[1:])]


def _weighted(colour: str) -> list[float]:
    return [
        channel * weight for channel, weight in zip(bytes.fromhex(colour[1:]), (1.5, 2, 1.5), strict=True)
    ]


def _luminance(colour: str) -> float:
    red, green, blue = (
        each / 12.92 if each <= 0.04045 else ((each + 0.055) / 1.055) ** 2.4 for each in _channels(colour)
    )
    return 0.2126 * red + 0.7152 * green + 0.0722 * blue

"""The picture that goes with a link to a match. It uses Pillow's own font, and so needs none installed."""

from functools import cache
from io import BytesIO
from string import ascii_letters, digits, punctuation
from typing import cast

from django.http import HttpRequest, HttpResponse
from PIL import Image, ImageDraw, ImageFont

from league.seasons.models import FixtureState
from league.teams.looks import ink_on
from league.web.base import page
from league.web.match_header import Competitor, competitors_in, find_with_teams

_WIDTH, _HEIGHT = 1200, 630
# Drawn larger and then reduced, because Pillow does not smooth the edges of shapes.
_SCALE = 2
_NIGHT, _INK, _QUIET, _ACCENT = "#0d1424", "#f3f6fc", "#b3bfd6", "#ffb020"
_IN_THE_FONT = frozenset(f"{ascii_letters}{digits}{punctuation} ‘’“”·")
_SMALLEST_TEXT = 20


@page
def preview(request: HttpRequest, pk: int) -> HttpResponse:
    encoded = BytesIO()
    _picture(find_with_teams(pk)).save(encoded, "PNG")
    return HttpResponse(encoded.getvalue(), content_type="image/png")


def drawable(*choices: str) -> str:
    """The first that the font can spell in full. A name is left out sooner than misspelt."""
    return next((text for text in choices if text and _IN_THE_FONT.issuperset(text)), "")


def _picture(match: FixtureState) -> Image.Image:
    picture = Image.new("RGB", (_WIDTH * _SCALE, _HEIGHT * _SCALE), _NIGHT)
    pen, middle = _Pen(ImageDraw.Draw(picture)), _WIDTH // 2
    home, away = competitors_in(match).values()
    pen.shape([(0, 130), (400, 130), (350, 470), (0, 470)], home.profile.colour)
    pen.shape([(850, 130), (_WIDTH, 130), (_WIDTH, 470), (800, 470)], away.profile.colour)
    pen.shape([(0, _HEIGHT - 12), (_WIDTH, _HEIGHT - 12), (_WIDTH, _HEIGHT), (0, _HEIGHT)], _ACCENT)
    pen.write("TORQESTRA WORLD LEAGUE", (middle, 66), 40, _ACCENT)
    _write_team(pen, home, "HOME", 185)
    _write_team(pen, away, "AWAY", _WIDTH - 185)
    is_decided = match.decided_by is not None
    pen.write(f"{home.score} - {away.score}" if is_decided else "v", (middle, 290), 130, _INK, within=360)
    if match.label:
        pen.write(match.label.upper(), (middle, 395), 30, _ACCENT, within=370)
    if match.label and match.winner:
        winner, role = (home, "Home side") if match.winner == "A" else (away, "Away side")
        pen.write(f"{drawable(winner.profile.code, role)} won", (middle, 435), 26, _QUIET)
    occasion = drawable(f"{match.season.name} · {match.occasion}", match.occasion)
    pen.write(occasion, (middle, 545), 38, _QUIET, within=1100)
    return picture.reduce(_SCALE)


def _write_team(pen: "_Pen", team: Competitor, role: str, x: int) -> None:
    ink = ink_on(team.profile.colour)
    pen.write(drawable(team.profile.code, role), (x, 275), 120, ink, within=300)
    pen.write(drawable(team.name), (x, 380), 36, ink, within=300)


class _Pen:
    def __init__(self, draw: ImageDraw.ImageDraw) -> None:
        self._draw = draw

    def shape(self, corners: list[tuple[int, int]], colour: str) -> None:
        self._draw.polygon([(x * _SCALE, y * _SCALE) for x, y in corners], fill=colour)

    def write(self, text: str, centre: tuple[int, int], size: int, colour: str, within: int = _WIDTH) -> None:
        """Shrinks to fit, and is left out if it would then be too small to read."""
        size = min(size, int(size * within * _SCALE / (_font(size).getlength(text) or 1)))
        if size >= _SMALLEST_TEXT:
            place = (centre[0] * _SCALE, centre[1] * _SCALE)
            # The font has one weight. An outline makes it bold.
            self._draw.text(
                place, text, colour, _font(size), "mm", stroke_width=size // 24, stroke_fill=colour
            )


@cache
def _font(size: int) -> ImageFont.FreeTypeFont:
    return cast(ImageFont.FreeTypeFont, ImageFont.load_default(size * _SCALE))

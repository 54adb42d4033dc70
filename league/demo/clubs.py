"""The demo's fictional teams."""

import tomllib
from functools import cache
from importlib.resources import files
from itertools import count, islice, permutations
from typing import Any

from pydantic import BaseModel


class ClubRobot(BaseModel):
    build: dict[str, Any]
    tactics: dict[str, Any]


class Club(BaseModel):
    name: str
    code: str
    colour: str
    city: str
    about: str
    # In slot order. The other robots are reserves.
    lineup: list[str]
    robots: dict[str, ClubRobot]

    @property
    def roster(self) -> list[str]:
        return list(dict.fromkeys([*self.lineup, *self.robots]))

    def second_string(self, number: int) -> "Club":
        """Another team of the same school, for a league with more teams than there are files."""
        orders = list(permutations(self.lineup))
        changes = {
            "name": f"{self.name} {number}",
            "code": f"{self.code}{number}",
            "lineup": list(orders[(number - 1) % len(orders)]),
        }
        return self.model_copy(update=changes)


def demo_clubs(how_many: int) -> list[Club]:
    originals = _originals()
    every = (club if number == 1 else club.second_string(number) for number in count(1) for club in originals)
    return list(islice(every, how_many))


def club_coded(code: str) -> Club:
    return next(club for club in _originals() if club.code == code)


@cache
def _originals() -> list[Club]:
    """The files are numbered so that each club's ID brings it a coach whose style suits it."""
    paths = sorted((files("league.demo") / "teams").iterdir(), key=lambda path: path.name)
    return [Club.model_validate(tomllib.loads(path.read_text(encoding="utf-8"))) for path in paths]

"""The demo's fictional teams, and the lineups that they take turns to field."""

import tomllib
from importlib.resources import files
from itertools import count, islice
from typing import Any

from pydantic import BaseModel


class ClubRobot(BaseModel):
    build: dict[str, Any]
    tactics: dict[str, Any]
    # The parts that change for the second half of a season.
    refit: dict[str, Any] = {}


class Club(BaseModel):
    name: str
    code: str
    colour: str
    city: str
    about: str
    lineups: list[list[str]]
    robots: dict[str, ClubRobot]

    def second_string(self, number: int) -> "Club":
        """Another team of the same school, for a league with more teams than there are files."""
        turn = (number - 1) % len(self.lineups)
        changes = {
            "name": f"{self.name} {number}",
            "code": f"{self.code}{number}",
            "lineups": self.lineups[turn:] + self.lineups[:turn],
        }
        return self.model_copy(update=changes)


def demo_clubs(how_many: int) -> list[Club]:
    paths = sorted((files("league.demo") / "teams").iterdir(), key=lambda path: path.name)
    originals = [Club.model_validate(tomllib.loads(path.read_text(encoding="utf-8"))) for path in paths]
    every = (club if number == 1 else club.second_string(number) for number in count(1) for club in originals)
    return list(islice(every, how_many))

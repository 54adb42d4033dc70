"""Reads a match document into a dossier, so that a match can be checked with no league."""

from typing import Annotated, Any, Literal

from pydantic import BaseModel, Field, ValidationError

from engine.errors import Unreadable
from engine.lineups import MAX_ROBOTS_IN_FILE
from engine.registry import sport_named
from engine.shapes import MAX_NAME_CHARACTERS
from engine.sport import Event, Outcome, Rules, Score, Sport
from narrative.dossier import Dossier, Kind, Meeting, Play, robot, team

MAX_ROUNDS = 100
_PROBLEMS_SHOWN = 5

_Name = Annotated[str, Field(min_length=1, max_length=MAX_NAME_CHARACTERS, pattern=r"\S")]


class _Team(BaseModel):
    name: _Name
    robots: list[_Name] = Field(max_length=MAX_ROBOTS_IN_FILE)


class _Teams(BaseModel):
    A: _Team
    B: _Team


class _Score(BaseModel):
    A: int
    B: int


class _Event(BaseModel):
    tick: int = Field(ge=0, lt=2**31)
    type: str
    actor: str | None
    target: str | None
    cause: str | None
    before: dict[str, Any]
    after: dict[str, Any]


class _Round(BaseModel):
    events: list[_Event] = Field(fail_fast=True)


class _Document(BaseModel):
    sport: str
    teams: _Teams
    score: _Score
    winner: Literal["A", "B"] | None
    decided_by: str
    identity: dict[str, Any] = Field(default_factory=dict)
    ruleset: dict[str, Any] | None = None
    rounds: list[_Round] = Field(max_length=MAX_ROUNDS, fail_fast=True)


def dossier_of(value: object) -> Dossier:
    document = _read(value)
    sport = sport_named(document.sport)
    sides = {"A": document.teams.A, "B": document.teams.B}
    teams = {side: team(number, each.name) for number, (side, each) in enumerate(sides.items(), 1)}
    slots = [(side, slot, name) for side, each in sides.items() for slot, name in enumerate(each.robots, 1)]
    robots = {
        f"{side}{slot}": robot(number, name, teams[side].id)
        for number, (side, slot, name) in enumerate(slots, 1)
    }
    outcome = Outcome(Score(document.score.A, document.score.B), document.winner, document.decided_by)
    rounds = [[Event(**dict(event)) for event in each.events] for each in document.rounds]
    play = Play(_rules(sport, document), robots, rounds)
    return Dossier(Kind.REPORT, sport.key, meeting=Meeting(0, teams["A"], teams["B"], outcome), play=play)


def _read(value: object) -> _Document:
    if not isinstance(value, dict):
        raise Unreadable("is not a match document, such as `twl match --json` prints")
    try:
        return _Document.model_validate(value)
    except ValidationError as invalid:
        errors = invalid.errors()[:_PROBLEMS_SHOWN]
        problems = (f"{'.'.join(map(str, error['loc']))}: {error['msg']}" for error in errors)
        raise Unreadable("is not a match document, such as `twl match --json` prints", *problems) from None


def _rules(sport: Sport, document: _Document) -> Rules:
    if document.ruleset is not None:
        return sport.rules(document.ruleset)
    return sport.shipped_rules(str(document.identity.get("ruleset", sport.default_ruleset)))

"""What the newsroom is told, in plain values. All of it is public, and a fact sheet is made from it alone."""

from collections.abc import Collection, Mapping, Sequence
from dataclasses import dataclass, field
from enum import StrEnum
from typing import Literal, NamedTuple

from engine.sport import Event, Outcome, Rules

LEAGUE_STAGE = "league"
NEXT_STAGE = {"quarterfinal": "semifinal", "semifinal": "final"}


class Kind(StrEnum):
    REPORT = "report"
    PREVIEW = "preview"
    ROUNDUP = "roundup"
    REVIEW = "review"
    COMMENTARY = "commentary"


class Party(NamedTuple):
    """A team or a robot. A team's `team_id` is its own ID."""

    kind: Literal["team", "robot"]
    id: int
    name: str
    team_id: int


def team(team_id: int, name: str) -> Party:
    return Party("team", team_id, name, team_id)


def robot(robot_id: int, name: str, team_id: int) -> Party:
    return Party("robot", robot_id, name, team_id)


@dataclass(frozen=True)
class Meeting:
    """A fixture, with the result in force. It has none if it is still to be played, or is void."""

    id: int
    a: Party
    b: Party
    outcome: Outcome | None
    # None for a match outside any league.
    stage: str | None = None
    week: int | None = None
    void: bool = False
    # Where a side is one robot, the two that fought: a round-up and a review name them.
    robots: tuple[Party, ...] = ()


@dataclass(frozen=True)
class Play:
    """What happened on the floor. `robots` is keyed as the events are: `A1`, `A2` and so on."""

    rules: Rules
    robots: Mapping[str, Party]
    rounds: Sequence[Sequence[Event]]


class Standing(NamedTuple):
    team_id: int
    rank: int
    played: int
    won: int
    drawn: int
    lost: int
    scored: int
    conceded: int
    points: int


class Table(NamedTuple):
    """A published snapshot."""

    week: int
    rows: Sequence[Standing]


@dataclass(frozen=True)
class Season:
    """A season as it stood at the moment that an article is about."""

    id: int
    name: str
    teams: Sequence[Party]
    league_weeks: int
    # For each team.
    league_matches: int
    playoff_places: int
    # The most that a match can add to a team's total in the table.
    most_points: int
    # Those decided by then, in the order of play, with any match that is being reported.
    meetings: Sequence[Meeting]
    # The table that the week began with. There is none before the first week.
    table_before: Table | None = None
    # The table that includes the results being told, if it has been published. A preview has none.
    table_after: Table | None = None
    # By team ID, as the week began.
    ratings: Mapping[int, int] = field(default_factory=dict)
    champion_id: int | None = None
    # The IDs of teams that have left, and so cannot qualify.
    withdrawn: Collection[int] = ()


class Total(NamedTuple):
    """Statistics in the sport's units, by key, and `matches`. Any match being reported is included."""

    party: Party
    span: Literal["season", "career"]
    values: Mapping[str, float]


class Record(NamedTuple):
    """A place at the top of the record book, taken in the match that is being reported.

    `measure` is the key of a statistic, or `score`, `margin` or `streak`.
    """

    holder: Party
    measure: str
    value: float
    previous_value: float
    previous_match_id: int


@dataclass(frozen=True)
class Dossier:
    kind: Kind
    sport: str
    season: Season | None = None
    # The match of a report, a preview or a commentary.
    meeting: Meeting | None = None
    # Only if the result in force is the one that was played.
    play: Play | None = None
    # The week of a round-up.
    week: int | None = None
    # Careers of a report's teams and robots; the season of every robot in a review.
    totals: Sequence[Total] = ()
    records: Sequence[Record] = ()

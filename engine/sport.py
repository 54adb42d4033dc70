"""What the league needs from a sport, and the values that cross between them."""

import gzip
import json
from collections.abc import Hashable, Iterator, Mapping, Sequence
from dataclasses import dataclass
from pathlib import Path
from typing import TYPE_CHECKING, Any, Literal, NamedTuple, Protocol

from engine.balance.report import Report
from engine.canonical import Document
from engine.editor import Editor

if TYPE_CHECKING:
    from engine.balance.lab import Lab
    from engine.coaching import Coach
    from engine.live import Live

Side = Literal["A", "B"]
SIDES: tuple[Side, Side] = ("A", "B")

# The values of `Outcome.decided_by`. A sport uses those that it needs, and the league has words for each.
REGULATION = "regulation"
OVERTIME = "overtime"
SEEDED_DRAW = "seeded_draw"
KNOCKOUT = "knockout"
DECISION = "decision"
# The league gives these without a match being played.
FORFEIT = "forfeit"
DOUBLE_FORFEIT = "double_forfeit"
AWARDED = "awarded"


class Score(NamedTuple):
    A: int
    B: int


@dataclass(frozen=True)
class Entrant:
    """One member of a lineup. The build and the tactics are in their stored form."""

    name: str
    build: Document
    tactics: Document


@dataclass(frozen=True)
class Lineup:
    """A team as it takes the field, in slot order."""

    name: str
    robots: tuple[Entrant, ...]


@dataclass(frozen=True)
class Appraisal:
    """A verdict on a build or a lineup: every problem, and the derived figures in the rulebook's units."""

    problems: tuple[str, ...]
    figures: dict[str, Any]

    @property
    def legal(self) -> bool:
        return not self.problems


@dataclass(frozen=True)
class Component:
    """One item of a ruleset's catalogue."""

    slot: str
    name: str
    definition: Document


@dataclass(frozen=True)
class MatchSetup:
    """Everything besides the ruleset that a match depends on."""

    a: Lineup
    b: Lineup
    playoff: bool = False
    seed: str | None = None
    match_id: int = 0


class Event(NamedTuple):
    """Something that happened. `before` and `after` are in the rulebook's units and may hold fractions."""

    tick: int
    type: str
    actor: str | None
    target: str | None
    cause: str | None
    before: dict[str, Any]
    after: dict[str, Any]


@dataclass(frozen=True)
class PlayedRound:
    """A round, bout or game. `commands` and `frames` are in the sport's own format, not yet compressed."""

    number: int
    overtime: bool
    west: Side
    ticks: int
    score: Score
    state_checksum: str
    events: Sequence[Event]
    commands: bytes
    frames: bytes


@dataclass(frozen=True)
class Outcome:
    """The winner is separate from the score: overtime and the seeded draw leave the score level."""

    score: Score
    winner: Side | None
    decided_by: str


@dataclass(frozen=True)
class PlayedMatch:
    """`checksum` covers the identity and all of each round but its frames, which are optional."""

    identity: Document
    rounds: Sequence[PlayedRound]
    outcome: Outcome
    checksum: str


@dataclass(frozen=True)
class Statistic:
    """A measure that adds up over matches. It is counted in whole steps, `steps_per_unit` to one `unit`."""

    key: str
    label: str
    unit: str = ""
    steps_per_unit: int = 1
    # The leaders' lists show it. A sport has at least one.
    notable: bool = False
    # Whose best in one match the record book keeps, if it is notable.
    record_holders: tuple[Literal["team", "robot"], ...] = ("team", "robot")

    def in_units(self, steps: int) -> int | float:
        return steps if self.steps_per_unit == 1 else steps / self.steps_per_unit


@dataclass(frozen=True)
class Tally:
    """What a match's events add up to. Statistics are in steps; robots are keyed `A1`, `A2` and so on."""

    outcome: Outcome
    round_scores: Sequence[Score]
    teams: Mapping[Side, Mapping[str, int]]
    robots: Mapping[str, Mapping[str, int]]


@dataclass(frozen=True)
class Figure:
    """How to head one of the derived figures of an `Appraisal`."""

    key: str
    label: str
    unit: str = ""


@dataclass(frozen=True)
class Nouns:
    """What a sport calls things that the league's code names after Torqestra's. All are singular."""

    robot: str = "robot"
    match: str = "match"
    round: str = "round"
    tick: str = "tick"
    build: str = "build"
    tactics: str = "tactics sheet"
    # What a team submits for a match. It follows "a".
    lineup: str = "lineup"
    overtime: str = "overtime"


class Division(NamedTuple):
    """A class of robots that meet only each other. A season is held in one."""

    key: str
    label: str


@dataclass(frozen=True)
class Customs:
    """How seasons are run under a ruleset, unless their own settings say otherwise."""

    forfeit_score: int
    missing_lineup: Literal["last_legal", "forfeit"] = "last_legal"
    # The weekly deadline for lineups, if there is a usual one: the day from Monday as 0, and the UTC hour.
    deadline: tuple[int, int] | None = None


@dataclass(frozen=True)
class DrillReport:
    """A scripted round as the match document shows it, with frames, and each expectation that it missed."""

    name: str
    round: dict[str, Any]
    expectations: int
    failures: tuple[str, ...]


@dataclass(frozen=True)
class Revision:
    """Where a shipped ruleset came from. `despite` is why it was kept, if its report raises a flag."""

    parent: str | None
    why: str
    despite: str
    # JSON compressed with gzip, which is also how a league stores it.
    packed_report: bytes

    @property
    def report(self) -> Report:
        report: Report = json.loads(gzip.decompress(self.packed_report))
        return report


class Display(Protocol):
    """What a sport gives its own templates and scripts, as plain JSON values that the league passes on.

    All of it is read from what is stored. Nothing here plays or decides anything.
    """

    def describe(self, event: Event, names: Mapping[str, str]) -> str:
        """One sentence. `names` has the teams under `A` and `B`, and the robots under `A1` and so on."""

    def clock(self, tick: int) -> str:
        """A moment of a round as people read it."""

    def summary(self, rounds: Sequence[PlayedRound]) -> dict[str, Any]:
        """What a match's page draws from its events.

        `rounds` has an object for each round, and `key_events` lists events by their position in the match,
        from 1. The rest is the sport's own.
        """

    def heat_maps(self, rounds: Sequence[PlayedRound]) -> dict[str, Any] | None:
        """Where the time went: under `maps`, each side and robot has its `cells`. None with no floor."""

    def event_labels(self) -> Mapping[str, str]:
        """What each type of event is called, the most interesting first."""

    def tactics(self, tactics: Document) -> dict[str, str]:
        """A tactics sheet in sentences, by when each applies."""

    def scene(self, setup: MatchSetup, round_scores: Sequence[Score]) -> dict[str, Any]:
        """All that the replay viewer needs besides a round's frames and events."""

    def portrait(self, build: Document) -> dict[str, Any]:
        """What a drawing of a robot is made from."""

    def parts(self, build: Document) -> dict[str, str]:
        """A build in words, by the label of each slot."""

    @property
    def editor(self) -> Editor:
        """The controls with which the garage edits a build and a tactics sheet."""

    def rulebook(self) -> dict[str, Any]:
        """The figures and tables that the rulebook quotes."""


class Rules(Hashable, Protocol):
    """A sport under one ruleset.

    A method that takes a user's value raises `Unreadable` if the value has the wrong shape.
    """

    @property
    def name(self) -> str: ...

    @property
    def document(self) -> Document:
        """The ruleset in its stored form, from which `Sport.rules` makes equal rules."""

    @property
    def digest(self) -> str:
        """`digest_of(document)`."""

    @property
    def roster_size(self) -> int: ...

    @property
    def lineup_size(self) -> int: ...

    @property
    def display(self) -> Display: ...

    @property
    def lab(self) -> "Lab": ...

    @property
    def coach(self) -> "Coach": ...

    @property
    def live(self) -> "Live | None":
        """None unless people can play it themselves."""

    @property
    def customs(self) -> Customs: ...

    @property
    def moderated(self) -> bool:
        """Whether a moderator must approve a build before a league match can be played with it."""

    @property
    def divisions(self) -> Sequence[Division]:
        """Empty if any robot may meet any other."""

    def division_of(self, build: Document) -> str:
        """The key of its division, or empty if there are none."""

    def components(self) -> Sequence[Component]: ...

    @property
    def starters(self) -> Sequence[Entrant]:
        """A design for each place on a roster. The first few are meant as a legal lineup."""

    def read_build(self, value: object) -> Document:
        """The stored form of a build, legal or not. Reading a stored form changes nothing."""

    def read_tactics(self, value: object) -> Document:
        """The stored form of a tactics sheet, legal or not. Reading a stored form changes nothing."""

    def read_team(self, value: object) -> Lineup:
        """The lineup in a parsed team file, legal or not."""

    def appraise_build(self, build: Document) -> Appraisal: ...

    def tactics_problems(self, tactics: Document) -> Sequence[str]: ...

    def appraise_lineup(self, lineup: Lineup) -> Appraisal: ...

    def needs_seed(self, *, playoff: bool) -> bool:
        """Whether chance can enter such a match, so that a seed must be committed to beforehand."""

    def play(self, setup: MatchSetup, *, frames: bool = False) -> PlayedMatch:
        """Play with today's physics and pilots. Raises `Refused` if a lineup is illegal."""

    def resimulate(
        self, setup: MatchSetup, identity: Document, commands: Sequence[bytes], *, frames: bool = False
    ) -> PlayedMatch:
        """Run each round's stored commands, with no pilots, under the physics that `identity` names.

        Only the version numbers are taken from `identity`; the rest is derived afresh.
        Raises `Unreadable` if the commands do not make a whole match or that physics is unknown.
        """

    def has_current_pilots(self, identity: Document) -> bool:
        """Whether `play` would give that match's commands again."""

    def tally(self, rounds: Sequence[Sequence[Event]]) -> Tally:
        """Fold each round's events, and nothing else, into the result and the statistics.

        Raises `Unreadable` if they are not the events of a whole match.
        """

    def read_frames(self, frames: bytes) -> Iterator[dict[str, Any]]:
        """A round's frames as the match document shows them, from the start to the last tick."""


class Sport(Protocol):
    """A game that the platform hosts."""

    @property
    def key(self) -> str: ...

    @property
    def name(self) -> str: ...

    @property
    def about(self) -> str:
        """One sentence for a newcomer."""

    @property
    def nouns(self) -> Nouns: ...

    @property
    def statistics(self) -> Sequence[Statistic]: ...

    @property
    def figures(self) -> Sequence[Figure]:
        """The figures of `appraise_build`. A lineup's has the totals, and under `robots` one for each."""

    @property
    def running_as(self) -> str:
        """For people: `compiled`, or `interpreted` and why."""

    @property
    def default_ruleset(self) -> str: ...

    @property
    def shipped_rulesets(self) -> Sequence[str]:
        """A parent comes before its children."""

    def shipped_rules(self, name: str) -> Rules: ...

    def shipped_revision(self, name: str) -> Revision: ...

    def rules(self, value: object) -> Rules:
        """The rules in a parsed ruleset file or a stored form. Raises `Unreadable` with every problem."""

    def input_schemas(self) -> Mapping[str, dict[str, Any]]:
        """JSON Schemas of `build`, `tactics`, `team` and `ruleset`."""

    def ruleset_heading(self, key: str) -> Figure:
        """How to head the value that a ruleset has under this key."""

    def rulebook_drills(self) -> Sequence[Document]:
        """The drills that make the rulebook executable, each with a `name`. A sport may have none."""

    def run_drills_under(self, rules: Rules, value: object, *, most_ticks: int) -> Iterator[DrillReport]:
        """As `run_drills`, but under these rules whichever a drill names, so that no file is read."""

    def run_drills(self, value: object, folder: Path) -> Iterator[DrillReport]:
        """Run the scripted rounds of a parsed drill file, which may name ruleset files in `folder`.

        Before any is run, it raises `Unreadable` if one is malformed or the sport has no drills, and
        `Refused` if one names an unknown part.
        """


def merit_of(sport: Sport) -> Statistic:
    """The statistic that ranks a robot's best matches, and that leaderboards open on."""
    return next(statistic for statistic in sport.statistics if statistic.notable)

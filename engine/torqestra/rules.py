"""Torqestra under one ruleset, as the league uses it."""

from collections.abc import Iterator, Sequence
from functools import cached_property, partial
from typing import Any

from engine.canonical import Document, digest_of
from engine.errors import Unreadable
from engine.lineups import entrants_in, require_legal
from engine.match_document import match_checksum
from engine.shapes import read
from engine.sport import (
    Appraisal,
    Component,
    Customs,
    Entrant,
    Event,
    Lineup,
    MatchSetup,
    PlayedMatch,
    Tally,
)
from engine.torqestra.balance.lab import TorqestraLab
from engine.torqestra.builds import Build, build_problems, once_per_build
from engine.torqestra.coach import TorqestraCoach
from engine.torqestra.display import TorqestraDisplay
from engine.torqestra.figures import build_figures
from engine.torqestra.fitting import laws_of
from engine.torqestra.frames import read_frames
from engine.torqestra.match import Crew, Match, events_json, pilots, stored_commands
from engine.torqestra.ruleset import Ruleset
from engine.torqestra.sim import PHYSICS_VERSION
from engine.torqestra.sim.collector import CollectorPause
from engine.torqestra.sim.pilots import PILOT_VERSION
from engine.torqestra.soundness import ruleset_problems
from engine.torqestra.starters import starters_for
from engine.torqestra.statistics import tally
from engine.torqestra.tactics import Tactics, tactics_problems
from engine.torqestra.teams import Team, lineup_figures, lineup_problems


@once_per_build
def _build_digest(ruleset: Ruleset, build: Document) -> str:
    return digest_of(build)


class TorqestraRules:
    """Implements `engine.sport.Rules`."""

    live = None
    customs = Customs(forfeit_score=60)
    moderated = False
    divisions = ()

    def __init__(self, value: object) -> None:
        self.ruleset = read(Ruleset, value)
        if problems := ruleset_problems(self.ruleset):
            raise Unreadable(*problems)
        self.laws = laws_of(self.ruleset)
        self.display = TorqestraDisplay(self.ruleset)
        self.lab = TorqestraLab(self)
        self.coach = TorqestraCoach(self.ruleset, self.laws)
        self.name = self.ruleset.name
        self.roster_size = self.ruleset.match.roster_size
        self.lineup_size = self.ruleset.match.lineup_size
        document = self.document
        self.digest = digest_of(document)
        self._catalogue_digest = digest_of(document["catalogue"])
        self._arena_digest = digest_of(document["arena"])

    @property
    def document(self) -> Document:
        """A fresh copy each time, which the caller may edit into a new ruleset."""
        return self.ruleset.stored()

    def division_of(self, build: Document) -> str:
        return ""

    def components(self) -> Sequence[Component]:
        return [
            Component(slot, name, shelf[name].stored())
            for slot, shelf in self.ruleset.catalogue
            for name in sorted(shelf)
        ]

    @cached_property
    def starters(self) -> Sequence[Entrant]:
        return starters_for(self.ruleset)

    def read_build(self, value: object) -> Document:
        return read(Build, value).stored()

    def read_tactics(self, value: object) -> Document:
        return read(Tactics, value).stored()

    def read_team(self, value: object) -> Lineup:
        return read(Team, value).lineup()

    def appraise_build(self, build: Document) -> Appraisal:
        return Appraisal(tuple(build_problems(self.ruleset, build)), build_figures(self.ruleset, build))

    def tactics_problems(self, tactics: Document) -> Sequence[str]:
        return tuple(tactics_problems(self.ruleset, tactics))

    def appraise_lineup(self, lineup: Lineup) -> Appraisal:
        return Appraisal(tuple(lineup_problems(self.ruleset, lineup)), lineup_figures(self.ruleset, lineup))

    def needs_seed(self, *, playoff: bool) -> bool:
        return playoff

    def play(self, setup: MatchSetup, *, frames: bool = False) -> PlayedMatch:
        return self.play_with(setup, pilots, PILOT_VERSION, frames=frames)

    def play_with(
        self, setup: MatchSetup, crew: Crew, pilot_version: int | str, *, frames: bool = False
    ) -> PlayedMatch:
        """Play with any drivers. `pilot_version` names them in the match's identity."""
        require_legal(setup, partial(lineup_problems, self.ruleset))
        with CollectorPause():
            match = Match(self.ruleset, self.laws, setup, crew, frames=frames)
            outcome = match.play()
            identity = self._identity(setup, pilot_version)
            checksum = match_checksum(identity, match.rounds, events_json)
            return PlayedMatch(identity, match.rounds, outcome, checksum)

    def resimulate(
        self, setup: MatchSetup, identity: Document, commands: Sequence[bytes], *, frames: bool = False
    ) -> PlayedMatch:
        if identity.get("physics_version") != PHYSICS_VERSION or "pilot_version" not in identity:
            raise Unreadable(f"physics version {identity.get('physics_version')} is unknown to this engine")
        played = self.play_with(setup, stored_commands(commands), identity["pilot_version"], frames=frames)
        if [each.commands for each in played.rounds] != [bytes(stream) for stream in commands]:
            raise Unreadable("the stored commands include some that the match never used")
        return played

    def has_current_pilots(self, identity: Document) -> bool:
        return (identity.get("physics_version"), identity.get("pilot_version")) == (
            PHYSICS_VERSION,
            PILOT_VERSION,
        )

    def tally(self, rounds: Sequence[Sequence[Event]]) -> Tally:
        return tally(self.ruleset, rounds)

    def read_frames(self, frames: bytes) -> Iterator[dict[str, Any]]:
        return read_frames(frames)

    def _identity(self, setup: MatchSetup, pilot_version: int | str) -> Document:
        robots = entrants_in(setup)
        return {
            "sport": self.ruleset.sport,
            "physics_version": PHYSICS_VERSION,
            "pilot_version": pilot_version,
            "ruleset": self.name,
            "ruleset_hash": self.digest,
            "catalogue_hash": self._catalogue_digest,
            "map_hash": self._arena_digest,
            "build_hashes": {
                name: _build_digest(self.ruleset, robot.build) for name, robot in robots.items()
            },
            "tactics": {name: robot.tactics for name, robot in robots.items()},
            "first_west": "A",
            "playoff": setup.playoff,
            # Only the seeded draw depends on these two.
            "seed": setup.seed,
            "match_id": setup.match_id if setup.playoff else None,
        }

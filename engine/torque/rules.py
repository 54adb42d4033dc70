"""Torque under one ruleset, as the league uses it."""

from collections.abc import Iterator, Sequence
from typing import Any

from engine.canonical import Document
from engine.errors import Refused, Unreadable
from engine.shapes import read
from engine.sport import Appraisal, Component, Customs, Event, Lineup, MatchSetup, PlayedMatch, Tally
from engine.torque import teams
from engine.torque.balance.lab import TorqueLab
from engine.torque.coach import TorqueCoach
from engine.torque.computer import PILOT_VERSION
from engine.torque.display import TorqueDisplay
from engine.torque.frames import read_frames
from engine.torque.game import RULES_VERSION
from engine.torque.laws import Laws
from engine.torque.live import TorqueLive
from engine.torque.match import computers, play_match, replay_match
from engine.torque.ruleset import Ruleset, ruleset_problems
from engine.torque.seating import COMPUTERS_ONLY, read_seating, settled, stored_seating
from engine.torque.state import ROLES
from engine.torque.statistics import tally


class TorqueRules:
    """Implements `engine.sport.Rules`."""

    lineup_size = len(ROLES)
    moderated = False
    divisions = ()

    def __init__(self, value: object) -> None:
        self.ruleset = read(Ruleset, value)
        if problems := list(ruleset_problems(self.ruleset)):
            raise Unreadable(*problems)
        self.laws = Laws(self.ruleset)
        self.name, self.digest = self.ruleset.name, self.laws.digest
        self.roster_size = self.ruleset.fixture.roster_size
        self.customs = Customs(self.ruleset.fixture.forfeit_score)
        self.starters = teams.starters_for(self.ruleset)
        self.display = TorqueDisplay(self.laws)
        self.lab = TorqueLab(self.laws)
        self.coach = TorqueCoach(self.laws)
        self.live = TorqueLive(self.laws)

    @property
    def document(self) -> Document:
        """A fresh copy each time, which the caller may edit into a new ruleset."""
        return self.ruleset.stored()

    def division_of(self, build: Document) -> str:
        return ""

    def components(self) -> Sequence[Component]:
        return [Component("spell", name, spell.stored()) for name, spell in sorted(self.laws.spells.items())]

    def read_build(self, value: object) -> Document:
        return read(teams.Build, value).stored()

    def read_tactics(self, value: object) -> Document:
        return read(teams.Tactics, value).stored()

    def read_team(self, value: object) -> Lineup:
        return read(teams.Team, value).lineup()

    def appraise_build(self, build: Document) -> Appraisal:
        return Appraisal(tuple(teams.build_problems(build)), teams.build_figures(self.ruleset, build))

    def tactics_problems(self, tactics: Document) -> Sequence[str]:
        return tuple(teams.tactics_problems(self.ruleset, tactics))

    def appraise_lineup(self, lineup: Lineup) -> Appraisal:
        problems = tuple(teams.lineup_problems(self.ruleset, lineup))
        return Appraisal(problems, teams.lineup_figures(self.ruleset, lineup))

    def needs_seed(self, *, playoff: bool) -> bool:
        return True

    def play(self, setup: MatchSetup, *, frames: bool = False) -> PlayedMatch:
        return play_match(self.laws, setup, COMPUTERS_ONLY, computers(self.laws, setup), frames=frames)

    def resimulate(
        self, setup: MatchSetup, identity: Document, commands: Sequence[bytes], *, frames: bool = False
    ) -> PlayedMatch:
        """The seating is taken from `identity` too, since nothing else records it."""
        if identity.get("physics_version") != RULES_VERSION or "pilot_version" not in identity:
            raise Unreadable(f"physics version {identity.get('physics_version')} is unknown to this engine")
        try:
            seating = settled(self.ruleset, read_seating(identity.get("seating")))
        except (Unreadable, Refused) as error:
            raise Unreadable(f"the fixture's seating cannot be read: {error}") from None
        return replay_match(
            self.laws, setup, seating, commands, frames=frames, pilot_version=identity["pilot_version"]
        )

    def has_current_pilots(self, identity: Document) -> bool:
        current = {
            "physics_version": RULES_VERSION,
            "pilot_version": PILOT_VERSION,
            "seating": stored_seating(settled(self.ruleset, COMPUTERS_ONLY)),
        }
        return all(identity.get(key) == value for key, value in current.items())

    def tally(self, rounds: Sequence[Sequence[Event]]) -> Tally:
        return tally(self.ruleset, rounds)

    def read_frames(self, frames: bytes) -> Iterator[dict[str, Any]]:
        return read_frames(frames)

"""CFL under one ruleset, as the league uses it.

The resolver also follows these house rules, which are too fine for the rulebook:

- an overhead thwack neither stalls nor strikes back;
- openings are counted zone by zone and never spread, and the hit that makes one is judged as if it had not;
- landings from a flip count in a zone of their own;
- every hit or flip counts towards self-damage, whatever it does, and rams and lifters have none;
- a hit on a side with no wheel left scores, and removes nothing;
- a piston spike on a turret gets the bonus to initiative only once.
"""

from collections.abc import Iterator, Sequence
from functools import cached_property
from typing import Any

from engine.canonical import Document, digest_of
from engine.cfl.balance.lab import CflLab
from engine.cfl.coach import CflCoach
from engine.cfl.display import CflDisplay
from engine.cfl.figures import POINTS, build_figures
from engine.cfl.frames import read_frames, write_frames
from engine.cfl.ruleset import WEEKDAYS, Ruleset
from engine.cfl.sheets import DEFAULT_CLASS, Build
from engine.cfl.sim.bout import RESOLVER_VERSION, Entry, Resolver
from engine.cfl.sim.rolls import seeded
from engine.cfl.sim.tables import Tables
from engine.cfl.soundness import ruleset_problems
from engine.cfl.starters import starters_for
from engine.cfl.statistics import tally
from engine.cfl.strategy import Strategy, orders_in, strategy_problems
from engine.cfl.teams import Inspector, Team
from engine.errors import Refused, Unreadable
from engine.lineups import entrants_in, require_legal, slot_problems
from engine.match_document import match_checksum, presorted_events_json
from engine.shapes import read
from engine.sport import (
    Appraisal,
    Component,
    Customs,
    Division,
    Entrant,
    Event,
    Lineup,
    MatchSetup,
    PlayedMatch,
    PlayedRound,
    Tally,
)


class CflRules:
    """Implements `engine.sport.Rules`."""

    live = None
    moderated = True
    lineup_size = 1

    def __init__(self, value: object) -> None:
        self.ruleset = ruleset = read(Ruleset, value)
        if problems := ruleset_problems(ruleset):
            raise Unreadable(*problems)
        season = ruleset.season
        self.name, self.digest, self.roster_size = ruleset.name, digest_of(self.document), season.roster_size
        self.divisions = tuple(Division(each.key, each.label) for each in ruleset.classes)
        self.customs = Customs(
            forfeit_score=ruleset.judging.card,
            missing_lineup="forfeit" if season.lateness_forfeits else "last_legal",
            deadline=(WEEKDAYS.index(season.deadline_day), season.deadline_hour),
        )
        self.tables, self.inspect = Tables(ruleset), Inspector(ruleset)
        self.display = CflDisplay(self.tables, self.inspect)
        self.lab, self.coach = CflLab(self), CflCoach(self)

    @property
    def document(self) -> Document:
        """A fresh copy each time, which the caller may edit into a new ruleset."""
        return self.ruleset.stored()

    def division_of(self, build: Document) -> str:
        return str(build.get("weight_class", DEFAULT_CLASS))

    def components(self) -> Sequence[Component]:
        weapons = self.ruleset.weapons
        return [
            *(Component("drive", name, drive.stored()) for name, drive in self.ruleset.drives),
            *(Component("weapon", name, weapons[name].stored()) for name in sorted(weapons)),
        ]

    @cached_property
    def starters(self) -> Sequence[Entrant]:
        return starters_for(self.ruleset, self.inspect)

    def read_build(self, value: object) -> Document:
        return read(Build, value).stored()

    def read_tactics(self, value: object) -> Document:
        return read(Strategy, value).stored()

    def read_team(self, value: object) -> Lineup:
        return read(Team, value).lineup()

    def appraise_build(self, build: Document) -> Appraisal:
        inspected = self.inspect(build)
        return Appraisal(inspected.problems, build_figures(self.tables, inspected.build))

    def tactics_problems(self, tactics: Document) -> Sequence[str]:
        return tuple(strategy_problems(self.ruleset, tactics))

    def appraise_lineup(self, lineup: Lineup) -> Appraisal:
        robots = [{"name": each.name, **self.appraise_build(each.build).figures} for each in lineup.robots]
        totals = {key: sum(robot[key] for robot in robots) for key in POINTS}
        return Appraisal(tuple(self._lineup_problems(lineup)), {**totals, "robots": robots})

    def needs_seed(self, *, playoff: bool) -> bool:
        return True

    def entry_of(self, robot: Entrant) -> Entry:
        return self.inspect(robot.build).bodies, orders_in(robot.tactics)

    def play(self, setup: MatchSetup, *, frames: bool = False) -> PlayedMatch:
        require_legal(setup, self._lineup_problems)
        (a,), (b,) = setup.a.robots, setup.b.robots
        if (class_a := self.division_of(a.build)) != (class_b := self.division_of(b.build)):
            raise Refused(
                f"a bout is within one weight class, but {a.name} is {class_a} and {b.name} {class_b}"
            )
        if setup.seed is None:
            raise Refused("a bout needs a seed for its dice")
        rolled = bytearray()
        resolver = Resolver(self.tables, self.entry_of(a), self.entry_of(b), seeded(setup.seed, rolled))
        outcome = resolver.play()
        bout = PlayedRound(
            number=1,
            overtime=False,
            west="A",
            ticks=resolver.tick,
            score=outcome.score,
            state_checksum=resolver.state_checksum(),
            events=resolver.events,
            commands=bytes(rolled),
            frames=write_frames(resolver.events) if frames else b"",
        )
        identity = self._identity(setup)
        return PlayedMatch(identity, [bout], outcome, match_checksum(identity, [bout], presorted_events_json))

    def resimulate(
        self, setup: MatchSetup, identity: Document, commands: Sequence[bytes], *, frames: bool = False
    ) -> PlayedMatch:
        if not self.has_current_pilots(identity):
            raise Unreadable(f"physics version {identity.get('physics_version')} is unknown to this engine")
        played = self.play(setup, frames=frames)
        if [bytes(stream) for stream in commands] != [each.commands for each in played.rounds]:
            raise Unreadable("the stored dice are not those that the seed gives")
        return played

    def has_current_pilots(self, identity: Document) -> bool:
        return identity.get("physics_version") == RESOLVER_VERSION

    def tally(self, rounds: Sequence[Sequence[Event]]) -> Tally:
        return tally(self.ruleset, rounds)

    def read_frames(self, frames: bytes) -> Iterator[dict[str, Any]]:
        return read_frames(frames)

    def _lineup_problems(self, lineup: Lineup) -> Iterator[str]:
        return slot_problems(lineup, self.lineup_size, self._robot_problems)

    def _robot_problems(self, robot: Entrant) -> list[str]:
        return [*self.inspect(robot.build).problems, *strategy_problems(self.ruleset, robot.tactics)]

    def _identity(self, setup: MatchSetup) -> Document:
        robots = entrants_in(setup)
        return {
            "sport": self.ruleset.sport,
            "physics_version": RESOLVER_VERSION,
            "ruleset": self.name,
            "ruleset_hash": self.digest,
            "build_hashes": {name: self.inspect(robot.build).digest for name, robot in robots.items()},
            "tactics": {name: orders_in(robot.tactics) for name, robot in robots.items()},
            "playoff": setup.playoff,
            "seed": setup.seed,
        }

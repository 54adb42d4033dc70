"""Torqestra's side of the balance lab."""

from collections import Counter
from collections.abc import Iterable, Sequence
from itertools import permutations
from typing import TYPE_CHECKING

from engine.balance.lab import Composition, Contender, Counts, Exploit, Observation, Policy, Proof
from engine.balance.report import Measure, TeamFile
from engine.dice import Dice
from engine.sport import Lineup, MatchSetup, PlayedMatch, PlayedRound
from engine.torqestra.balance import exploits, field
from engine.torqestra.balance.crews import crew_of, renumbering
from engine.torqestra.balance.readings import read_match, suite_measures
from engine.torqestra.balance.traces import SIGNS, Traces
from engine.torqestra.balance.variation import varied
from engine.torqestra.builds import SLOTS
from engine.torqestra.match import Match
from engine.torqestra.sim import PHYSICS_VERSION
from engine.torqestra.sim.pilots import PILOT_VERSION

if TYPE_CHECKING:
    from engine.torqestra.rules import TorqestraRules


class TorqestraLab:
    """Implements `engine.balance.lab.Lab`."""

    versions = {"physics_version": PHYSICS_VERSION, "pilot_version": PILOT_VERSION}
    mirrored = True

    def __init__(self, rules: "TorqestraRules") -> None:
        self._rules, self._ruleset = rules, rules.ruleset

    def compositions(self) -> Sequence[Composition]:
        return field.compositions()

    def policies(self, *, held_out: bool) -> Sequence[Policy]:
        return field.policies(held_out=held_out)

    def team(self, composition: str, policy: str) -> TeamFile:
        return field.team(self._ruleset.catalogue, composition, policy)

    def observe(self, pairs: Iterable[tuple[Contender, Contender]]) -> list[Observation]:
        """The study has checked that the teams are legal, and nobody needs these matches' checksums."""
        lineups: dict[int, Lineup] = {}
        observations = []
        for a, b in list(pairs):
            for each in (a, b):
                if id(each) not in lineups:
                    lineups[id(each)] = self._rules.read_team(each.team)
            setup = MatchSetup(lineups[id(a)], lineups[id(b)])
            match = Match(self._ruleset, self._rules.laws, setup, crew_of(a.pilot, b.pilot), frames=False)
            outcome = match.play()
            counts = read_match(self._ruleset, match.rounds)
            if exploits.is_exploit_test(a):
                counts.update(self._signs(setup.a, match.rounds))
            observations.append(Observation(outcome, sum(each.ticks for each in match.rounds), +counts))
        return observations

    def _signs(self, lineup: Lineup, rounds: Sequence[PlayedRound]) -> Counts:
        signs = sum((Traces(self._ruleset, each).counts for each in rounds), Counter[str]())
        cheapest = exploits.cheapest_chassis(self._ruleset)
        signs["cheapest_chassis"] = len(rounds) * sum(
            each.build["chassis"] == cheapest for each in lineup.robots
        )
        return {f"A:{sign}": number for sign, number in signs.items()}

    def replay(self, a: Contender, b: Contender) -> tuple[MatchSetup, PlayedMatch]:
        setup = MatchSetup(self._rules.read_team(a.team), self._rules.read_team(b.team))
        pilots = f"lab: {a.pilot}" if a.pilot else PILOT_VERSION
        return setup, self._rules.play_with(setup, crew_of(a.pilot, b.pilot), pilots, frames=True)

    def measures(self, totals: Counts, matches: int) -> list[Measure]:
        return suite_measures(self._ruleset, totals, matches)

    def renumbered(self, contender: Contender) -> Sequence[Contender]:
        robots = contender.team["robots"]
        _, *orders = permutations(range(len(robots)))
        return [
            Contender(
                contender.name,
                f"{contender.policy}, {renumbering(order)}",
                {**contender.team, "robots": [robots[place] for place in order]},
                renumbering(order),
            )
            for order in orders
        ]

    def parts(self, team: TeamFile) -> Sequence[set[tuple[str, str]]]:
        builds = (robot["build"] for robot in team["robots"])
        return [
            {
                *((slot, build[slot]) for slot in SLOTS),
                *(("armour", name) for name in build["armour"].values()),
            }
            for build in builds
        ]

    def exploits(self) -> Sequence[Exploit]:
        return list(exploits.exploits(self._ruleset))

    def proof(self, exploit: str, totals: Counts, honest_totals: Counts) -> Proof:
        return exploits.proof(exploit, totals, honest_totals, SIGNS)

    def varied(self, team: TeamFile, dice: Dice) -> TeamFile:
        return varied(self._ruleset, team, dice)

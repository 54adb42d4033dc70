"""Torque's side of the balance lab."""

from collections.abc import Iterable, Sequence

from engine.balance.lab import Composition, Contender, Counts, Exploit, Observation, Policy, Proof
from engine.balance.measures import ratio, share
from engine.balance.report import Measure, TeamFile
from engine.canonical import canonical_json, digest_of
from engine.dice import Dice
from engine.shapes import read
from engine.sport import SIDES, MatchSetup, PlayedMatch
from engine.torque.balance import field
from engine.torque.balance.exploits import SCHEMES
from engine.torque.balance.readings import read_fixture, suite_measures
from engine.torque.computer import PILOT_VERSION
from engine.torque.game import RULES_VERSION
from engine.torque.laws import Laws
from engine.torque.match import Conduct, computers, play_games, play_match
from engine.torque.seating import COMPUTERS_ONLY
from engine.torque.teams import Team, choices_of, style_of


class TorqueLab:
    """Implements `engine.balance.lab.Lab`."""

    versions = {"physics_version": RULES_VERSION, "pilot_version": PILOT_VERSION}
    mirrored = True

    def __init__(self, laws: Laws) -> None:
        self._laws, self._ruleset = laws, laws.ruleset

    def compositions(self) -> Sequence[Composition]:
        return field.COMPOSITIONS

    def policies(self, *, held_out: bool) -> Sequence[Policy]:
        return field.policies(held_out=held_out)

    def team(self, composition: str, policy: str) -> TeamFile:
        return field.team(self._ruleset, composition, policy)

    def observe(self, pairs: Iterable[tuple[Contender, Contender]]) -> list[Observation]:
        observations = []
        for a, b in pairs:
            setup, conduct = self._meeting(a, b)
            rounds, outcome = play_games(self._laws, setup, COMPUTERS_ONLY, conduct)
            observations.append(
                Observation(outcome, sum(each.ticks for each in rounds), read_fixture(rounds))
            )
        return observations

    def replay(self, a: Contender, b: Contender) -> tuple[MatchSetup, PlayedMatch]:
        setup, conduct = self._meeting(a, b)
        version = f"lab: {a.pilot or b.pilot}" if a.pilot or b.pilot else PILOT_VERSION
        return setup, play_match(
            self._laws, setup, COMPUTERS_ONLY, conduct, frames=True, pilot_version=version
        )

    def _meeting(self, a: Contender, b: Contender) -> tuple[MatchSetup, Conduct]:
        """The seed is of the two styles, in either order. Names will not do: the hunter changes them."""
        first, second = read(Team, a.team).lineup(), read(Team, b.team).lineup()
        seed = digest_of(sorted(canonical_json(choices_of(each)) for each in (first, second)))[:16]
        setup, sides = MatchSetup(first, second, seed=seed), zip(SIDES, (a, b), strict=True)
        return setup, computers(
            self._laws, setup, {side: SCHEMES[each.pilot].pilot for side, each in sides if each.pilot}
        )

    def measures(self, totals: Counts, matches: int) -> list[Measure]:
        return suite_measures(totals)

    def renumbered(self, contender: Contender) -> Sequence[Contender]:
        """Each role has its own slot, so a team has no other order."""
        return ()

    def parts(self, team: TeamFile) -> Sequence[set[tuple[str, str]]]:
        style = style_of(self._ruleset, choices_of(read(Team, team).lineup()))
        return [set(), {("spell", spell) for spell in style.spells}]

    def exploits(self) -> Sequence[Exploit]:
        name, policy = field.COMPOSITIONS[0].name, field.policies(held_out=False)[0].name
        honest = Contender(name, policy, self.team(name, policy))
        return [
            Exploit(key, scheme.title, scheme.method, honest._replace(policy=key, pilot=key), honest)
            for key, scheme in SCHEMES.items()
        ]

    def proof(self, exploit: str, totals: Counts, honest_totals: Counts) -> Proof:
        sign, label = SCHEMES[exploit].sign, SCHEMES[exploit].sign_label
        tried, honest = (
            ratio(each.get(sign, 0), each.get("own_turns", 0)) for each in (totals, honest_totals)
        )
        evidence = [share(sign, label, tried), share(f"honest_{sign}", f"{label}, played honestly", honest)]
        return Proof((tried or 0) > (honest or 0), evidence)

    def varied(self, team: TeamFile, dice: Dice) -> TeamFile:
        return field.varied(self._ruleset, team, dice)

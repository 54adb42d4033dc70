"""CFL's side of the balance lab."""

from collections import Counter
from collections.abc import Iterable, Sequence
from typing import TYPE_CHECKING

from engine.balance.lab import Composition, Contender, Counts, Exploit, Observation, Policy, Proof
from engine.balance.measures import count, ratio, seconds, share
from engine.balance.report import Measure, TeamFile
from engine.canonical import digest_of
from engine.cfl.balance import field
from engine.cfl.balance.variation import varied
from engine.cfl.sim.bout import RESOLVER_VERSION, ROBOTS, Entry, Resolver
from engine.cfl.sim.rolls import seeded
from engine.cfl.sim.tables import TIER_NAMES
from engine.dice import Dice
from engine.sport import Event, MatchSetup, PlayedMatch

if TYPE_CHECKING:
    from engine.cfl.rules import CflRules


class CflLab:
    """Implements `engine.balance.lab.Lab`."""

    versions = {"physics_version": RESOLVER_VERSION}
    mirrored = False

    def __init__(self, rules: "CflRules") -> None:
        self._rules = rules

    def compositions(self) -> Sequence[Composition]:
        return field.compositions()

    def policies(self, *, held_out: bool) -> Sequence[Policy]:
        return field.policies(held_out=held_out)

    def team(self, composition: str, policy: str) -> TeamFile:
        return field.team(composition, policy)

    def observe(self, pairs: Iterable[tuple[Contender, Contender]]) -> list[Observation]:
        """The study has checked that the robots are legal, and nobody needs these bouts' checksums."""
        rules, observations = self._rules, []
        entries: dict[int, Entry] = {}
        for a, b in list(pairs):
            for each in (a, b):
                if id(each) not in entries:
                    entries[id(each)] = rules.entry_of(rules.read_team(each.team).robots[0])
            resolver = Resolver(
                rules.tables, entries[id(a)], entries[id(b)], seeded(_seed(a, b), bytearray())
            )
            outcome = resolver.play()
            observations.append(Observation(outcome, resolver.tick, _counts(resolver.events)))
        return observations

    def replay(self, a: Contender, b: Contender) -> tuple[MatchSetup, PlayedMatch]:
        setup = MatchSetup(self._rules.read_team(a.team), self._rules.read_team(b.team), seed=_seed(a, b))
        return setup, self._rules.play(setup, frames=True)

    def measures(self, totals: Counts, matches: int) -> list[Measure]:
        counted, exchange_s = Counter(totals), self._rules.ruleset.bout.exchange_s
        knockout_s = ratio(exchange_s * counted["knockout_exchanges"], counted["knockout"])
        return [
            share("knockout_rate", "Bouts won by knockout", ratio(counted["knockout"], matches)),
            share("double_ko_rate", "Double knockouts", ratio(counted["double_ko"], matches)),
            share("first_listed_share", "Bouts won by the first-listed", ratio(counted["wins"], matches)),
            seconds(
                "bout_length_s", "Mean length of a bout", ratio(exchange_s * counted["exchanges"], matches)
            ),
            seconds("knockout_s", "Mean time of a knockout", knockout_s),
            share("no_contact", "Exchanges with no contact", ratio(counted["tie"], counted["exchanges"])),
        ]

    def renumbered(self, contender: Contender) -> Sequence[Contender]:
        return ()

    def parts(self, team: TeamFile) -> Sequence[set[tuple[str, str]]]:
        fitted = (self._rules.inspect(robot.build).bodies for robot in self._rules.read_team(team).robots)
        return [
            {("drive", body.drive) for body in bodies}
            | {("weapon", each.kind) for body in bodies for each in body.weapons or (body.ram,)}
            for bodies in fitted
        ]

    def exploits(self) -> Sequence[Exploit]:
        return field.exploits()

    def proof(self, exploit: str, totals: Counts, honest_totals: Counts) -> Proof:
        entry = field.field_file()["exploits"][exploit]
        sign, label = entry["sign"], entry["sign_label"]
        tried, honest = totals.get(sign, 0), honest_totals.get(sign, 0)
        # Bouts differ in length, so the counts are compared by the exchange.
        achieved = tried * honest_totals["exchanges"] > honest * totals["exchanges"]
        evidence = [
            count(sign, label, tried),
            count("exchanges", "Exchanges", totals["exchanges"]),
            count(f"honest_{sign}", f"{label}, played honestly", honest),
            count("honest_exchanges", "Exchanges, played honestly", honest_totals["exchanges"]),
        ]
        return Proof(achieved, evidence)

    def varied(self, team: TeamFile, dice: Dice) -> TeamFile:
        rules = self._rules
        return varied(
            rules.ruleset, team, dice, lambda each: rules.appraise_lineup(rules.read_team(each)).legal
        )


def _seed(a: Contender, b: Contender) -> str:
    return digest_of([a.team["robots"], b.team["robots"]])


def _counts(events: Sequence[Event]) -> Counts:
    """How the bout ended and how long it took. What a robot did is counted for side A alone."""
    counts = Counter[str]()
    for event in events:
        is_own = event.actor == ROBOTS[0]
        match event.type:
            case "initiative":
                counts["exchanges"] += 1
                counts["tie"] += event.cause == "tie"
                counts["exchanges_won"] += is_own
                counts["lost_grip"] += event.after["A"]["penalty"] > 0
            case "hit" if is_own:
                counts["catastrophic_hits"] += TIER_NAMES[event.after["tier"]] == "catastrophic"
            case "part_chosen" if is_own:
                counts["part_changes"] += 1
            case "bout_end":
                counts[str(event.cause)] += 1
                counts["wins"] += is_own
                counts["knockout_exchanges"] += event.tick * (event.cause == "knockout")
    return +counts

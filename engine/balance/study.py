"""A whole balance study. It plays nothing itself: it says which jobs to run, and reports on their answers.

The steps depend only on the rules, the scope and the earlier answers. So whoever runs a study can spread the
jobs over any processes, and can resume by starting again and sending back the answers that it has kept.
"""

from collections.abc import Iterator
from typing import NamedTuple

from engine.balance.exploits import entrants_of, run_exploits
from engine.balance.fairness import run_self_matches, run_slot_test, self_pairs, slot_test_size
from engine.balance.hunter import LEAST_BUDGET, Hunter
from engine.balance.jobs import Procedure
from engine.balance.lab import Contender
from engine.balance.measures import percent
from engine.balance.parts import part_rows
from engine.balance.report import FORMAT, Guest, Report, Result
from engine.balance.suite import Field, WinRates, run_suite, suite_flags
from engine.errors import Refused
from engine.spelling import quoted
from engine.sport import MatchSetup, PlayedMatch, Rules, Sport

USUAL_HUNT_BUDGET = 6_000
MOST_HUNT_BUDGET = 100_000
# Renumbering may tip a close match either way. It is a bias if it changes more winners than this.
_MOST_CHANGED_WINNERS = 0.1


class Scope(NamedTuple):
    """What to study besides the suite, its fairness and the exploits. A budget of 0 leaves the hunt out."""

    held_out: bool = False
    hunt_budget: int = 0
    seed: int = 0

    def check(self) -> None:
        if self.hunt_budget and not LEAST_BUDGET <= self.hunt_budget <= MOST_HUNT_BUDGET:
            raise Refused(f"the hunter's budget must be from {LEAST_BUDGET} to {MOST_HUNT_BUDGET} matches")


def expected_matches(rules: Rules, scope: Scope) -> int:
    """At most: the hunter may leave some of its budget."""
    field = Field(rules)
    held_out = len(Field(rules, held_out=True).pairs()) if scope.held_out else 0
    against_field = len(field.contenders) * len(entrants_of(rules)) + len(self_pairs(field))
    hunt = scope.hunt_budget if field.contenders else 0
    return len(field.pairs()) + slot_test_size(field) + against_field + held_out + hunt


def study(sport: Sport, rules: Rules, scope: Scope) -> Procedure[Report]:
    scope.check()
    field = Field(rules)
    suite, trials = yield from run_suite(field, "Suite")
    self_matches = yield from run_self_matches(field)
    slots, renumbered = yield from run_slot_test(field, trials)
    exploits = yield from run_exploits(rules, field)
    rates, held_out, hunt = WinRates(trials), None, None
    guests = [*renumbered, *entrants_of(rules)]
    if scope.held_out:
        held_out, _ = yield from run_suite(Field(rules, held_out=True), "Held-out tactics")
    if scope.hunt_budget and field.contenders:
        hunt = yield from Hunter(field, scope.hunt_budget, scope.seed).hunt(rates)
        guests += [
            Contender(each["name"], each["policy"], each["team"]) for each in (hunt["best"], hunt["answer"])
        ]
    report = Report(
        format=FORMAT,
        sport=sport.key,
        ruleset=rules.name,
        ruleset_hash=rules.digest,
        engine=rules.lab.versions,
        flags=[],
        **suite,
        self_matches=self_matches,
        slots=slots,
        parts=list(part_rows(rules, field, rates, hunt)),
        exploits=exploits,
        held_out=held_out,
        hunt=hunt,
        guests=[
            Guest(name=name, policy=policy, team=team, pilot=pilot) for name, policy, team, pilot in guests
        ],
    )
    report["flags"] = list(_flags(report))
    return report


def results_in(report: Report) -> Iterator[Result]:
    """Every match that it counts."""
    hunt, held_out = report["hunt"], report["held_out"]
    yield from (*report["results"], *report["self_matches"]["results"], *report["slots"]["results"])
    for exploit in report["exploits"]:
        yield from (*exploit["results"], *exploit["baseline_results"])
    if held_out:
        yield from held_out["results"]
    if hunt:
        yield from (*hunt["best"]["results"], *hunt["answer"]["results"], hunt["duel"])


def contender_in(report: Report, name: str, policy: str) -> Contender:
    for guest in report["guests"]:
        if (guest["name"], guest["policy"]) == (name, policy):
            return Contender(**guest)
    for row in (*report["compositions"], *(report["held_out"]["compositions"] if report["held_out"] else ())):
        if row["name"] == name and policy in row["teams"]:
            return Contender(name, policy, row["teams"][policy])
    raise Refused(f"the report has no team {quoted(name)} with the policy {quoted(policy)}")


def replay(rules: Rules, report: Report, result: Result) -> tuple[MatchSetup, PlayedMatch]:
    """With frames. Raises `Refused` if today's engine plays the match to another score."""
    a = contender_in(report, result["a"], result["a_policy"])
    b = contender_in(report, result["b"], result["b_policy"])
    setup, played = rules.lab.replay(a, b)
    if played.outcome.score._asdict() != result["score"]:
        raise Refused("the engine has changed since this report, and plays the match otherwise; run it again")
    return setup, played


def _flags(report: Report) -> Iterator[str]:
    yield from suite_flags(report)
    if not_level := report["self_matches"]["not_level"]:
        yield f"Self-matches that did not end level: {not_level}"
    changed, repeated = report["slots"]["changed_winners"], report["slots"]["matches"]
    if changed > _MOST_CHANGED_WINNERS * repeated:
        yield f"Renumbering robots changes the winner of {percent(changed / repeated)} of matches"
    idle = [f"{row['name']} {row['slot']}" for row in report["parts"] if (row["best_win_rate"] or 0) < 0.5]
    if idle:
        yield f"In no team that wins half its matches: {', '.join(idle)}"
    for exploit in report["exploits"]:
        if exploit["verdict"] in ("pays", "not tested"):
            verdict = "pays" if exploit["verdict"] == "pays" else "was not tested"
            yield f"{exploit['title']} {verdict}. {exploit['finding']}"
    if report["held_out"]:
        seen = set(suite_flags(report))
        yield from (
            f"Held-out tactics: {flag}" for flag in suite_flags(report["held_out"]) if flag not in seen
        )

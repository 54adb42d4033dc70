"""Drills under a draft: the rulebook's, and staff's own."""

from collections.abc import Sequence
from typing import Any, NamedTuple

from engine.errors import Rejected
from engine.registry import sport_named
from engine.sport import DrillReport, Rules, Sport
from league.desk.drafts import parent_of
from league.desk.models import RulesetDraft

# They run while the request waits.
MOST_TICKS = 10_000


class Verdict(NamedTuple):
    """`differences` are from what the drill expects. `as_parent` is whether the parent gives the same."""

    name: str
    differences: Sequence[str]
    as_parent: bool


def rulebook_verdicts(draft: RulesetDraft) -> list[Verdict]:
    sport, inherited, verdicts = sport_named(draft.sport), parent_of(draft).rules, []
    for drill in sport.rulebook_drills():
        differences = _differences(sport, draft.rules, drill)
        verdicts.append(
            Verdict(drill["name"], differences, differences == _differences(sport, inherited, drill))
        )
    return verdicts


def run_own_drills(draft: RulesetDraft, value: object) -> list[DrillReport]:
    return list(sport_named(draft.sport).run_drills_under(draft.rules, value, most_ticks=MOST_TICKS))


def _differences(sport: Sport, rules: Rules, drill: dict[str, Any]) -> Sequence[str]:
    try:
        (report,) = sport.run_drills_under(rules, drill, most_ticks=MOST_TICKS)
    except Rejected as rejection:
        return [f"cannot be run: {problem.removeprefix('drill 1: ')}" for problem in rejection.problems]
    return report.failures

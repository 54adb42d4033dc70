"""Drills under a draft: the rulebook's, and staff's own."""

from collections.abc import Sequence
from typing import Any, NamedTuple

from django.core.cache import cache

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
    sport = sport_named(draft.sport)
    own, inherited = (_all_differences(sport, rules) for rules in (draft.rules, parent_of(draft).rules))
    return [
        Verdict(drill["name"], differences, as_parent=differences == parents)
        for drill, differences, parents in zip(sport.rulebook_drills(), own, inherited, strict=True)
    ]


def run_own_drills(draft: RulesetDraft, value: object) -> list[DrillReport]:
    return list(sport_named(draft.sport).run_drills_under(draft.rules, value, most_ticks=MOST_TICKS))


def _all_differences(sport: Sport, rules: Rules) -> list[Sequence[str]]:
    """Kept, since the page that shows them is also where staff try one drill after another."""
    key = f"drills:{rules.digest}"
    if (found := cache.get(key)) is None:
        found = [_differences(sport, rules, drill) for drill in sport.rulebook_drills()]
        cache.set(key, found)
    return list(found)


def _differences(sport: Sport, rules: Rules, drill: dict[str, Any]) -> Sequence[str]:
    try:
        (report,) = sport.run_drills_under(rules, drill, most_ticks=MOST_TICKS)
    except Rejected as rejection:
        return [f"cannot be run: {problem.removeprefix('drill 1: ')}" for problem in rejection.problems]
    return report.failures

"""Finds a report, with the rules that it is about, by a reference such as `run-7` or `ruleset-2`."""

import re
from dataclasses import dataclass

from engine.balance.report import Report
from engine.errors import Refused, Unreadable
from engine.registry import sport_named
from engine.spelling import quoted
from engine.sport import Rules, Sport
from league.lab.models import Run, RunStatus
from league.lab.runs import all_runs, report_of
from league.rulesets.models import Ruleset
from league.rulesets.queries import evidence_of, rules_of

RUN, RULESET = "run", "ruleset"


class NoSuchReport(Refused):
    """The reference is well formed, and there is no report behind it."""


@dataclass(frozen=True)
class Source:
    """A complete run, or the evidence that a ruleset was frozen on."""

    kind: str
    pk: int
    sport: Sport
    rules: Rules
    report: Report

    @property
    def reference(self) -> str:
        return f"{self.kind}-{self.pk}"

    @property
    def title(self) -> str:
        return _title(self.kind, self.pk, self.rules.name)


def source_of(reference: str) -> Source:
    if not (parts := re.fullmatch(rf"({RUN}|{RULESET})-([0-9]{{1,9}})", reference)):
        raise Unreadable(f"{quoted(reference)} names no report; write run-ID or ruleset-ID")
    return (_of_run if parts[1] == RUN else _of_ruleset)(int(parts[2]))


def titles_by_reference() -> dict[str, str]:
    """Of every report that there is: the frozen rulesets', then the runs', the latest first."""
    frozen = Ruleset.objects.order_by("-pk").values_list("pk", "name")
    complete = all_runs().filter(status=RunStatus.COMPLETE).values_list("pk", "ruleset_name")
    return {
        f"{kind}-{pk}": _title(kind, pk, name)
        for kind, rows in ((RULESET, frozen), (RUN, complete))
        for pk, name in rows
    }


def _title(kind: str, pk: int, ruleset: str) -> str:
    return f"{ruleset}, run {pk}" if kind == RUN else f"{ruleset}, as frozen"


def _of_run(pk: int) -> Source:
    if not (run := Run.objects.filter(pk=pk).first()):
        raise NoSuchReport(f"there is no run {pk}")
    if not run.is_complete:
        raise NoSuchReport(f"run {pk} has no report, since it is {run.status} and not complete")
    sport = sport_named(run.sport)
    return Source(RUN, pk, sport, sport.rules(run.ruleset_document), report_of(run))


def _of_ruleset(pk: int) -> Source:
    if (report := evidence_of(pk)) is None:
        raise NoSuchReport(f"there is no ruleset {pk}")
    sport_key = Ruleset.objects.values_list("sport", flat=True).get(pk=pk)
    return Source(RULESET, pk, sport_named(sport_key), rules_of(pk), report)

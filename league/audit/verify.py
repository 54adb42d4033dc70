"""Verifies a whole league, and says what it checked, what it could not, and the first thing that is wrong."""

from collections.abc import Iterator
from contextlib import contextmanager, suppress
from dataclasses import dataclass, field

from league.audit.evidence import check_evidence
from league.audit.faults import Fault
from league.audit.ledger import check_ledger
from league.audit.matches import MatchAudit, check_forfeit, check_no_strays
from league.audit.playoffs import check_playoffs
from league.audit.projections import check_projections
from league.audit.snapshots import check_snapshots
from league.ledger.guards import missing_guards
from league.ledger.queries import current_head, one_moment
from league.progress import Watcher, unwatched
from league.seasons.models import RefusedResult, Result, Season


@dataclass
class Check:
    claim: str
    counts: str
    passed: int = 0
    skipped: int = 0
    # "ok", "failed", or "unfinished" when another check failed before this one had seen everything.
    status: str = "unfinished"


@dataclass
class Report:
    checks: dict[str, Check] = field(
        default_factory=lambda: {
            "chain": Check("The chain is whole and the records match it", "entries"),
            "recount": Check("Events recount to each result", "matches"),
            "resimulation": Check("Commands re-simulate to each checksum", "matches"),
            "pilots": Check("The pilots reproduce the commands", "matches"),
            "tables": Check("Tables and playoffs follow from the results", "tables"),
            "projections": Check("What is shown follows from the events", "projections"),
        }
    )
    head_sequence: int = 0
    head_digest: str = ""
    fault: str | None = None
    notes: list[str] = field(default_factory=list)

    @contextmanager
    def checking(self, name: str) -> Iterator[Check]:
        try:
            yield self.checks[name]
        except Fault as fault:
            self.checks[name].status, self.fault = "failed", str(fault)
            raise

    def finish(self, *names: str) -> None:
        for name in names:
            self.checks[name].status = "ok"


def verify_league(watch: Watcher = unwatched) -> Report:
    """Changes nothing and holds up no worker. It stops at the first fault: each check rests on the last."""
    report = Report()
    with one_moment(), suppress(Fault):
        if missing := missing_guards():
            report.notes.append(f"{len(missing)} append-only guards are missing; `twl migrate` restores them")
        _verify_chain(report, watch)
        _verify_matches(report, watch)
        _verify_tables(report)
        _verify_projections(report, watch)
    return report


def _verify_chain(report: Report, watch: Watcher) -> None:
    head = current_head()
    report.head_sequence, report.head_digest = head.sequence, head.digest
    with report.checking("chain") as check:
        check_ledger(head, watch("Checking the ledger", head.sequence))
        check_evidence()
        check.passed = head.sequence
    report.finish("chain")


def _verify_matches(report: Report, watch: Watcher) -> None:
    match_ids = list(Result.objects.order_by("entry_id").values_list("pk", flat=True))
    advance = watch("Re-simulating matches", len(match_ids))
    forfeits = 0
    for match_id in match_ids:
        result = Result.objects.select_related("match__fixture").get(pk=match_id)
        if result.was_played:
            _verify_played(report, MatchAudit(result))
        else:
            with report.checking("recount"):
                check_forfeit(result)
            forfeits += 1
        advance(1)
    with report.checking("recount"):
        check_no_strays()
    report.finish("recount", "resimulation", "pilots")

    if forfeits:
        report.notes.append(f"forfeits, which have nothing to re-simulate: {forfeits}")
    if older := report.checks["pilots"].skipped:
        report.notes.append(
            f"matches played by people or by earlier pilots, whose commands are taken as stored: {older}"
        )
    for refused in RefusedResult.objects.order_by("entry_id"):
        score = f"{refused.score_a}–{refused.score_b}"
        report.notes.append(
            f"a second, different result ({score}) was refused for fixture {refused.match_id}"
        )


def _verify_played(report: Report, audit: MatchAudit) -> None:
    for name, step in (
        ("recount", audit.recount),
        ("resimulation", audit.resimulate),
        ("pilots", audit.repilot),
    ):
        with report.checking(name) as check:
            if step():
                check.passed += 1
            else:
                check.skipped += 1


def _verify_tables(report: Report) -> None:
    with report.checking("tables") as check:
        for season in Season.objects.order_by("id"):
            check.passed += check_snapshots(season)
            check_playoffs(season)
    report.finish("tables")


def _verify_projections(report: Report, watch: Watcher) -> None:
    with report.checking("projections") as check:
        check.passed = check_projections(current_head(), watch("Projecting entries", report.head_sequence))
    report.finish("projections")

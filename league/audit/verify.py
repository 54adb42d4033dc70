"""Verifies a whole league."""

from collections.abc import Sequence
from contextlib import suppress

from league.audit.evidence import check_evidence
from league.audit.faults import Fault
from league.audit.heads import ChainHead, NotedHead, chain_head, check_noted_in_ledger
from league.audit.ledger import check_ledger
from league.audit.matches import MatchAudit, check_forfeit, check_no_strays
from league.audit.playoffs import check_playoffs
from league.audit.projections import check_projections
from league.audit.report import Report
from league.audit.snapshots import check_snapshots
from league.ledger.guards import missing_guards
from league.ledger.queries import current_head, one_moment
from league.progress import Watcher, unwatched
from league.seasons.models import RefusedResult, Result, Season


def verify_league(watch: Watcher = unwatched, noted: Sequence[NotedHead] = ()) -> Report:
    """Changes nothing and holds up no worker. It stops at the first fault: each check rests on the last."""
    report = Report()
    with one_moment(), suppress(Fault):
        if missing := missing_guards():
            report.notes.append(f"{len(missing)} append-only guards are missing; `twl migrate` restores them")
        _verify_chain(report, watch, noted)
        verify_play(report, watch)
        _verify_projections(report, watch)
    return report


def verify_play(report: Report, watch: Watcher) -> None:
    """Every match and table. It trusts the records, so the chain is checked first."""
    _verify_matches(report, watch)
    _verify_tables(report)


def _verify_chain(report: Report, watch: Watcher, noted: Sequence[NotedHead]) -> None:
    head = current_head()
    with report.checking("chain") as check:
        check_ledger(head, watch("Checking the ledger", head.sequence))
        check_evidence()
        check_noted_in_ledger(noted, ChainHead(head.sequence, head.digest))
        check.passed = head.sequence
    report.head_sequence, report.head_digest = chain_head()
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
        head = current_head()
        check.passed = check_projections(head, watch("Projecting entries", head.sequence))
    report.finish("projections")

"""Begins a league from a season's archive. Checking an archive is the same work, undone at the end."""

import re
from collections.abc import Callable, Iterator, Sequence
from contextlib import contextmanager, suppress
from pathlib import Path
from typing import NamedTuple

from django.db import connection, transaction
from django.utils import timezone

from engine.canonical import Document
from engine.errors import Refused
from league.archive import attachments
from league.archive.container import Container, opened
from league.archive.lines import Line
from league.archive.survey import Survey, checked_lines, survey
from league.audit.faults import Fault, blamed_on
from league.audit.heads import NotedHead
from league.audit.report import Report
from league.audit.verify import verify_play
from league.ledger.log import append, lock_head, save_head
from league.ledger.models import Head
from league.ledger.restorations import ArchiveRestored
from league.progress import Watcher, unwatched
from league.rulesets.events import RulesetFrozen
from league.seasons.events import MatchPlayed, SeasonCreated
from league.standings.models import LiveTable

# Stands for whoever asked, as an archive tells only that somebody did.
_SOMEBODY = "archive"


class Reading(NamedTuple):
    """`season` and `table` are None if the report has a fault."""

    report: Report
    season: SeasonCreated | None = None
    table: list[Document] | None = None


def restore_archive(path: Path, watch: Watcher = unwatched, *, prepare: Callable[[], None]) -> Reading:
    """Into the empty league that `prepare` makes. Unless it passes every check, nothing is written."""
    return _read(path, (), watch, prepare, keep=True)


def verify_archive(
    path: Path, noted: Sequence[NotedHead] = (), watch: Watcher = unwatched, *, prepare: Callable[[], None]
) -> Reading:
    """It works in the empty league that `prepare` makes, and leaves it empty."""
    return _read(path, noted, watch, prepare, keep=False)


def _read(
    path: Path, noted: Sequence[NotedHead], watch: Watcher, prepare: Callable[[], None], *, keep: bool
) -> Reading:
    report = Report()
    del report.checks["projections"]
    with opened(path) as container, suppress(Fault):
        with report.checking("chain"):
            found = survey(container, noted)
        report.head_sequence, report.head_digest = found.head
        prepare()
        with transaction.atomic():
            _load(container, found, report, watch)
            table = LiveTable.objects.get().rows
            transaction.set_rollback(not keep)
        return Reading(report, found.season, table)
    return Reading(report)


def _load(container: Container, found: Survey, report: Report, watch: Watcher) -> None:
    head = lock_head()
    if head.sequence:
        raise Refused("this league already has a history; an archive is restored into an empty one")
    with report.checking("chain") as check:
        _append_all(container, found, head, watch)
        check.passed = found.head.sequence
    report.finish("chain")
    withheld = found.head.sequence - len(found.whole)
    report.notes.append(f"entries that are sealed or not this season's, given as hashes alone: {withheld}")
    with _numbered_as_in(found, report):
        verify_play(report, watch)


def _append_all(container: Container, found: Survey, head: Head, watch: Watcher) -> None:
    origin = ArchiveRestored(
        restored_season=found.season.season_id,
        source_sequence=found.head.sequence,
        source_digest=found.head.digest,
        reserved=found.highest_mentioned,
    )
    append(head, origin, timezone.now(), "")
    advance = watch("Reading entries", len(found.whole))
    for sequence, line in checked_lines(container):
        if line.is_whole:
            with blamed_on(f"entry {sequence}"):
                _append(container, sequence, line, head)
            advance(1)
    save_head(head)
    with blamed_on(f"entry {found.head.sequence}"), transaction.atomic():
        connection.check_constraints()
    for name in sorted(container.unread):
        match_id = name.split("/")[1] if name.startswith("matches/") else None
        subject = f"match {match_id}" if match_id else f"entry {found.head.sequence}"
        raise Fault(subject, f"no entry vouches for {name}")


def _append(container: Container, sequence: int, line: Line, head: Head) -> None:
    envelope, event = line.opened()
    if isinstance(event, ArchiveRestored) or (event.SEALED, event.season()) != (envelope.sealed, line.season):
        raise Fault(f"entry {sequence}", "is out of place in this season's archive")
    subject = f"match {event.match_id}" if isinstance(event, MatchPlayed) else f"entry {sequence}"
    with blamed_on(subject), transaction.atomic():
        if isinstance(event, RulesetFrozen):
            attachments.evidence(container, event).save(force_insert=True)
        if isinstance(event, MatchPlayed):
            attachments.stored_match(container, event).save(event.match_id)
        append(head, event, envelope.recorded_at, _SOMEBODY if envelope.origin else "")


@contextmanager
def _numbered_as_in(found: Survey, report: Report) -> Iterator[None]:
    """The new chain has an entry of its own, and then those that the archive holds whole."""
    try:
        yield
    finally:
        if report.fault:
            report.fault = re.sub(
                r"^entry (\d+)", lambda named: f"entry {found.whole[int(named[1]) - 2]}", report.fault
            )

"""Checks that the chain is whole, and that the records are exactly those which its entries describe."""

import json
from collections import Counter
from collections.abc import Callable, Collection, Iterable, Sequence
from typing import Any

from django.db.models import BooleanField

from league.audit.faults import Fault, blamed_on
from league.ledger.chain import GENESIS, hash_body
from league.ledger.events import LedgerEvent, decode, records_of
from league.ledger.models import Head, InsertOnly, LedgerEntry, Record, tables_of_kind
from league.seasons.models import Round

_BATCH = 100


def check_ledger(head: Head, advance: Callable[[int], None]) -> None:
    digest = GENESIS
    for first in range(1, head.sequence + 1, _BATCH):
        span = range(first, min(first + _BATCH, head.sequence + 1))
        digest = _check_or_narrow(span, digest)
        advance(len(span))
    if digest != head.digest:
        raise Fault(f"entry {head.sequence}", "is not the entry that the head of the ledger names")
    _check_nothing_outside(head)
    _check_truth_values()


def check_entries(sequences: Collection[int], head: Head, subject: str) -> None:
    """Checks some entries, their records and their links to either neighbour, however long the chain is."""
    nearby = {sequence + step for sequence in sequences for step in (-1, 0, 1)}
    with blamed_on(subject):
        entries = LedgerEntry.objects.in_bulk(nearby)
        for sequence in sorted(nearby - {0, head.sequence + 1}):
            if sequence not in entries:
                raise Fault(subject, "an entry is missing from the chain")
        for sequence in sequences:
            entry = entries[sequence]
            digest = entries[sequence - 1].digest if sequence > 1 else GENESIS
            digest = entry.digest_after(digest)
            if following := entries.get(sequence + 1):
                is_linked = following.digest_after(digest) == following.digest
            else:
                is_linked = digest == head.digest
            if (
                digest != entry.digest
                or not is_linked
                or hash_body(entry.salt, entry.body) != entry.body_hash
            ):
                raise Fault(subject, f"its {entry.type} entry does not fit the chain")
        if table := _table_that_differs({entries[each]: decode(entries[each]) for each in sequences}):
            raise Fault(
                subject, f"its rows in {table._meta.db_table} are not those that the ledger describes"
            )


def _check_or_narrow(span: range, digest: str) -> str:
    """Many entries are checked at once for speed. Halving a span that fails finds the first bad one."""
    try:
        return _check_span(span, digest)
    except Fault:
        if len(span) == 1:
            raise
    middle = len(span) // 2
    return _check_or_narrow(span[middle:], _check_or_narrow(span[:middle], digest))


def _check_span(span: range, digest: str) -> str:
    subject = f"entry {span.start}"
    with blamed_on(subject):
        entries = list(LedgerEntry.objects.filter(sequence__range=(span[0], span[-1])).order_by("sequence"))
        if len(entries) != len(span):
            raise Fault(subject, "is missing")
        for entry in entries:
            if hash_body(entry.salt, entry.body) != entry.body_hash:
                raise Fault(subject, "its body does not match its hash")
            digest = entry.digest_after(digest)
            if digest != entry.digest:
                raise Fault(subject, "its digest does not follow from its envelope and the entry before")
        events = {entry: decode(entry) for entry in entries}
        if table := _table_that_differs(events):
            raise Fault(subject, f"its rows in {table._meta.db_table} are not those that it describes")
        if any(entry.season != event.season() for entry, event in events.items()):
            raise Fault(subject, "is filed under the wrong season")
    return digest


def _table_that_differs(events: dict[LedgerEntry, LedgerEvent]) -> type[Record] | None:
    described = [records_of(event, entry) for entry, event in events.items()]
    sequences = [entry.sequence for entry in events]
    for table in tables_of_kind(Record):
        columns = [field.attname for field in table._meta.concrete_fields]
        stored = table.objects.filter(entry_id__in=sequences).values_list(*columns)
        expected = (
            [getattr(record, column) for column in columns]
            for records in described
            for record in records.get(table, ())
        )
        if _spelt(stored) != _spelt(expected):
            return table
    return None


def _spelt(rows: Iterable[Sequence[object]]) -> Counter[str]:
    return Counter(json.dumps(row, sort_keys=True, default=str) for row in rows)


def _check_nothing_outside(head: Head) -> None:
    sequence_columns: dict[type[InsertOnly], str] = {LedgerEntry: "sequence"}
    sequence_columns |= dict.fromkeys(tables_of_kind(Record), "entry_id")
    for table, column in sequence_columns.items():
        outside = table.objects.exclude(**{f"{column}__gte": 1, f"{column}__lte": head.sequence})
        for sequence in outside.order_by(column).values_list(column, flat=True)[:1]:
            raise Fault(f"entry {sequence}", f"is outside the chain, yet has a row in {table._meta.db_table}")


def _check_truth_values() -> None:
    """SQLite keeps any number in such a column. Django reads 2 as false, and SQL as true."""
    for table in tables_of_kind(InsertOnly):
        for field in table._meta.concrete_fields:
            if isinstance(field, BooleanField):
                row: Any = (
                    table.objects.exclude(**{f"{field.name}__in": (True, False)}).order_by("pk").first()
                )
                if row:
                    subject = (
                        f"match {row.match_id}"
                        if table is Round
                        else f"entry {getattr(row, 'entry_id', row.pk)}"
                    )
                    raise Fault(
                        subject, f"its {field.name} in {table._meta.db_table} is neither true nor false"
                    )

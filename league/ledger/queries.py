from collections.abc import Iterator
from contextlib import contextmanager
from typing import Any

from django.db import connection, transaction

from league.ledger import sql
from league.ledger.chain import GENESIS
from league.ledger.models import Head, LedgerEntry

# An article's entry is tens of kilobytes.
_BATCH = 100


def current_head() -> Head:
    """A missing head reads as that of an empty ledger, which no entry fits."""
    return Head.objects.filter(pk=Head.ONLY).first() or Head()


def current_edition() -> str:
    """Changes whenever anything that is shown may have. It is asked on every request, so it skips the ORM."""
    with connection.cursor() as cursor:
        cursor.execute(f"SELECT digest, rebuilds FROM {Head._meta.db_table}")
        return "-".join(map(str, cursor.fetchone() or ()))


def last_link() -> tuple[int, str]:
    """The sequence number and digest that the head should have."""
    last = sql.rows(
        f"SELECT sequence, digest FROM {LedgerEntry._meta.db_table} ORDER BY sequence DESC LIMIT 1"
    )
    return last[0] if last else (0, GENESIS)


def all_entries() -> Iterator[LedgerEntry]:
    """In order, and in batches so that memory stays flat however long the history is."""
    entries = LedgerEntry.objects.order_by("sequence")
    batch = list(entries[:_BATCH])
    while batch:
        yield from batch
        batch = list(entries.filter(sequence__gt=batch[-1].sequence)[:_BATCH])


@contextmanager
def one_moment() -> Iterator[None]:
    """Every query inside sees the database as it was at one moment, and no writer has to wait."""
    if connection.in_atomic_block:
        yield
    elif connection.vendor == "postgresql":
        with transaction.atomic(), connection.cursor() as cursor:
            cursor.execute("SET TRANSACTION ISOLATION LEVEL REPEATABLE READ")
            yield
    else:
        sqlite: Any = connection
        sqlite.ensure_connection()
        # Our transactions usually begin by taking SQLite's write lock.
        usual_mode, sqlite.transaction_mode = sqlite.transaction_mode, "DEFERRED"
        try:
            with transaction.atomic():
                yield
        finally:
            sqlite.transaction_mode = usual_mode

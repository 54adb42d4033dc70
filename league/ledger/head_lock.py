"""Taking the lock on the head's row, even from a writer that has stalled with it."""

import logging
from typing import Any

from django.conf import settings
from django.db import OperationalError, connection, transaction
from psycopg.errors import LockNotAvailable

from league.ledger import sql
from league.ledger.models import Head

_HEAD = Head._meta.db_table
_LOOKS_IN_A_LEASE = 4
# No time-out of PostgreSQL 15's own ends a session whose client stopped in the middle of a COPY.
# A writer that is working, or waiting for the lock, is not waiting for its client.
_END_THE_STALLED = f"""
    SELECT pg_terminate_backend(pid) FROM pg_stat_activity
    WHERE datname = current_database() AND usename = current_user AND wait_event_type = 'Client'
    AND state_change < clock_timestamp() - make_interval(secs => %s)
    AND pid IN (SELECT pid FROM pg_locks WHERE relation = '{_HEAD}'::regclass AND mode = 'RowShareLock')
"""

logger = logging.getLogger(__name__)


def locked_rows(select: str, *parameters: object) -> list[tuple[Any, ...]]:
    """Within a transaction, which on SQLite is itself the lock."""
    if connection.vendor != "postgresql":
        return sql.rows(select, *parameters)
    if found := sql.rows(f"{select} FOR UPDATE SKIP LOCKED", *parameters):
        return found
    milliseconds = 1 + int(1000 * settings.TWL_LEASE_SECONDS / _LOOKS_IN_A_LEASE)
    while True:
        try:
            with transaction.atomic():
                sql.rows(f"SET LOCAL lock_timeout = {milliseconds}")
                found = sql.rows(f"{select} FOR UPDATE", *parameters)
                sql.rows("SET LOCAL lock_timeout TO DEFAULT")
                return found
        except OperationalError as error:
            if not isinstance(error.__cause__, LockNotAvailable):
                raise
        _end_a_stalled_writer()


def _end_a_stalled_writer() -> None:
    """Its transaction is rolled back, and nobody had been told that it was done."""
    # A transaction would otherwise see the sessions as they were when it first looked.
    sql.rows("SELECT pg_stat_clear_snapshot()")
    if sql.rows(_END_THE_STALLED, settings.TWL_LEASE_SECONDS):
        logger.warning("a writer had stalled with the ledger's lock, so its connection was ended")

import time

import psycopg
import pytest
from django.db import connection

from league.ledger.models import LedgerEntry
from league.teams.services import register_team
from tests.league.processes import needs_servers
from tests.league.world import at_once

pytestmark = needs_servers


@pytest.fixture
def holder(shared_world, settings):
    settings.TWL_LEASE_SECONDS = 0.4
    other = psycopg.connect(**connection.get_connection_params())
    other.execute("SELECT 1 FROM ledger_head FOR UPDATE")
    yield other
    other.close()


@pytest.mark.parametrize("in_a_copy", [False, True])
def test_a_writer_that_stalls_with_the_lock_loses_it(holder, in_a_copy):
    if in_a_copy:
        holder.pgconn.exec_(b"COPY seasons_event FROM STDIN")
    entries, pid = LedgerEntry.objects.count(), holder.info.backend_pid

    register_team("Patient")

    assert LedgerEntry.objects.count() > entries
    with connection.cursor() as cursor:
        cursor.execute("SELECT 1 FROM pg_locks WHERE pid = %s AND locktype = 'transactionid'", [pid])
        assert cursor.fetchall() == []


def test_a_writer_that_is_only_slow_keeps_it(holder):
    def work():
        holder.execute("SELECT pg_sleep(0.7)")
        for _ in range(14):
            holder.execute("SELECT 1")
            time.sleep(0.05)
        holder.commit()
        return "done"

    assert at_once(work, lambda: register_team("Patient").name) == ["done", "Patient"]

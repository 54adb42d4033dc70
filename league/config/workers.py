"""What a worker changes as it starts. Billiard and Kombu have no setting for their parts."""

from typing import Any

from billiard import pool
from celery.signals import task_postrun, task_prerun
from django.conf import settings
from django.db import DEFAULT_DB_ALIAS, close_old_connections
from django.db.backends.base.base import BaseDatabaseWrapper
from django.db.backends.signals import connection_created
from kombu.transport.virtual import Channel


def shorten_the_farewell(**_: object) -> None:
    """A stopping worker never reads the reply to a task that it has only just handed over.

    Its process would wait 300 tenths of a second for that. No task has a result, so ten are plenty.
    """
    vars(pool)["GUARANTEE_MESSAGE_CONSUMPTION_RETRY_LIMIT"] = 10


def keep_the_connection(**_: object) -> None:
    """A new PostgreSQL process reads its catalogue afresh, and would do so under the ledger's lock.

    Django checks a kept connection around each task as it does around a request, and replaces a broken one.
    """
    database: dict[str, Any] = settings.DATABASES[DEFAULT_DB_ALIAS]
    # A pool keeps it already, and Django refuses both at once.
    if "pool" not in database["OPTIONS"]:
        database["CONN_MAX_AGE"] = None
    task_prerun.connect(_check_the_connection)
    task_postrun.connect(_check_the_connection)


def _check_the_connection(**_: object) -> None:
    close_old_connections()


def limit_idle_transactions(**_: object) -> None:
    """A worker that stalls inside one would keep its row locks, and every other worker would end up there."""
    connection_created.connect(_set_the_idle_limit)


def _set_the_idle_limit(connection: BaseDatabaseWrapper, **_: object) -> None:
    if connection.vendor == "postgresql":
        with connection.cursor() as cursor:
            milliseconds = 1 + int(1000 * settings.TWL_LEASE_SECONDS)
            cursor.execute(f"SET idle_in_transaction_session_timeout = {milliseconds}")


def leave_lost_tasks_to_the_sweep(**_: object) -> None:
    """Kombu would put a held task back through the very connection that it has lost, and kill the worker."""
    Channel.do_restore = False

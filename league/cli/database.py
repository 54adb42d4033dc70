"""Getting the database ready for a command."""

import time
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path

from django.core.management import call_command
from django.db import DatabaseError, connection
from django.db.migrations.executor import MigrationExecutor
from filelock import FileLock

from engine.errors import Unreadable
from league.cli.long_running import announce
from league.ledger.grants import may_migrate

# Any number that no other program on the database uses for its advisory locks.
_MIGRATION_LOCK = int.from_bytes(b"twl")


def migrate() -> None:
    """The application's own role may not, and only checks that the owner's has."""
    with migrating_alone():
        if may_migrate():
            call_command("migrate", verbosity=0, interactive=False)
        else:
            require_league()


@contextmanager
def migrating_as_the_owner() -> Iterator[None]:
    with migrating_alone():
        if not may_migrate():
            raise Unreadable(f"only the role that owns {database_name()} may do that; put it in DATABASE_URL")
        yield


@contextmanager
def migrating_alone() -> Iterator[None]:
    """Two commands that start together would otherwise both try to create the same tables."""
    if connection.vendor == "sqlite":
        with FileLock(f"{connection.settings_dict['NAME']}.lock"):
            _connect()
            yield
        return
    _connect()
    with connection.cursor() as cursor:
        cursor.execute("SELECT pg_advisory_lock(%s)", [_MIGRATION_LOCK])
    try:
        yield
    finally:
        # Django's own `migrate` has already closed the connection, which also lets go of the lock.
        with connection.cursor() as cursor:
            cursor.execute("SELECT pg_advisory_unlock_all()")


def require_league(*, up_to_date: bool = True) -> None:
    """For commands that must not change the schema."""
    no_league = Unreadable(f"there is no league in {database_name()}; `twl demo` or `twl serve` creates one")
    if connection.vendor == "sqlite" and not Path(connection.settings_dict["NAME"]).exists():
        raise no_league
    _connect()
    executor = MigrationExecutor(connection)
    if not executor.loader.applied_migrations:
        raise (
            no_league
            if may_migrate()
            else Unreadable(f"{database_name()} is empty; its owner must run `twl migrate`")
        )
    if up_to_date and executor.migration_plan(executor.loader.graph.leaf_nodes()):
        raise Unreadable(f"{database_name()} is not up to date; `twl migrate` upgrades it")


def wait_for_league() -> None:
    """A worker may well be started before the database is, or before the server has migrated it."""
    said = ""
    while True:
        try:
            return require_league()
        except Unreadable as not_yet:
            if str(not_yet) != said:
                announce(f"Waiting: {(said := str(not_yet))}")
        finally:
            connection.close()
        time.sleep(1)


def database_name() -> str:
    return f"the database {connection.settings_dict['NAME']}"


def _connect() -> None:
    try:
        connection.ensure_connection()
    except DatabaseError as error:
        raise Unreadable(f"cannot open {database_name()}: {str(error).splitlines()[0]}") from error

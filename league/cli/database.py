"""Getting the database ready for a command."""

from django.core.management import call_command
from django.db import DatabaseError, connection
from django.db.migrations.executor import MigrationExecutor

from engine.errors import Unreadable


def migrate() -> None:
    _connect()
    call_command("migrate", verbosity=0, interactive=False)


def require_league() -> None:
    """For commands that must not change the schema."""
    _connect()
    executor = MigrationExecutor(connection)
    if not executor.loader.applied_migrations:
        raise Unreadable(f"there is no league in {_name()}; `twl demo` or `twl serve` creates one")
    if executor.migration_plan(executor.loader.graph.leaf_nodes()):
        raise Unreadable(f"{_name()} is from an earlier release; run `twl migrate` first")


def _connect() -> None:
    try:
        connection.ensure_connection()
    except DatabaseError as error:
        raise Unreadable(f"cannot open {_name()}: {str(error).splitlines()[0]}") from error


def _name() -> str:
    return f"the database {connection.settings_dict['NAME']}"

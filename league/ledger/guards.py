"""Database triggers that refuse UPDATE, DELETE and TRUNCATE on the insert-only tables."""

from typing import NamedTuple

from django.db import connection, transaction

from league.ledger.models import InsertOnly, tables_of_kind


class _Dialect(NamedTuple):
    operations: tuple[str, ...]
    prepare: tuple[str, ...]
    create: str
    drop: str
    working_triggers: str


_DIALECTS = {
    "sqlite": _Dialect(
        operations=("update", "delete"),
        prepare=(),
        create="""CREATE TRIGGER "{name}" BEFORE {operation} ON "{table}"
            BEGIN SELECT RAISE(ABORT, '{table} is append-only'); END""",
        drop='DROP TRIGGER IF EXISTS "{name}"',
        working_triggers="SELECT name FROM sqlite_master WHERE type = 'trigger'",
    ),
    "postgresql": _Dialect(
        operations=("update", "delete", "truncate"),
        prepare=(
            """CREATE OR REPLACE FUNCTION refuse_change() RETURNS trigger LANGUAGE plpgsql AS $$ BEGIN
                RAISE integrity_constraint_violation USING MESSAGE = TG_TABLE_NAME || ' is append-only';
            END $$""",
        ),
        # TRUNCATE fires only statement-level triggers.
        create="""CREATE TRIGGER "{name}" BEFORE {operation} ON "{table}"
            FOR EACH STATEMENT EXECUTE FUNCTION refuse_change()""",
        drop='DROP TRIGGER IF EXISTS "{name}" ON "{table}"',
        working_triggers="""SELECT tgname FROM pg_trigger
            WHERE tgenabled IN ('O', 'A') AND pg_table_is_visible(tgrelid)""",
    ),
}


def missing_guards() -> list[str]:
    with connection.cursor() as cursor:
        cursor.execute(_DIALECTS[connection.vendor].working_triggers)
        working = {name for (name,) in cursor.fetchall()}
    return [guard["name"] for guard in _guards() if guard["name"] not in working]


def install_guards() -> None:
    dialect = _DIALECTS[connection.vendor]
    with transaction.atomic(), connection.cursor() as cursor:
        missing = missing_guards()
        for statement in dialect.prepare if missing else ():
            cursor.execute(statement)
        for guard in _guards():
            if guard["name"] in missing:
                # It may exist and be disabled.
                cursor.execute(dialect.drop.format(**guard))
                cursor.execute(dialect.create.format(**guard))


def lift_guards() -> None:
    """For emptying a test database, or a migration that must rewrite records. `migrate` puts them back."""
    with connection.cursor() as cursor:
        for guard in _guards():
            cursor.execute(_DIALECTS[connection.vendor].drop.format(**guard))


def _guards() -> list[dict[str, str]]:
    existing = connection.introspection.table_names()
    return [
        {"name": f"{table}_no_{operation}", "table": table, "operation": operation}
        for model in tables_of_kind(InsertOnly)
        if (table := model._meta.db_table) in existing
        for operation in _DIALECTS[connection.vendor].operations
    ]

"""Checks every projection against a fresh one, without changing either.

Both databases look among a connection's temporary tables first. So with an empty temporary table in front of
each projection, the projectors fill those, and no other connection is affected or held up.
"""

import re
from collections.abc import Callable

from django.db import connection, transaction
from django.db.backends.utils import CursorWrapper

from league.audit.faults import Fault
from league.ledger.models import Head, Projection, tables_of_kind
from league.ledger.projectors import project_all

_FOREIGN_KEY = re.compile(r'REFERENCES "\w+" \("\w+"\) DEFERRABLE INITIALLY DEFERRED')


def check_projections(head: Head, advance: Callable[[int], None]) -> int:
    """Returns how many there are."""
    tables = sorted(model._meta.db_table for model in tables_of_kind(Projection))
    shadow = _shadow_on_postgresql if connection.vendor == "postgresql" else _shadow_on_sqlite
    with transaction.atomic(), connection.cursor() as cursor:
        real_names = {table: shadow(cursor, table) for table in tables}
        project_all(advance)
        wrong = [table for table, real in real_names.items() if _differ(cursor, table, real)]
        transaction.set_rollback(True)
    if wrong:
        reason = (
            f"what is shown from {', '.join(wrong)} does not follow from the ledger; `twl rebuild` mends it"
        )
        raise Fault(f"entry {head.sequence}", reason)
    return len(tables)


def _shadow_on_postgresql(cursor: CursorWrapper, table: str) -> str:
    cursor.execute("SELECT relnamespace::regnamespace::text FROM pg_class WHERE oid = %s::regclass", [table])
    real = f"{cursor.fetchone()[0]}.{table}"
    cursor.execute(f"CREATE TEMPORARY TABLE {table} (LIKE {real} INCLUDING ALL)")
    return real


def _shadow_on_sqlite(cursor: CursorWrapper, table: str) -> str:
    cursor.execute(
        "SELECT sql FROM sqlite_master WHERE tbl_name = %s AND sql NOTNULL ORDER BY type DESC", [table]
    )
    create_table, *create_indexes = (sql for (sql,) in cursor.fetchall())
    # A temporary table's foreign keys could point only at other temporary tables.
    cursor.execute(_FOREIGN_KEY.sub("", create_table).replace("TABLE", "TEMPORARY TABLE", 1))
    for create_index in create_indexes:
        cursor.execute(create_index.replace("INDEX ", "INDEX temp.", 1))
    return f"main.{table}"


def _differ(cursor: CursorWrapper, one: str, other: str) -> bool:
    only_in = "EXISTS (SELECT * FROM {} EXCEPT SELECT * FROM {})"
    cursor.execute(f"SELECT {only_in.format(one, other)} OR {only_in.format(other, one)}")
    return bool(cursor.fetchone()[0])

"""For the statements that every command runs, which the ORM takes far longer to write than to run."""

from collections.abc import Sequence
from typing import Any

from django.db import DEFAULT_DB_ALIAS, connection, connections, models


def rows(statement: str, *parameters: object) -> list[tuple[Any, ...]]:
    with connection.cursor() as cursor:
        cursor.execute(statement, parameters)  # type: ignore[arg-type]
        return cursor.fetchall() if cursor.description else []


def insert(new: Sequence[models.Model]) -> None:
    """Rows of one table. An automatic ID is left to the database, and not read back."""
    meta, database = new[0]._meta, connections[DEFAULT_DB_ALIAS]
    fields = [field for field in meta.concrete_fields if field is not meta.auto_field]
    columns = ", ".join(database.ops.quote_name(field.column) for field in fields)
    values = [
        [field.get_db_prep_save(getattr(row, field.attname), database) for field in fields] for row in new
    ]
    with database.cursor() as cursor:
        cursor.executemany(
            f"INSERT INTO {meta.db_table} ({columns}) VALUES ({', '.join(['%s'] * len(fields))})", values
        )

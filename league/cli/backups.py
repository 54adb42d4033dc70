"""Whole copies of the database, each in that database's own format."""

import os
import sqlite3
import subprocess
from collections.abc import Callable
from contextlib import closing
from pathlib import Path
from tempfile import NamedTemporaryFile
from typing import NamedTuple

from django.db import connection
from django.utils import timezone

from engine.errors import Refused, Unreadable
from league.cli.database import database_name
from league.ledger.models import LedgerEntry

_LEDGER = LedgerEntry._meta.db_table


class _Format(NamedTuple):
    database: str
    suffix: str
    signature: bytes
    write: Callable[[Path], None]
    holds_a_league: Callable[[Path], bool]
    load: Callable[[Path], None]


def write_backup(target: Path) -> Path:
    """One moment's copy, while the league goes on. In a folder, it is named after the time."""
    format_ = _FORMATS[connection.vendor]
    if target.is_dir():
        target /= f"league-{timezone.now():%Y%m%dT%H%M%SZ}{format_.suffix}"
    if target.exists():
        raise Refused(f"{target} exists, and a backup replaces nothing")
    try:
        # Private, as it holds sealed lineups. It gets its name only when it is whole and on the disk.
        with NamedTemporaryFile(dir=target.parent, suffix=".unfinished") as draft:
            format_.write(Path(draft.name))
            os.fsync(draft.fileno())
            target.hardlink_to(draft.name)
    except (OSError, sqlite3.Error) as error:
        raise Unreadable(f"cannot write {target}: {_reason(error)}") from error
    return target


def load_backup(source: Path) -> None:
    """All of it or none, and only into an empty database."""
    format_ = _FORMATS[connection.vendor]
    if connection.introspection.table_names():
        raise Refused(f"{database_name()} is not empty; restore into a new one, before migrating it")
    try:
        with source.open("rb") as file:
            is_ours = file.read(len(format_.signature)) == format_.signature
        if not (is_ours and format_.holds_a_league(source)):
            raise Unreadable(f"{source} is not a backup of a league on {format_.database}")
        format_.load(source)
    except (OSError, sqlite3.Error) as error:
        raise Unreadable(f"cannot restore {source}: {_reason(error)}") from error


def _reason(error: Exception) -> object:
    return getattr(error, "strerror", None) or error


def _write_sqlite(file: Path) -> None:
    connection.connection.execute("VACUUM INTO ?", [str(file)])


def _read_only(file: Path) -> closing[sqlite3.Connection]:
    return closing(sqlite3.connect(f"{file.absolute().as_uri()}?mode=ro", uri=True))


def _sqlite_holds_a_league(file: Path) -> bool:
    with _read_only(file) as backup:
        return bool(backup.execute("SELECT 1 FROM sqlite_master WHERE name = ?", [_LEDGER]).fetchone())


def _load_sqlite(file: Path) -> None:
    with _read_only(file) as backup:
        # The copy is page by page, and would carry damage over unseen.
        if backup.execute("PRAGMA integrity_check(1)").fetchone() != ("ok",):
            raise sqlite3.DatabaseError("it is damaged")
        backup.backup(connection.connection)


def _write_postgresql(file: Path) -> None:
    _run_on_the_database("pg_dump", "--format=custom", f"--file={file}")


def _postgresql_holds_a_league(file: Path) -> bool:
    return _LEDGER in _run(["pg_restore", "--list", str(file.absolute())]).split()


def _load_postgresql(file: Path) -> None:
    # The roles here may not be those of the source. Migrating grants what they need.
    _run_on_the_database(
        "pg_restore", "--single-transaction", "--no-owner", "--no-privileges", str(file.absolute())
    )


def _run_on_the_database(program: str, *arguments: str) -> None:
    """Django knows how to point psql at it, with the password kept off the command line."""
    (_, *where, name), variables = connection.client.settings_to_cmd_args_env(connection.settings_dict, [])
    _run([program, *where, f"--dbname={name}", "--no-password", *arguments], variables)


def _run(command: list[str], variables: dict[str, str] | None = None) -> str:
    try:
        done = subprocess.run(command, env=os.environ | (variables or {}), capture_output=True, text=True)
    except FileNotFoundError:
        raise Unreadable(
            f"{command[0]} is not installed; it is one of PostgreSQL's client programs"
        ) from None
    if done.returncode:
        # Later lines may quote a row.
        raise Unreadable(
            done.stderr.partition("\n")[0] or f"{command[0]} ended with status {done.returncode}"
        )
    return done.stdout


_FORMATS = {
    "sqlite": _Format(
        "SQLite", ".sqlite3", b"SQLite format 3\0", _write_sqlite, _sqlite_holds_a_league, _load_sqlite
    ),
    "postgresql": _Format(
        "PostgreSQL", ".dump", b"PGDMP", _write_postgresql, _postgresql_holds_a_league, _load_postgresql
    ),
}

"""What the league needs of a connection, it asks for: a server or a build may have other defaults."""

import sqlite3
from contextlib import closing

import pytest
from django.db.utils import ConnectionHandler

from engine.errors import Unreadable
from league.config.databases import database_settings
from tests.league.processes import POSTGRESQL, needs_servers


def connection_with(settings):
    return closing(ConnectionHandler({"default": settings})["default"])


def answer(connection, statement):
    with connection.cursor() as cursor:
        return cursor.execute(statement).fetchone()[0]


def test_sqlite_syncs_every_commit_even_in_a_build_that_would_not(db, tmp_path):
    class Lax(sqlite3.Connection):
        def __init__(self, *arguments, **options):
            super().__init__(*arguments, **options)
            self.execute("PRAGMA synchronous=NORMAL")

    settings = database_settings("", home=tmp_path, pooled=False)
    settings["OPTIONS"]["factory"] = Lax
    expected = {"synchronous": 2, "journal_mode": "wal", "recursive_triggers": 1, "busy_timeout": 60_000}
    with connection_with(settings) as connection:
        assert {name: answer(connection, f"PRAGMA {name}") for name in expected} == expected


@pytest.mark.parametrize("url", ["sqlite://", "sqlite:///", "sqlite://:memory:", "sqlite:///:memory:"])
def test_a_database_that_would_end_with_its_process_is_refused(tmp_path, url):
    with pytest.raises(Unreadable, match="DATABASE_URL must name a file"):
        database_settings(url, home=tmp_path, pooled=False)


@needs_servers
@pytest.mark.parametrize("pooled", [False, True])
def test_transactions_read_what_is_committed_whatever_the_servers_default(db, tmp_path, pooled):
    settings = database_settings(POSTGRESQL, home=tmp_path, pooled=pooled)
    settings["OPTIONS"]["options"] = "-c default_transaction_isolation=serializable"
    with connection_with(settings) as connection:
        connection.set_autocommit(False)
        level = answer(connection, "SHOW transaction_isolation")
        connection.rollback()
    connection.close_pool()
    assert level == "read committed"

"""Connection settings for the two supported databases."""

from pathlib import Path
from typing import Any

import environ
from psycopg import IsolationLevel

from engine.errors import Unreadable

_SQLITE = "django.db.backends.sqlite3"
_POSTGRESQL = "django.db.backends.postgresql"
_PRAGMAS = (
    "PRAGMA journal_mode=WAL",
    # Some builds default to NORMAL, under which a power cut can undo the latest commits.
    "PRAGMA synchronous=FULL",
    # Otherwise INSERT OR REPLACE would slip past the append-only guards.
    "PRAGMA recursive_triggers=ON",
)


def database_settings(url: str, *, home: Path, pooled: bool) -> dict[str, Any]:
    database: dict[str, Any] = (
        environ.Env.db_url_config(url) if url else {"ENGINE": _SQLITE, "NAME": home / "league.sqlite3"}
    )
    options = database.setdefault("OPTIONS", {})
    if database.get("ENGINE") == _SQLITE:
        if database["NAME"] == ":memory:":
            raise Unreadable("DATABASE_URL must name a file, as in sqlite:////var/lib/twl/league.sqlite3")
        # IMMEDIATE makes writers queue instead of failing.
        options["transaction_mode"] = "IMMEDIATE"
        options["init_command"] = ";".join(_PRAGMAS)
        options.setdefault("timeout", 60)
        # Opening the file costs more than most pages do.
        database["CONN_MAX_AGE"] = None
    elif database.get("ENGINE") == _POSTGRESQL:
        # Whoever waited for a lock must see what its holder wrote, whatever the server's default is.
        options["isolation_level"] = IsolationLevel.READ_COMMITTED
        options.setdefault("connect_timeout", 10)
        database["CONN_HEALTH_CHECKS"] = True
        if pooled:
            options["pool"] = {"min_size": 1, "max_size": 8, "timeout": 10}
    else:
        raise Unreadable("DATABASE_URL must begin with postgres:// or sqlite://")
    return database

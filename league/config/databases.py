"""Connection settings for the two supported databases."""

from pathlib import Path
from typing import Any

import environ

from engine.errors import Unreadable

_SQLITE = "django.db.backends.sqlite3"
_POSTGRESQL = "django.db.backends.postgresql"


def database_settings(url: str, *, home: Path, pooled: bool) -> dict[str, Any]:
    database: dict[str, Any] = (
        environ.Env.db_url_config(url) if url else {"ENGINE": _SQLITE, "NAME": home / "league.sqlite3"}
    )
    options = database.setdefault("OPTIONS", {})
    if database.get("ENGINE") == _SQLITE:
        # IMMEDIATE makes writers queue instead of failing. Without recursive triggers, INSERT OR REPLACE
        # would slip past the append-only guards.
        options["transaction_mode"] = "IMMEDIATE"
        options["init_command"] = "PRAGMA journal_mode=WAL; PRAGMA recursive_triggers=ON"
        options.setdefault("timeout", 60)
        # Opening the file costs more than most pages do.
        database["CONN_MAX_AGE"] = None
    elif database.get("ENGINE") == _POSTGRESQL:
        options.setdefault("connect_timeout", 10)
        database["CONN_HEALTH_CHECKS"] = True
        if pooled:
            options["pool"] = {"min_size": 1, "max_size": 8, "timeout": 10}
    else:
        raise Unreadable("DATABASE_URL must begin with postgres:// or sqlite://")
    return database

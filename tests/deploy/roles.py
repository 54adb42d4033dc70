"""A database with its two roles, made by deploy/roles.sql."""

import os
import subprocess
from typing import NamedTuple
from urllib.parse import urlsplit
from uuid import uuid4

import psycopg

from tests.deploy.harness import DEPLOY
from tests.league.processes import POSTGRESQL


class Database(NamedTuple):
    name: str
    as_owner: str
    as_app: str


def create_database(cleanup):
    name, passwords = f"twl_{uuid4().hex}", {"owner": uuid4().hex, "app": uuid4().hex}
    subprocess.run(
        ["psql", "--no-psqlrc", "--quiet", f"--set=database={name}", "-f", DEPLOY / "roles.sql", POSTGRESQL],
        env=os.environ | {f"TWL_{role.upper()}_PASSWORD": each for role, each in passwords.items()},
        check=True,
    )
    admin = cleanup.enter_context(psycopg.connect(POSTGRESQL, autocommit=True))
    cleanup.callback(admin.execute, f"DROP ROLE {name}_owner, {name}_app")
    # To end that role's connections.
    admin.execute(f"GRANT {name}_app TO CURRENT_USER")
    cleanup.callback(admin.execute, f"DROP DATABASE {name} WITH (FORCE)")
    server = urlsplit(POSTGRESQL).netloc.rpartition("@")[2]
    return Database(
        name, *(f"postgres://{name}_{role}:{each}@{server}/{name}" for role, each in passwords.items())
    )

"""A private PostgreSQL cluster, with one role that owns one database and may create more."""

import os
import pwd
import secrets
import shutil
import signal
import subprocess
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from functools import partial
from pathlib import Path

from servers.errors import NotInstalled, StackError
from servers.loopback import HOST, free_port
from servers.supervisor import Process, Program, Supervisor

_ROLE = "twl"
_DATABASE = "twl"
_DEBIAN_VERSIONS = Path("/usr/lib/postgresql")
# Our role may not end an autovacuum worker, so one could stop a test from dropping its database.
_THROWAWAY_SETTINGS = dict.fromkeys(("fsync", "synchronous_commit", "full_page_writes", "autovacuum"), "off")


class Postgres:
    def __init__(self) -> None:
        self._binaries = _find_binaries()
        self._account = _unprivileged_account() if os.geteuid() == 0 else None

    def start(self, supervisor: Supervisor, folder: Path, *, durable: bool, port: int | None = None) -> str:
        """Start the cluster kept in `folder`, creating it the first time, and return its URL."""
        cluster = folder / "postgres"
        password_file = folder / "postgres-password"
        if not cluster.exists():
            password_file.touch(mode=0o600)
            password_file.write_text(secrets.token_hex(24), encoding="ascii")
            self._create(supervisor, cluster, password_file.read_text(encoding="ascii"), durable=durable)
        elif not password_file.exists():
            raise StackError(f"{cluster} has no {password_file.name} beside it, so it is left alone.")

        port = port or free_port()
        settings = {"listen_addresses": HOST, "port": str(port), "unix_socket_directories": ""}
        if not durable:
            settings |= _THROWAWAY_SETTINGS
        options = [f"--{name}={value}" for name, value in settings.items()]
        with self._program("PostgreSQL", cluster, "postgres", *options) as server:
            supervisor.start(server, is_ready=partial(_is_ready, cluster))
        return f"postgres://{_ROLE}:{password_file.read_text(encoding='ascii')}@{HOST}:{port}/{_DATABASE}"

    def _create(self, supervisor: Supervisor, cluster: Path, password: str, *, durable: bool) -> None:
        # The cluster gets its real name last, so that an interrupted first run is simply begun again.
        draft = cluster.with_suffix(".unfinished")
        if draft.exists():
            shutil.rmtree(draft)
        draft.mkdir(mode=0o700)
        if self._account:
            os.chown(draft, *self._account)

        options = ["--encoding=UTF8", "--locale=C", "--auth=reject", "--username=postgres"]
        if not durable:
            options.append("--no-sync")
        with self._program("initdb", draft, "initdb", *options) as initdb:
            supervisor.run(initdb)
        # Tests make roles of their own.
        powers, users = ("CREATEDB", _ROLE) if durable else ("CREATEDB CREATEROLE", "all")
        statements = (
            f"CREATE ROLE {_ROLE} LOGIN {powers} PASSWORD '{password}'\n"
            f"CREATE DATABASE {_DATABASE} OWNER {_ROLE}\n"
        )
        options = ["--single", "--exit_on_error=on", "--password_encryption=scram-sha-256", "postgres"]
        with self._program("PostgreSQL setup", draft, "postgres", *options) as setup:
            supervisor.run(setup, standard_input=statements)
        (draft / "pg_hba.conf").write_text(f"host all {users} {HOST}/32 scram-sha-256\n", encoding="ascii")
        draft.rename(cluster)

    @contextmanager
    def _program(self, name: str, cluster: Path, binary: str, *options: str) -> Iterator[Program]:
        """PostgreSQL refuses to run as root, and its stand-in may be unable to enter the folders above the
        cluster. So it is handed the cluster's folder already open, which Linux lets it use as a path.
        """
        descriptor = os.open(cluster, os.O_RDONLY | os.O_DIRECTORY)
        open_folder = Path(f"/proc/self/fd/{descriptor}")
        data = open_folder if self._account and open_folder.exists() else cluster
        try:
            yield Program(
                name,
                [self._binaries / binary, *options],
                folder=Path("/"),
                # Nothing is inherited: the caller's PG variables may describe another cluster.
                environment={"PGDATA": str(data), "PATH": os.defpath, "LC_ALL": "C", "TZ": "UTC"},
                # SIGTERM would wait for every client to leave.
                stop_signal=signal.SIGINT,
                account=self._account,
                descriptors=(descriptor,),
            )
        finally:
            os.close(descriptor)


def _is_ready(cluster: Path, server: Process) -> bool:
    """The server's lock file has its process ID on the first line and its state on the eighth."""
    try:
        lines = (cluster / "postmaster.pid").read_bytes().splitlines()
    except FileNotFoundError:
        return False
    return len(lines) >= 8 and lines[0] == b"%d" % server.pid and lines[7].strip() == b"ready"


def _find_binaries() -> Path:
    for folder in _likely_folders():
        if all(os.access(folder / binary, os.X_OK) for binary in ("initdb", "postgres")):
            return folder
    raise NotInstalled("PostgreSQL", debian="postgresql", homebrew="postgresql")


def _likely_folders() -> Iterator[Path]:
    if initdb := shutil.which("initdb"):
        yield Path(initdb).resolve().parent
    if pg_config := shutil.which("pg_config"):
        answer = subprocess.run([pg_config, "--bindir"], capture_output=True, text=True, check=False)
        if answer.returncode == 0:
            yield Path(answer.stdout.strip())
    versions = [folder for folder in _DEBIAN_VERSIONS.glob("*") if folder.name.isdecimal()]
    for version in sorted(versions, key=lambda folder: int(folder.name), reverse=True):
        yield version / "bin"


def _unprivileged_account() -> tuple[int, int]:
    for name in ("postgres", "nobody"):
        with suppress(KeyError):
            user = pwd.getpwnam(name)
            return user.pw_uid, user.pw_gid
    raise StackError("PostgreSQL refuses to run as root, and there is no user `postgres` or `nobody`.")

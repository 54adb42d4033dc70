"""Runs the league on real PostgreSQL and Redis, from the system's packages, on loopback only.

The servers are private: they have their own folders, free ports and generated passwords.
"""

import os
import signal
import subprocess
import sys
import time
from argparse import ArgumentParser, ArgumentTypeError
from collections.abc import Mapping, Sequence
from contextlib import suppress
from pathlib import Path
from shlex import quote
from tempfile import TemporaryDirectory

from servers.application import CHECKOUT, start_league
from servers.errors import NotInstalled, StackError, StopRequested
from servers.folder import StackFolder
from servers.loopback import HOST, require_free
from servers.postgres import Postgres
from servers.redis import Redis
from servers.supervisor import POLL_SECONDS, Supervisor

_TEST_SERVERS: Mapping[str, type[Postgres | Redis]] = {"TEST_DATABASE_URL": Postgres, "TEST_REDIS_URL": Redis}
_DOWN_SECONDS = 120
_COMMAND_GRACE_SECONDS = 10
# A shell reports death by a signal as this plus the signal's number.
_SIGNALLED = 128


def up(folder: StackFolder, port: int) -> int:
    postgres, redis = Postgres(), Redis()
    with suppress(StopRequested), folder.claim(), Supervisor(folder.logs) as supervisor:
        require_free(port)
        _say("Starting PostgreSQL and Redis.")
        folder.home.mkdir(mode=0o700, exist_ok=True)
        variables = {
            "DATABASE_URL": postgres.start(supervisor, folder.path, durable=True),
            "REDIS_URL": redis.start(supervisor, folder.path, durable=True),
            "TWL_HOME": str(folder.home),
        }
        _say("Migrating, then starting the worker and the web server.")
        start_league(supervisor, variables, port)
        folder.write_variables(variables)
        _say(
            f"The league is at http://{HOST}:{port}/\n"
            f"  Fill it:  . {quote(str(folder.variables_file))} && twl demo --no-serve\n"
            f"  Logs:     {folder.logs}\n"
            f"  Stop it:  Ctrl-C"
        )
        supervisor.watch()
    _say("Stopped.")
    return 0


def down(folder: StackFolder) -> int:
    holder = folder.holder()
    if holder is None:
        _say(f"No stack is running from {folder.path}.")
        return 0
    with suppress(ProcessLookupError):
        os.kill(holder, signal.SIGTERM)
    deadline = time.monotonic() + _DOWN_SECONDS
    while folder.holder() == holder:
        if time.monotonic() > deadline:
            raise StackError(f"process {holder} has not stopped after {_DOWN_SECONDS} seconds.")
        time.sleep(POLL_SECONDS)
    _say("Stopped.")
    return 0


def with_test_servers(command: Sequence[str]) -> int:
    """Starts only the servers that the environment does not already name."""
    try:
        servers = {name: server() for name, server in _TEST_SERVERS.items() if not os.environ.get(name)}
    except NotInstalled as missing:
        if os.environ.get("CI"):
            raise
        _complain(f"{missing} The command was not run.")
        return 0

    with TemporaryDirectory(prefix="twl-test-") as temporary, Supervisor(Path(temporary)) as supervisor:
        try:
            urls = {
                name: server.start(supervisor, Path(temporary).resolve(), durable=False)
                for name, server in servers.items()
            }
            return _run_in_foreground(command, {**os.environ, **urls}, supervisor)
        except StopRequested as request:
            return _SIGNALLED + request.signal_number


def _run_in_foreground(command: Sequence[str], environment: Mapping[str, str], supervisor: Supervisor) -> int:
    """The command keeps the terminal, so that debuggers and Ctrl-C work as usual."""
    child = subprocess.Popen(command, env=environment)
    try:
        while (status := child.poll()) is None:
            supervisor.pause()
    except StopRequested as request:
        if request.signal_number == signal.SIGINT:
            # The terminal has told it already. A second signal would cut its own tidying short.
            with suppress(subprocess.TimeoutExpired):
                child.wait(_COMMAND_GRACE_SECONDS)
        raise
    finally:
        child.terminate()
        with suppress(subprocess.TimeoutExpired):
            child.wait(_COMMAND_GRACE_SECONDS)
        child.kill()
        child.wait()
    return status if status >= 0 else _SIGNALLED - status


def _say(text: str) -> None:
    # After a hang-up there is no terminal to write to.
    with suppress(OSError):
        print(text, flush=True)


def _complain(text: str) -> None:
    with suppress(OSError):
        print(f"stack: {text}", file=sys.stderr)


def _port(text: str) -> int:
    if not (text.isdecimal() and 1 <= int(text) <= 65535):
        raise ArgumentTypeError(f"{text!r} is not a port from 1 to 65535")
    return int(text)


def _parser() -> ArgumentParser:
    parser = ArgumentParser(description=__doc__, allow_abbrev=False)
    actions = parser.add_subparsers(dest="action", required=True)
    up_parser = actions.add_parser("up", help="run the servers, a worker and the site until stopped")
    up_parser.add_argument("--port", type=_port, default=8000, metavar="N", help="the site's; default 8000")
    down_parser = actions.add_parser("down", help="stop a running stack, keeping its data")
    for action in (up_parser, down_parser):
        action.add_argument(
            "--data",
            type=StackFolder,
            default=StackFolder(CHECKOUT / ".stack"),
            metavar="FOLDER",
            help="where data is kept between runs; default .stack",
        )
    test_parser = actions.add_parser("test", help="run a command against throwaway servers")
    test_parser.add_argument(
        "command", nargs="+", metavar="COMMAND", help="after `--`; gets TEST_DATABASE_URL and TEST_REDIS_URL"
    )
    return parser


def main() -> int:
    options = _parser().parse_args()
    try:
        if options.action == "up":
            return up(options.data, options.port)
        if options.action == "down":
            return down(options.data)
        return with_test_servers(options.command)
    except (StackError, OSError) as error:
        _complain(str(error))
        return 1
    except KeyboardInterrupt:
        return _SIGNALLED + signal.SIGINT


if __name__ == "__main__":
    sys.exit(main())

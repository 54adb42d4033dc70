"""Finds the command, runs it, and turns whatever goes wrong into a message and an exit status."""

import os
import sys
from argparse import ArgumentParser, RawDescriptionHelpFormatter
from collections.abc import Sequence
from importlib import import_module
from io import TextIOWrapper
from typing import NamedTuple

from engine.errors import Refused, Unreadable
from league.cli.output import warn

ANSWER_IS_NO = 1
BAD_INPUT = 2
INTERRUPTED = 130
BROKEN_PIPE = 141


class Command(NamedTuple):
    summary: str
    needs_django: bool = False


COMMANDS = {
    "demo": Command("Found a fictional league, play a season and serve it", needs_django=True),
    "serve": Command("Migrate the database and serve the site", needs_django=True),
    "administrator": Command("Make an administrator, or let one back in", needs_django=True),
    "worker": Command("Run a Celery worker, and with --beat the scheduler", needs_django=True),
    "beat": Command("Run the scheduler alone", needs_django=True),
    "validate": Command("Check a team file and show its derived figures"),
    "match": Command("Play a match between two team files"),
    "drill": Command("Run scripted rounds and check what they expect"),
    "balance": Command("Study a ruleset's balance over thousands of matches"),
    "fixtures": Command("Preview a double round robin"),
    "table": Command("Work out the table for a results file"),
    "factcheck": Command("Check each sentence of an article against a match document"),
    "import_teams": Command("Register the teams in a CSV or xlsx file", needs_django=True),
    "export": Command("Write a season as one archive that anybody can verify", needs_django=True),
    "restore": Command("Begin an empty league with the season in an archive", needs_django=True),
    "verify": Command("Check the league or an archive, and re-simulate every match"),
    "rebuild": Command("Recreate every projection from the stored events", needs_django=True),
    "backup": Command("Copy the whole database while the league runs", needs_django=True),
    "restore_backup": Command("Load a backup into an empty database and verify it", needs_django=True),
    "bench": Command("Measure speed, memory and storage"),
}


def main(arguments: Sequence[str] | None = None) -> int:
    arguments = list(sys.argv[1:] if arguments is None else arguments)
    if isinstance(sys.stdout, TextIOWrapper):
        # A terminal that cannot show a name still gets the table.
        sys.stdout.reconfigure(errors="backslashreplace")
    try:
        status = _dispatch(arguments)
        sys.stdout.flush()
    except (Refused, Unreadable) as rejection:
        for problem in rejection.problems:
            warn(f"twl: {problem}")
        return ANSWER_IS_NO if isinstance(rejection, Refused) else BAD_INPUT
    except SystemExit as stop:
        # How argparse and Django's commands end on wrong usage, and after `--help`.
        if isinstance(stop.code, str):
            raise
        return stop.code or 0
    except KeyboardInterrupt:
        return INTERRUPTED
    except BrokenPipeError:
        # Python flushes standard output again as it exits.
        os.dup2(os.open(os.devnull, os.O_WRONLY), sys.stdout.fileno())
        return BROKEN_PIPE
    except Exception as error:
        if os.environ.get("TWL_TRACEBACK"):
            raise
        warn(f"twl: {_explain(error)}")
        return BAD_INPUT
    return status


def _explain(error: Exception) -> str:
    if "django" in sys.modules and import_module("league.config.outages").is_outage(error):
        reason = str(error).partition("\n")[0]
        return f"the database or Redis is out of reach, or a disk is full ({reason}); finished steps are kept"
    return f"{type(error).__name__}: {error} (TWL_TRACEBACK=1 shows where)"


def _dispatch(arguments: list[str]) -> int:
    if not arguments or arguments[0] in ("-h", "--help", "help"):
        _overview().print_help(sys.stdout if arguments else sys.stderr)
        return 0 if arguments else BAD_INPUT
    name, *rest = arguments
    # Imports wait until here so that a command with no database neither loads Django nor writes TWL_HOME.
    if name not in COMMANDS:
        return int(import_module("league.cli.django_commands").run(name, rest, ours=list(COMMANDS)))
    if COMMANDS[name].needs_django:
        import_module("league.config.startup").start_django()
    module = import_module(f"league.cli.commands.{name}")
    parser = ArgumentParser(prog=f"twl {name}", description=COMMANDS[name].summary, allow_abbrev=False)
    module.add_arguments(parser)
    return int(module.run(parser.parse_args(rest)))


def _overview() -> ArgumentParser:
    listing = "\n".join(f"  {name:<16}{command.summary}" for name, command in COMMANDS.items())
    return ArgumentParser(
        prog="twl",
        usage="twl COMMAND [options]",
        description=f"Torqestra World League\n\ncommands:\n{listing}",
        epilog="`twl COMMAND --help` lists the options. Django's commands, such as `migrate`, work too.",
        formatter_class=RawDescriptionHelpFormatter,
        add_help=False,
    )

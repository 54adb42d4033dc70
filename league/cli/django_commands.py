"""Passes any command that is not ours on to Django, so that `migrate` and `shell` work too."""

from collections.abc import Sequence
from contextlib import nullcontext
from difflib import get_close_matches
from importlib import import_module
from importlib.metadata import version

from django.core.management import ManagementUtility, get_commands

from engine.errors import Unreadable
from league.config.startup import start_django


def run(name: str, arguments: Sequence[str], *, ours: Sequence[str]) -> int:
    if name == "--version":
        print(f"twl {version('torqestra')}")
        return 0
    start_django()
    if name not in get_commands():
        nearest = get_close_matches(name, [*ours, *get_commands()], n=1)
        hint = f"did you mean {nearest[0]!r}?" if nearest else "`twl --help` lists them"
        raise Unreadable(f"there is no command {name[:40]!r}; {hint}")
    # It imports models, which must wait for Django.
    database = import_module("league.cli.database")
    with database.migrating_as_the_owner() if name == "migrate" else nullcontext():
        ManagementUtility(["twl", name, *arguments]).execute()
    return 0

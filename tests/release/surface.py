"""All that a program can be written against, but for the API's schema."""

import re
from argparse import ArgumentParser
from importlib import import_module
from pathlib import Path

from engine.registry import sports
from league.bench.addresses import routes
from league.cli.main import COMMANDS

_ROOT = Path(__file__).parents[2]


def surface():
    """As facts, none of which a later release may lack."""
    return {
        "commands": {name: _arguments_of(name) for name in COMMANDS},
        "routes": dict.fromkeys(sorted(re.sub(r"<[\w:]+>", "*", route) for route, _ in routes()), True),
        "settings": dict.fromkeys(_settings_read(), True),
        "rulesets": {
            sport.key: {name: sport.shipped_rules(name).digest for name in sport.shipped_rulesets}
            for sport in sports()
        },
    }


def _arguments_of(command):
    parser = ArgumentParser(add_help=False)
    import_module(f"league.cli.commands.{command}").add_arguments(parser)
    options = {
        flag: {"values": action.nargs, "choices": dict.fromkeys(action.choices or (), True)}
        for action in parser._actions
        for flag in action.option_strings
    }
    positional = [action for action in parser._actions if not action.option_strings]
    return {
        "options": options,
        "positional": {str(place): action.nargs for place, action in enumerate(positional, 1)},
        "required": sum(action.required for action in parser._actions),
    }


def _settings_read():
    manual = (_ROOT / "docs/running.md").read_text(encoding="utf-8")
    source = "".join(
        each.read_text(encoding="utf-8")
        for package in ("league", "narrative", "engine")
        for each in (_ROOT / package).rglob("*.py")
    )
    return sorted({name for name in re.findall(r"`(TWL_\w+|\w+_URL)`", manual) if f'"{name}"' in source})

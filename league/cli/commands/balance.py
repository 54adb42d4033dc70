"""`twl balance`: studies a ruleset, on every core or on the workers."""

import os
import shlex
import signal
from argparse import ArgumentParser, Namespace
from collections.abc import Iterator
from contextlib import closing, contextmanager
from importlib import import_module
from pathlib import Path
from tempfile import mkstemp
from typing import cast

from engine.balance.hunter import LEAST_BUDGET
from engine.balance.report import Report
from engine.balance.study import MOST_HUNT_BUDGET, USUAL_HUNT_BUDGET, Scope, expected_matches
from engine.errors import Unreadable
from engine.registry import DEFAULT_SPORT
from engine.sport import Rules, Sport
from league.cli.balance_report import print_report
from league.cli.options import add_json, whole_number
from league.cli.output import print_json, progress_bar, warn
from league.cli.sport_options import add_ruleset, add_sport, chosen_rules
from league.lab.checkpoints import Checkpoint
from league.lab.cores import LocalCores
from league.lab.playing import MOST_SEED, Players, WorkersGone, play_study


def add_arguments(parser: ArgumentParser) -> None:
    add_sport(parser)
    add_ruleset(parser)
    parser.add_argument("--held-out", action="store_true", help="play the suite again with held-out tactics")
    parser.add_argument(
        "--hunt",
        nargs="?",
        type=whole_number(LEAST_BUDGET, MOST_HUNT_BUDGET),
        const=USUAL_HUNT_BUDGET,
        default=0,
        metavar="BUDGET",
        help=f"search for the strongest team, in this many matches; default {USUAL_HUNT_BUDGET}",
    )
    parser.add_argument(
        "--seed", type=whole_number(0, MOST_SEED), default=0, metavar="N", help="the hunter's; default 0"
    )
    kept = parser.add_mutually_exclusive_group()
    kept.add_argument(
        "--checkpoint",
        type=Path,
        metavar="FILE",
        help="where to keep what is played until the study is complete; default a temporary file",
    )
    kept.add_argument("--resume", type=Path, metavar="FILE", help="go on from a checkpoint")
    add_json(parser)


def run(options: Namespace) -> int:
    sport, rules = chosen_rules(options)
    scope = Scope(options.held_out, options.hunt, options.seed)
    workers = _workers(sport, rules)
    with _checkpoint(options, sport, rules, scope) as checkpoint:

        def play_on(players: Players) -> Report:
            with closing(players), progress_bar() as bars:
                bar = bars.add_task("Starting", total=expected_matches(rules, scope))

                def show(step: str, matches: int) -> None:
                    bars.update(bar, description=step, completed=matches)

                return play_study(sport, rules, scope, players, checkpoint, show)

        try:
            report = play_on(workers or LocalCores(sport, rules))
        except WorkersGone as outage:
            warn(f"Going on with this machine's cores: {outage}.")
            report = play_on(LocalCores(sport, rules))
    if options.json:
        print_json(report)
    else:
        print_report(report, rules)
    return 0


def _workers(sport: Sport, rules: Rules) -> Players | None:
    if not (url := os.environ.get("REDIS_URL")):
        return None
    try:
        # Not before, since Celery imports Django.
        workers = import_module("league.lab.workers").Workers(url, sport, rules)
    except ValueError:
        raise Unreadable("REDIS_URL must be an address such as redis://127.0.0.1:6379/0") from None
    if workers.any_answers():
        warn("Playing on the workers.")
        return cast(Players, workers)
    warn("No worker answers at REDIS_URL, so the matches are played on this machine's cores.")
    return None


@contextmanager
def _checkpoint(options: Namespace, sport: Sport, rules: Rules, scope: Scope) -> Iterator[Checkpoint]:
    """Removes it once the study is complete. Otherwise it says how to go on."""
    if options.resume:
        checkpoint = Checkpoint.resume(options.resume, sport, rules, scope)
    else:
        checkpoint = Checkpoint.begin(options.checkpoint or _temporary_file(), sport, rules, scope)
    before = signal.signal(signal.SIGTERM, signal.default_int_handler)
    try:
        yield checkpoint
    except BaseException:
        warn(f"The study is incomplete, so there is no report. {checkpoint.matches:,} matches are kept.")
        warn(f"To go on: {_command_to_resume(options, checkpoint.path)}")
        raise
    finally:
        signal.signal(signal.SIGTERM, before)
    checkpoint.path.unlink(missing_ok=True)


def _temporary_file() -> Path:
    descriptor, name = mkstemp(prefix="twl-balance-", suffix=".checkpoint")
    os.close(descriptor)
    return Path(name)


def _command_to_resume(options: Namespace, path: Path) -> str:
    words = ["twl", "balance"]
    for option, value in (
        ("--sport", options.sport != DEFAULT_SPORT and options.sport),
        ("--ruleset", options.ruleset),
        ("--held-out", options.held_out),
        ("--hunt", options.hunt),
        ("--seed", options.seed),
        ("--json", options.json),
        ("--resume", path),
    ):
        if value:
            words += [option] if value is True else [option, str(value)]
    return shlex.join(words)

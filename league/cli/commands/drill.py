"""`twl drill`: runs scripted rounds and checks what they expect."""

import json
from argparse import ArgumentParser, Namespace
from pathlib import Path
from typing import Any

from engine.errors import Refused
from engine.files import naming, read_file
from engine.registry import sport_named
from engine.sport import DrillReport
from league.cli.options import add_json
from league.cli.output import print_table, say
from league.cli.sport_options import add_sport


def add_arguments(parser: ArgumentParser) -> None:
    parser.add_argument(
        "files", type=Path, nargs="+", metavar="FILE", help="one drill or a list, JSON or TOML"
    )
    add_sport(parser)
    add_json(parser)


def run(options: Namespace) -> int:
    sport = sport_named(options.sport)
    results: list[Any] = []
    failures: list[str] = []
    passed = 0
    for path in options.files:
        value = read_file(path)
        with naming(path):
            for report in sport.run_drills(value, path.parent):
                results.append(_json_text(report) if options.json else _row(report))
                failures += [f"{path}: {report.name}: {failure}" for failure in report.failures]
                passed += not report.failures
    if options.json:
        print(f"[{', '.join(results)}]")
    else:
        print_table("Drills", ["Drill", "Ticks", "Score", "Events", "Result"], results, align="lrrrl")
        say(f"{passed} of {len(results)} passed.")
    if failures:
        raise Refused(*failures)
    return 0


def _json_text(report: DrillReport) -> str:
    """Frames take far less memory as text, and they must wait until every file has been read."""
    verdict = {"name": report.name, "passed": not report.failures, "failures": report.failures}
    return json.dumps({**verdict, **report.round})


def _row(report: DrillReport) -> list[object]:
    played = report.round
    verdict = "FAILED" if report.failures else "passed" if report.expectations else "ran; expects nothing"
    return [report.name, played["ticks"], "{A}–{B}".format(**played["score"]), len(played["events"]), verdict]

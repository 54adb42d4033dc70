"""What `twl verify` does once Django has started, and prints."""

from argparse import Namespace
from dataclasses import asdict
from typing import Any

from league.archive.restore import Reading, verify_archive
from league.audit.heads import ChainHead, NotedHead
from league.audit.report import Report
from league.audit.verify import verify_league
from league.cli.database import migrate, require_league
from league.cli.output import print_json, print_table, say, watching
from league.cli.tables import print_standings


def of_league(options: Namespace) -> int:
    noted = [NotedHead.parse(each) for each in options.head]
    require_league()
    with watching() as watch:
        report = verify_league(watch, noted)
    return _tell(report, {}, as_json=options.json)


def of_archive(options: Namespace) -> int:
    noted = [NotedHead.parse(each) for each in options.head]
    with watching() as watch:
        reading = verify_archive(options.archive, noted, watch, prepare=migrate)
    if reading.season and reading.table and not options.json:
        print_standings(f"{reading.season.name}, worked out from the archive", reading.table)
    return _tell(reading.report, season_in(reading) | {"table": reading.table}, as_json=options.json)


def season_in(reading: Reading) -> dict[str, Any]:
    season = reading.season
    return {"season": season and {"id": season.season_id, "name": season.name, "sport": season.sport}}


def _tell(report: Report, more: dict[str, Any], *, as_json: bool) -> int:
    if as_json:
        print_json({"ok": report.fault is None, **asdict(report), **more})
    else:
        _print_report(report)
    return 1 if report.fault else 0


def _print_report(report: Report) -> None:
    rows = [(check.claim, check.status, check.passed, check.counts) for check in report.checks.values()]
    print_table("Verification", ("Check", "Status", "Passed", ""), rows, align="llrl")
    for note in report.notes:
        say(f"Note: {note}")
    if report.fault:
        say(f"Failed at {report.fault}", style="bold red")
    else:
        head = ChainHead(report.head_sequence, report.head_digest)
        say(f"Verified. The head of the chain is {head}", style="green")

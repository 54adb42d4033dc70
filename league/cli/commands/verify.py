from argparse import ArgumentParser, Namespace
from dataclasses import asdict

from league.audit.verify import Report, verify_league
from league.cli.database import require_league
from league.cli.options import add_json
from league.cli.output import print_json, print_table, say, watching


def add_arguments(parser: ArgumentParser) -> None:
    add_json(parser)


def run(options: Namespace) -> int:
    require_league()
    with watching() as watch:
        report = verify_league(watch)
    if options.json:
        print_json({"ok": report.fault is None, **asdict(report)})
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
        say(f"Verified. The head of the chain is {report.head_digest}", style="green")

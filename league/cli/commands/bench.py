from argparse import ArgumentParser, Namespace
from collections.abc import Callable

from league.bench.balance import measure_balance
from league.bench.demo import measure_demo
from league.bench.figures import Figure
from league.bench.news import measure_news
from league.bench.scale.history import measure_history
from league.bench.scale.leagues import has_servers
from league.bench.scale.matchday import measure_readers, measure_workers
from league.bench.scheduling import measure_scheduling
from league.bench.site import measure_site
from league.bench.sports import measure_sports
from league.bench.tick import measure_tick
from league.bench.validation import measure_validation
from league.cli.options import add_json
from league.cli.output import print_json, print_table, warn, watching

_SUITES: dict[str, Callable[[], list[Figure]]] = {
    "tick": measure_tick,
    "sports": measure_sports,
    "demo": measure_demo,
    "balance": measure_balance,
    "site": measure_site,
    "scheduling": measure_scheduling,
    "validation": measure_validation,
    "news": measure_news,
}
_ON_SERVERS: dict[str, Callable[[], list[Figure]]] = {
    "workers": measure_workers,
    "readers": measure_readers,
    "history": measure_history,
}


def add_arguments(parser: ArgumentParser) -> None:
    parser.add_argument(
        "--only", action="append", choices=_SUITES | _ON_SERVERS, help="run just this part; may be repeated"
    )
    add_json(parser)


def run(options: Namespace) -> int:
    suites = _SUITES | _ON_SERVERS
    names = list(dict.fromkeys(options.only or (suites if has_servers() else _SUITES)))
    if not options.only and not has_servers():
        warn(f"twl: {', '.join(_ON_SERVERS)} are left out: they need the servers that `make bench` starts")
    figures = []
    with watching() as watch:
        advance = watch("Measuring", len(names))
        for name in names:
            figures += suites[name]()
            advance(1)
    if options.json:
        print_json({figure.key: round(figure.value, 3) for figure in figures})
    else:
        rows = ((figure.label, f"{figure.value:,.2f}", figure.unit, figure.verdict) for figure in figures)
        print_table("Benchmarks", ("Measure", "Value", "", "Target"), rows, align="lrll")
    return 0

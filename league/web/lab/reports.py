"""A report as a page and as a file."""

from typing import Any

from django.http import HttpRequest, HttpResponse
from django.urls import URLPattern

from engine.balance.measures import HIGHEST_WIN_RATE, LOWEST_WIN_RATE
from league.lab.matches import matches_of
from league.lab.sources import RUN, Source
from league.lab.wording import precision_of
from league.web.lab.frame import download, route, show
from league.web.lab.lineups import lineup_in


def report_page(request: HttpRequest, source: Source) -> HttpResponse:
    context = {
        "precision": precision_of(source.rules),
        "band": {"lowest": LOWEST_WIN_RATE, "highest": HIGHEST_WIN_RATE},
        "is_of_this_engine": source.report["engine"] == source.rules.lab.versions,
        **_hunt(source),
    }
    return show(request, source, "report", context)


def report_file(request: HttpRequest, source: Source) -> HttpResponse:
    return download(source.report, f"balance-{source.reference}")


def _hunt(source: Source) -> dict[str, Any]:
    if not (hunt := source.report["hunt"]):
        return {}
    duel = next(match for match in matches_of(source.report) if match.group.key == "hunt.duel")
    finds = [
        lineup_in(source, duel, "B") | {"group": "hunt.best", "win_rate": hunt["best"]["win_rate"]},
        lineup_in(source, duel, "A") | {"group": "hunt.answer", "win_rate": hunt["answer"]["win_rate"]},
    ]
    return {"duel": duel, "finds": finds}


def routes(kind: str) -> list[URLPattern]:
    file = route(kind, "report.json", report_file, "file", cached=True)
    # A run has a page before it has a report, so that route is with the runs.
    return [file] if kind == RUN else [route(kind, "", report_page, "", cached=True), file]

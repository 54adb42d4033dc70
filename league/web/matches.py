"""A match's page: before it is played, after a forfeit, or with all that happened."""

from functools import partial
from typing import Any

from django.http import HttpRequest, HttpResponse
from django.shortcuts import render
from django.urls import path
from django.views.decorators.cache import never_cache
from rest_framework.exceptions import NotFound

from engine.sport import SIDES
from league.audit.one_match import verify_match
from league.http.limits import limit_rate
from league.http.match_parameters import RoundQuery, events_matching, require_known
from league.news.models import ArticleKind
from league.news.queries import news
from league.seasons.models import FixtureState
from league.standings.match_sheet import MatchSheet, Unavailable, require_played
from league.web.base import page, uncached_page
from league.web.match_header import find_with_teams, header_of
from league.web.match_log import event_log, lines_of
from league.web.match_preview import preview
from league.web.news.stories import Story, latest_stories

_STORIES = 4


@page
def match(request: HttpRequest, pk: int) -> HttpResponse:
    wanted, found = RoundQuery.read(request), find_with_teams(pk)
    header = header_of(found) | {"stories": _stories(found)}
    if not found.was_played:
        return render(request, "pages/match_unplayed.html", header)
    try:
        report = _report(MatchSheet(found), wanted)
    except Unavailable as damage:
        # The page must still open, or its Verify button could never find the fault.
        report = {"damage": damage}
    return render(request, "pages/match.html", header | report)


@never_cache
@uncached_page
def verify(request: HttpRequest, pk: int) -> HttpResponse:
    limit_rate(request, "verify")
    found = find_with_teams(pk)
    try:
        require_played(found)
    except Unavailable:
        raise NotFound(f"Match {pk} is {found.status}, so there is nothing to re-simulate.") from None
    return render(request, "pages/match_verify.html", header_of(found) | {"verification": verify_match(pk)})


def _stories(match: FixtureState) -> list[Story]:
    """Its reports, or its previews while it is still to be played. The regular one leads."""
    kind = ArticleKind.PREVIEW if match.is_open else ArticleKind.REPORT
    return latest_stories(news(kind=kind, match_id=match.pk).order_by("-regular", "-pk"), _STORIES)


def _report(sheet: MatchSheet, wanted: dict[str, Any]) -> dict[str, Any]:
    require_known(sheet, wanted)
    summary, box_score = sheet.summary(), sheet.box_score()
    events = events_matching(sheet.match.pk, {})
    changes = summary.get("tactics_changes", [])
    lines = lines_of(sheet, events.filter(position__in=summary["key_events"] + changes))
    robots = [robot | {"portrait": sheet.rules.display.portrait(robot["build"])} for robot in sheet.lineups()]
    return {
        "sheet": sheet,
        "sport_templates": f"sports/{sheet.sport.key}",
        "summary": summary,
        "rounds": [own | drawn for own, drawn in zip(sheet.rounds, summary["rounds"], strict=True)],
        "key_moments": [line for line in lines if line["event"].position in summary["key_events"]],
        "tactics_changes": [line for line in lines if line["event"].position in changes],
        # Every event in words, read only if the sport's template asks.
        "all_lines": partial(lines_of, sheet, events),
        "box_score": box_score,
        "totals": {row["subject"]: row["statistics"] for row in box_score if row["subject"] in SIDES},
        "chosen_round": wanted.get("round"),
        "heat": sheet.heat_maps(wanted.get("round")),
        "lineups": {side: [robot for robot in robots if robot["side"] == side] for side in SIDES},
    }


urlpatterns = [
    path("matches/<id:pk>/", match, name="match"),
    path("matches/<id:pk>/events/", event_log, name="match_events"),
    path("matches/<id:pk>/verify/", verify, name="match_verify"),
    path("matches/<id:pk>/preview.png", preview, name="match_preview"),
]

"""The matches behind a figure, and their replays. The viewer's data is here, as the API takes no cookie."""

from typing import Any

from django.http import HttpRequest, HttpResponse, JsonResponse
from django.urls import URLPattern
from django.views.decorators.gzip import gzip_page
from rest_framework.exceptions import NotFound

from engine.sport import SIDES
from league.http.lab import SelectionQuery, find_lab_match, replay_within_limit
from league.lab import replays
from league.lab.matches import OUTCOMES, Group, Selection, group_named, groups_of, record_in, select
from league.lab.sources import Source
from league.web.lab.frame import address_of, download, route, show
from league.web.lab.lineups import lineup_in
from league.web.paging import page_of
from league.web.replays import MomentQuery

_PAGE_SIZE = 50


def listing(request: HttpRequest, source: Source) -> HttpResponse:
    selection = Selection(**SelectionQuery.read(request))
    group, matches = group_named(source.report, selection.group), select(source.report, selection)
    context = {
        "selection": selection,
        "group": group,
        "groups": list(groups_of(source.report)),
        "filters": _filters(group, selection),
        "record": record_in(matches, selection),
        "page": page_of(request, matches, _PAGE_SIZE),
    }
    return show(request, source, "matches", context)


def watch(request: HttpRequest, source: Source, number: int) -> HttpResponse:
    match, start = find_lab_match(source, number), MomentQuery.read(request)
    replayed = replay_within_limit(request, source, match, start.get("round", 1))
    if start.get("follow") in SIDES or start.get("follow") not in replays.names_in(source, match):
        start.pop("follow", None)
    context = {
        "match": match,
        "start": start,
        "rounds": replayed.rounds,
        "lineups": [lineup_in(source, match, side) for side in SIDES],
    }
    return show(request, source, "match", context)


def log(request: HttpRequest, source: Source, number: int) -> HttpResponse:
    match, round = find_lab_match(source, number), MomentQuery.read(request).get("round", 1)
    replayed = replay_within_limit(request, source, match, round)
    lines = replays.commentary_of(source, match, replayed, round)
    return show(
        request, source, "log", {"match": match, "round": round, "rounds": replayed.rounds, "lines": lines}
    )


def replay(request: HttpRequest, source: Source, number: int) -> HttpResponse:
    match = find_lab_match(source, number)
    replayed = replay_within_limit(request, source, match)
    return JsonResponse(
        replays.replay_of(source, match, replayed, lambda round: address_of(source, "round", number, round))
    )


@gzip_page
def replay_round(request: HttpRequest, source: Source, number: int, round: int) -> HttpResponse:
    replayed = replay_within_limit(request, source, find_lab_match(source, number), round)
    return JsonResponse(replays.round_of(replayed, round))


def team_file(request: HttpRequest, source: Source, number: int, side: str) -> HttpResponse:
    sides = {each.lower(): each for each in SIDES}
    if side not in sides:
        raise NotFound("A match has the sides a and b.")
    team = replays.team_file(source, find_lab_match(source, number), sides[side])
    return download(team, f"{source.reference}-match-{number}-{side}", indent=2)


def _filters(group: Group, selection: Selection) -> list[dict[str, Any]]:
    teams = [name for each in group.results for name in (each["a"], each["b"])]
    policies = [name for each in group.results for name in (each["a_policy"], each["b_policy"])]
    return [
        # What was asked for is offered even if the group lacks it, so the form says why the list is empty.
        {
            "name": name,
            "label": label,
            "chosen": chosen,
            "options": dict.fromkeys(filter(None, [*options, chosen])),
        }
        for name, label, chosen, options in (
            ("team", "Team", selection.team, teams),
            ("policy", "Its policy", selection.policy, policies),
            ("rival", "Against", selection.rival, teams),
            ("rival_policy", "Their policy", selection.rival_policy, policies),
            ("outcome", "Outcome", selection.outcome, list(OUTCOMES)),
        )
    ]


def routes(kind: str) -> list[URLPattern]:
    return [
        route(kind, "matches/", listing, "matches", cached=True),
        route(kind, "matches/<id:number>/", watch, "match"),
        route(kind, "matches/<id:number>/log/", log, "log"),
        route(kind, "matches/<id:number>/replay/", replay, "replay"),
        route(kind, "matches/<id:number>/rounds/<id:round>/", replay_round, "round"),
        route(kind, "matches/<id:number>/teams/<slug:side>.json", team_file, "team"),
    ]

from collections import defaultdict
from typing import Any

from django.http import HttpRequest, HttpResponse
from django.shortcuts import render
from django.urls import path
from rest_framework.exceptions import NotFound

from engine.registry import sport_named, sports
from league.competition.table import MEASURE_LABELS
from league.http.choices import chosen_leaders, sport_if_chosen
from league.http.lookups import find_season
from league.http.parameters import Query, number
from league.http.tables import chosen_table
from league.news.queries import news
from league.rulesets.queries import rules_of
from league.seasons.fixture_lists import matches_of
from league.seasons.models import FixtureStatus, Phase, PlayoffChoice, RulingKind, Season, Stage
from league.seasons.queries import division_name, rulesets_in
from league.teams.queries import profiles_of
from league.web.base import page
from league.web.bracket import bracket_of, tiebreak_table
from league.web.charts import rank_chart
from league.web.leaders import shown_leaderboard, top_robots
from league.web.news.stories import top_stories
from league.web.paging import page_of
from league.web.tables import shown_table

_STORIES_OF_A_WEEK = 6


class WeekQuery(Query):
    week = number("A matchweek.")


@page
def seasons(request: HttpRequest) -> HttpResponse:
    listed = Season.objects.select_related("state").defer("settings").order_by("-id")
    sport = sport_if_chosen(request)
    shown = page_of(request, listed.filter(sport=sport.key) if sport else listed)
    names = {each.key: each.name for each in sports()}
    return render(request, "pages/seasons.html", {"sport": sport, "seasons": shown, "sport_names": names})


@page
def table(request: HttpRequest, pk: int) -> HttpResponse:
    season, matches = find_season(pk), list(matches_of(pk))
    chosen = chosen_table(request, season, matches)
    week = chosen.week
    published = list(season.snapshots.order_by("week").values_list("rows", flat=True))
    shown_week = week or max((match.week for match in matches if match.decided_by), default=1)
    charted = published[:week]
    context = {
        "week": week,
        "closed_weeks": range(1, len(published) + 1),
        "table": shown_table(season, chosen),
        "corrected": chosen.corrected,
        "has_rulings": season.rulings.exclude(kind=RulingKind.BRING_FORWARD).exists(),
        "tie_order": [MEASURE_LABELS[measure] for measure in season.terms.tie_order[1:]],
        "chart": rank_chart(charted, profiles_of(row["team_id"] for row in charted[-1]))
        if len(charted) > 1
        else None,
        "matches": [match for match in matches if match.week == shown_week],
        "leaders": top_robots(sport_named(season.sport), pk, lists=3),
        "stories": top_stories(news(season_id=pk, week=week)),
    }
    return _season_page(request, season, "table", context)


@page
def matches(request: HttpRequest, pk: int) -> HttpResponse:
    season, weeks = find_season(pk), defaultdict(list)
    for match in matches_of(pk):
        weeks[match.week].append(match)
    waiting = (
        week
        for week, listed in weeks.items()
        if any(match.is_open and match.status != FixtureStatus.POSTPONED for match in listed)
    )
    week = WeekQuery.read(request).get("week") or next(waiting, max(weeks))
    if week not in weeks:
        raise NotFound(f"{season.name} has no week {week}: it has weeks 1 to {max(weeks)} so far.")
    playing = {team for match in weeks[week] for team in (match.team_a_id, match.team_b_id)}
    resting = [row for row in season.table.rows if row["team_id"] not in playing]
    context = {
        "weeks": [listed[0] for _, listed in sorted(weeks.items())],
        "week": week,
        "matches": weeks[week],
        "stories": top_stories(news(season_id=pk, week=week), _STORIES_OF_A_WEEK),
        "closed": season.snapshots.count(),
        "resting": resting if week <= season.league_weeks else [],
    }
    return _season_page(request, season, "matches", context)


@page
def grid(request: HttpRequest, pk: int) -> HttpResponse:
    season = find_season(pk)
    teams = season.table.rows
    profiles = profiles_of(row["team_id"] for row in teams)
    meetings = {
        (match.team_a_id, match.team_b_id): match.seen_by("A")
        for match in matches_of(pk).filter(stage=Stage.LEAGUE, dropped=False)
    }
    lines = [
        {
            "id": home["team_id"],
            "name": home["team"],
            "code": profiles[home["team_id"]].code,
            "cells": [meetings.get((home["team_id"], away["team_id"])) for away in teams],
        }
        for home in teams
    ]
    return _season_page(request, season, "grid", {"lines": lines})


@page
def playoffs(request: HttpRequest, pk: int) -> HttpResponse:
    season = find_season(pk)
    after_league = list(matches_of(pk).filter(dropped=False).exclude(stage=Stage.LEAGUE))
    seeds = {team: number for number, team in enumerate(season.state.seeds, start=1)}
    tiebreaks = [match for match in after_league if match.stage == Stage.TIEBREAK]
    context = {
        "bracket": bracket_of(len(seeds) or season.terms.playoff_size, after_league, seeds),
        "tiebreaks": tiebreaks,
        "tiebreak_table": tiebreak_table(tiebreaks),
        "stuck": any(not match.is_open and not match.winner for match in after_league),
        "annulled": season.annulments.exists(),
        "kept": season.rulings.filter(playoffs=PlayoffChoice.KEEP).exists(),
        "seeded_play": rules_of(rulesets_in(pk)[Phase.LEAGUE].id).needs_seed(playoff=False),
        "drawn": [match for match in after_league if match.seed_commitment],
    }
    return _season_page(request, season, "playoffs", context)


@page
def leaders(request: HttpRequest, pk: int) -> HttpResponse:
    season = find_season(pk)
    return _season_page(
        request, season, "leaders", shown_leaderboard(request, chosen_leaders(request, season))
    )


def _season_page(request: HttpRequest, season: Season, tab: str, context: dict[str, Any]) -> HttpResponse:
    in_sport = Season.objects.filter(sport=season.sport).order_by("id").values("id", "name")
    # Each division is a competition of its own.
    in_sport = in_sport.filter(settings__division=season.terms.division)
    frame = {
        "division": division_name(season),
        "season": season,
        "sport": sport_named(season.sport),
        "tab": tab,
        "rulesets": rulesets_in(season.id),
        "earlier": in_sport.filter(id__lt=season.id).last(),
        "later": in_sport.filter(id__gt=season.id).first(),
        "fictional": season.teams.filter(team__fictional=True).exists(),
    }
    return render(request, f"pages/season/{tab}.html", frame | context)


urlpatterns = [
    path("seasons/", seasons, name="seasons"),
    path("seasons/<id:pk>/", table, name="season"),
    path("seasons/<id:pk>/matches/", matches, name="season_matches"),
    path("seasons/<id:pk>/grid/", grid, name="season_grid"),
    path("seasons/<id:pk>/playoffs/", playoffs, name="season_playoffs"),
    path("seasons/<id:pk>/leaders/", leaders, name="season_leaders"),
]

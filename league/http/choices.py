"""Query strings that a page and its API route both take."""

from typing import Any, NamedTuple

from django.db.models import QuerySet
from django.http import HttpRequest
from rest_framework import serializers
from rest_framework.exceptions import ParseError
from rest_framework.request import Request

from engine.registry import DEFAULT_SPORT, sport_named, sports
from engine.sport import Sport, merit_of
from league.history import leaderboards
from league.history.models import ALL_TIME, Searchable, SearchEntry
from league.history.search import MAX_QUERY_LENGTH, search
from league.http.limits import limit_rate
from league.http.lookups import find_season
from league.http.parameters import Query, number
from league.seasons.models import Season


class SportQuery(Query):
    sport = serializers.ChoiceField([sport.key for sport in sports()], required=False)


class LeadersQuery(SportQuery):
    season = number("A season's ID. Without it, all time.")
    of = serializers.ChoiceField(leaderboards.HOLDERS, default="robots")
    sort = serializers.CharField(required=False, max_length=60, help_text="`matches`, or a statistic's key.")
    order = serializers.ChoiceField(("desc", "asc"), default="desc")


class SearchQuery(Query):
    q = serializers.CharField(default="", allow_blank=True, max_length=MAX_QUERY_LENGTH)
    kind = serializers.ChoiceField(Searchable.choices, required=False)


class Leaders(NamedTuple):
    sport: Sport
    season: Season | None
    of: str
    sort: str
    order: str
    rows: QuerySet[Any]


def chosen_sport(request: HttpRequest | Request, default: str | None = None) -> Sport:
    return sport_named(SportQuery.read(request).get("sport") or default or DEFAULT_SPORT)


def sport_if_chosen(request: HttpRequest | Request) -> Sport | None:
    """For a list that otherwise has every sport."""
    key = SportQuery.read(request).get("sport")
    return sport_named(key) if key else None


def chosen_leaders(request: HttpRequest | Request, season: Season | None = None) -> Leaders:
    wanted = LeadersQuery.read(request)
    if season is None and "season" in wanted:
        season = find_season(wanted["season"])
    sport = sport_named(season.sport) if season else chosen_sport(request)
    of, sort, order = wanted["of"], wanted.get("sort", merit_of(sport).key), wanted["order"]
    if sort not in (keys := leaderboards.sort_keys(sport)):
        raise ParseError(f"sort: choose from {', '.join(keys)}.")
    period = season.id if season else ALL_TIME
    rows = leaderboards.leaderboard(sport, period, of, sort, lowest_first=order == "asc")
    return Leaders(sport, season, of, sort, order, rows)


def searched_for(request: HttpRequest | Request) -> tuple[str, QuerySet[SearchEntry]]:
    limit_rate(request, "search")
    wanted = SearchQuery.read(request)
    text = wanted.pop("q")
    return text, search(text).filter(**wanted)

"""What may be asked of the news, on its pages and in the API alike."""

from typing import Any

from django.db.models import QuerySet
from rest_framework import serializers
from rest_framework.exceptions import NotFound, ParseError

from league.http.choices import SportQuery
from league.http.lookups import find_match, find_season
from league.http.parameters import Query, number
from league.news.models import ArticleKind, ArticleVersion, Listing, Topic
from league.news.queries import news, versions_of
from league.news.topics import match_topic, season_topic, week_topic


class NewsQuery(SportQuery):
    kind = serializers.ChoiceField(ArticleKind.choices, required=False, allow_blank=True)
    season = number("A season's ID.")
    week = number("A matchweek.")
    match = number("A match's ID.")
    team = number("A team's ID: articles that name it or are about its matches.")
    robot = number("A robot's ID: articles that name it.")


class VersionQuery(Query):
    version = number("A version's number. The latest by default.")


class TopicQuery(Query):
    match = number("For a preview of this match or, once it is decided, a report.")
    season = number("In place of `match`: for a review of this season.")
    week = number("With `season`: for a round-up of this week.")


def news_matching(wanted: dict[str, Any]) -> QuerySet[Listing]:
    ids = {f"{name}_id": wanted.get(name) for name in ("season", "match", "team", "robot")}
    found = news(kind=wanted.get("kind") or None, week=wanted.get("week"), **ids)
    return found.filter(season__sport=wanted["sport"]) if wanted.get("sport") else found


def chosen_version(listing: Listing, wanted: dict[str, Any]) -> ArticleVersion:
    asked = wanted.get("version", listing.version)
    if asked > listing.version:
        raise NotFound(f"Article {listing.pk} has no version {asked}: its latest is {listing.version}.")
    return versions_of(listing.pk).get(number=asked)


def chosen_topic(wanted: dict[str, Any]) -> Topic:
    if {"match", "season", "week"} & set(wanted) not in ({"match"}, {"season"}, {"season", "week"}):
        raise ParseError("Say what the article is about: a match, or a season, or a season and a week.")
    if "match" in wanted:
        return match_topic(find_match(wanted["match"]))
    season = find_season(wanted["season"])
    return week_topic(season.id, wanted["week"]) if "week" in wanted else season_topic(season.id)

"""The news index, an article, and a match's commentary as text."""

from itertools import count, groupby
from operator import attrgetter
from typing import Any

from django.db.models import QuerySet
from django.http import HttpRequest, HttpResponse
from django.shortcuts import render
from django.urls import path
from rest_framework.exceptions import NotFound

from engine.registry import sport_named
from league.http.choices import sport_if_chosen
from league.http.lookups import find, find_robot, find_team
from league.http.news import NewsQuery, VersionQuery, chosen_version, news_matching
from league.http.parameters import number
from league.news.models import ArticleKind, ArticleVersion, Listing
from league.news.queries import commentary_of, news, versions_of
from league.rulings.log import rulings, summary_of
from league.seasons.models import Season
from league.standings.match_sheet import MatchSheet, Unavailable
from league.web.base import page
from league.web.match_header import find_with_teams, header_of
from league.web.news.evidence import evidence_for
from league.web.news.stories import Story, dressed, stories_of, top_stories, with_occasions
from league.web.paging import page_of

# A lead story, and four rows of three.
_STORIES_PER_PAGE = 13


class ArticleQuery(VersionQuery):
    claim = number("A sentence's number. The headline is 0.", lowest=0)


@page
def index(request: HttpRequest) -> HttpResponse:
    wanted = NewsQuery.read(request)
    shown = page_of(request, with_occasions(news_matching(wanted)), _STORIES_PER_PAGE)
    sport, seasons = sport_if_chosen(request), Season.objects.order_by("-id")
    context = {
        "wanted": {name: value for name, value in wanted.items() if value},
        "kinds": ArticleKind.choices,
        "sport": sport,
        "seasons": (seasons.filter(sport=sport.key) if sport else seasons).values_list("id", "name"),
        "profile": find_team(wanted["team"]) if "team" in wanted else None,
        "robot": find_robot(wanted["robot"]) if "robot" in wanted else None,
        "page": shown,
        "stories": stories_of(shown),
    }
    return render(request, "pages/news/index.html", context)


@page
def article(request: HttpRequest, pk: int) -> HttpResponse:
    wanted, listing = ArticleQuery.read(request), find(with_occasions(news()), "article", pk)
    version = chosen_version(listing, wanted)
    (story,), numbers = dressed([(listing, version.prose)]), count(1)
    parties = dict.fromkeys(each.party for sentence in story.prose.sentences() for each in sentence.mentions)
    context = {
        "story": story,
        "listing": listing,
        "version": version,
        "versions": versions_of(pk).defer("text"),
        "paragraphs": [{next(numbers): each for each in paragraph} for paragraph in story.prose.paragraphs],
        "parties": list(parties),
        "names": [party.name for party in parties],
        "sport": sport_named(listing.season.sport),
        "chosen": wanted.get("claim"),
        "related": top_stories(_related(listing)),
    }
    context |= _correction(listing, version)
    if "claim" in wanted:
        context |= _chosen_claim(story, wanted["claim"])
    return render(request, "pages/news/article.html", context)


@page
def commentary(request: HttpRequest, pk: int) -> HttpResponse:
    match = find_with_teams(pk)
    try:
        sheet = MatchSheet(match)
    except Unavailable:
        raise NotFound(f"Match {pk} is {match.status}, so it has no commentary.") from None
    lines = [
        {
            "round": sheet.rounds[round_number - 1],
            "tick": tick,
            "clock": sheet.rules.display.clock(tick),
            "sentences": [call.sentence for call in calls],
        }
        for (round_number, tick), calls in groupby(commentary_of(pk), attrgetter("round", "tick"))
    ]
    return render(request, "pages/news/commentary.html", header_of(match) | {"lines": lines})


def _related(listing: Listing) -> QuerySet[Listing]:
    """The week's other news. A review has no week, so it gets the season's last."""
    return news(season_id=listing.season_id, week=listing.week).exclude(pk=listing.pk)


def _correction(listing: Listing, version: ArticleVersion) -> dict[str, Any]:
    """The latest version names the last ruling to correct the article; an earlier one, only its own."""
    ruling_id = listing.ruling_id if version.number == listing.version else version.ruling_id
    if ruling_id is None:
        return {}
    ruling = rulings().get(pk=ruling_id)
    before = versions_of(listing.pk).filter(entry_id__lt=ruling.entry_id).values_list("number", flat=True)
    return {"ruling": ruling, "ruling_summary": summary_of(ruling), "version_before": before.first()}


def _chosen_claim(story: Story, claim: int) -> dict[str, Any]:
    sentences = list(story.prose.sentences())
    if claim >= len(sentences):
        raise NotFound(f"This article has no claim {claim}: its last is {len(sentences) - 1}.")
    evidence = evidence_for(sentences[claim], story.listing.season_id)
    moment = evidence["moment"]
    is_here = moment and moment["match_id"] == story.listing.match_id
    return {"evidence": evidence, "start": moment["start"] if is_here else None}


urlpatterns = [
    path("news/", index, name="news"),
    path("news/<id:pk>/", article, name="article"),
    path("matches/<id:pk>/commentary/", commentary, name="match_commentary"),
]

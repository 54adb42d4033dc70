from typing import Any

from django.db.models import QuerySet
from django.http import HttpRequest, HttpResponse
from django.shortcuts import render
from django.urls import path

from engine.sport import Sport
from league.audit.heads import chain_head
from league.http.choices import chosen_sport
from league.http.tables import present_table
from league.news.queries import news
from league.rulesets.queries import rules_of
from league.seasons.fixture_lists import featured_among, matches_of
from league.seasons.models import FixtureState, FixtureStatus, Phase, Season, SeasonStatus
from league.seasons.queries import pinned_ruleset_id
from league.web.base import page
from league.web.leaders import top_robots
from league.web.news.stories import top_stories
from league.web.tables import shown_table

_MATCHES_LISTED = 4
_STORIES_LISTED = 4


@page
def home(request: HttpRequest) -> HttpResponse:
    sport = chosen_sport(request)
    seasons = Season.objects.filter(sport=sport.key).select_related("state", "table").order_by("id")
    season = _leading(seasons)
    ruleset_id = season and pinned_ruleset_id(season.id, Phase.LEAGUE)
    rules = rules_of(ruleset_id) if ruleset_id else sport.shipped_rules(sport.default_ruleset)
    context = {
        "sport": sport,
        "book": rules.display.rulebook(),
        "rules": rules,
        "head": chain_head(),
        "reigning": seasons.filter(state__status=SeasonStatus.FINISHED).last(),
        "divisions": [
            (label, latest)
            for key, label in rules.divisions
            if (latest := _leading(seasons.filter(settings__division=key)))
        ],
    }
    return render(request, "pages/home.html", context | (_news_of(season, sport) if season else {}))


def _leading(seasons: QuerySet[Season]) -> Season | None:
    """The latest that has begun."""
    return seasons.exclude(state__status=SeasonStatus.SCHEDULED).last() or seasons.first()


def _news_of(season: Season, sport: Sport) -> dict[str, Any]:
    matches = list(matches_of(season.id))
    decided = [match for match in matches if match.decided_by]
    # The next season's fixtures may be out before this one's successor has begun.
    upcoming = FixtureState.objects.filter(
        season__sport=sport.key, status__in=(FixtureStatus.SCHEDULED, FixtureStatus.LOCKED)
    )
    return {
        "season": season,
        "table": shown_table(season, present_table(season, matches)),
        "results": decided[::-1][:_MATCHES_LISTED],
        "fixtures": upcoming.order_by("starts_at", "pk")[:_MATCHES_LISTED],
        "featured": list(featured_among(matches_of(season.id))),
        "stories": top_stories(news(season_id=season.id), _STORIES_LISTED),
        "leaders": top_robots(sport, season.id, lists=4),
        "fictional": season.teams.filter(team__fictional=True).exists(),
    }


urlpatterns = [path("", home, name="home")]

from typing import Any

from django.db.models import Exists, F, OuterRef, Q, QuerySet
from django.http import HttpRequest, HttpResponse
from django.shortcuts import render
from django.urls import path
from rest_framework.exceptions import NotFound

from engine.registry import sport_named, sports
from engine.sport import Sport, merit_of
from league.coaches.staffing import coach_of, with_latest_terms
from league.history.builds import described
from league.history.campaigns import all_time_table, campaigns_of, rivalries_of
from league.history.models import Campaign
from league.history.rosters import members, teams_in
from league.http.choices import chosen_sport
from league.http.lookups import find, find_team
from league.http.parameters import Query, number
from league.news.models import Listing
from league.news.queries import news
from league.seasons.fixture_lists import between, involving
from league.seasons.models import OPEN, Season, SeasonStatus, Stage, Viewpoint
from league.standings.models import Rating
from league.teams.models import RobotIdentity
from league.web.base import page
from league.web.charts import rating_chart
from league.web.news.stories import top_stories
from league.web.paging import page_of

_TEAMS_PER_PAGE = 48
_RESULTS_LISTED = 5
_FIXTURES_LISTED = 2


class SeasonQuery(Query):
    season = number("A season's ID.")


@page
def teams(request: HttpRequest) -> HttpResponse:
    """Those that have entered the sport, and those that have yet to enter any."""
    sport, entered = chosen_sport(request), Campaign.objects.filter(team_id=OuterRef("pk"))
    listed = teams_in(sport.key).filter(Exists(entered.filter(season__sport=sport.key)) | ~Exists(entered))
    shown = page_of(request, listed.order_by("name_key"), _TEAMS_PER_PAGE)
    return render(request, "pages/teams.html", {"sport": sport, "teams": shown})


@page
def overview(request: HttpRequest, pk: int) -> HttpResponse:
    frame = _frame(request, pk)
    sport = frame["sport"]
    campaigns = campaigns_of(pk, sport.key)
    shown = page_of(request, campaigns.annotate(division=F("season__settings__division")))
    # A rating carries on only within a division, so the chart keeps to the latest season's.
    names = {each.season_id: each.season.name for each in shown if each.division == shown[0].division}
    ratings = Rating.objects.filter(team_id=pk, season_id__in=names).order_by("season_id", "week")
    charted = list(ratings.values_list("season_id", "value"))
    # Early in a season, the latest results are the last one's. A team may be in every division at once.
    at_once = max(1, len(sport.shipped_rules(sport.default_ruleset).divisions))
    recent = _matches(pk, list(campaigns.values_list("season_id", flat=True)[: 2 * at_once]))
    context = {
        "roster": _roster(pk, sport),
        "merit": merit_of(sport),
        "campaigns": shown,
        "chart": rating_chart(charted, names) if len(charted) > 1 else None,
        "results": [own for own in recent[::-1] if own.result][:_RESULTS_LISTED],
        "fixtures": [own for own in recent if own.match.is_open][:_FIXTURES_LISTED],
        "stories": top_stories(_own_news(pk).filter(season__sport=sport.key)),
        "in_divisions": at_once > 1,
        "honours": _honours(pk, sport),
    }
    return render(request, "pages/team/overview.html", frame | context)


@page
def matches(request: HttpRequest, pk: int) -> HttpResponse:
    wanted = SeasonQuery.read(request).get("season")
    frame = _frame(request, pk, Season.objects.filter(pk=wanted).first() if wanted else None)
    campaigns = campaigns_of(pk, frame["sport"].key)
    campaign = (campaigns.filter(season_id=wanted) if wanted else campaigns).first()
    if campaign:
        frame |= {
            "campaign": campaign,
            "matches": _matches(pk, [campaign.season_id]),
            "earlier": campaigns.filter(season_id__lt=campaign.season_id).first(),
            "later": campaigns.filter(season_id__gt=campaign.season_id).last(),
        }
    elif wanted:
        raise NotFound(f"{frame['profile'].name} took no part in a season {wanted}.")
    return render(request, "pages/team/matches.html", frame)


@page
def rivals(request: HttpRequest, pk: int) -> HttpResponse:
    frame = _frame(request, pk)
    rivalries = page_of(request, rivalries_of(pk, frame["sport"].key), _TEAMS_PER_PAGE)
    return render(request, "pages/team/rivals.html", frame | {"rivalries": rivalries})


@page
def head_to_head(request: HttpRequest, pk: int, rival_pk: int) -> HttpResponse:
    frame, rival = _frame(request, pk), find_team(rival_pk)
    if pk == rival_pk:
        raise NotFound("A team does not play itself. Choose a rival on its Head-to-head tab.")
    sport = frame["sport"].key
    meetings = (
        between(pk, rival_pk).filter(season__sport=sport).select_related("season").defer("season__settings")
    )
    decided = page_of(request, meetings.filter(decided_by__isnull=False).order_by("-starts_at"))
    coming = meetings.filter(status__in=OPEN).order_by("starts_at")[:_FIXTURES_LISTED]
    context = {
        "rival": rival,
        "rivalry": rivalries_of(pk, sport).filter(rival_id=rival_pk).first(),
        "page": decided,
        "results": [match.seen_by_team(pk) for match in decided],
        "fixtures": [match.seen_by_team(pk) for match in coming],
    }
    return render(request, "pages/team/head_to_head.html", frame | context)


def _frame(request: HttpRequest, pk: int, season: Season | None = None) -> dict[str, Any]:
    """What the top of every page about a team shows. Unless told, it is in the first sport that it plays."""
    keys = set(Campaign.objects.filter(team_id=pk).values_list("season__sport", flat=True).distinct())
    played = [each for each in sports() if each.key in keys]
    sport = sport_named(season.sport) if season else chosen_sport(request, played[0].key if played else None)
    profile = find(with_latest_terms(teams_in(sport.key), sport), "team", pk)
    return {
        "sport": sport,
        "other_sports": [each for each in played if each is not sport],
        "profile": profile,
        "coach": coach_of(profile, sport),
        "all_time": all_time_table(sport.key).filter(team_id=pk).first(),
    }


def _matches(pk: int, season_ids: list[int]) -> list[Viewpoint]:
    found = (
        involving(pk).filter(season_id__in=season_ids).select_related("season").order_by("starts_at", "pk")
    )
    return [match.seen_by_team(pk) for match in found]


def _own_news(pk: int) -> QuerySet[Listing]:
    """Without others' matches, in which it is named only in passing."""
    return news(team_id=pk).filter(Q(match=None) | Q(match__team_a=pk) | Q(match__team_b=pk))


def _roster(pk: int, sport: Sport) -> list[tuple[Any, Any]]:
    roster = members(list(RobotIdentity.objects.filter(team_id=pk, sport=sport.key).order_by("id")))
    builds = {
        each.version.robot_id: each for each in described([each.build for each in roster if each.build])
    }
    return [(member, builds.get(member.robot.id)) for member in roster]


def _honours(pk: int, sport: Sport) -> dict[str, list[tuple[int, str]]]:
    honours: dict[str, list[tuple[int, str]]] = {"Champions": [], "Runners-up": [], "Top of the table": []}
    over = campaigns_of(pk, sport.key).filter(season__state__status=SeasonStatus.FINISHED)
    for season_id, name, champion, reached, rank in over.values_list(
        "season_id", "season__name", "champion", "reached", "rank"
    ):
        earned = (champion, reached == Stage.FINAL and not champion, rank == 1)
        for seasons, won in zip(honours.values(), earned, strict=True):
            if won:
                seasons.append((season_id, name))
    return {honour: seasons for honour, seasons in honours.items() if seasons}


urlpatterns = [
    path("teams/", teams, name="teams"),
    path("teams/<id:pk>/", overview, name="team"),
    path("teams/<id:pk>/matches/", matches, name="team_matches"),
    path("teams/<id:pk>/versus/", rivals, name="team_rivals"),
    path("teams/<id:pk>/versus/<id:rival_pk>/", head_to_head, name="head_to_head"),
]

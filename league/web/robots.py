from django.http import HttpRequest, HttpResponse
from django.shortcuts import render
from django.urls import path

from engine.registry import sport_named
from engine.sport import merit_of
from league.designs.queries import design_of
from league.history.builds import described
from league.history.careers import builds_of, career_of, matches_by_merit
from league.history.rosters import members
from league.http.lookups import find_robot
from league.news.queries import news
from league.standings.queries import in_units
from league.web.base import page
from league.web.news.stories import top_stories
from league.web.paging import page_of

_BEST_MATCHES = 5
_BUILDS_PER_PAGE = 6


@page
def robot(request: HttpRequest, pk: int) -> HttpResponse:
    found = find_robot(pk)
    sport, (member,) = sport_named(found.sport), members([found])
    seasons = page_of(request, career_of(pk))
    builds = page_of(request, builds_of(pk), _BUILDS_PER_PAGE, "builds")
    notable = [each for each in sport.statistics if each.notable]
    context = {
        "robot": found,
        "profile": found.team.profile,
        "sport": sport,
        "member": member,
        "design": design_of(pk),
        "merit": merit_of(sport),
        "notable": notable,
        "seasons": seasons,
        "career": [
            (totals, [each.in_units(totals.statistics[each.key]) for each in notable]) for totals in seasons
        ],
        "stories": top_stories(news(robot_id=pk)),
        "builds": builds,
        "versions": described(list(builds)),
        "best": [
            (line.fixture.state.seen_by_team(line.team_id), in_units(sport, line.statistics))
            for line in matches_by_merit(pk)[:_BEST_MATCHES]
        ],
    }
    if member.build:
        (latest,) = described([member.build])
        context |= {"latest": latest, "figures": latest.figures}
    return render(request, "pages/robot.html", context)


urlpatterns = [path("robots/<id:pk>/", robot, name="robot")]

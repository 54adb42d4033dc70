"""What an opponent has fielded."""

from django.http import HttpRequest, HttpResponse
from django.urls import path

from league.garage import scouting
from league.garage.designs import designs_in
from league.http.access import Rule
from league.http.garage import DivisionQuery, find_bay
from league.http.lookups import find_team
from league.teams.models import TeamProfile
from league.web.base import page_for
from league.web.garage.frame import cards, show
from league.web.paging import page_of

_MATCHES_A_PAGE = 5


@page_for(Rule.OWNER, "GET HEAD")
def rivals(request: HttpRequest, team: int) -> HttpResponse:
    bay = find_bay(request, team)
    next_id = bay.next_match.seen_by_team(team).rival_id if bay.next_match else None
    others = TeamProfile.objects.exclude(pk=team).order_by("name_key")
    context = {"rivals": sorted(others, key=lambda rival: rival.pk != next_id), "next_id": next_id}
    return show(request, bay, "rivals", context)


@page_for(Rule.OWNER, "GET HEAD")
def report(request: HttpRequest, team: int, rival: int) -> HttpResponse:
    bay, profile = find_bay(request, team), find_team(rival)
    division = DivisionQuery.read(request).get("division", "")
    played = scouting.played_by(rival, bay.sport.key, division)
    page = page_of(request, played, _MATCHES_A_PAGE)
    recent = scouting.outings(played[: scouting.MATCHES_FOR_HABITS], rival)
    outings = [
        (outing, cards(bay.for_match(outing.own.match), designs_in(outing), profile.colour))
        for outing in scouting.outings(page, rival)
    ]
    context = {"rival": profile, "page": page, "outings": outings, "recent": recent, "division": division}
    return show(request, bay, "scouting", context | {"habits": scouting.habits(recent)})


urlpatterns = [
    path("scouting/", rivals, name="garage_rivals"),
    path("scouting/<id:rival>/", report, name="garage_scouting"),
]

"""iCalendar feeds. An entry's UID rests on nothing that can change, so a moved match stays one entry."""

from datetime import timedelta

from django.db.models import QuerySet
from django.http import HttpRequest, HttpResponse
from django.urls import path, reverse
from icalendar import Calendar, Event, Timezone

from league.history.models import Campaign
from league.http.lookups import find_season, find_team
from league.seasons.fixture_lists import involving, matches_of
from league.seasons.models import FixtureState, FixtureStatus
from league.web.base import page

# Long enough to watch the replay.
_DURATION = timedelta(minutes=30)
_REFRESH = timedelta(hours=6)
_SEASONS_IN_A_TEAMS_FEED = 2
_STATUSES: dict[str, str] = {FixtureStatus.POSTPONED: "TENTATIVE", FixtureStatus.VOID: "CANCELLED"}


@page
def season_calendar(request: HttpRequest, pk: int) -> HttpResponse:
    return _calendar(request, find_season(pk).name, matches_of(pk))


@page
def team_calendar(request: HttpRequest, pk: int) -> HttpResponse:
    """Every match still to come, and all of the team's latest seasons."""
    name, seasons = find_team(pk).name, Campaign.objects.filter(team_id=pk).order_by("-season_id")
    running = seasons.filter(season__state__champion__isnull=True).values_list("season_id", flat=True)
    shown = {*running, *seasons.values_list("season_id", flat=True)[:_SEASONS_IN_A_TEAMS_FEED]}
    return _calendar(request, name, involving(pk).filter(season_id__in=shown).order_by("starts_at", "pk"))


def _calendar(request: HttpRequest, name: str, matches: QuerySet[FixtureState]) -> HttpResponse:
    calendar = Calendar()
    calendar.add("version", "2.0")
    calendar.add("prodid", "-//Torqestra World League//Fixtures//EN")
    for name_property in ("name", "x-wr-calname"):
        calendar.add(name_property, f"{name} · Torqestra World League")
    calendar.add("refresh-interval", _REFRESH, parameters={"VALUE": "DURATION"})
    for match in matches.select_related("season").defer("season__settings"):
        calendar.add_component(_entry(request, match))
    if not calendar.subcomponents:
        # RFC 5545 allows no calendar without a component.
        calendar.add_component(Timezone.from_tzid("UTC"))
    return HttpResponse(calendar.to_ical(), content_type="text/calendar; charset=utf-8")


def _entry(request: HttpRequest, match: FixtureState) -> Event:
    entry = Event()
    entry.add("uid", str(match.uuid))
    entry.add("sequence", match.revision)
    entry.add("dtstamp", match.changed_at)
    entry.add("dtstart", match.starts_at)
    entry.add("dtend", match.starts_at + _DURATION)
    entry.add("summary", match.labelled_headline)
    lines = (f"{match.season.name}, {match.occasion.lower()}", match.decision, match.time_note)
    entry.add("description", "\n".join(filter(None, lines)))
    entry.add("url", request.build_absolute_uri(reverse("match", args=[match.pk])))
    entry.add("status", _STATUSES.get(match.status, "CONFIRMED"))
    # Following a team does not make anyone busy.
    entry.add("transp", "TRANSPARENT")
    return entry


urlpatterns = [
    path("seasons/<id:pk>/calendar.ics", season_calendar, name="season_calendar"),
    path("teams/<id:pk>/calendar.ics", team_calendar, name="team_calendar"),
]

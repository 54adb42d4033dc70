"""Proposing a season, looking at its calendar, and publishing it."""

from django.contrib import messages
from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect, render
from django.urls import path

from engine.registry import sports
from league.competition.calendar import time_zones
from league.competition.schedule import MIN_TEAMS
from league.garage.wording import plural
from league.http.access import Rule
from league.http.choices import chosen_sport
from league.http.lookups import find_season
from league.http.parameters import Query, number
from league.http.writing import origin_of
from league.ledger.names import in_a_line
from league.office.seasons import publish_season, season_after
from league.teams.models import Team
from league.web.base import page_for, refusals_on
from league.web.office.season_form import SeasonForm, usual_season
from league.web.office.terms import terms_in_words

# Beyond this many, the pairings would make a page of megabytes.
_MOST_FIXTURES_LISTED = 2000


class AfterQuery(Query):
    after = number("The season whose teams and settings the form starts from.")


@page_for(Rule.ADMINISTRATOR)
def new_season(request: HttpRequest) -> HttpResponse:
    if request.method != "POST":
        last = find_season(pk) if (pk := AfterQuery.read(request).get("after")) else None
        start = season_after(last) if last else usual_season(chosen_sport(request))
        return _form_page(request, SeasonForm(start_from=start))
    form = SeasonForm(request.POST)
    if not (preview := form.preview()) or "change" in request.POST:
        return _form_page(request, form)
    context = {
        "form": form,
        "preview": preview,
        "terms": terms_in_words(preview.terms, preview.ruleset.rules, form.sport.nouns),
        "lists_matches": preview.fixture_count <= _MOST_FIXTURES_LISTED,
    }
    return render(request, "pages/office/season_preview.html", context)


@page_for(Rule.ADMINISTRATOR, "POST")
def outline(request: HttpRequest) -> HttpResponse:
    form = SeasonForm(request.POST)
    return render(request, "pages/office/season_outline.html", {"preview": form.preview(), "draft": form})


@page_for(Rule.ADMINISTRATOR, "POST")
def publish(request: HttpRequest) -> HttpResponse:
    form = SeasonForm(request.POST)
    if form.is_valid():
        with refusals_on(form):
            season = publish_season(
                form.proposal(), origin_of(request), previewed=request.POST.get("preview", "")
            )
            lineups = plural(form.sport.nouns.lineup)
            messages.success(
                request, f"{in_a_line(season.name)} is published. Owners can now submit {lineups}."
            )
            return redirect("office_season", season.pk)
    return _form_page(request, form)


def _form_page(request: HttpRequest, form: SeasonForm) -> HttpResponse:
    context = {
        "form": form,
        "sports": sports(),
        "time_zones": sorted(time_zones()),
        "has_teams": Team.objects.count() >= MIN_TEAMS,
    }
    return render(request, "pages/office/season_form.html", context)


urlpatterns = [
    path("seasons/new/", new_season, name="office_new_season"),
    path("seasons/new/outline/", outline, name="office_season_outline"),
    path("seasons/new/publish/", publish, name="office_publish_season"),
]

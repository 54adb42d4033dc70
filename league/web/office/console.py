"""The matchday console, a matchweek's page, and what can be done from them."""

from django.contrib import messages
from django.db.models import QuerySet
from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect, render
from django.template.loader import render_to_string
from django.urls import path

from engine.canonical import sha256_hex
from league.http.access import Rule, account_of
from league.http.lookups import find_match, find_season
from league.http.writing import origin_of
from league.ledger.queries import one_moment
from league.office import play_now as office
from league.office.console import Matchweek, console
from league.office.matchweeks import matches_in_week, reports_on
from league.seasons.models import OPEN, FixtureState
from league.web.base import page_for


@page_for(Rule.OFFICIAL, "GET HEAD")
def matchday(request: HttpRequest) -> HttpResponse:
    with one_moment():
        state = console()
    # Rendered without the request, so that it holds no token and is the same until something happens.
    board = render_to_string(
        "pages/office/board.html", {"console": state, "acts": account_of(request).is_administrator}
    )
    context = {"board": board, "digest": sha256_hex(board)[:16], "is_paused": "paused" in request.GET}
    if request.headers.get("HX-Trigger") != "board":
        return render(request, "pages/office/console.html", context)
    if request.GET.get("seen") == context["digest"]:
        # Left alone, the page keeps its focus, its selection and a screen reader's place.
        unchanged = render(request, "pages/office/out_of_touch.html")
        unchanged["HX-Reswap"] = "none"
        return unchanged
    return render(request, "pages/office/live_board.html", context)


@page_for(Rule.OFFICIAL, "GET HEAD")
def matchweek(request: HttpRequest, pk: int, week: int) -> HttpResponse:
    reports = reports_on(matches_in_week(find_season(pk), week))
    context = {
        "matchweek": Matchweek(reports[0].match.season, week, reports),
        "acts": account_of(request).is_administrator,
    }
    return render(request, "pages/office/week.html", context)


@page_for(Rule.ADMINISTRATOR)
def play_week(request: HttpRequest, pk: int, week: int) -> HttpResponse:
    matches = matches_in_week(find_season(pk), week)
    if request.method == "POST":
        # Only those that were confirmed: a ruling may since have added one to the week.
        shown = set(request.POST.getlist("match"))
        matches = matches.filter(
            pk__in=[each for each in matches.values_list("pk", flat=True) if str(each) in shown]
        )
    return _confirm_or_play(request, matches, as_a_week=True)


@page_for(Rule.ADMINISTRATOR)
def play_match(request: HttpRequest, pk: int) -> HttpResponse:
    find_match(pk)
    return _confirm_or_play(request, FixtureState.objects.filter(pk=pk), as_a_week=False)


@page_for(Rule.ADMINISTRATOR, "POST")
def retry(request: HttpRequest, pk: int) -> HttpResponse:
    find_match(pk)
    if office.retry(pk):
        messages.success(request, f"Match {pk} has been given another try.")
    else:
        messages.info(request, f"Match {pk} is not waiting after a failure, so there was nothing to retry.")
    return redirect("office")


def _confirm_or_play(
    request: HttpRequest, matches: QuerySet[FixtureState], *, as_a_week: bool
) -> HttpResponse:
    if request.method != "POST":
        reports = office.startable(matches, as_a_week=as_a_week)
        context = {"reports": reports, "at_risk": office.at_risk(reports), "as_a_week": as_a_week}
        return render(request, "pages/office/play.html", context)
    accepted = "accept_forfeits" in request.POST
    started = office.play_now(matches, origin_of(request), as_a_week=as_a_week, accept_forfeits=accepted)
    waiting = FixtureState.objects.filter(pk__in=started, status__in=OPEN).count()
    if waiting:
        messages.success(request, f"Play has started: {waiting} of {len(started)} still to finish.")
    else:
        messages.success(
            request, "Played. The results are below." if started else "Nothing was left to play."
        )
    return redirect("office")


urlpatterns = [
    path("", matchday, name="office"),
    path("seasons/<id:pk>/weeks/<id:week>/", matchweek, name="office_week"),
    path("seasons/<id:pk>/weeks/<id:week>/play/", play_week, name="office_play_week"),
    path("matches/<id:pk>/play/", play_match, name="office_play_match"),
    path("matches/<id:pk>/retry/", retry, name="office_retry"),
]

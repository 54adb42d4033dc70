"""The log of rulings, and the administrator's way to a new one."""

from typing import Any

from django.contrib import messages
from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect, render
from django.urls import path, reverse
from rest_framework import serializers

from league.http.access import Rule
from league.http.live import game_of
from league.http.lookups import find, find_match, find_season
from league.http.parameters import Query, number
from league.http.rulings import RulingQuery
from league.http.writing import origin_of
from league.rulings.effects import Effect, effect_of
from league.rulings.log import logged, rulings
from league.rulings.proposals import FIELDS, KINDS
from league.rulings.services import make_ruling
from league.seasons.fixture_lists import matches_of
from league.seasons.models import RulingKind, Season
from league.teams.models import TeamProfile
from league.web.base import page_for, refusals_on, uncached_page
from league.web.paging import page_of
from league.web.ruling_form import EXPLANATIONS, RulingForm, Subject

_PAGE_SIZE = 20


class SubjectQuery(Query):
    season = number("A season's ID.")
    match = number("A match's ID.")
    ruling = number("A ruling's ID.")
    kind = serializers.ChoiceField(KINDS, required=False)


# Not kept, since an account's name is outside the ledger and can be changed or erased.
@uncached_page
def log(request: HttpRequest) -> HttpResponse:
    wanted = RulingQuery.read(request)
    context = {
        "wanted": wanted,
        "kinds": RulingKind.choices,
        "seasons": Season.objects.order_by("-id").values_list("id", "name"),
        "teams": TeamProfile.objects.order_by("name_key").values_list("pk", "name"),
    }
    return render(request, "pages/rulings.html", context | _listing(request, wanted))


@page_for(Rule.ADMINISTRATOR, "GET HEAD")
def desk(request: HttpRequest) -> HttpResponse:
    seasons, wanted = Season.objects.order_by("-id"), RulingQuery.read(request)
    season = find_season(wanted["season"]) if "season" in wanted else seasons.first()
    context: dict[str, Any] = {"season": season, "seasons": seasons.values_list("id", "name")}
    if season:
        context["matches"] = matches_of(season.id).filter(dropped=False).order_by("week", "pk")
        context |= _listing(request, {"season": season.id})
    return render(request, "pages/office/rulings.html", context)


@page_for(Rule.ADMINISTRATOR)
def new(request: HttpRequest) -> HttpResponse:
    wanted = SubjectQuery.read(request)
    if (subject := _subject(wanted)) is None:
        return redirect("office_rulings")
    kind = _kind(request, wanted, subject)
    form, effect = RulingForm(request.POST or None, kind=kind, subject=subject), None
    if form.is_valid():
        if "confirm" in request.POST:
            with refusals_on(form):
                choices = {"playoffs": form.cleaned_data["playoffs"], "seen": request.POST.get("seen", "")}
                ruling = make_ruling(form.proposal(), **choices, origin=origin_of(request))
                messages.success(request, f"Ruling {ruling.id} is made, and is in the public log.")
                return redirect(f"{reverse('office_rulings')}?season={ruling.season_id}")
        effect = _preview(form)
    context = {
        "subject": subject,
        "kind": RulingKind(kind),
        "kinds": [RulingKind(each) for each in subject.kinds],
        "explanation": EXPLANATIONS[kind],
        "form": form,
        "game": subject.match and game_of(subject.match),
        "effect": effect,
        "table": effect and _compared(effect),
    }
    return render(request, "pages/office/rulings_new.html", context)


def _listing(request: HttpRequest, wanted: dict[str, Any]) -> dict[str, Any]:
    page = page_of(request, rulings(**wanted), _PAGE_SIZE)
    return {"page": page, "entries": logged(list(page))}


def _subject(wanted: dict[str, Any]) -> Subject | None:
    if "ruling" in wanted:
        ruling = find(rulings(), "ruling", wanted["ruling"])
        return Subject(ruling.season, revoking=logged([ruling])[0])
    if "match" in wanted:
        match = find_match(wanted["match"], "season")
        return Subject(match.season, match)
    return Subject(find_season(wanted["season"])) if "season" in wanted else None


def _kind(request: HttpRequest, wanted: dict[str, Any], subject: Subject) -> str:
    """A form that is sent keeps its kind, even if the match has been played since, so that it is refused."""
    asked, usual = str(wanted.get("kind", subject.kinds[0])), subject.kinds[0]
    was_offered = request.method == "POST" and FIELDS[asked][0] == FIELDS[usual][0]
    return asked if was_offered or asked in subject.kinds else usual


def _preview(form: RulingForm) -> Effect | None:
    """Also after a confirmation that was refused, unless the fault lies in what was typed."""
    if not set(form.errors) - {"playoffs", "__all__"}:
        with refusals_on(form):
            return effect_of(form.proposal())
    return None


def _compared(effect: Effect) -> list[dict[str, Any]]:
    """Each team's row before and after. One of them is missing if it leaves the table or comes back."""
    before, after = ({row["team_id"]: row for row in rows} for rows in (effect.before, effect.after))
    return [
        {"team": row, "before": before.get(team), "after": after.get(team)}
        for team, row in (after | before).items()
    ]


urlpatterns = [
    path("rulings/", log, name="rulings"),
    path("office/rulings/", desk, name="office_rulings"),
    path("office/rulings/new/", new, name="office_new_ruling"),
]

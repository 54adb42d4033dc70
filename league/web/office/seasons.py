"""The list of seasons, and the desk of one."""

from django import forms
from django.contrib import messages
from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect, render
from django.urls import path

from engine.registry import sport_named
from league.http.access import Rule
from league.http.lookups import find_season
from league.http.writing import origin_of
from league.office.matchweeks import weeks_of
from league.office.seasons import choose_playoff_ruleset
from league.rulesets.offers import offers
from league.rulesets.queries import rules_of
from league.seasons.eligibility import division_label
from league.seasons.models import Season
from league.seasons.services.scheduling import playoff_ruleset, playoffs_have_begun
from league.web.base import page_for, posted, refusals_on
from league.web.office.base import OfficeForm
from league.web.office.terms import terms_in_words
from league.web.paging import page_of
from league.web.ruleset_menu import ruleset_menu


class PlayoffRulesetForm(OfficeForm):
    ruleset = forms.CharField(label="Ruleset for the playoffs", widget=forms.Select)
    in_place_of = forms.CharField(widget=forms.HiddenInput, required=False)


@page_for(Rule.ADMINISTRATOR, "GET HEAD")
def seasons(request: HttpRequest) -> HttpResponse:
    page = page_of(request, Season.objects.select_related("state").order_by("-id"))
    rows = [(season, _competition(season)) for season in page]
    return render(request, "pages/office/seasons.html", {"page": page, "rows": rows})


def _competition(season: Season) -> str:
    sport, terms = sport_named(season.sport), season.terms
    division = terms.division and division_label(rules_of(playoff_ruleset(season).id), terms.division)
    return " · ".join(filter(None, [sport.name, division, "For people" if terms.players == "people" else ""]))


@page_for(Rule.ADMINISTRATOR)
def season(request: HttpRequest, pk: int) -> HttpResponse:
    season = find_season(pk)
    pinned = playoff_ruleset(season)
    form = PlayoffRulesetForm(posted(request), initial={"ruleset": pinned.name, "in_place_of": pinned.name})
    if form.is_valid():
        with refusals_on(form):
            name, seen = form.cleaned_data["ruleset"], form.cleaned_data["in_place_of"]
            choose_playoff_ruleset(season, name, origin_of(request), in_place_of=seen)
            messages.success(request, f"The playoffs will be played under the ruleset “{name}”.")
            return redirect("office_season", pk)
        form.data = request.POST.dict() | {"in_place_of": pinned.name}
    own = (offer for offer in offers() if offer.sport.key == season.sport)
    form.fields["ruleset"].widget.choices = ruleset_menu(own, lambda offer: offer.name)
    league_ruleset = season.pins.select_related("ruleset").earliest("entry_id").ruleset
    context = {
        "season": season,
        "sport": sport_named(season.sport),
        "terms": terms_in_words(season.terms, rules_of(league_ruleset.id), sport_named(season.sport).nouns),
        "weeks": weeks_of(season),
        "league_ruleset": league_ruleset,
        "playoff_ruleset": pinned,
        "playoffs_have_begun": playoffs_have_begun(season),
        "form": form,
    }
    return render(request, "pages/office/season.html", context)


urlpatterns = [
    path("seasons/", seasons, name="office_seasons"),
    path("seasons/<id:pk>/", season, name="office_season"),
]

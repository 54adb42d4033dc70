"""Asking the coach about a match, and adopting what it suggests."""

from typing import Any

from django import forms
from django.contrib import messages
from django.http import HttpRequest, HttpResponse
from django.urls import path

from engine.coaching import Style
from league.coaches import suggestions
from league.coaches.staffing import style_of
from league.garage.assessment import assess_lineup
from league.garage.bay import open_matches
from league.garage.designs import drafts_to_field
from league.http.access import Rule
from league.http.coaches import STYLES, suggest_within_limit
from league.http.garage import find_own_match
from league.web.base import page_for, posted, refusals_on
from league.web.garage.frame import cards, go_to, show


class AskingForm(forms.Form):
    style = forms.ChoiceField(label="The coach's style", choices=STYLES)


class AdoptionForm(forms.Form):
    revision = forms.IntegerField()


@page_for(Rule.OWNER)
def advice(request: HttpRequest, team: int, match: int) -> HttpResponse:
    bay, fixture = find_own_match(request, team, match)
    suggestion = suggestions.suggestion_for(bay, fixture)
    asking = AskingForm(
        posted(request, "ask"), initial={"style": suggestion.style if suggestion else style_of(team)}
    )
    adoption = AdoptionForm(posted(request, "adopt"))
    if asking.is_valid():
        with refusals_on(asking):
            suggest_within_limit(request, bay, fixture, Style(asking.cleaned_data["style"]))
            return go_to(bay, "garage_match_suggestion", match)
    if adoption.is_valid():
        with refusals_on(adoption):
            suggestions.adopt(bay, fixture, revision=adoption.cleaned_data["revision"])
            messages.success(request, "The suggestion is now your drafts. It plays only if you submit it.")
            return go_to(bay, "garage_match", match)
    drafts = drafts_to_field(bay)
    context: dict[str, Any] = {
        "own": fixture.seen_by_team(team),
        "match": fixture,
        "is_open": open_matches(team).filter(pk=match).exists(),
        "shortage": suggestions.shortage_in(bay, drafts),
        "styles": [(style.label, bay.rules.coach.describe(style)) for style in Style],
        "asking": asking,
        "adoption": adoption,
        "suggestion": suggestion,
    }
    if suggestion:
        context |= {
            "cards": cards(bay, suggestion.robots),
            "together": assess_lineup(bay, suggestion.robots),
            "is_adopted": suggestions.is_adopted(bay, suggestion, drafts),
            "is_outdated": suggestions.is_outdated(bay, suggestion, drafts),
        }
    return show(request, bay, "suggestion", context, asking, adoption)


urlpatterns = [path("matches/<id:match>/suggestion/", advice, name="garage_match_suggestion")]

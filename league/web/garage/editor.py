"""Building a robot: its parts and tactics, with the consequences shown as they are chosen."""

from itertools import chain
from typing import Any

from django import forms
from django.contrib import messages
from django.core.exceptions import NON_FIELD_ERRORS
from django.http import HttpRequest, HttpResponse
from django.urls import path

from league.garage.approvals import approvals_in
from league.garage.assessment import assess_lineup, assess_robot, trial_lineup
from league.garage.bay import Bay
from league.garage.comparison import figure_rows
from league.garage.designs import Draft, drafts_in
from league.garage.drafts import save_draft
from league.http.access import Rule
from league.http.garage import find_own_robot
from league.http.writing import origin_of
from league.web.base import CONFLICT, page_for, posted, refusals_on
from league.web.designs.sheets import workbench_of
from league.web.garage.design_form import DesignForm
from league.web.garage.forms import reopen, robot_field
from league.web.garage.frame import go_to, show


@page_for(Rule.OWNER)
def edit(request: HttpRequest, team: int, robot: int) -> HttpResponse:
    bay, identity = find_own_robot(request, team, robot)
    drafts = drafts_in(bay)
    form = DesignForm(posted(request), bay, drafts[robot], revision=drafts[robot].revision)
    is_stale = False
    if form.is_valid() and posted(request, "check") is None:
        given, trial = form.cleaned_data, form.trial
        with refusals_on(form):
            saved = save_draft(
                bay,
                identity,
                trial.build,
                trial.tactics,
                revision=given["revision"],
                label=given["label"],
                key=origin_of(request).key,
            )
            if posted(request, "enter") and bay.rules.moderated:
                return go_to(bay, "garage_design", robot)
            messages.success(request, f"Saved as version {saved.number}. Saving does not submit it.")
            return go_to(bay, "garage_robot", robot)
        drafts = drafts_in(bay)
        if is_stale := bool(form.non_field_errors()):
            reopen(form, revision=drafts[robot].revision)
    context = _readout(request, bay, drafts, robot, form) | {
        "sections": form.sections(),
        "approval": approvals_in(bay, {robot: drafts[robot]}).get(robot),
        "is_stale": is_stale,
    }
    return show(request, bay, "editor", context, form)


@page_for(Rule.OWNER, "POST")
def check(request: HttpRequest, team: int, robot: int) -> HttpResponse:
    """Only the parts of the editor that follow from its fields. Nothing is saved."""
    bay, _ = find_own_robot(request, team, robot)
    drafts = drafts_in(bay)
    form = DesignForm(request.POST, bay, drafts[robot])
    form.full_clean()
    return show(request, bay, "editor_live", _readout(request, bay, drafts, robot, form))


def _readout(
    request: HttpRequest, bay: Bay, drafts: dict[int, Draft], robot: int, form: DesignForm
) -> dict[str, Any]:
    lineup = trial_lineup(bay, drafts, robot, form.trial)
    mates = forms.Form(posted(request))
    others = [draft for each, draft in drafts.items() if each != robot]
    for number, mate in enumerate((each for each in lineup if each != robot), 1):
        mates.fields[f"mate_{number}"] = robot_field(f"Team-mate {number}", others, drafts[mate])
    if mates.is_valid():
        lineup = trial_lineup(bay, drafts, robot, form.trial, list(mates.cleaned_data.values()))
    return {
        "form": form,
        "mates": mates,
        "draft": drafts[robot],
        "roster": drafts.values(),
        "portrait": bay.rules.display.portrait(form.trial.build),
        "own": assess_robot(bay, form.trial),
        "together": assess_lineup(bay, list(lineup.values())),
        "figures": [row for row in figure_rows(bay, form.saved, form.trial) if row.applies],
        "is_changed": not form.saved.is_like(form.trial),
        "unreadable": [] if form.has_error(NON_FIELD_ERRORS, CONFLICT) else [*chain(*form.errors.values())],
        "workbench": workbench_of(bay.sport, bay.rules, form.trial.build),
    }


urlpatterns = [
    path("robots/<id:robot>/", edit, name="garage_robot"),
    path("robots/<id:robot>/check/", check, name="garage_check"),
]

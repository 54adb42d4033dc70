"""Finding out what a draft does: its changes, whom it affects, its rulebook, its drills and its suite."""

import json
from collections.abc import Iterator
from typing import Any

from django import forms
from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect, render
from django.urls import path

from engine.balance.study import USUAL_HUNT_BUDGET, Scope
from engine.errors import Refused
from engine.registry import sport_named
from engine.sport import SIDES, DrillReport, Rules
from league.desk.drafts import changes_from_parent
from league.desk.drills import MOST_TICKS, rulebook_verdicts, run_own_drills
from league.desk.freezing import runs_of_draft
from league.desk.impact import impact_of
from league.desk.models import RulesetDraft
from league.desk.uploads import value_in, value_of
from league.lab.runs import start_run
from league.ledger.refusals import FieldChecks
from league.seasons.replay_rounds import event_in
from league.web.base import posted, refusals_on
from league.web.desk.frame import draft_page, show
from league.web.office.base import OfficeForm
from league.web.rulebook import rulebook_context

_MOST_EVENTS_SHOWN = 100


class DrillForm(OfficeForm):
    text = forms.CharField(
        label="Drill",
        required=False,
        strip=False,
        widget=forms.Textarea({"rows": 10, "class": "source", "spellcheck": "false"}),
        help_text=f"JSON or TOML, up to {MOST_TICKS:,} ticks. This draft replaces any ruleset it names.",
    )
    file = forms.FileField(
        label="Or a drill file",
        required=False,
        allow_empty_file=True,
        widget=forms.FileInput({"accept": ".toml,.json"}),
    )


class RunForm(OfficeForm):
    held_out = forms.BooleanField(
        label="Held-out tactics",
        required=False,
        help_text="Plays the suite again with tactics that tuning has not seen.",
    )
    hunt = forms.BooleanField(
        label="Exploit hunter",
        required=False,
        help_text=f"Spends {USUAL_HUNT_BUDGET:,} matches looking for a team that beats the field.",
    )


@draft_page("GET HEAD")
def changes(request: HttpRequest, draft: RulesetDraft) -> HttpResponse:
    context = {"changes": changes_from_parent(draft), "impact": impact_of(draft.sport, draft.rules)}
    return show(request, draft, "changes", context)


@draft_page("GET HEAD")
def rulebook(request: HttpRequest, draft: RulesetDraft) -> HttpResponse:
    context = rulebook_context(sport_named(draft.sport), draft.rules) | {"draft": draft}
    return render(request, "pages/rulebook.html", context)


@draft_page()
def drills(request: HttpRequest, draft: RulesetDraft) -> HttpResponse:
    form, own = DrillForm(posted(request), request.FILES or None), []
    if form.is_valid():
        with refusals_on(form):
            own = [_shown(draft.rules, report) for report in _run_own(draft, **form.cleaned_data)]
    verdicts = rulebook_verdicts(draft)
    context = {
        "form": form,
        "own": own,
        "verdicts": verdicts,
        "moved": [each for each in verdicts if each.differences and not each.as_parent],
        "inherited": [each for each in verdicts if each.differences and each.as_parent],
        "met": [each for each in verdicts if not each.differences],
        "example": _example(draft),
    }
    return show(request, draft, "drills", context, status=400 if form.errors else 200)


def _example(draft: RulesetDraft) -> str:
    return next((json.dumps(drill) for drill in sport_named(draft.sport).rulebook_drills()), "")


def _run_own(draft: RulesetDraft, text: str, file: Any) -> list[DrillReport]:
    checks = FieldChecks()
    with checks.of("file" if file else "text"):
        if bool(file) == bool(text.strip()):
            raise Refused("paste a drill or choose a file, one or the other")
        reports = run_own_drills(draft, value_in(file) if file else value_of(text))
    checks.finish()
    return reports


def _shown(rules: Rules, report: DrillReport) -> dict[str, Any]:
    events, robots = report.round["events"], report.round["frames"][-1].get("robots", {})
    names = {side: f"Side {side}" for side in SIDES} | {robot: robot for robot in robots}
    told = [
        (event["tick"], rules.display.describe(event_in(event), names))
        for event in events[:_MOST_EVENTS_SHOWN]
    ]
    ending = {robot: dict(_flattened(state)) for robot, state in robots.items()}
    measures = dict.fromkeys(key for state in ending.values() for key in state)
    rows = [(key, [state.get(key) for state in ending.values()]) for key in measures]
    return {
        "report": report,
        "events": told,
        "untold": len(events) - len(told),
        "robots": ending,
        "ending": rows,
    }


def _flattened(state: dict[str, Any], prefix: str = "") -> Iterator[tuple[str, Any]]:
    for key, value in state.items():
        if isinstance(value, dict):
            yield from _flattened(value, f"{prefix}{key}.")
        else:
            yield prefix + key, round(value, 3) if isinstance(value, float) else value


@draft_page()
def suite(request: HttpRequest, draft: RulesetDraft) -> HttpResponse:
    form = RunForm(posted(request))
    if form.is_valid():
        scope = Scope(form.cleaned_data["held_out"], USUAL_HUNT_BUDGET if form.cleaned_data["hunt"] else 0)
        with refusals_on(form):
            start_run(sport_named(draft.sport), draft.rules, scope)
            return redirect("desk_suite", draft.pk)
    runs = runs_of_draft(draft)
    context = {"form": form, "runs": runs, "complete": [each.run for each in runs if each.run.is_complete]}
    return show(request, draft, "suite", context, status=400 if form.errors else 200)


urlpatterns = [
    path("drafts/<id:pk>/changes/", changes, name="desk_changes"),
    path("drafts/<id:pk>/rulebook/", rulebook, name="desk_rulebook"),
    path("drafts/<id:pk>/drills/", drills, name="desk_drills"),
    path("drafts/<id:pk>/suite/", suite, name="desk_suite"),
]

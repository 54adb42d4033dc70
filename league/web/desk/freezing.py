"""Freezing a draft on one of its reports."""

from django import forms
from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect
from django.urls import path

from league.desk.drafts import changes_from_parent
from league.desk.freezing import freeze_draft, runs_of_draft
from league.desk.impact import impact_of
from league.desk.models import RulesetDraft
from league.http.parameters import Query, number
from league.http.writing import origin_of
from league.lab.runs import report_of
from league.rulesets.evidence import pack, summarise
from league.rulesets.services import MAX_REASON_LENGTH
from league.web.base import posted, refusals_on
from league.web.desk.frame import draft_page, show
from league.web.office.base import OfficeForm

_REASON = forms.Textarea({"rows": 3, "maxlength": MAX_REASON_LENGTH})


class RunQuery(Query):
    run = number("The run to freeze on. Without it, the latest that is complete.")


class FreezeForm(OfficeForm):
    run = forms.IntegerField(min_value=1, max_value=2**31 - 1, widget=forms.HiddenInput)
    why = forms.CharField(
        label="Why the rules change", required=False, widget=_REASON, help_text="For the public change log."
    )
    despite = forms.CharField(
        label="Why freeze it despite the flags",
        required=False,
        widget=_REASON,
        help_text="It is published beside them.",
    )


@draft_page()
def freeze(request: HttpRequest, draft: RulesetDraft) -> HttpResponse:
    form = FreezeForm(posted(request))
    if form.is_valid():
        given = form.cleaned_data
        with refusals_on(form):
            ruleset = freeze_draft(draft, given["run"], given["why"], given["despite"], origin_of(request))
            return redirect("ruleset", ruleset.pk)
    runs = {each.run.pk: each.run for each in runs_of_draft(draft) if each.is_evidence}
    run = runs.get(RunQuery.read(request).get("run", 0)) or next(iter(runs.values()), None)
    context = {
        "form": form,
        "run": run,
        "runs": runs.values(),
        "summary": summarise(pack(report_of(run))) if run else None,
        "changes": changes_from_parent(draft),
        "impact": impact_of(draft.sport, draft.rules),
    }
    return show(request, draft, "freeze", context, status=400 if form.errors else 200)


urlpatterns = [path("drafts/<id:pk>/freeze/", freeze, name="desk_freeze")]

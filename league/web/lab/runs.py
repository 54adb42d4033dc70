"""Starting, following, cancelling and resuming runs."""

from django import forms
from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect, render
from django.urls import path
from django_htmx.http import HttpResponseClientRefresh

from engine.balance.hunter import LEAST_BUDGET
from engine.balance.study import MOST_HUNT_BUDGET, USUAL_HUNT_BUDGET, Scope
from league.http.access import Rule
from league.http.lab import find_run, find_source
from league.lab.models import Run
from league.lab.playing import MOST_SEED
from league.lab.runs import MOST_KEPT, all_runs, cancel_run, resume_run, start_run
from league.rulesets.offers import offers
from league.web.base import local_address, page_for, posted, refusals_on
from league.web.lab.reports import report_page
from league.web.office.base import OfficeForm
from league.web.paging import page_of
from league.web.ruleset_menu import ruleset_menu

_PAGE_SIZE = 20


class RunForm(OfficeForm):
    ruleset = forms.ChoiceField()
    held_out = forms.BooleanField(
        required=False,
        label="Held-out tactics",
        help_text="The suite again, with tactics that tuning never sees.",
    )
    hunt_budget = forms.IntegerField(
        required=False,
        min_value=LEAST_BUDGET,
        max_value=MOST_HUNT_BUDGET,
        label="Hunter's budget, in matches",
        help_text=f"A search for the strongest team. {USUAL_HUNT_BUDGET} is usual; empty for none.",
    )
    seed = forms.IntegerField(
        required=False, initial=0, min_value=0, max_value=MOST_SEED, label="Hunter's seed"
    )


@page_for(Rule.STAFF)
def runs(request: HttpRequest) -> HttpResponse:
    offered = {offer.key: offer for offer in offers()}
    form = RunForm(posted(request))
    form.fields["ruleset"] = forms.ChoiceField(choices=ruleset_menu(offered.values()))
    if form.is_valid():
        given, offer = form.cleaned_data, offered[form.cleaned_data["ruleset"]]
        scope = Scope(given["held_out"], given["hunt_budget"] or 0, given["seed"] or 0)
        with refusals_on(form):
            return redirect("lab_run", start_run(offer.sport, offer.rules, scope).pk)
    context = {
        "form": form,
        "page": page_of(request, all_runs(), _PAGE_SIZE),
        "most_kept": MOST_KEPT,
        "frozen": [offer for offer in offered.values() if offer.frozen],
    }
    return render(request, "pages/lab/runs.html", context)


@page_for(Rule.STAFF, "GET HEAD")
def run_page(request: HttpRequest, pk: int) -> HttpResponse:
    if (run := find_run(pk)).is_complete:
        return report_page(request, find_source(run.reference))
    return render(request, "pages/lab/run.html", {"run": run})


@page_for(Rule.STAFF, "GET HEAD")
def progress(request: HttpRequest, pk: int) -> HttpResponse:
    run = find_run(pk)
    # Whatever page holds the bar has more to show once the run has ended.
    if "HX-Request" in request.headers and not run.is_active:
        return HttpResponseClientRefresh()
    return render(request, "pages/lab/count.html", {"run": run})


@page_for(Rule.STAFF, "POST")
def cancel(request: HttpRequest, pk: int) -> HttpResponse:
    return _back(request, cancel_run(find_run(pk)))


@page_for(Rule.STAFF, "POST")
def resume(request: HttpRequest, pk: int) -> HttpResponse:
    return _back(request, resume_run(find_run(pk)))


def _back(request: HttpRequest, run: Run) -> HttpResponse:
    if came_from := local_address(request.POST.get("next", "")):
        return redirect(came_from)
    return redirect("lab_run", run.pk)


urlpatterns = [
    path("", runs, name="lab_runs"),
    path("runs/<id:pk>/", run_page, name="lab_run"),
    path("runs/<id:pk>/progress/", progress, name="lab_progress"),
    path("runs/<id:pk>/cancel/", cancel, name="lab_cancel"),
    path("runs/<id:pk>/resume/", resume, name="lab_resume"),
]

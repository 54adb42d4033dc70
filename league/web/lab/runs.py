"""Following, cancelling and resuming runs."""

from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect, render
from django.urls import path
from django.utils.http import url_has_allowed_host_and_scheme
from django_htmx.http import HttpResponseClientRefresh

from league.http.access import Rule
from league.http.lab import find_run, find_source
from league.lab.models import Run
from league.lab.runs import cancel_run, resume_run
from league.web.base import page_for


@page_for(Rule.STAFF, "GET HEAD")
def run_page(request: HttpRequest, pk: int) -> HttpResponse:
    return render(request, "pages/lab/run.html", {"run": find_run(pk)})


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


@page_for(Rule.STAFF, "GET HEAD")
def compare(request: HttpRequest) -> HttpResponse:
    sources = [find_source(request.GET.get(side, "")) for side in "ab"]
    return render(request, "pages/lab/compare.html", {"sources": sources})


def _back(request: HttpRequest, run: Run) -> HttpResponse:
    came_from = request.POST.get("next", "")
    if came_from.startswith("/") and url_has_allowed_host_and_scheme(came_from, allowed_hosts=None):
        return redirect(came_from)
    return redirect("lab_run", run.pk)


urlpatterns = [
    path("runs/<id:pk>/", run_page, name="lab_run"),
    path("runs/<id:pk>/progress/", progress, name="lab_progress"),
    path("runs/<id:pk>/cancel/", cancel, name="lab_cancel"),
    path("runs/<id:pk>/resume/", resume, name="lab_resume"),
    path("compare/", compare, name="lab_compare"),
]

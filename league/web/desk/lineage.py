"""The public change log of the rules."""

from django.http import HttpRequest, HttpResponse
from django.shortcuts import render
from django.urls import path

from engine.registry import sport_named
from league.http.choices import chosen_sport
from league.http.desk import ruleset_file
from league.http.lookups import find
from league.rulesets.lineage import changes_in, lineage
from league.rulesets.models import Evidence
from league.rulesets.queries import rules_of
from league.seasons.queries import phases_under
from league.web.base import page
from league.web.paging import page_of


@page
def change_log(request: HttpRequest) -> HttpResponse:
    sport = chosen_sport(request)
    rulesets = page_of(request, lineage().filter(sport=sport.key))
    steps = [(ruleset, changes_in(ruleset)) for ruleset in rulesets]
    context = {"sport": sport, "page": rulesets, "steps": steps}
    return render(request, "pages/rulesets/change_log.html", context)


@page
def ruleset(request: HttpRequest, pk: int) -> HttpResponse:
    found = find(lineage(), "ruleset", pk)
    context = {
        "ruleset": found,
        "sport": sport_named(found.sport),
        "children": found.children.order_by("id").values("id", "name"),
        "changes": changes_in(found),
        "phases": page_of(request, phases_under(pk)),
    }
    return render(request, "pages/rulesets/ruleset.html", context)


@page
def download(request: HttpRequest, pk: int) -> HttpResponse:
    return ruleset_file(rules_of(find(lineage(), "ruleset", pk).pk))


@page
def report(request: HttpRequest, pk: int) -> HttpResponse:
    """The very bytes whose digest is in the ledger."""
    headers = {"Content-Disposition": f'attachment; filename="ruleset-{pk}-report.json.gz"'}
    stored = find(Evidence.objects.all(), "ruleset", pk)
    return HttpResponse(bytes(stored.report), content_type="application/gzip", headers=headers)


urlpatterns = [
    path("", change_log, name="rulesets"),
    path("<id:pk>/", ruleset, name="ruleset"),
    path("<id:pk>/rules.toml", download, name="ruleset_file"),
    path("<id:pk>/report.json.gz", report, name="ruleset_report_file"),
]

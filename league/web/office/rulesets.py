"""The frozen rulesets, and freezing another."""

from django.contrib import messages
from django.http import HttpRequest, HttpResponse, JsonResponse
from django.shortcuts import redirect, render
from django.urls import path

from league.http.access import Rule
from league.http.lookups import find
from league.http.writing import origin_of
from league.office.rulesets import offer_named, offers
from league.rulesets.models import Ruleset
from league.web.base import page_for


@page_for(Rule.STAFF, "GET HEAD")
def rulesets(request: HttpRequest) -> HttpResponse:
    return render(request, "pages/office/rulesets.html", {"offers": offers()})


@page_for(Rule.STAFF, "POST")
def freeze_shipped(request: HttpRequest) -> HttpResponse:
    sport, _, name = request.POST.get("ruleset", "").partition(":")
    return _frozen(request, offer_named(sport, name).freeze(origin_of(request)))


@page_for(Rule.STAFF, "GET HEAD")
def download(request: HttpRequest, pk: int) -> HttpResponse:
    ruleset = find(Ruleset.objects.all(), "ruleset", pk)
    headers = {"Content-Disposition": f'attachment; filename="ruleset-{pk}.json"'}
    return JsonResponse(ruleset.document, json_dumps_params={"indent": 2}, headers=headers)


def _frozen(request: HttpRequest, ruleset: Ruleset) -> HttpResponse:
    messages.success(request, f"The ruleset “{ruleset.name}” is frozen, and a season may now use it.")
    return redirect("office_rulesets")


urlpatterns = [
    path("rulesets/", rulesets, name="office_rulesets"),
    path("rulesets/shipped/", freeze_shipped, name="office_freeze_shipped"),
    path("rulesets/<id:pk>.json", download, name="office_ruleset_file"),
]

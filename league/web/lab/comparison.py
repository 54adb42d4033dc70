"""Two reports side by side."""

from django.http import HttpRequest, HttpResponse
from django.shortcuts import render
from django.urls import path

from league.http.access import Rule
from league.http.lab import PairQuery, find_source
from league.lab.comparison import compare
from league.lab.sources import titles_by_reference
from league.web.base import page_for


@page_for(Rule.STAFF, "GET HEAD")
def comparison(request: HttpRequest) -> HttpResponse:
    """Until both are chosen it only offers the choice."""
    chosen, compared = {side: request.GET.get(side, "") for side in "ab"}, None
    if all(chosen.values()):
        chosen = PairQuery.read(request)
        compared = compare(find_source(chosen["a"]), find_source(chosen["b"]))
    context = {
        "chosen": chosen,
        "titles": titles_by_reference(),
        "comparison": compared,
        "sources": [compared.a, compared.b] if compared else [],
    }
    return render(request, "pages/lab/compare.html", context)


urlpatterns = [path("compare/", comparison, name="lab_compare")]

"""A run's report is for staff and a ruleset's evidence is public, and both have the same pages."""

from collections.abc import Callable
from typing import Any

from django.http import HttpRequest, HttpResponse, JsonResponse
from django.shortcuts import render
from django.urls import URLPattern, path, reverse

from league.http.access import Rule
from league.http.lab import find_source
from league.lab.sources import RULESET, RUN, Source
from league.web.base import page, page_for, uncached_page

_ROUTE_NAMES = {RUN: "lab_run", RULESET: "evidence"}
_FRAMES = {RUN: "pages/lab/office_frame.html", RULESET: "pages/lab/public_frame.html"}


def route(
    kind: str, pattern: str, view: Callable[..., HttpResponse], name: str, *, cached: bool = False
) -> URLPattern:
    """`view` is given the source in place of its ID."""

    def with_source(request: HttpRequest, pk: int, **arguments: Any) -> HttpResponse:
        return view(request, find_source(f"{kind}-{pk}"), **arguments)

    guard = page_for(Rule.STAFF, "GET HEAD") if kind == RUN else page if cached else uncached_page
    return path(pattern, guard(with_source), name=_route_name(kind, name))


def address_of(source: Source, name: str = "", *arguments: object) -> str:
    return reverse(_route_name(source.kind, name), args=[source.pk, *arguments])


def show(request: HttpRequest, source: Source, template: str, context: dict[str, Any]) -> HttpResponse:
    shared = {"source": source, "sport": source.sport, "report": source.report, "frame": _FRAMES[source.kind]}
    return render(request, f"pages/lab/{template}.html", shared | context)


def download(value: Any, name: str, *, indent: int | None = None) -> HttpResponse:
    headers = {"Content-Disposition": f'attachment; filename="{name}.json"'}
    return JsonResponse(value, json_dumps_params={"indent": indent}, headers=headers)


def _route_name(kind: str, name: str) -> str:
    return f"{_ROUTE_NAMES[kind]}_{name}" if name else _ROUTE_NAMES[kind]

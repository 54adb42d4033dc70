"""What every page is made from."""

from collections.abc import Callable
from functools import wraps
from typing import Any

from django.http import HttpRequest, HttpResponse, HttpResponseBase
from django.shortcuts import render
from django.views.decorators.http import require_safe
from rest_framework.exceptions import APIException, Throttled

from league.http.caching import View, until_the_league_changes

_HEADINGS = {400: "That address does not make sense", 404: "Nothing is here", 429: "Not so fast"}


def page(view: View) -> Callable[..., HttpResponseBase]:
    return require_safe(until_the_league_changes(_explaining(view)))


def uncached_page(view: View) -> Callable[..., HttpResponseBase]:
    return require_safe(_explaining(view))


def problem_page(request: HttpRequest, status: int, detail: str) -> HttpResponse:
    return render(
        request, "pages/problem.html", {"heading": _HEADINGS[status], "detail": detail}, status=status
    )


def _explaining(view: View) -> View:
    """Pages refuse with the API's exceptions, so that both can use the same look-ups and limits."""

    @wraps(view)
    def explained(request: HttpRequest, **arguments: Any) -> HttpResponse:
        try:
            return view(request, **arguments)
        except APIException as refusal:
            response = problem_page(request, refusal.status_code, str(refusal.detail))
            if isinstance(refusal, Throttled):
                response["Retry-After"] = getattr(refusal, "wait", None) or 1
            return response

    return explained

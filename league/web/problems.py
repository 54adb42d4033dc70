"""Replies to requests that reach no view, or that a view could not finish."""

import sys

from django.http import HttpRequest, HttpResponse

from league.config.outages import is_outage
from league.http.problems import is_api, problem


def bad_request(request: HttpRequest, exception: Exception) -> HttpResponse:
    # Django blames the request when it cannot save a session.
    if is_outage(exception):
        return _unavailable(request)
    detail = "The request is too large, or is for an unknown host."
    if is_api(request):
        return problem(request, 400, detail)
    # Not a page: those name the host, which may be what is wrong.
    return HttpResponse(detail, status=400, content_type="text/plain")


def not_found(request: HttpRequest, exception: Exception) -> HttpResponse:
    if is_api(request):
        return problem(request, 404, "There is no such route. /api/schema/ lists them.")
    return problem(request, 404, "There is no page at this address.")


def forged(request: HttpRequest, reason: str = "") -> HttpResponse:
    return problem(
        request, 403, "The form had expired, or cookies are off. Go back, reload it and try again."
    )


def server_error(request: HttpRequest) -> HttpResponse:
    if is_outage(sys.exception()):
        return _unavailable(request)
    return problem(request, 500, "The fault is ours, and it is in the server's log.")


def _unavailable(request: HttpRequest) -> HttpResponse:
    reply = problem(
        request,
        503,
        "The league's database is out of reach, or its disk is full. Whatever was confirmed earlier is safe. "
        "This may not have been saved, so send it again later.",
    )
    reply["Retry-After"] = 30
    return reply

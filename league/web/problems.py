"""Replies to requests that reach no view."""

from django.http import HttpRequest, HttpResponse

from league.http.problems import is_api, problem


def bad_request(request: HttpRequest, exception: Exception) -> HttpResponse:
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

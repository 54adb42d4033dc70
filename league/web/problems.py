"""Replies to requests that reach no view."""

from django.http import HttpRequest, HttpResponse, JsonResponse

from league.web.base import problem_page


def bad_request(request: HttpRequest, exception: Exception) -> HttpResponse:
    # Not a page: those name the host, which may be what is wrong.
    detail = "The request is too large, or is for an unknown host."
    if request.path.startswith("/api/"):
        return JsonResponse({"detail": detail}, status=400)
    return HttpResponse(detail, status=400, content_type="text/plain")


def not_found(request: HttpRequest, exception: Exception) -> HttpResponse:
    if request.path.startswith("/api/"):
        return JsonResponse({"detail": "There is no such route. /api/schema/ lists them."}, status=404)
    return problem_page(request, 404, "There is no page at this address.")

from django.http import HttpRequest, HttpResponse, JsonResponse
from django.urls import include, path, register_converter
from django.views.defaults import bad_request, page_not_found

from league.config.converters import IdConverter

register_converter(IdConverter, "id")

urlpatterns = [
    path("api/", include("league.api.urls")),
    path("", include("league.web.urls")),
]


def handler400(request: HttpRequest, exception: Exception) -> HttpResponse:
    if request.path.startswith("/api/"):
        return JsonResponse({"detail": "The request is too large, or is for an unknown host."}, status=400)
    return bad_request(request, exception)


def handler404(request: HttpRequest, exception: Exception) -> HttpResponse:
    if request.path.startswith("/api/"):
        return JsonResponse({"detail": "There is no such route. /api/schema/ lists them."}, status=404)
    return page_not_found(request, exception)

from django.urls import include, path, register_converter

from league.config.converters import IdConverter

register_converter(IdConverter, "id")

urlpatterns = [
    path("api/", include("league.api.urls")),
    path("", include("league.web.urls")),
]

handler400 = "league.web.problems.bad_request"
handler500 = "league.web.problems.server_error"
handler404 = "league.web.problems.not_found"

"""`/api/schema/`. Anyone may ask for it, it is slow to make, and it changes only with the code."""

from functools import cache
from typing import Any

from django.http import HttpResponse
from drf_spectacular.generators import SchemaGenerator
from drf_spectacular.utils import extend_schema
from drf_spectacular.views import SpectacularAPIView
from rest_framework.request import Request

from league.http.access import Rule, open_to


@open_to(Rule.PUBLIC)
class Schema(SpectacularAPIView):
    @extend_schema(exclude=True)
    def get(self, request: Request, *arguments: Any, **named: Any) -> HttpResponse:
        renderer: Any = type(request.accepted_renderer)
        return HttpResponse(_rendered(renderer), content_type=f"{renderer.media_type}; charset=utf-8")


@cache
def _rendered(renderer: Any) -> Any:
    schema = SchemaGenerator().get_schema(public=True)  # type: ignore[no-untyped-call]
    return renderer().render(schema, renderer_context={})

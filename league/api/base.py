"""What every route is made from. A reply's fields may be added to, never renamed or removed."""

from typing import Any

from drf_spectacular.utils import extend_schema, extend_schema_view
from rest_framework import serializers
from rest_framework.generics import ListAPIView
from rest_framework.renderers import JSONRenderer
from rest_framework.views import APIView

from league.api.paging import PageQuery, Pages
from league.api.sheets import CsvRenderer
from league.http.parameters import Query


class ProblemSerializer(serializers.Serializer[Any]):
    detail = serializers.CharField()


class ScoreSerializer(serializers.Serializer[Any]):
    A = serializers.IntegerField()
    B = serializers.IntegerField()


class Table(APIView):
    """Replies with `{"rows": […]}`, or as CSV."""

    renderer_classes = [JSONRenderer, CsvRenderer]


class PagedList(Table, ListAPIView[Any]):
    pagination_class = Pages
    page_key: str | None = "pk"


def documented(operation: str, reply: Any, *queries: type[Query], also: tuple[int, ...] = ()) -> Any:
    """Describes a view's GET in the schema. `also` lists its refusals other than 400 and 404."""

    def describe(view: type[APIView]) -> Any:
        responses: dict[Any, Any] = {(200, "application/json"): reply}
        responses |= {(status, "application/json"): ProblemSerializer for status in (400, 404, *also)}
        if issubclass(view, Table):
            responses[200, "text/csv"] = str
        parameters = [*queries, PageQuery] if issubclass(view, PagedList) else list(queries)
        get = extend_schema(operation_id=operation, parameters=parameters, responses=responses)
        return extend_schema_view(get=get)(view)

    return describe

"""What every route is made from. A reply's fields may be added to, never renamed or removed."""

from typing import Any

from drf_spectacular.utils import extend_schema, extend_schema_view
from rest_framework import serializers
from rest_framework.generics import ListAPIView
from rest_framework.renderers import JSONRenderer
from rest_framework.views import APIView

from engine.registry import sport_named
from league.api.paging import PageQuery, Pages
from league.api.sheets import CsvRenderer
from league.http.access import Rule, open_to
from league.http.caching import until_the_league_changes
from league.http.parameters import Query
from league.standings.queries import in_units


class ProblemSerializer(serializers.Serializer[Any]):
    detail = serializers.CharField()

    def get_fields(self) -> dict[str, Any]:
        # A serializer has a `fields` of its own, so this one cannot be declared like the rest.
        problems = serializers.ListField(child=serializers.CharField())
        by_field = serializers.DictField(child=problems, required=False, help_text="Each field's problems.")
        return super().get_fields() | {"fields": by_field}


class ScoreSerializer(serializers.Serializer[Any]):
    A = serializers.IntegerField()
    B = serializers.IntegerField()


class TallySerializer(serializers.Serializer[Any]):
    played = serializers.IntegerField()
    won = serializers.IntegerField()
    drawn = serializers.IntegerField()
    lost = serializers.IntegerField()
    scored = serializers.IntegerField()
    conceded = serializers.IntegerField()
    difference = serializers.IntegerField()

    def get_fields(self) -> dict[str, Any]:
        """A spreadsheet should open with whose row it is."""
        shared = TallySerializer._declared_fields
        return dict(sorted(super().get_fields().items(), key=lambda field: field[0] in shared))


class StatisticsField(serializers.DictField):
    """Of a row of totals, in the rulebook's units."""

    def get_attribute(self, instance: Any) -> Any:
        return in_units(sport_named(instance.sport), instance.statistics)


class Cached(APIView):
    """Kept until the league changes. Unless `cached` is off, all readers must get the same."""

    cached = True

    @classmethod
    def as_view(cls, **initkwargs: Any) -> Any:
        view = super().as_view(**initkwargs)
        return until_the_league_changes(view) if cls.cached else view


class Table(Cached):
    """Replies with `{"rows": […]}`, or as CSV."""

    renderer_classes = [JSONRenderer, CsvRenderer]


class PagedList(Table, ListAPIView[Any]):
    pagination_class = Pages
    page_key: str | None = "pk"

    def complete(self, rows: list[Any]) -> list[Any]:
        """What is shown for a page of rows, for a list that looks up more about them all at once."""
        return rows

    def paginate_queryset(self, queryset: Any) -> list[Any]:
        return self.complete(list(super().paginate_queryset(queryset) or ()))


def documented(
    operation: str,
    reply: Any,
    *queries: type[Query],
    also: tuple[int, ...] = (),
    content_type: str = "application/json",
) -> Any:
    """Opens a view to anyone, and describes its GET. `also` lists its refusals other than 400 and 404."""

    def describe(view: type[APIView]) -> Any:
        responses: dict[Any, Any] = {(200, content_type): reply}
        responses |= {(status, "application/json"): ProblemSerializer for status in (400, 404, *also)}
        if issubclass(view, Table):
            responses[200, "text/csv"] = str
        parameters: list[Any] = [*queries, PageQuery] if issubclass(view, PagedList) else list(queries)
        get = extend_schema(operation_id=operation, parameters=parameters, responses=responses)
        return open_to(Rule.PUBLIC)(extend_schema_view(get=get)(view))

    return describe

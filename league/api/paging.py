from typing import Any

from django.db.models import QuerySet
from rest_framework import serializers
from rest_framework.exceptions import ParseError
from rest_framework.pagination import BasePagination
from rest_framework.request import Request
from rest_framework.response import Response
from rest_framework.utils.urls import replace_query_param

from league.http.parameters import Query, number

DEFAULT_PAGE_SIZE = 100
MAX_PAGE_SIZE = 1000
MAX_CSV_ROWS = 20_000


class PageQuery(Query):
    after = number("Where the page starts. Follow `next` instead of setting it.", lowest=0)
    limit = serializers.IntegerField(default=DEFAULT_PAGE_SIZE, min_value=1, max_value=MAX_PAGE_SIZE)


class Pages(BasePagination):
    """Pages by a view's `page_key`: a late page costs what the first does, and new rows shift nothing.

    A ranking has no such key. It keeps its own order, and is paged by place.
    """

    def paginate_queryset(self, queryset: Any, request: Request, view: Any = None) -> list[Any]:
        page, key = PageQuery.read(request), view.page_key
        is_csv = request.accepted_renderer.format == "csv"
        after, limit = page.get("after", 0), MAX_CSV_ROWS if is_csv else page["limit"]
        rows = list(_following(queryset, key, after)[: limit + 1])
        self.next = None
        if len(rows) > limit:
            if is_csv:
                raise ParseError(f"A CSV file holds {MAX_CSV_ROWS} rows at most. Narrow it with a filter.")
            rows.pop()
            last = getattr(rows[-1], key) if key else after + limit
            self.next = replace_query_param(request.build_absolute_uri(), "after", last)
        return rows

    def get_paginated_response(self, data: Any) -> Response:
        return Response({"next": self.next, "results": data})

    def get_paginated_response_schema(self, schema: dict[str, Any]) -> dict[str, Any]:
        return {
            "type": "object",
            "required": ["next", "results"],
            "properties": {"next": {"type": "string", "format": "uri", "nullable": True}, "results": schema},
        }


def _following(rows: QuerySet[Any], key: str | None, after: int) -> QuerySet[Any]:
    return rows.filter(**{f"{key}__gt": after}).order_by(key) if key else rows[after:]

from typing import Any

from rest_framework.pagination import BasePagination
from rest_framework.request import Request
from rest_framework.response import Response
from rest_framework.utils.urls import replace_query_param

from league.api.parameters import PageQuery


class KeysetPages(BasePagination):
    """Pages by a view's `page_key`: a late page costs what the first does, and new rows shift nothing."""

    def paginate_queryset(self, queryset: Any, request: Request, view: Any = None) -> list[Any]:
        page, key = PageQuery.read(request), view.page_key
        following = queryset.filter(**{f"{key}__gt": page.get("after", 0)}).order_by(key)
        rows = list(following[: page["limit"] + 1])
        self.next = None
        if len(rows) > page["limit"]:
            rows.pop()
            self.next = replace_query_param(request.build_absolute_uri(), "after", getattr(rows[-1], key))
        return rows

    def get_paginated_response(self, data: Any) -> Response:
        return Response({"next": self.next, "results": data})

    def get_paginated_response_schema(self, schema: dict[str, Any]) -> dict[str, Any]:
        return {
            "type": "object",
            "required": ["next", "results"],
            "properties": {"next": {"type": "string", "format": "uri", "nullable": True}, "results": schema},
        }

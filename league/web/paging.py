from collections.abc import Sequence
from typing import Any

from django.core.paginator import Page, Paginator
from django.db.models import QuerySet
from django.http import HttpRequest
from rest_framework.exceptions import NotFound

from league.http.parameters import Query, number

# Anything that grows with the league's history is shown this many at a time.
HISTORY_PAGE = 10


def page_of(
    request: HttpRequest, rows: QuerySet[Any] | Sequence[Any], size: int = HISTORY_PAGE, name: str = "page"
) -> Page[Any]:
    """`name` is the parameter that holds the page's number, for a page with more than one list."""
    query: type[Query] = type("PageQuery", (Query,), {name: number("A page's number.")})
    wanted, pages = query.read(request).get(name, 1), Paginator(rows, size)
    if wanted > pages.num_pages:
        raise NotFound(f"There is no page {wanted}: the last is {pages.num_pages}.")
    return pages.page(wanted)

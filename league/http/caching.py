"""Keeps replies until the league changes. All that is shown follows from the ledger, so none goes stale.

Each web process keeps its own under the ledger's head, so a repeated request costs one query until the next
entry or rebuild. Browsers revalidate by ETag.
"""

from collections.abc import Callable
from functools import wraps
from typing import Any

from django.core.cache import caches
from django.http import HttpRequest, HttpResponse, HttpResponseBase
from django.template.response import SimpleTemplateResponse
from django.utils.cache import get_conditional_response, set_response_etag
from django.views.decorators.gzip import gzip_page

from engine.canonical import sha256_hex
from league.ledger.queries import current_edition

View = Callable[..., HttpResponse]

_LARGEST_KEPT = 500_000


def until_the_league_changes(view: View) -> Callable[..., HttpResponseBase]:
    """Only for a reply that depends on its address and the league, and not on the time or the reader."""

    @gzip_page
    def tagged(request: HttpRequest, **arguments: Any) -> Any:
        response = view(request, **arguments)
        if isinstance(response, SimpleTemplateResponse):
            response.render()
        response.headers.setdefault("Cache-Control", "no-cache")
        return set_response_etag(response)

    @wraps(view)
    def cached(request: HttpRequest, **arguments: Any) -> HttpResponseBase:
        if request.method not in ("GET", "HEAD"):
            return view(request, **arguments)
        compressed = "gzip" in request.META.get("HTTP_ACCEPT_ENCODING", "")
        accepted = request.META.get("HTTP_ACCEPT", "")
        address = f"{request.scheme}://{request.get_host()}{request.get_full_path()}"
        key = sha256_hex(f"{current_edition()} {compressed} {accepted} {address}")
        if kept := caches["pages"].get(key):
            response = HttpResponse(kept[0], headers=kept[1])
        else:
            response = tagged(request, **arguments)
            if response.status_code == 200 and len(response.content) <= _LARGEST_KEPT:
                caches["pages"].set(key, (response.content, dict(response.headers)), timeout=None)
        return get_conditional_response(request, etag=response.get("ETag"), response=response) or response

    return cached

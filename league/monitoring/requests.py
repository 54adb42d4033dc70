"""A line in the log for each request."""

import logging
import time
from collections.abc import Callable

from django.http import HttpRequest, HttpResponseBase

logger = logging.getLogger(__name__)

_PROBES = ("health/", "ready/", "metrics")


def logged(get_response: Callable[[HttpRequest], HttpResponseBase]) -> Callable[..., HttpResponseBase]:
    """Middleware. It names the route's pattern and never the address, which may hold a key."""

    def log(request: HttpRequest) -> HttpResponseBase:
        began = time.perf_counter()
        response = get_response(request)
        route = request.resolver_match.route if request.resolver_match else None
        if route not in _PROBES or response.status_code != 200:
            fields = {
                "method": request.method,
                "route": None if route is None else f"/{route}",
                "status": response.status_code,
                "seconds": round(time.perf_counter() - began, 4),
            }
            logger.info("request", extra={"fields": fields})
        return response

    return log

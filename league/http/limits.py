"""Rate limits. A page and the API route that does the same work share one allowance."""

from typing import Any

from django.core.cache import caches
from rest_framework.exceptions import Throttled
from rest_framework.throttling import SimpleRateThrottle


class _Allowance(SimpleRateThrottle):
    def __init__(self, scope: str, holder: str) -> None:
        self.scope, self.holder = scope, holder
        self.cache = caches["limits"]
        super().__init__()

    def get_cache_key(self, request: Any, view: Any) -> str:
        return f"{self.scope}:{self.holder or self.get_ident(request)}"


def limit_rate(request: Any, scope: str, *, holder: str = "") -> None:
    """`scope` is a key of `DEFAULT_THROTTLE_RATES`. With no `holder`, the allowance is the address's."""
    throttle: Any = _Allowance(scope, holder)
    if not throttle.allow_request(request, None):
        raise Throttled(throttle.wait(), f"The limit for this is {throttle.num_requests} a minute.")

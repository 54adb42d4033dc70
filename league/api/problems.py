"""Every refusal has one shape: `{"detail": text}`."""

from typing import Any

from rest_framework.exceptions import ValidationError
from rest_framework.response import Response
from rest_framework.views import exception_handler


def as_problem(error: Exception, context: dict[str, Any]) -> Response | None:
    response = exception_handler(error, context)
    if response and isinstance(error, ValidationError):
        response.data = {"detail": " ".join(f"{name}: {_first(why)}" for name, why in response.data.items())}
    return response


def _first(reasons: Any) -> str:
    """A list field's reasons are keyed by the index of the item."""
    return _first(next(iter(reasons.values()))) if isinstance(reasons, dict) else str(reasons[0])

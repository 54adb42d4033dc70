"""Query strings. A value of the wrong kind gets a 400 that names it."""

from typing import Any

from django.http import HttpRequest
from rest_framework import serializers
from rest_framework.exceptions import ParseError
from rest_framework.request import Request

_LARGEST_ID = 2**31 - 1


def number(help_text: str, lowest: int = 1) -> serializers.IntegerField:
    return serializers.IntegerField(
        required=False, min_value=lowest, max_value=_LARGEST_ID, help_text=help_text
    )


class Query(serializers.Serializer[None]):
    @classmethod
    def read(cls, request: HttpRequest | Request) -> dict[str, Any]:
        query = cls(data=request.GET)
        if not query.is_valid():
            raise ParseError(" ".join(f"{name}: {_first(why)}" for name, why in query.errors.items()))
        return dict(query.validated_data)


def _first(reasons: Any) -> str:
    """A list field's reasons are keyed by the index of the item."""
    return _first(next(iter(reasons.values()))) if isinstance(reasons, dict) else str(reasons[0])

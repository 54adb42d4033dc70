"""What routes that need an account are made from. `AccessMiddleware` has applied their rule already."""

from collections.abc import Callable
from typing import Any, TypeVar

from drf_spectacular.extensions import OpenApiAuthenticationExtension
from drf_spectacular.utils import OpenApiParameter, extend_schema
from rest_framework import serializers
from rest_framework.authentication import BaseAuthentication
from rest_framework.permissions import IsAuthenticated
from rest_framework.request import Request
from rest_framework.views import APIView

from engine.registry import DEFAULT_SPORT, sport_named
from engine.sport import Sport
from league.api.base import ProblemSerializer
from league.ledger.refusals import FieldChecks

Method = TypeVar("Method", bound=Callable[..., Any])
Input = TypeVar("Input", bound=serializers.Serializer[Any])

_KEY = OpenApiParameter(
    "Idempotency-Key", str, "header", description="A request sent again with the same key and body acts once."
)


class Bearer(BaseAuthentication):
    def authenticate(self, request: Request) -> tuple[Any, None]:
        return request._request.user, None


class BearerScheme(OpenApiAuthenticationExtension):  # type: ignore[no-untyped-call]
    target_class = Bearer
    name = "token"

    def get_security_definition(self, auto_schema: Any) -> dict[str, str]:
        return {"type": "http", "scheme": "bearer"}


class Private(APIView):
    """Give it a rule with `open_to`."""

    authentication_classes = [Bearer]
    permission_classes = [IsAuthenticated]
    cached = False


def operation(
    name: str,
    reply: Any,
    body: Any = None,
    *,
    status: int = 200,
    query: Any = None,
    limited: bool = False,
    also_as: str = "",
) -> Callable[[Method], Method]:
    """Describes one method of a view in the schema.

    `limited` says that it has a rate limit, and `also_as` is a media type in which it can reply as text.
    """
    replies: dict[Any, Any] = {status: reply} | ({(status, also_as): str} if also_as else {})
    refusals = dict.fromkeys((404, 409, *([429] if limited else [])), ProblemSerializer)
    parameters = [*([query] if query else []), *([_KEY] if body else [])]
    return extend_schema(operation_id=name, request=body, parameters=parameters, responses=replies | refusals)


def sport_field() -> serializers.CharField:
    return serializers.CharField(default=DEFAULT_SPORT, max_length=30)


def sport_in(given: dict[str, Any]) -> Sport:
    """Takes a `sport_field` out of a body that has been read."""
    checks = FieldChecks()
    with checks.of("sport"):
        sport = sport_named(given.pop("sport"))
    checks.finish()
    return sport


def read(request: Request, shape: type[Input]) -> dict[str, Any]:
    """The request's body. A misspelt field is refused: ignored, it would leave a default in force."""
    given = shape(data=request.data)
    given.is_valid(raise_exception=True)
    if unknown := sorted(set(request.data) - set(given.fields))[:20]:
        known = ", ".join(given.fields)
        raise serializers.ValidationError(
            {name[:60]: [f"Unknown field; there are {known}."] for name in unknown}
        )
    return dict(given.validated_data)

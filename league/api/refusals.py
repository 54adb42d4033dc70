"""Every refusal is `{"detail"}`, with `fields` as well when the input's fields are at fault."""

from collections.abc import Iterator, Mapping
from typing import Any

from rest_framework import views
from rest_framework.exceptions import ValidationError
from rest_framework.renderers import JSONRenderer
from rest_framework.response import Response

from engine.errors import Rejected
from engine.shapes import MAX_PROBLEMS
from league.api.parsing import TOO_DEEP
from league.http.problems import sentence
from league.ledger.refusals import Conflict, Invalid


def exception_handler(error: Exception, context: dict[str, Any]) -> Response | None:
    # Whatever format was asked for.
    context["request"].accepted_renderer = JSONRenderer()
    context["request"].accepted_media_type = JSONRenderer.media_type
    if isinstance(error, ValidationError | Invalid):
        fields: dict[str, list[str]] = {}
        for field, problem in _by_field(error.fields if isinstance(error, Invalid) else error.detail):
            if field not in fields and len(fields) == MAX_PROBLEMS:
                break
            fields.setdefault(field, []).append(sentence(problem))
        detail = " ".join(f"{field}: {problems[0]}" for field, problems in fields.items())
        return Response({"detail": detail, "fields": fields}, status=400)
    if isinstance(error, Rejected):
        detail = " ".join(map(sentence, error.problems))
        return Response({"detail": detail}, status=409 if isinstance(error, Conflict) else 400)
    if isinstance(error, RecursionError):
        return Response({"detail": TOO_DEEP}, status=400)
    return views.exception_handler(error, context)


def _by_field(problems: Any, path: str = "") -> Iterator[tuple[str, str]]:
    """A nested field is named by its path, such as `robots.0.build`."""
    if isinstance(problems, str):
        yield path, str(problems)
    elif isinstance(problems, Mapping):
        for name, within in problems.items():
            yield from _by_field(within, f"{path}.{name}" if path else str(name))
    else:
        for index, within in enumerate(problems):
            yield from _by_field(within, path if isinstance(within, str) else f"{path}.{index}")

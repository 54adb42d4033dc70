"""Adds to the OpenAPI schema what the middleware and the framework do on every route."""

from typing import Any

from drf_spectacular.openapi import AutoSchema

from league.api.base import ProblemSerializer
from league.http.access import Rule, rule_of

_MEANINGS = {
    "200": "Done.",
    "201": "Created.",
    "202": "Accepted, and done later.",
    "204": "There is nothing to return.",
    "304": "`If-None-Match` names the current `ETag`.",
    "400": "A parameter or the body is wrong, or the rules do not allow it.",
    "401": "There is no valid token.",
    "403": "It is not open to this caller.",
    "404": "There is no such thing.",
    "406": "`Accept` allows none of the route's formats.",
    "409": "Something has changed, or stands in the way.",
    "412": "`If-Match` does not name the current `ETag`.",
    "413": "The body is too large.",
    "415": "The route does not read this `Content-Type`.",
    "429": "A rate limit is used up.",
    "503": "The database or the disk is not available just now.",
}
_WAIT = {"required": True, "description": "Seconds to wait.", "schema": {"type": "integer", "minimum": 1}}
_HEADERS = {
    "401": {"WWW-Authenticate": {"required": True, "schema": {"type": "string", "enum": ["Bearer"]}}},
    "429": {"Retry-After": _WAIT},
    "503": {"Retry-After": _WAIT},
}


class CompleteSchema(AutoSchema):
    def get_operation(self, *arguments: Any, **named: Any) -> Any:
        operation: Any = super().get_operation(*arguments, **named)
        if operation is None:
            return None
        replies = operation["responses"]
        problem = self.resolve_serializer(ProblemSerializer, "response").ref
        for status in self._refusals(has_body="requestBody" in operation):
            replies.setdefault(status, {"content": {"application/json": {"schema": problem}}})
        if self.method == "GET" and getattr(self.view, "cached", False):
            replies |= {"304": {}, "412": {}}
        for status, reply in replies.items():
            reply["description"] = _MEANINGS[status]
            if status in _HEADERS:
                reply["headers"] = _HEADERS[status]
            if "text/csv" in reply.get("content", ()):
                # Only a table that is read comes as CSV, and never a refusal.
                del reply["content"]["text/csv"]
                if (self.method, status) == ("GET", "200"):
                    reply["content"]["text/csv"] = {"schema": {"type": "string"}}
        if self.method != "GET" and "parameters" in operation:
            operation["parameters"] = [each for each in operation["parameters"] if each["name"] != "format"]
        operation["responses"] = dict(sorted(replies.items()))
        return operation

    def _refusals(self, *, has_body: bool) -> list[str]:
        return [
            "400",
            "406",
            "503",
            *(["404"] if "{" in self.path else []),
            *(["401", "403"] if rule_of(type(self.view)) is not Rule.PUBLIC else []),
            *(["413", "415"] if has_body else []),
        ]


def close_bodies(result: dict[str, Any], **_: Any) -> dict[str, Any]:
    """A postprocessing hook. `private.read` refuses a body with a field that it does not know."""
    shapes = result["components"]["schemas"]
    for operations in result["paths"].values():
        for operation in operations.values():
            for body in operation.get("requestBody", {}).get("content", {}).values():
                shapes[body["schema"]["$ref"].rpartition("/")[2]]["additionalProperties"] = False
    return result

"""Django's WSGI handler, for requests in UTF-8 only."""

import codecs
import re
from typing import Any

from django.core.handlers.wsgi import WSGIHandler
from django.http import JsonResponse
from django.utils.http import parse_header_parameters


class Utf8Handler(WSGIHandler):
    """Django decodes with any codec that a header names, such as `hex` or `zlib`, before any middleware."""

    def __call__(self, environ: Any, start_response: Any) -> Any:
        media_types = (environ.get("CONTENT_TYPE", ""), *environ.get("HTTP_ACCEPT", "").split(","))
        # `name*=` has a character set of its own.
        if not any(re.search(r"\*\s*=", each) for each in media_types) and _is_utf8(media_types[0]):
            return super().__call__(environ, start_response)
        refusal = JsonResponse({"detail": "The only character set that a request may name is UTF-8."})
        start_response("400 Bad Request", list(refusal.items()))
        return [refusal.content]


def _is_utf8(content_type: str) -> bool:
    try:
        _, parameters = parse_header_parameters(content_type)
        return codecs.lookup(parameters.get("charset", "utf-8")).name in ("utf-8", "ascii")
    except (LookupError, ValueError):
        return False

"""What holds for every request that changes something: it is of a bounded size, and it acts once."""

from collections.abc import Callable
from hashlib import sha256
from typing import Any

from django.conf import settings
from django.http import HttpRequest, HttpResponseBase
from django.utils.crypto import salted_hmac

from league.http.access import account_of
from league.http.problems import problem
from league.ledger.log import Origin

_FORMS = ("multipart/form-data", "application/x-www-form-urlencoded")


def bounded_bodies(
    get_response: Callable[[HttpRequest], HttpResponseBase],
) -> Callable[..., HttpResponseBase]:
    """Middleware. Django's own limit leaves out uploaded files."""

    def bounded(request: HttpRequest) -> HttpResponseBase:
        if (length := request.META.get("CONTENT_LENGTH") or "").isdecimal():
            if len(length) > 12 or int(length) > settings.DATA_UPLOAD_MAX_MEMORY_SIZE:
                limit = settings.DATA_UPLOAD_MAX_MEMORY_SIZE // 2**20
                return problem(request, 413, f"A request, with any file in it, may be {limit} MiB at most.")
            # Read now, so that it can be parsed and still be there for `origin_of`.
            _ = request.body
        return get_response(request)

    return bounded


def origin_of(request: Any) -> Origin:
    """A form's hidden `key` or the `Idempotency-Key` header, sent again with the same content, acts once.

    The content counts because a browser's Back button offers the same form for something else. It goes
    through a keyed hash, since it may be a sealed lineup.
    """
    actor, request = account_of(request).actor, getattr(request, "_request", request)
    key = request.headers.get("Idempotency-Key") or request.POST.get("key")
    if not key:
        return Origin(actor)
    return Origin(actor, salted_hmac("command", repr((key, request.path, _content(request)))).hexdigest())


def _content(request: HttpRequest) -> object:
    if request.content_type not in _FORMS:
        return request.body
    uploads = [file for _, files in request.FILES.lists() for file in files]
    files = [sha256(b"".join(file.chunks())).hexdigest() for file in uploads]
    for file in uploads:
        file.seek(0)
    return sorted(each for each in request.POST.lists() if each[0] != "csrfmiddlewaretoken"), files

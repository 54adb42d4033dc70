"""A refusal in the form that its reader expects: a page, or JSON."""

import re

from django.http import HttpRequest, HttpResponse, JsonResponse
from django.shortcuts import render

_HEADINGS = {
    400: "That does not make sense",
    403: "That is not open to you",
    404: "Nothing is here",
    409: "Something has changed",
    413: "That is too large",
    429: "Not so fast",
    500: "Something went wrong",
    503: "Not just now",
}


def is_api(request: HttpRequest) -> bool:
    return request.path.startswith("/api/")


def problem(request: HttpRequest, status: int, detail: str) -> HttpResponse:
    if is_api(request):
        return JsonResponse({"detail": detail}, status=status)
    context = {"heading": _HEADINGS[status], "detail": detail}
    return render(request, "pages/problem.html", context, status=status)


def sentence(refusal: str) -> str:
    """The services word their refusals for the middle of a line."""
    begins_with_a_file = re.match(r"\S+\.\w", refusal)
    first = refusal[:1] if begins_with_a_file else refusal[:1].upper()
    return first + refusal[1:] + ("" if refusal.endswith((".", "?")) else ".")

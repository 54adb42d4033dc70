"""What every page is made from."""

from collections.abc import Callable, Iterator
from contextlib import contextmanager
from functools import wraps
from typing import Any

from django.forms import BaseForm, ValidationError
from django.http import HttpRequest, HttpResponse, HttpResponseBase
from django.utils.http import url_has_allowed_host_and_scheme
from django.views.decorators.http import require_http_methods, require_safe
from rest_framework.exceptions import APIException, Throttled

from engine.errors import Rejected
from league.http.access import Rule, open_to
from league.http.caching import View, until_the_league_changes
from league.http.problems import problem, sentence
from league.ledger.refusals import Conflict, Invalid

CONFLICT = "conflict"


class _TooSoon(ValidationError):
    def __init__(self, refusal: Throttled) -> None:
        super().__init__(str(refusal.detail))
        self.seconds = _wait_for(refusal)


def page(view: View) -> Callable[..., HttpResponseBase]:
    """Public, and the same for every reader."""
    return open_to(Rule.PUBLIC)(require_safe(until_the_league_changes(_explaining(view))))


def uncached_page(view: View) -> Callable[..., HttpResponseBase]:
    return open_to(Rule.PUBLIC)(require_safe(_explaining(view)))


def page_for(rule: Rule, methods: str = "GET HEAD POST") -> Callable[[View], Callable[..., HttpResponseBase]]:
    """A page that depends on its reader, or takes a form."""
    return lambda view: open_to(rule)(require_http_methods(methods.split())(_explaining(view)))


def posted(request: HttpRequest, action: str | None = None) -> Any:
    """A form's data, if it was sent, and by a button with that `action` if one is named."""
    return request.POST if request.method == "POST" and action in (None, request.POST.get("action")) else None


def local_address(given: str) -> str | None:
    """Where a form or a link asks to go next, unless that is off this site."""
    is_local = given.startswith("/") and given.isprintable() and url_has_allowed_host_and_scheme(given, None)
    return given if is_local else None


@contextmanager
def refusals_on(form: BaseForm) -> Iterator[None]:
    """Puts a service's refusal on a form that has been validated, each problem beside its field."""
    try:
        yield
    except Throttled as refusal:
        form.add_error(None, _TooSoon(refusal))
    except Rejected as rejection:
        by_field = rejection.fields if isinstance(rejection, Invalid) else {"": rejection.problems}
        for field, problems in by_field.items():
            for each in problems:
                shown = field in form.fields and not form[field].is_hidden
                code = CONFLICT if isinstance(rejection, Conflict) else None
                form.add_error(field if shown else None, ValidationError(sentence(each), code))


def with_any_wait(response: HttpResponse, *forms: BaseForm) -> HttpResponse:
    """Makes the reply a 429 if `refusals_on` has put a rate limit on any of its forms."""
    for form in forms:
        for error in form.non_field_errors().as_data():
            if isinstance(error, _TooSoon):
                response.status_code, response["Retry-After"] = 429, error.seconds
    return response


def _wait_for(refusal: Throttled) -> int:
    return getattr(refusal, "wait", None) or 1


def _explaining(view: View) -> View:
    """Pages refuse with the API's exceptions, so that both can use the same look-ups and limits."""

    @wraps(view)
    def explained(request: HttpRequest, **arguments: Any) -> HttpResponse:
        try:
            return view(request, **arguments)
        except Rejected as rejection:
            return problem(request, 409 if isinstance(rejection, Conflict) else 400, sentence(str(rejection)))
        except APIException as refusal:
            response = problem(request, refusal.status_code, str(refusal.detail))
            if isinstance(refusal, Throttled):
                response["Retry-After"] = _wait_for(refusal)
            return response

    return explained

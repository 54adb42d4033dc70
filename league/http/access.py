"""Who may use which route. Every rule is here, and one middleware applies them to pages and the API alike."""

from collections.abc import Callable, Mapping
from enum import Enum
from typing import Any, TypeVar

from django.contrib.auth.views import redirect_to_login
from django.http import HttpRequest, HttpResponse, HttpResponseBase
from django.utils.cache import add_never_cache_headers
from django_htmx.http import HttpResponseClientRedirect

from league.accounts.models import Account
from league.accounts.queries import holder_of, teams_of
from league.http.problems import is_api, problem

Routed = TypeVar("Routed")


class Rule(Enum):
    """Each value says who is let in."""

    PUBLIC = "anyone"
    SIGNED_IN = "anyone with an account"
    ADMINISTRATOR = "administrators"
    STAFF = "staff"
    OFFICIAL = "administrators and staff"
    # Of the team whose ID the route has as `team`. No role stands in for it: what an owner sees is sealed.
    OWNER = "the team's owner"

    def admits(self, account: Account, arguments: Mapping[str, Any]) -> bool:
        match self:
            case Rule.PUBLIC | Rule.SIGNED_IN:
                return True
            case Rule.ADMINISTRATOR:
                return account.is_administrator
            case Rule.STAFF:
                return account.is_staff
            case Rule.OFFICIAL:
                return account.is_administrator or account.is_staff
            case Rule.OWNER:
                return teams_of(account).filter(pk=arguments["team"]).exists()


def open_to(rule: Rule) -> Callable[[Routed], Routed]:
    """Declares the rule of a view function or class. A route without one is closed to everybody."""

    def declare(view: Any) -> Any:
        view.rule = rule
        return view

    return declare


def rule_of(view: Callable[..., Any]) -> Rule | None:
    return getattr(getattr(view, "view_class", view), "rule", None) or getattr(view, "rule", None)


def account_of(request: Any) -> Account:
    """Behind any rule but the public one."""
    account: Account = request.user
    return account


def bearer_token(request: Any) -> str:
    """Empty if the request has none."""
    scheme, _, token = str(request.headers.get("Authorization", "")).partition(" ")
    return token.strip() if scheme.lower() == "bearer" else ""


class AccessMiddleware:
    def __init__(self, get_response: Callable[[HttpRequest], HttpResponseBase]) -> None:
        self.get_response = get_response

    def __call__(self, request: HttpRequest) -> HttpResponseBase:
        response = self.get_response(request)
        if request.resolver_match and rule_of(request.resolver_match.func) is not Rule.PUBLIC:
            add_never_cache_headers(response)
        return response

    def process_view(
        self, request: HttpRequest, view: Callable[..., Any], _: object, arguments: Mapping[str, Any]
    ) -> HttpResponse | None:
        rule = rule_of(view)
        if rule is None:
            return problem(request, 403, "This route declares no rule, so it is closed.")
        # A public reply is shared by all readers, so it must not so much as look at the session.
        if rule is Rule.PUBLIC:
            return None
        if (account := _caller(request)) is None:
            return _ask_to_sign_in(request)
        request.user = account
        return (
            None if rule.admits(account, arguments) else problem(request, 403, f"This is for {rule.value}.")
        )


def _caller(request: HttpRequest) -> Account | None:
    """The API takes no cookie, so it needs no defence against requests forged by other sites."""
    if is_api(request):
        return holder_of(token) if (token := bearer_token(request)) else None
    return request.user if request.user.is_authenticated else None


def _ask_to_sign_in(request: HttpRequest) -> HttpResponse:
    if is_api(request):
        refusal = problem(request, 401, "Send a valid API token, as `Authorization: Bearer TOKEN`.")
        refusal["WWW-Authenticate"] = "Bearer"
        return refusal
    redirect = redirect_to_login(request.get_full_path())
    # htmx would put the sign-in page in the place of a fragment.
    return HttpResponseClientRedirect(redirect.url) if "HX-Request" in request.headers else redirect

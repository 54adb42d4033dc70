"""Every route, with every method, as every role. What to expect is worked out from the path alone."""

import re
from functools import cache
from uuid import uuid4

import pytest
from django.contrib.auth.backends import ModelBackend
from django.core.handlers.wsgi import WSGIHandler, WSGIRequest
from django.http import HttpResponse
from django.test import Client
from django.urls import resolve
from django.utils.deprecation import MiddlewareMixin

from league.accounts.queries import holder_of
from league.bench.addresses import routes
from league.http.access import AccessMiddleware, rule_of
from league.teams.services import register_team
from tests.league.people import Caller, person

METHODS = ("GET", "HEAD", "OPTIONS", "POST", "PUT", "PATCH", "DELETE")
SIGNED_IN = {"newcomer", "owner", "rival", "staff", "administrator"}
ANYONE = SIGNED_IN | {"anonymous"}

# The first that matches counts. A page and its API route are matched alike, without `api/v1/`.
WHO_MAY = {
    r"account/(sign-in|sign-out|set-up|invitation|reset)/": ANYONE,
    r"account/": SIGNED_IN,
    r"office/(rulesets|lab|news|designs)/": {"staff"},
    r"office/(console/|seasons/<id:pk>/weeks/<id:week>/)?$": {"administrator", "staff"},
    r"office/": {"administrator"},
    r".*garage/.*<\w+:team>": {"owner"},
    r"garage/$": SIGNED_IN,
    r".*(account|office|garage)": set(),
    r"": ANYONE,
}
_SAMPLES = {"id": "1", "int": "1", "uuid": str(uuid4())}
_LET_IN = 299


class StopAtTheView(MiddlewareMixin):
    """The last middleware: whoever gets this far was let in, and nothing is changed by asking."""

    def process_view(self, *_):
        return HttpResponse(status=_LET_IN)


@pytest.fixture
def ask(db, settings, monkeypatch):
    """The status of a client's request, through all the middleware.

    There are thousands, so each caller is looked up once, and no refusal is drawn as a page.
    """
    settings.MIDDLEWARE = [*settings.MIDDLEWARE, f"{__name__}.StopAtTheView"]
    settings.MIDDLEWARE.remove("whitenoise.middleware.WhiteNoiseMiddleware")
    settings.SESSION_ENGINE = "django.contrib.sessions.backends.cache"
    monkeypatch.setattr("league.http.access.holder_of", cache(holder_of))
    monkeypatch.setattr(ModelBackend, "get_user", staticmethod(cache(ModelBackend().get_user)))
    monkeypatch.setattr("league.http.problems.render", lambda *_, status: HttpResponse(status=status))
    handler = WSGIHandler()

    def status(client, method, address):
        request = WSGIRequest(client._base_environ(REQUEST_METHOD=method, PATH_INFO=address))
        request._dont_enforce_csrf_checks = True
        return handler.get_response(request).status_code

    return status


def address_of(route, team):
    def sample(argument):
        return str(team.id) if argument[2] == "team" else _SAMPLES.get(argument[1], "sample")

    return "/" + re.sub(r"<(?:(\w+):)?(\w+)>", sample, route)


def expected_status(route, role):
    tail = route.removeprefix("api/v1/")
    if role in next(roles for pattern, roles in WHO_MAY.items() if re.match(pattern, tail)):
        return _LET_IN
    if role == "anonymous":
        return 401 if route.startswith("api/") else 302
    return 403


def test_every_route_declares_a_rule():
    assert [route for route, view in routes() if rule_of(view) is None] == []


@pytest.mark.slow
def test_every_route_lets_in_exactly_its_roles_by_every_method(ask):
    team = register_team("Ours")
    clients = {
        "anonymous": Client(),
        "newcomer": Caller(person("newcomer")),
        "owner": Caller(person("owner", owns=[team])),
        "rival": Caller(person("rival", owns=[register_team("Theirs")])),
        "staff": Caller(person("staff", is_staff=True)),
        "administrator": Caller(person("administrator", is_administrator=True)),
    }
    wrong = set()
    for route, view in routes():
        address = address_of(route, team)
        assert resolve(address).func is view, f"{address} does not lead to {route}"
        for role, client in clients.items():
            expected = expected_status(route, role)
            for method in METHODS:
                if (status := ask(client, method, address)) != expected:
                    wrong.add(f"{route} as {role}: {status}, not {expected}")
    assert not wrong, "\n".join(sorted(wrong))


def test_a_route_without_a_rule_is_closed_even_to_an_administrator(db, rf):
    request = rf.get("/api/undeclared/")
    request.user = person("administrator", is_administrator=True)
    refusal = AccessMiddleware(None).process_view(request, lambda request: HttpResponse(), (), {})
    assert refusal.status_code == 403


def test_a_session_does_not_open_the_api_nor_a_token_a_page(db):
    caller = Caller(person("newcomer"))
    with_cookie, with_token = Client(), Client(**caller.defaults)
    with_cookie.cookies = caller.cookies

    assert [each.get("/account/").status_code for each in (with_cookie, with_token)] == [200, 302]
    assert [each.get("/api/v1/account/").status_code for each in (with_cookie, with_token)] == [401, 200]

import pytest
from django.contrib.sessions.models import Session
from django.db import OperationalError
from django.utils.html import escape

from league.office import teams
from tests.league.people import Caller, person


def raising(error):
    def fail(*_, **__):
        raise error("something sealed")

    return fail


@pytest.fixture
def admin(world):
    caller = Caller(person("admin", is_administrator=True))
    caller.raise_request_exception = False
    return caller


@pytest.mark.parametrize(("error", "status"), [(OperationalError, 503), (KeyError, 500)])
def test_an_outage_is_told_from_a_fault_of_ours(admin, monkeypatch, error, status):
    monkeypatch.setattr(teams, "register", raising(error))
    team = {"name": "Anvil", "colour": "#123456"}
    api, page = admin.send("POST", "office/teams/", team), admin.post("/office/teams/new/", team)

    assert (api.status_code, page.status_code, "Retry-After" in api) == (status, status, status == 503)
    assert escape(api.json()["detail"]) in page.text
    assert "something sealed" not in api.text + page.text


def test_a_session_that_cannot_be_saved_is_not_blamed_on_the_request(admin, monkeypatch):
    monkeypatch.setattr(Session, "save", raising(OperationalError))
    assert admin.post("/office/teams/new/", {"name": "Anvil", "colour": "#123456"}).status_code == 503

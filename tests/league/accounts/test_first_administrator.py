import json
import os
from datetime import timedelta

import pytest

from league.accounts.links import set_up_link
from league.accounts.models import Account
from league.cli import server
from tests.league.accounts.support import (
    ANOTHER,
    PASSWORD,
    errors,
    is_signed_in,
    link_in,
    post,
    sign_in,
    token_of,
    twice,
)


@pytest.fixture
def serve(db, twl, monkeypatch, settings):
    """`twl serve`, as far as the point where it would listen."""
    settings.TWL_SITE_URL, settings.REDIS_URL = "http://127.0.0.1:8000", "unused"
    monkeypatch.setenv("TWL_SITE_URL", "")
    monkeypatch.setattr(server.Granian, "serve", lambda self: None)
    monkeypatch.setattr(server.connection, "close", lambda: None)
    monkeypatch.setattr(server.multiprocessing, "set_start_method", lambda *_, **__: None)
    for step in ("migrate", "require_free_port"):
        monkeypatch.setattr(f"league.cli.commands.serve.{step}", lambda *_: None)
    return lambda: twl("serve", "--port", 8123)


@pytest.mark.slow
def test_serve_prints_a_link_that_works_until_there_is_an_administrator(serve, client):
    link = link_in(serve().err)
    assert link.startswith("http://127.0.0.1:8123/account/set-up/")
    assert os.environ["TWL_SITE_URL"] == "http://127.0.0.1:8123"
    assert "no administrator yet" in client.get("/account/sign-in/").text

    assert client.post(link, {"email": "First@Example.test", **twice(PASSWORD)}).url == "/account/"
    first = Account.objects.get()
    assert (first.email, first.is_administrator, first.is_staff) == ("first@example.test", True, True)
    assert is_signed_in(client)

    assert client.get(link).status_code == 404
    late = post("account/set-up/", token=token_of(link), email="late@example.test", password=PASSWORD)
    assert (late.status_code, Account.objects.count()) == (400, 1)
    assert "set-up" not in serve().err


def test_a_site_address_that_is_set_is_kept(serve, monkeypatch, settings):
    settings.TWL_SITE_URL = "http://league.example"
    monkeypatch.setenv("TWL_SITE_URL", settings.TWL_SITE_URL)
    assert link_in(serve().err).startswith("http://league.example/account/")


def test_set_up_needs_a_whole_and_recent_link(db, clock):
    token, details = token_of(set_up_link()), {"email": "first@example.test", "password": PASSWORD}
    assert post("account/set-up/", token=token[:-1], **details).status_code == 400
    clock.now += timedelta(days=1)
    assert post("account/set-up/", token=token, **details).status_code == 400
    assert post("account/set-up/", token=token_of(set_up_link()), **details).json()["is_administrator"]


def test_set_up_shows_every_problem_and_keeps_all_but_the_password(db, client):
    reply = client.post(set_up_link(), {"email": "nowhere", "name": "<b>Chair</b>", **twice("password123")})
    assert errors(reply) == {
        "email": "'nowhere' is not an email address.",
        "password": "This password is too common.",
    }
    assert 'value="&lt;b&gt;Chair&lt;/b&gt;"' in reply.text
    assert "password123" not in reply.text


def test_set_up_cannot_take_over_an_accepted_account(owner):
    reply = post("account/set-up/", token=token_of(set_up_link()), email=owner.email, password=ANOTHER)
    assert list(reply.json()["fields"]) == ["email"]
    assert sign_in(owner).status_code == 201


def test_the_command_makes_the_first_administrator_and_lets_one_back_in(db, twl, client, monkeypatch):
    monkeypatch.setattr("league.cli.commands.administrator.migrate", lambda: None)
    assert twl("administrator", "nowhere").status == 2

    client.post(link_in(twl("administrator", "first@example.test").out), twice(PASSWORD))
    first = Account.objects.get(is_administrator=True, is_staff=True)
    link = json.loads(twl("administrator", first.email, "--json").out)["link"]
    assert sign_in(first).status_code == 201

    client.post(link, twice(ANOTHER))
    assert [sign_in(first, each).status_code for each in (PASSWORD, ANOTHER)] == [400, 201]

from datetime import timedelta

from django.http import HttpResponse

from league.accounts.services import account_for
from league.http.accounts import and_then
from tests.league.accounts.support import (
    ANOTHER,
    PASSWORD,
    errors,
    is_signed_in,
    link_in,
    opens_the_api,
    post,
    sign_in,
    token_of,
    twice,
)
from tests.league.people import Caller


def test_a_reset_works_once_and_ends_sessions_tokens_and_a_lockout(owner, outbox, client):
    elsewhere, token = Caller(owner), sign_in(owner).json()["token"]
    assert [sign_in(owner, "wrong").status_code for _ in range(6)][-1] == 429
    client.post("/account/reset/", {"email": owner.email.upper()})
    link = link_in(outbox[0].body)
    assert opens_the_api(token)

    assert "too similar" in errors(client.post(link, twice(owner.email)))["password"]
    client.post(link, twice(ANOTHER))
    assert (is_signed_in(client), is_signed_in(elsewhere), opens_the_api(token)) == (True, False, False)
    assert [sign_in(owner, each).status_code for each in (PASSWORD, ANOTHER)] == [400, 201]
    assert post("account/reset/confirm/", token=token_of(link), password=PASSWORD).status_code == 400


def test_a_reset_link_lasts_an_hour(owner, outbox, clock, client):
    post("account/reset/", email=owner.email)
    link = link_in(outbox[0].body)
    clock.now += timedelta(minutes=59)
    assert client.get(link).status_code == 200
    clock.now += timedelta(minutes=1)
    assert client.get(link).status_code == 404


def test_asking_for_a_reset_reveals_nothing_and_is_limited(owner, outbox, clock):
    pending = account_for("pending@example.test")
    emails = (owner.email, "nobody@example.test", pending.email, owner.email, owner.email)
    replies = [post("account/reset/", email=email) for email in emails]
    assert {(reply.status_code, reply.content) for reply in replies} == {(202, b"")}
    assert [link_in(mail.body).split("/")[-3] for mail in outbox] == ["reset", "invitation"]
    assert post("account/reset/", email="nobody@example.test")["Retry-After"] == "900"

    for n in range(8):
        clock.now += timedelta(minutes=2)
        assert post("account/reset/", f"192.0.2.{n}", email=owner.email).status_code == 202
    assert sum(mail.to == [owner.email] for mail in outbox) == 5


def test_work_after_a_reply_waits_until_it_is_closed(monkeypatch):
    done = []
    monkeypatch.setattr(HttpResponse, "close", lambda self: done.append("closed"))
    reply = and_then(HttpResponse(), lambda: done.append("job"))
    assert done == []
    reply.close()
    assert done == ["job", "closed"]


def test_changing_the_password_keeps_only_the_session_that_did_it(owner):
    here, elsewhere = Caller(owner), Caller(owner)
    refused = here.post("/account/password/", {"current_password": "wrong", **twice("short", "new_password")})
    assert errors(refused).keys() == {"current_password", "new_password"}

    here.post("/account/password/", {"current_password": PASSWORD, **twice(ANOTHER, "new_password")})
    assert (is_signed_in(here), is_signed_in(elsewhere), owner.tokens.count()) == (True, False, 0)
    assert sign_in(owner, ANOTHER).status_code == 201


def test_changing_the_password_keeps_only_the_token_that_did_it(owner):
    here, elsewhere = Caller(owner), Caller(owner)
    change = {"current_password": PASSWORD, "new_password": ANOTHER}
    assert here.send("POST", "account/password/", change).status_code == 204
    assert [each.get("/api/v1/account/").status_code for each in (here, elsewhere)] == [200, 401]
    assert [here.send("POST", "account/password/", change).status_code for _ in range(6)] == [400] * 5 + [429]

import re

import pytest

from engine.errors import Refused
from league.accounts import tokens
from league.accounts.passwords import change_password
from tests.league.accounts.support import (
    ANOTHER,
    PASSWORD,
    errors,
    opens_the_api,
    post,
    sign_in,
    tables_holding,
)
from tests.league.people import Caller


def make(caller, label="Script", key="once"):
    return re.search(r"twl_\w+", caller.post("/account/tokens/", {"label": label, "key": key}).text)[0]


def test_a_double_click_makes_one_token_which_is_shown_and_not_stored(owner):
    caller = Caller(owner)
    secret = make(caller)
    assert make(caller) == secret != make(caller, key="another")
    assert owner.tokens.filter(label="Script").count() == 2
    assert opens_the_api(secret)
    assert tables_holding(secret.removeprefix("twl_")) == []
    assert secret not in caller.get("/account/tokens/").text + caller.get("/api/v1/account/tokens/").text


def test_a_revoked_token_is_not_revived_by_repeating_its_request(owner):
    caller = Caller(owner)
    secret = make(caller)
    caller.post(f"/account/tokens/{owner.tokens.get(label='Script').pk}/revoke/")
    assert make(caller) != secret
    assert not opens_the_api(secret)


def test_tokens_are_listed_and_revoked_only_by_their_holder(owner, office):
    issued, caller = sign_in(owner).json(), Caller(owner)
    assert issued["id"] in [each["id"] for each in caller.get("/api/v1/account/tokens/").json()["results"]]
    assert len(office.get("/api/v1/account/tokens/").json()["results"]) == 1

    office.post(f"/account/tokens/{issued['id']}/revoke/")
    assert office.send("DELETE", f"account/tokens/{issued['id']}/").status_code == 404
    assert opens_the_api(issued["token"])
    assert caller.send("DELETE", f"account/tokens/{issued['id']}/").status_code == 204
    assert not opens_the_api(issued["token"])


def test_labels_and_the_number_of_tokens_are_bounded(owner, monkeypatch):
    reply = post("account/sign-in/", email=owner.email, password=PASSWORD, label="x" * 61)
    assert list(reply.json()["fields"]) == ["label"]
    monkeypatch.setattr(tokens, "MAX_TOKENS", 1)
    assert "revoke one" in errors(Caller(owner).post("/account/tokens/", {"label": "More"}))["__all__"]


def test_a_request_that_a_new_password_overtakes_gets_no_token(owner):
    change_password(owner, PASSWORD, ANOTHER, source="")
    with pytest.raises(Refused, match="has just been changed"):
        tokens.issue_token(owner, "Too late")

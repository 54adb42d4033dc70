from contextlib import suppress
from datetime import timedelta

import pytest
from django.db import transaction

from engine.errors import Refused
from league.accounts.models import Account
from league.accounts.services import account_for, invite
from league.teams.services import register_team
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


def test_an_address_has_one_account_whatever_its_case(outbox):
    account = account_for(" New@Example.test ")
    assert account == account_for("new@example.TEST")
    assert (account.is_pending, outbox) == (True, [])


@pytest.mark.parametrize(
    "email",
    ["", "nowhere", "a@b.test\nBcc: c@d.test", '"a\x01"@b.test', "a@b.test, c@d.test", f"{'a' * 250}@b.test"],
)
def test_a_malformed_address_is_refused(email):
    with pytest.raises(Refused, match="not an email address"):
        account_for(email)


def test_an_invitation_is_sent_only_if_its_transaction_commits(
    db, mailoutbox, django_capture_on_commit_callbacks
):
    with django_capture_on_commit_callbacks(execute=True):
        with suppress(Refused), transaction.atomic():
            invite(account_for("undone@example.test"))
            raise Refused("a later row is bad")
        link = invite(account_for("kept@example.test"))
        assert mailoutbox == []
    assert [(mail.to, link_in(mail.body)) for mail in mailoutbox] == [(["kept@example.test"], link)]


def test_a_double_click_invites_once_and_the_link_works_once(office, outbox, client):
    form = {"email": "new@example.test", "is_staff": "on", "key": "once"}
    links = {link_in(office.post("/office/people/", form).text) for _ in range(2)}
    (link,) = links
    assert [link_in(mail.body) for mail in outbox] == [link]
    assert "has an account already" in errors(office.post("/office/people/", form | {"key": "new"}))["email"]
    assert "Pending" in office.get("/office/people/").text

    assert "no-store" in client.get(link)["Cache-Control"]
    assert errors(client.post(link, {"password": PASSWORD, "again": ANOTHER})).keys() == {"again"}
    client.post(link, {"name": "Scrutineer", **twice(PASSWORD)})
    assert is_signed_in(client)
    assert client.post(link, twice(ANOTHER)).status_code == 404
    assert sign_in(Account.objects.get(name="Scrutineer", is_staff=True)).status_code == 201


def test_an_invitation_expires_and_can_be_sent_again(office, outbox, clock):
    invited = office.send("POST", "office/accounts/", {"email": "new@example.test"}).json()
    clock.now += timedelta(days=7)
    assert post("account/invitation/", token=token_of(invited["link"]), password=PASSWORD).status_code == 400

    link = office.send("POST", f"office/accounts/{invited['id']}/invitation/").json()["link"]
    assert link_in(outbox[1].body) == link
    assert post("account/invitation/", token=token_of(link), password=PASSWORD).json()["is_pending"] is False


def test_a_link_opens_only_its_own_account(outbox, owner):
    _, _, signed = token_of(invite(account_for("new@example.test"))).partition(".")
    for token in (f"{owner.actor}.{signed}", signed, "é"):
        assert post("account/invitation/", token=token, password=ANOTHER).status_code == 400


def test_an_administrator_has_no_way_into_an_accepted_account(office, outbox, owner):
    assert office.send("POST", f"office/accounts/{owner.pk}/invitation/").status_code == 409
    assert "/account/reset/" not in office.post(f"/office/people/{owner.pk}/invite/", follow=True).text
    assert office.send("POST", "office/accounts/", {"email": owner.email}).status_code == 400
    change = {"is_administrator": False, "is_staff": True, "revision": 1, "email": "mine@example.test"}
    assert list(office.send("PUT", f"office/accounts/{owner.pk}/roles/", change).json()["fields"]) == [
        "email"
    ]
    assert outbox == []


def test_the_email_names_the_teams_as_plain_text(outbox):
    account = account_for("new@example.test")
    register_team("Nuts & <Bolts>", owner=account.actor)
    invite(account)
    assert "You own Nuts & <Bolts>." in outbox[0].body

from datetime import timedelta

from django.core.cache import cache
from django.test import Client

from league.accounts.services import account_for
from league.teams.services import register_team
from tests.league.accounts.support import (
    ANOTHER,
    PASSWORD,
    errors,
    is_signed_in,
    member,
    post,
    sign_in,
    tables_holding,
)
from tests.league.people import Caller

PAGE = "/account/sign-in/"


def test_signing_in_returns_only_to_this_site_and_signing_out_takes_a_post(owner, client):
    form = {"email": owner.email.upper(), "password": PASSWORD}
    assert client.post(client.get("/account/tokens/?a=1").url, form).url == "/account/tokens/?a=1"
    for elsewhere in ("https://else.example/", "//else.example/", "/\\else.example", "javascript:x", "/%0Aa"):
        assert client.post(f"{PAGE}?next={elsewhere}", form).url == "/account/"

    assert (client.get("/account/sign-out/").status_code, is_signed_in(client)) == (405, True)
    client.post("/account/sign-out/")
    assert not is_signed_in(client)


def test_a_form_from_another_site_is_refused(owner):
    reply = Client(enforce_csrf_checks=True).post(PAGE, {"email": owner.email, "password": PASSWORD})
    assert reply.status_code == 403


def test_a_refusal_does_not_say_whether_the_account_exists(owner, client):
    for email in (owner.email, "nobody@example.test", account_for("pending@example.test").email):
        reply = client.post(PAGE, {"email": email, "password": ANOTHER})
        assert errors(reply) == {"__all__": "The email address or the password is wrong."}
        assert (email in reply.text, ANOTHER in reply.text) == (True, False)


def test_the_page_and_the_api_share_one_limit_that_outlives_the_process(owner, client, clock):
    for _ in range(3):
        client.post(PAGE, {"email": owner.email, "password": ANOTHER})
    clock.now += timedelta(minutes=5)
    assert [sign_in(owner, ANOTHER).status_code for _ in range(2)] == [400, 400]
    cache.clear()

    page = client.post(PAGE, {"email": owner.email, "password": PASSWORD})
    for reply in (page, sign_in(owner)):
        assert (reply.status_code, reply["Retry-After"]) == (429, "600")
    assert errors(page) == {"__all__": "Too many attempts. Try again in 10 minutes."}
    assert sign_in(owner, source="192.0.2.1").status_code == 201
    clock.now += timedelta(minutes=10)
    assert sign_in(owner).status_code == 201


def test_guesses_at_one_account_from_many_places_are_limited(owner):
    assert {sign_in(owner, ANOTHER, f"192.0.2.{n}").status_code for n in range(20)} == {400}
    assert sign_in(owner).status_code == 429
    assert sign_in(member("other")).status_code == 201


def test_guesses_at_many_accounts_from_one_place_are_limited(owner, client):
    for n in range(20):
        assert post("account/sign-in/", email=f"guess{n}@example.test", password=ANOTHER).status_code == 400
        if n == 10:
            assert sign_in(owner).status_code == 201
    disguised = client.post(
        PAGE, {"email": owner.email, "password": PASSWORD}, HTTP_X_FORWARDED_FOR="192.0.2.1"
    )
    assert disguised.status_code == 429
    assert tables_holding("guess1") == tables_holding("127.0.0.1") == []


def test_the_hub_leads_each_role_to_its_work(office):
    def hub(name, **roles):
        return Caller(member(name, **roles)).get("/account/").text

    assert "Ask an administrator" in hub("newcomer")
    assert "Nuts &amp; Bolts" in hub("owner", owns=[register_team("Nuts & Bolts")])
    staff = hub("staff", is_staff=True)
    assert ("/office/rulesets/" in staff, "/office/people/" in staff) == (True, False)
    assert "/office/people/" in office.get("/account/").text

from django.contrib.sessions.models import Session

from league.accounts.attempts import attempts_on
from league.accounts.services import invite_newcomer
from league.ledger.models import LedgerEntry
from league.ledger.queries import current_edition
from league.teams.models import TeamProfile
from league.teams.services import register_team
from tests.league.accounts.support import ANOTHER, PASSWORD, errors, member, post, sign_in, tables_holding
from tests.league.people import Caller


def test_people_are_listed_with_their_teams(office, owner):
    team = register_team("<i>Cogs</i>", owner=owner.actor)
    assert "&lt;i&gt;Cogs&lt;/i&gt;" in office.get("/office/people/").text
    first = office.get("/api/v1/office/accounts/?limit=1").json()
    (listed,) = office.get(first["next"]).json()["results"]
    assert (listed["email"], listed["teams"]) == (owner.email, [{"id": team.id, "name": "<i>Cogs</i>"}])
    assert listed == office.get(f"/api/v1/office/accounts/{owner.pk}/").json()


def test_a_change_of_roles_from_a_stale_view_is_a_conflict(office, owner):
    page, route = f"/office/people/{owner.pk}/", f"office/accounts/{owner.pk}/roles/"
    assert [office.post(page, {"is_staff": "on", "revision": 1}).status_code for _ in range(2)] == [302, 302]
    stale = {"is_administrator": True, "is_staff": False, "revision": 1}
    assert office.send("PUT", route, stale).status_code == 409

    reply = office.post(page, {"is_administrator": "on", "revision": 1})
    assert "Someone else has changed" in errors(reply)["__all__"]
    assert 'name="revision" value="2"' in reply.text
    assert office.send("PUT", route, stale | {"revision": 2}).json()["is_administrator"]


def test_the_last_administrator_who_can_sign_in_stays(office, outbox):
    page = f"/office/people/{office.account.pk}/"
    invite_newcomer("pending@example.test", is_administrator=True)
    assert "needs an administrator" in errors(office.post(page, {"revision": 1}))["__all__"]
    assert office.send("DELETE", f"office/accounts/{office.account.pk}/").status_code == 400
    assert office.send("POST", "account/erase/", {"password": PASSWORD}).status_code == 400

    member("successor", is_administrator=True)
    assert office.post(page, {"revision": 1}).url == "/account/"
    assert office.get("/office/people/").status_code == 403


def test_a_new_name_is_cleaned_and_retires_cached_pages(office):
    edition = current_edition()
    assert office.send("PATCH", "account/", {"name": " The\nchair "}).json()["name"] == "The chair"
    assert current_edition() != edition
    assert "unprintable" in errors(office.post("/account/", {"name": "a\x07"}))["name"]


def test_erasure_leaves_no_trace_but_an_opaque_id_in_a_whole_ledger(world, office, outbox, twl):
    team = world.team("Cogs")
    leaving = member("vanishing", owns=[team])
    caller, _ = Caller(leaving), Caller(leaving)
    post("account/reset/", email=leaving.email)
    sign_in(leaving, ANOTHER, "192.0.2.1")
    entries = list(LedgerEntry.objects.values_list())
    assert tables_holding("vanishing") == ["accounts_account"]

    assert errors(caller.post("/account/erase/", {"password": ANOTHER})).keys() == {"password"}
    assert "is erased" in caller.post("/account/erase/", {"password": PASSWORD}).text

    assert tables_holding("vanishing") == []
    assert tables_holding(leaving.actor) == ["ledger_ledgerentry"]
    assert not attempts_on(leaving.email).exists()
    assert [each.pk for each in Session.objects.all()] == [office.session.session_key]
    assert caller.get("/api/v1/account/").status_code == 401
    assert TeamProfile.objects.get(pk=team.id).owner == ""
    assert set(entries) < set(LedgerEntry.objects.values_list())
    assert twl("verify").status == 0


def test_an_administrator_erases_after_seeing_what_it_costs(office, owner):
    register_team("Cogs", owner=owner.actor)
    page, edition = f"/office/people/{owner.pk}/erase/", current_edition()
    assert "Cogs" in office.get(page).text
    assert [office.post(page, {"key": "once"}).url for _ in range(2)] == ["/office/people/"] * 2
    assert office.get(f"/api/v1/office/accounts/{owner.pk}/").status_code == 404
    assert LedgerEntry.objects.latest("sequence").actor == office.account.actor
    assert current_edition() != edition

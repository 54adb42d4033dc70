from base64 import b64encode

import pytest
from django.core.files.uploadedfile import SimpleUploadedFile
from django.template import Context, Template

from engine.errors import Refused
from league.accounts.erasure import erase
from league.audit.rebuild import rebuild_projections
from league.audit.verify import verify_league
from league.designs.models import Application, ApprovedDesign
from league.designs.services import enter_and_approve
from league.ledger.guards import lift_guards
from league.ledger.log import Origin
from league.ledger.models import LedgerEntry
from league.rulesets.queries import rules_of
from league.teams.services import register_robot, register_team
from tests.league.designs.support import Builder, Moderator, frozen, picture
from tests.league.garage.support import Owner, errors_on, said_on
from tests.league.world import at_once


@pytest.fixture
def builder(world):
    return Builder("Owls")


@pytest.fixture
def moderator(db):
    return Moderator()


def test_a_design_is_private_until_it_is_approved(builder, moderator, client):
    robot = builder.robot("Drum")
    builder.refit(robot, tactics={"notes": "xyzzy"})
    entries = LedgerEntry.objects.count()
    assert builder.enter(robot, "A <b>drum</b>\r\n\r\n\r\n  on  wheels")["status"] == "pending"
    (entry,) = moderator.queue()
    assert (entry["description"], entry["division"]) == ("A <b>drum</b>\n\non wheels", "middle")
    review = moderator.get(f"/office/designs/{entry['id']}/").text
    assert "A &lt;b&gt;drum" in review
    assert "xyzzy" not in review + str(entry)

    assert moderator.decide(entry, "return", reason=" \u200b").json()["fields"].keys() == {"reason"}
    assert moderator.decide(entry, "return", reason="Show the <i>guard</i>").status_code == 204
    assert builder.api("GET", f"{robot}design/")["entry"]["reason"] == "Show the <i>guard</i>"
    assert "Show the &lt;i&gt;guard" in builder.page(f"{robot}design/").text
    assert (moderator.queue(), LedgerEntry.objects.count()) == ([], entries)
    assert client.get("/api/v1/designs/").json()["results"] == []
    assert client.get("/designs/1/picture.webp").status_code == 404

    builder.api("POST", f"{robot}design/", {"description": "A <b>drum</b>, guarded"})
    shown = moderator.get(moderator.queue()[0]["picture"]).content
    (design,) = moderator.approve_all()
    assert (builder.status(robot), Application.objects.count()) == ("approved", 0)
    assert client.get("/api/v1/designs/?division=middle").json()["results"] == [design]
    assert client.get("/api/v1/designs/?division=light").json()["results"] == []
    assert client.get(design["picture"]).content == client.get("/designs/1/picture.webp").content == shown
    assert "Drum" in client.get("/designs/").text
    assert "Drum" in client.get("/api/v1/designs/?format=csv").text
    assert "A &lt;b&gt;drum&lt;/b&gt;, guarded" in client.get("/designs/1/").text


def test_a_stale_or_second_decision_is_refused_and_a_repeated_one_acts_once(builder, moderator):
    builder.enter(robot := builder.robot("Drum"))
    (replaced,) = moderator.queue()
    builder.enter(robot, "Another look")
    (returned,) = moderator.queue()
    assert moderator.decide(replaced, "approve").status_code == 409
    assert [moderator.decide(returned, "return", "k", reason="No").status_code for _ in range(2)] == [204] * 2
    assert moderator.decide(returned, "approve").status_code == 409
    assert moderator.decide(returned, "return", reason="Again").status_code == 409

    builder.enter(robot)
    (entry,) = moderator.queue()
    assert [moderator.decide(entry, "approve", "k").json()["id"] for _ in range(2)] == [1, 1]
    for action in ("approve", "return"):
        late = moderator.post(f"/office/designs/{entry['id']}/", {"action": action, "reason": "Late"})
        assert (late.status_code, "decided, replaced or withdrawn" in late.text) == (409, True)
    assert ApprovedDesign.objects.count() == 1


@pytest.mark.slow
def test_of_two_moderators_at_once_one_decides(shared_world):
    builder, first, second = Builder("Owls"), Moderator("first"), Moderator("second")
    builder.enter(robot := builder.robot("Drum"))
    (entry,) = first.queue()
    replies = at_once(
        lambda: first.decide(entry, "approve"), lambda: second.decide(entry, "return", reason="No")
    )
    outcome = (*(reply.status_code for reply in replies), builder.status(robot))
    assert outcome in ((201, 409, "approved"), (409, 204, "returned"))


def test_the_form_gives_every_problem_and_keeps_what_was_typed(builder, moderator):
    robot = builder.robot("Drum")
    route, form = f"{robot}design/", builder.form(f"{robot}design/", "enter", description="Typed <here>")
    assert "needs a picture" in errors_on(builder.press(route, form, expect=400), "picture")

    builder.refit(robot, build={"armour": 30})
    assert "has changed since you looked" in said_on(builder.press(route, form, expect=409))
    assert "cannot be entered yet" in builder.page(route).text
    bad = {"description": "x" * 2001, "picture": b64encode(b"<svg/>").decode()}
    assert builder.refused("POST", route, bad)["fields"].keys() == {"build", "description", "picture"}
    assert "base 64" in str(builder.refused("POST", route, {"description": "x", "picture": "é!"}))

    builder.refit(robot, build={"armour": 6})
    form = builder.form(route, "enter", description="Typed <here>")
    reply = builder.press(route, form | {"picture": SimpleUploadedFile("a.png", b"text")}, expect=400)
    assert "Typed &lt;here&gt;" in reply.text
    for _ in range(2):
        builder.press(route, form | {"picture": SimpleUploadedFile("a.png", picture())})
    assert [(entry["id"], entry["build"]["armour"]) for entry in moderator.queue()] == [
        (Application.objects.get().pk, 6)
    ]


@pytest.mark.slow
def test_entering_is_rate_limited_and_only_for_a_moderated_sport(builder):
    robot = builder.robot("Drum")
    for _ in range(10):
        builder.enter(robot)
    builder.refused("POST", f"{robot}design/", {"description": "More"}, 429)
    assert builder.press(
        f"{robot}design/", builder.form(f"{robot}design/", "enter", description="More"), expect=429
    )["Retry-After"]

    other = builder.api("POST", "robots/?sport=torqestra", {"name": "Plain"})["id"]
    assert "no moderators" in builder.refused("GET", f"robots/{other}/design/", None, 404)["detail"]


@pytest.mark.slow
def test_an_entry_is_erased_by_its_owner_and_hidden_from_the_next(builder, moderator):
    builder.enter(robot := builder.robot("Drum"))
    builder.api("DELETE", f"{robot}design/")
    assert (builder.status(robot), Application.objects.count()) == ("not_entered", 0)

    builder.enter(robot)
    (entry,), heir = moderator.queue(), Owner("heir", builder.team)
    assert heir.api("GET", f"{robot}design/")["entry"] is None
    assert heir.get(f"{heir.home}{robot}design/picture.webp").status_code == 404
    assert (moderator.queue(), moderator.decide(entry, "approve").status_code) == ([], 409)
    erase(builder.account, by=builder.account)
    assert not Application.objects.exists()


def test_the_ledger_vouches_for_an_approval_and_its_picture(db, client):
    ruleset = frozen("cfl")
    robot = register_robot(register_team("Owls"), "Drum", ruleset)
    first, second = (each.build for each in rules_of(ruleset.id).starters[:2])
    with pytest.raises(Refused, match="points"):
        enter_and_approve(robot, ruleset, first | {"armour": 30}, "Too much")
    for _ in range(2):
        design = enter_and_approve(
            robot, ruleset, first, "The <first>", picture(), origin=Origin("demo", "a")
        )
    enter_and_approve(robot, ruleset, second, "The second")
    tag = Template("{% load designs %}{% approved_design 1 build %}")
    assert "The &lt;first&gt;" in tag.render(Context({"build": first}))
    assert "The second" in tag.render(Context())
    assert tag.render(Context({"build": first | {"armour": 1}})).strip() == ""
    assert [each.pk for each, _ in client.get("/designs/").context["designs"]] == [2]

    before = client.get("/designs/1/picture.webp").content
    rebuild_projections()
    assert (verify_league().fault, client.get("/designs/1/picture.webp").content) == (None, before)
    lift_guards()
    ApprovedDesign.objects.filter(pk=2).update(description="Forged")
    assert "designs_approveddesign" in verify_league().fault
    entry = LedgerEntry.objects.filter(pk=design.entry_id)
    entry.update(body=entry.get().body.replace(b64encode(before).decode(), b64encode(picture()).decode()))
    assert verify_league().fault == f"entry {design.entry_id}: its body does not match its hash"

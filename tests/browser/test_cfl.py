"""A CFL robot from its stat sheet, through the moderators, to a bout, in the browser alone."""

import pytest
from playwright.sync_api import expect

from tests.browser.people import Person
from tests.league.designs.support import picture
from tests.league.processes import Installation, wait_until

pytestmark = pytest.mark.slow

PASSWORD = "thirty points and a drum"
NOTES = "Go for the <b>corners</b> early"
_ADD_PEOPLE_AND_TEAMS = f"""
from django.contrib.auth.hashers import make_password
from league.accounts.models import Account
from league.teams.services import register_team
from tests.league.people import person

person("chair", is_staff=True, is_administrator=True)
person("owner", owns=[register_team("Iron Owls")])
register_team("Tin Foxes")
Account.objects.update(password=make_password({PASSWORD!r}))
"""


@pytest.fixture
def server(tmp_path):
    with Installation(tmp_path, postgresql=None) as installation:
        installation.succeed("migrate")
        installation.succeed("shell", "-c", _ADD_PEOPLE_AND_TEAMS)
        installation.url = installation.serve(TWL_SWEEP_SECONDS="0.5")
        yield installation


def signed_in(browser, server, name, scheme):
    someone = Person(browser, server.url, scheme)
    someone.page.goto("/account/")
    someone.send("Sign in", {"Email address": f"{name}@example.test", "Password": PASSWORD})
    return someone


def schedule(chair):
    chair.go_to("Seasons")
    chair.follow("Create a season")
    with chair.page.expect_navigation():
        chair.page.get_by_role("main").get_by_role("link", name="CFL").click()
    chair.page.get_by_label("Division").select_option(label="Heavyweight")
    chair.send("Preview the calendar")
    chair.reads("Sunday")
    chair.send("Publish the season")


def build(owner):
    page = owner.page
    owner.go_to("Garage")
    owner.follow("Open the garage")
    owner.send("Use the starter set", {"Name of robot 1": "Night Shift"})
    owner.follow("Night Shift")
    page.get_by_label("Weight class").select_option(label="Heavyweight")
    page.locator("[name=build-weapon]").fill("14")
    expect(page.locator("#verdict")).to_contain_text("3 points over")

    expect(page.locator("[name=build-weapons-0-size]")).to_be_visible()
    page.locator("[name=build-weapons-0-kind]").select_option("axe")
    expect(page.locator("[name=build-weapons-0-size]")).to_be_hidden()
    expect(page.locator("[name=build-weapons-0-head]")).to_be_visible()
    page.locator("[name=build-weapon]").fill("11")
    expect(page.locator("#workbench summary").first).to_have_text("Axe power 11")
    expect(page.locator("#verdict strong")).to_have_text("Legal")
    owner.look()
    owner.send("Enter")


def test_a_robot_is_entered_returned_approved_and_fights_with_its_strategy(browser, server):
    chair, owner = signed_in(browser, server, "chair", "light"), signed_in(browser, server, "owner", "dark")
    schedule(chair)
    build(owner)
    upload = {"name": "robot.png", "mimeType": "image/png", "buffer": picture(size=(400, 300))}
    chooser = owner.page.get_by_label("Picture")
    chooser.set_input_files(upload | {"buffer": bytes(3_000_000)})
    expect(chooser).to_have_js_property(
        "validationMessage", "This file is over 1.5 MB. Choose a smaller one."
    )
    chooser.set_input_files(upload)
    owner.send("Enter the design", {"Description": "A box."})
    owner.reads("With the moderators")

    chair.go_to("Designs")
    chair.look()
    chair.follow("Night Shift")
    expect(chair.page.get_by_alt_text("picture of Night Shift")).to_have_js_property("naturalWidth", 400)
    chair.look()
    chair.send("Return the design", {"Reason": "Say where the axe is."})

    owner.page.reload()
    owner.reads("Say where the axe is.")
    owner.look()
    owner.send("Enter the design", {"Description": "A box with an axe on top."})
    chair.go_to("Designs")
    chair.follow("Night Shift")
    chair.send("Approve the design")
    chair.follow("Approved designs")
    chair.look()
    chair.follow("Night Shift")
    chair.reads("A box with an axe on top.")
    chair.look()

    owner.go_to("Garage")
    owner.follow("Submit a strategy")
    owner.page.get_by_role("radio", name="Press").check()
    owner.look()
    owner.send("Submit the strategy", {"Notes": NOTES})
    owner.reads("Your strategy is submitted and sealed")
    assert "corners</b>" not in owner.page.request.get("/api/v1/matches/1/lineups/").text()

    chair.page.goto("/office/")
    chair.follow("Play now")
    chair.send("Play now")
    wait_until(lambda: server.count("seasons_result"), "the bout")
    assert owner.page.request.get("/api/v1/matches/1/").json()["decided_by"] in ("knockout", "decision")
    owner.follow("Bout page")
    owner.reads("Night Shift")
    owner.reads(NOTES)
    owner.look()

    assert chair.errors == owner.errors == []
    server.succeed("verify")

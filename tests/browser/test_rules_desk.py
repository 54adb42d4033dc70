"""A ruleset from its draft to a season, in the browser alone, on a league that already has results."""

import pytest
from playwright.sync_api import expect

from tests.browser.people import Person
from tests.league.processes import Installation

pytestmark = pytest.mark.slow

PASSWORD = "three zones and a hammer"
_PLAY_A_MATCH_AND_ADD_AN_OFFICIAL = f"""
from datetime import UTC, datetime
from django.contrib.auth.hashers import make_password
from django.utils import timezone
from tests.league.people import person
from tests.league.world import Clock, World

clock = Clock(datetime(2020, 1, 1, tzinfo=UTC))
timezone.now = lambda: clock.now
World(clock).played_season("AB", legs=1, playoff_size=1, first_date="2020-02-01")
chair = person("chair", is_staff=True, is_administrator=True)
chair.password = make_password({PASSWORD!r})
chair.save()
"""


@pytest.fixture
def server(tmp_path):
    with Installation(tmp_path, postgresql=None) as installation:
        installation.succeed("migrate")
        installation.succeed("shell", "-c", _PLAY_A_MATCH_AND_ADD_AN_OFFICIAL)
        installation.url = installation.serve(TWL_SWEEP_SECONDS="0.5")
        yield installation


def draft(chair):
    page = chair.page
    chair.look()
    page.get_by_label("Start from").select_option(label="Torqestra: founding")
    chair.send("Start the draft", {"Name": "blitz"})
    verdict, rounds = page.locator("#verdict"), page.locator('[id="group.match"]').get_by_label("Rounds")

    rounds.fill("50")
    expect(verdict).to_contain_text("Match: rounds must be from 1 to 9, not 50")
    expect(page.locator('[id="rules.match.rounds-note"]')).to_contain_text("Must be from 1 to 9")
    with page.expect_event("dialog") as leaving:
        page.get_by_role("link", name="Changes").evaluate("link => setTimeout(() => link.click())")
    leaving.value.dismiss()
    chair.send("Add to Covers")
    expect(rounds).to_have_value("50")
    chair.look()
    chair.send("Remove Arena › Covers 5")

    rounds.fill("1")
    page.get_by_label("Round length").first.fill("2")
    expect(verdict).to_contain_text("2 changes")
    with page.expect_navigation():
        rounds.press("Enter")
    chair.reads("The draft is saved")
    chair.follow("Changes")
    chair.reads("180 s")
    chair.look()


def try_it(chair):
    chair.follow("Drills")
    chair.send("Run the drill", {"Drill": '{"name": "stand still", "ticks": 20}'})
    chair.reads("0–0 after 20 ticks")
    chair.look()
    chair.follow("Suite")
    chair.send("Run the suite")
    expect(chair.page.get_by_role("link", name="Compare with")).to_be_visible(timeout=120_000)
    chair.look()
    chair.follow("Compare with")
    chair.reads("blitz")
    chair.page.go_back()


def freeze(chair):
    chair.follow("Freeze on this report")
    chair.send("Freeze the ruleset", {"Why the rules change": "Shorter matches, for an exhibition."})
    chair.reads("needs a written reason")
    chair.look()
    chair.send("Freeze the ruleset", {"despite the flags": "Nobody is meant to win."})
    for text in ("Shorter matches", "Nobody is meant to win", "180 s"):
        chair.reads(text)
    chair.look()


def test_a_ruleset_is_drafted_tested_compared_frozen_and_played_and_old_matches_verify(browser, server):
    chair = Person(browser, server.url, "dark")
    chair.page.goto("/office/rulesets/")
    chair.send("Sign in", {"Email address": "chair@example.test", "Password": PASSWORD})
    draft(chair)
    try_it(chair)
    freeze(chair)
    public_page = chair.page.url

    chair.page.goto("/office/seasons/new/")
    chair.page.get_by_label("Ruleset").select_option("torqestra:blitz")
    chair.page.get_by_label("Playoffs").select_option("1")
    chair.send("Preview the calendar", {"Name": "Exhibition"})
    chair.send("Publish the season")
    chair.page.goto(public_page)
    chair.reads("Exhibition")
    chair.follow("All rule changes")
    chair.look()

    assert chair.page.request.get("/api/v1/matches/1/verify/").json()["verified"] is True
    assert chair.errors == []
    server.succeed("verify")

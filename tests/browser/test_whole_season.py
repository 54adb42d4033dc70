"""From an empty league to a champion in the browser alone, checking each kind of page on the way."""

import re
from datetime import UTC, datetime, timedelta

import pytest
from playwright.sync_api import expect

from tests.browser.people import Person
from tests.league.processes import Installation

pytestmark = pytest.mark.slow

NEW_PASSWORD = dict.fromkeys(("Password", "Type it again"), "three zones and a hammer")
SHEET = """Name;City;Owner email
Iron Owls;Leeds;owner@example.test
"Bolt, Nut & Co";Derby;owner@example.test
Llanfairpwllgwyngyllgogerychwyrndrobwllllantysiliogogogoch;;
"""


@pytest.fixture
def server(tmp_path):
    with Installation(tmp_path, postgresql=None) as installation:
        installation.url = installation.serve(TWL_SWEEP_SECONDS="0.5")
        yield installation


def set_up_and_import(chair, server):
    chair.page.goto(server.printed_link("set-up"))
    chair.look()
    chair.send("Create the administrator", {"Email address": "chair@example.test"} | NEW_PASSWORD)
    expect(chair.page.get_by_role("list").filter(has_text="API tokens")).to_have_css(
        "border-left-width", "0px"
    )
    chair.go_to("Teams")
    chair.follow("Import teams")
    sheet = {"name": "teams.csv", "mimeType": "text/csv", "buffer": SHEET.encode("utf-8-sig")}
    chair.page.get_by_label("Team sheet").set_input_files(sheet)
    chair.send("Preview the import")
    chair.look()
    chair.send("Import 3 teams")
    chair.reads("owner@example.test")
    # Beside its crest, and not under it as on a team's public card.
    expect(chair.page.get_by_role("link", name="Iron Owls", exact=True)).to_have_css("display", "inline-flex")
    chair.look()


def schedule(chair):
    chair.go_to("Seasons")
    chair.follow("Create a season")
    chair.page.get_by_label("Round robin").select_option("1")
    chair.page.get_by_label("Playoffs").select_option("2")
    chair.send("Preview the calendar", {"Name": "Spring", "Time zone": "Europe/Lodnon"})
    expect(chair.page.get_by_label("Time zone")).to_have_attribute("aria-invalid", "true")
    expect(chair.page.get_by_label("Name", exact=True)).to_have_value("Spring")
    chair.look()
    chair.send("Preview the calendar", {"Time zone": "Europe/London"})
    chair.look()
    chair.send("Publish the season")


def build(owner):
    """Too heavy at first, which the page says before anything is saved."""
    owner.page.locator(".bays a").first.click()
    verdict = owner.page.locator("#verdict")

    def choose(*parts):
        for part in parts:
            owner.page.get_by_role("radio", name=re.compile(f"^{part}", re.IGNORECASE)).check()

    choose("bastion", "tracks", "endurance", "hammer")
    expect(verdict).to_contain_text("Not legal")
    expect(owner.page.locator("#reasons")).to_contain_text("exceeds")
    owner.look()
    choose("swift", "wheels", "compact", "ram")
    expect(verdict.locator("strong")).to_have_text("Legal")
    owner.send("Save")
    expect(verdict).not_to_contain_text("Not saved")


def submit(owner):
    owner.page.get_by_role("navigation", name="Garage").get_by_role("link", name="Roster").click()
    owner.follow("Submit a lineup")
    owner.send("Submit the lineup")
    expect(owner.page.locator("#receipt")).to_contain_text(re.compile("[0-9a-f]{64}"))


def rule(chair, typed):
    chair.send("Preview the effect", typed)
    chair.look()
    chair.send("Confirm the ruling")
    chair.reads("is in the public log")


def play_next(chair):
    chair.go_to("Matchday")
    chair.follow("Play now")
    if "office_play_match" not in chair.seen:
        chair.look()
    chair.send("Play now")


def test_a_league_goes_from_nothing_to_a_champion(browser, server):
    chair, owner = Person(browser, server.url, "light"), Person(browser, server.url, "dark")
    set_up_and_import(chair, server)
    schedule(chair)

    owner.page.goto(server.printed_link("invitation"))
    owner.look()
    owner.send("Accept the invitation", NEW_PASSWORD)
    for team in ("Iron Owls", "Bolt, Nut & Co"):
        owner.go_to("Garage")
        owner.follow(f"Open the garage of {team}")
        owner.send("Use the starter set")
        if team == "Iron Owls":
            build(owner)
        submit(owner)
    owner.look()

    chair.go_to("Matchday")
    chair.look()
    chair.follow(re.compile("^Ruling on"))
    later = datetime.now(UTC) + timedelta(days=25)
    rule(chair, {"New kick-off": f"{later:%Y-%m-%dT20:00}", "Reason": "The floor is wet"})
    play_next(chair)
    play_next(chair)

    chair.go_to("Rulings")
    chair.follow("Deduct points")
    chair.page.get_by_label("Team", exact=True).select_option(label="Iron Owls")
    rule(chair, {"Points to deduct": "1", "Reason": "A late <b>fee</b>"})
    chair.look_at_the_rest()
    owner.follow("Sparring")
    owner.send("Spar")
    expect(owner.page.get_by_role("img", name="The arena from above")).to_be_visible()
    owner.look_at_the_rest()
    play_next(chair)
    play_next(chair)

    chair.page.goto("/seasons/1/playoffs/")
    champion = chair.page.request.get("/api/v1/seasons/1/").json()["champion"]
    matches = chair.page.request.get("/api/v1/matches/?season=1").json()["results"]
    (final,) = (match for match in matches if match["stage"] == "final")
    assert champion == final[final["winner"].lower()]
    # The team with no owner has a coach, so it plays too.
    assert "forfeit" not in {match["decided_by"] for match in matches}
    chair.reads(re.compile(rf"Champions\s*{champion}|{champion}\s*Champions", re.IGNORECASE))
    chair.page.goto("/rulings/")
    chair.reads("A late <b>fee</b>")
    chair.reads("The floor is wet")
    for public in ("/rulings/", "/seasons/1/?week=1&corrected=true", "/", "/teams/3/", "/history/"):
        chair.page.goto(public)
        chair.look()

    assert {"office_rulesets", "office_account", "account_tokens", "office_season"} <= chair.seen
    assert {"garage_spar", "garage_scouting", "garage_compare", "garage_versions"} <= owner.seen
    assert chair.errors == owner.errors == []
    server.succeed("verify")

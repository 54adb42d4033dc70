"""Claims and commentary, against what the API says was published."""

import re
from collections import defaultdict

import pytest
from playwright.sync_api import expect

from tests.browser.checks import assert_accessible, assert_fits
from tests.browser.replays import open_replay, part, ready, scrub_to
from tests.league.reading import sentences_of, sources_of

pytestmark = pytest.mark.slow


@pytest.fixture
def report(site):
    (listed,) = site.get("/api/v1/news/?kind=report&match=1")["results"]
    return site.get(f"/api/v1/news/{listed['id']}/")


def moments_in(report):
    """Each claim that has a moment to watch, with that round and tick."""
    return [
        (number, timed[0]["round"], timed[0]["tick"])
        for number, sentence in enumerate(sentences_of(report))
        if (timed := [each for each in sources_of(sentence, "events") if each["tick"] is not None])
    ]


def expect_moment(page, round_number, tick):
    expect(part(page, "round-name")).to_have_text(f"Round {round_number}")
    expect(part(page, "scrubber")).to_have_value(str(tick))


def test_the_viewer_beside_an_article_has_room_for_a_long_name(visit, report):
    name = part(ready(visit(f"/news/{report['id']}/")), "scoreboard").locator(".viewer-team-name").first
    # Nineteen letters of the display face. Measured so, since that face may not be installed.
    assert name.bounding_box()["width"] > 170


def test_choosing_a_claim_shows_its_evidence_and_cues_the_replay_in_place(visit, report):
    page = ready(visit(f"/news/{report['id']}/"))
    page.evaluate("window.stillHere = true")
    moments = moments_in(report)
    assert len({moment[1:] for moment in moments}) > 1

    for number, round_number, tick in moments:
        claim = page.locator(f"#claim-{number}")
        claim.press("Enter")
        expect(page.locator(".finding").first).to_have_text(
            sentences_of(report)[number]["claims"][0]["finding"]
        )
        expect(page).to_have_url(re.compile(rf"\?claim={number}$"))
        expect_moment(page, round_number, tick)
        expect(claim).to_be_focused()
    assert page.evaluate("window.stillHere")
    assert_accessible(page)

    page.reload()
    expect_moment(ready(page), round_number, tick)
    page.get_by_role("link", name="Close the evidence").click()
    expect(page.locator("#evidence")).to_have_count(0)
    expect(claim).to_be_focused()


def test_an_event_in_the_evidence_cues_the_replay_beside_it(visit, site, report):
    number, position = max(
        (
            (number, source["positions"][-1])
            for number, sentence in enumerate(sentences_of(report))
            for source in sources_of(sentence, "events")
            if 0 < len(source["positions"]) <= 3
        ),
        key=lambda found: found[1],
    )
    (event,) = site.get(f"/api/v1/matches/1/events/?after={position - 1}&limit=1")["results"]
    page = ready(visit(f"/news/{report['id']}/?claim={number}"))
    scrub_to(page, 0)
    page.locator(f'#evidence .lines a[href$="&event={position}"]').first.click()
    expect_moment(page, event["round"], event["tick"])
    expect(page).to_have_url(re.compile(rf"\?claim={number}$"))


@pytest.mark.parametrize("scripts", [True, False])
def test_on_a_phone_a_claim_leads_to_the_replay_at_its_tick(visit, report, scripts):
    options = {"width": 360, "has_touch": True, "color_scheme": "dark", "java_script_enabled": scripts}
    page = visit(f"/news/{report['id']}/", **options)
    number, round_number, tick = moments_in(report)[-1]
    page.locator(f"#claim-{number}").tap()
    expect(page.locator(".finding").first).to_be_in_viewport()
    if scripts:
        assert_accessible(page)
        assert_fits(page)

    page.locator("#evidence .button").tap()
    expect(page).to_have_url(re.compile(rf"/matches/1/replay/\?round={round_number}&tick={tick}\b"))
    if scripts:
        expect_moment(ready(page), round_number, tick)


def test_the_commentary_keeps_time_with_the_replay_through_any_seek(visit, site):
    lines = defaultdict(list)
    for call in site.get("/api/v1/matches/1/commentary/")["rows"]:
        if call["round"] == 2:
            lines[call["tick"]].append(call["text"])
    *_, earlier, later = lines
    page = open_replay(visit, f"round=2&tick={later}")
    called = part(page, "call")

    expect(called).to_contain_text(" ".join(lines[later]))
    expect(part(page, "caption")).to_be_hidden()
    expect(called).to_have_attribute("aria-live", "polite")
    scrub_to(page, later - 1)
    expect(called).to_contain_text(" ".join(lines[earlier]))
    expect(called).not_to_contain_text(lines[later][-1])
    page.get_by_role("button", name="Play", exact=True).click()
    expect(called).to_contain_text(" ".join(lines[later]))

    page.get_by_label("Speed").select_option("8")
    expect(called).to_have_attribute("aria-live", "off")
    page.get_by_role("link", name="Commentary").click()
    expect(page.get_by_role("main")).to_contain_text(lines[later][0])

"""CFL's viewer and public pages, on a league of three bouts: a knockout, a decision and a multibot's."""

import re

import pytest
from playwright.sync_api import expect

from engine.cfl.ruleset import CATEGORIES
from tests.browser.checks import assert_accessible, assert_fits
from tests.browser.conftest import Site
from tests.browser.replays import part
from tests.league.processes import Installation, wait_until
from tests.league.web.bouts import MARKUP

pytestmark = pytest.mark.slow

_SCHEDULE = "from tests.league.web.bouts import *; schedule(KNOCKOUT, DECISION, MULTIBOT)"


@pytest.fixture(scope="module")
def site(tmp_path_factory):
    with Installation(tmp_path_factory.mktemp("bouts"), postgresql=None) as installation:
        installation.succeed("migrate")
        installation.succeed("shell", "-c", _SCHEDULE)
        url = installation.serve(TWL_SWEEP_SECONDS="0.5")
        wait_until(lambda: installation.count("seasons_result") == 3, "the bouts")
        yield Site(int(url.rpartition(":")[2]))


def watch(visit, path, **options):
    page = visit(path, **options)
    expect(page.locator("[data-viewer]")).to_have_attribute("data-state", "ready")
    return page


def events_in(page):
    replay = page.request.get(page.locator("[data-viewer]").get_attribute("data-source")).json()
    return page.request.get(replay["rounds"][0]["url"]).json()["events"]


def expect_exchange(page, tick):
    expect(part(page, "exchange")).to_have_text(f"Exchange {tick} of 18" if tick else "The entrance")


def values_of(locator, attribute):
    return locator.evaluate_all("(all, name) => all.map(each => each.getAttribute(name))", attribute)


@pytest.mark.parametrize("match", [1, 2, 3])
def test_each_step_shows_the_exchanges_events_dice_and_tallies(visit, match):
    page = watch(visit, f"/matches/{match}/replay/")
    events = events_in(page)
    tallies = {robot: dict.fromkeys(CATEGORIES, 0) for robot in ("A1", "B1")}
    for initiative in (each for each in events if each["type"] == "initiative"):
        page.keyboard.press("ArrowRight")
        own = [each for each in events if each["tick"] == initiative["tick"] and each["type"] != "match_end"]
        assert values_of(part(page, "feed").locator("li"), "data-event-type") == [
            each["type"] for each in own
        ]
        faces = [face for side in "AB" for face in initiative["after"][side]["dice"]]
        faces += [each["after"]["roll"] for each in own if "roll" in each["after"]]
        assert values_of(page.locator(".die"), "data-face") == [str(face) for face in faces]
        for event in (each for each in own if each["actor"]):
            tallies[event["actor"]] |= {
                key: event["after"][key] for key in CATEGORIES if key in event["after"]
            }
        shown = page.locator("[data-tally]").all_text_contents()
        assert shown == [str(each) for robot in tallies.values() for each in robot.values()]
        assert not re.search("undefined|NaN|null", page.locator("[data-viewer]").text_content())
    expect(part(page, "banner")).to_contain_text("wins")
    expect(page.locator(".machine.stopped")).to_have_count(sum(each["type"] == "ko" for each in events))
    expect(page.locator(".gone")).to_have_count(sum(each["type"] == "wheel_lost" for each in events))

    def diagrams():
        zones = page.locator(".diagram [data-zone]")
        return [
            values_of(zones, "data-tier"),
            values_of(zones, "data-open"),
            values_of(page.locator("[data-lost]"), "data-lost"),
        ]

    at_the_end = diagrams()
    page.goto(f"/matches/{match}/")
    assert diagrams() == at_the_end


def test_a_link_opens_its_moment_and_the_address_follows(visit):
    page = watch(visit, "/matches/1/replay/")
    lost = next(each for each in events_in(page) if each["type"] == "wheel_lost")
    page.goto(f"/matches/1/replay/?event={lost['position']}")
    expect_exchange(page, lost["tick"])
    expect(part(page, "feed").locator("[aria-current]")).to_contain_text(f"{MARKUP} loses a wheel")
    page.get_by_role("button", name="Next exchange").click()
    expect(page).to_have_url(re.compile(rf"\?round=1&tick={lost['tick'] + 1}$"))
    page.reload()
    expect_exchange(page, lost["tick"] + 1)
    page.keyboard.press("Home")
    expect_exchange(page, 0)


def test_it_plays_to_the_end_and_keeps_still_for_reduced_motion(visit):
    for motion, moves in (("no-preference", True), ("reduce", False)):
        page = watch(visit, "/matches/1/replay/", reduced_motion=motion)
        page.clock.install()
        page.keyboard.press("k")
        expect_exchange(page, 1)
        assert page.evaluate("document.getAnimations().length > 0") == moves
        page.clock.run_for(120_000)
        expect(part(page, "banner")).to_have_text("Mangle wins by knockout")
        expect(part(page, "play")).to_have_accessible_name("Play")


def test_a_compact_viewer_takes_cues_and_swipes_and_leaves_the_address_alone(visit):
    page = visit("/?sport=cfl", width=360, has_touch=True)
    viewer = page.locator("[data-viewer]")
    viewer.scroll_into_view_if_needed()
    expect(viewer).to_have_attribute("data-state", "ready")
    viewer.evaluate("root => { root.dataset.tick = 1; root.dispatchEvent(new Event('viewer:cue')); }")
    expect_exchange(page, 1)
    part(page, "stage").dispatch_event("pointerdown", {"clientX": 250})
    part(page, "stage").dispatch_event("pointerup", {"clientX": 100})
    expect_exchange(page, 2)
    part(page, "back").tap()
    expect_exchange(page, 1)
    assert page.url.endswith("/?sport=cfl")
    assert_accessible(page)


def test_commentary_shows_with_its_exchange_and_a_failed_replay_says_so(visit):
    page = watch(visit, "/matches/2/replay/?tick=1")
    source = page.locator("[data-viewer]").get_attribute("data-source")
    call = {"round": 1, "tick": 2, "text": "🔥 Forks <b>digs</b> in.", "mentions": [{"start": 2, "end": 7}]}
    replay = page.request.get(source).json() | {"commentary": [call]}
    page.route(f"**{source}", lambda route: route.fulfill(json=replay))
    page.reload()
    expect_exchange(page, 1)
    expect(part(page, "commentary")).to_be_hidden()
    page.keyboard.press("ArrowRight")
    expect(part(page, "call")).to_have_text(call["text"])
    expect(part(page, "call").locator("bdi")).to_have_text("Forks")

    page.route(f"**{source}", lambda route: route.fulfill(body="not JSON"))
    page.reload()
    expect(page.get_by_role("alert")).to_contain_text("could not be loaded")


@pytest.mark.parametrize(("width", "scheme"), [(1280, "light"), (360, "dark")])
def test_the_pages_are_accessible_and_fit(visit, width, scheme):
    page = watch(visit, "/matches/3/replay/?tick=3", width=width, color_scheme=scheme)
    for path in (None, "/matches/1/", "/matches/2/", "/rules/?sport=cfl"):
        if path:
            page.goto(path)
        assert_accessible(page)
        assert_fits(page)

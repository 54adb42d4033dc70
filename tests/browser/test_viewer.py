"""The replay viewer, against what the API says was stored."""

import json
import math
import re
from statistics import mode

import pytest
from django.template.loader import render_to_string
from playwright.sync_api import expect

from tests.browser.checks import assert_accessible, assert_fits
from tests.browser.replays import (
    ROBOT_NAMES,
    TEAM_NAMES,
    colours_at,
    exported,
    first,
    mishaps,
    on_canvas,
    open_replay,
    part,
    ready,
    scrub_to,
    show_instead,
    stalemate,
    tick_of,
)

pytestmark = pytest.mark.slow

CORE_LIGHT_AHEAD_MM = 54
LABEL_ABOVE_MM = 1200
ZONE_Y_MM = {"north": 16_000, "centre": 10_000, "south": 4_000}
DECODE_ROUND_2 = """async () => {
    const { fetchReplay } = await import("/static/sports/torqestra/viewer/replay.js");
    const replay = await fetchReplay("/api/v1/matches/1/replay/");
    return JSON.stringify((await replay.round(2)).frames);
}"""


@pytest.fixture
def match(site):
    return exported(site)


def press(page, name):
    page.get_by_role("button", name=name, exact=True).click()


def name_of(match, robot):
    return match["teams"][robot[0]]["robots"][int(robot[1]) - 1]


def gauges_in(locator):
    read = "all => Object.fromEntries(all.map(each => [each.dataset.gauge, each.lastChild.textContent]))"
    return locator.locator("[data-gauge]").evaluate_all(read)


def kits_of(page):
    read = "(root, side) => root.style.getPropertyValue(`--kit-${side}`)"
    return {side: bytes.fromhex(page.locator("[data-viewer]").evaluate(read, side)[1:]) for side in "AB"}


def expect_tick(page, tick):
    expect(part(page, "scrubber")).to_have_value(str(tick))


def zone_colour(page, zone, frame):
    """The commonest of the points that are furthest from any robot or its label."""
    robots = [
        (each["x_mm"], each["y_mm"] + up) for each in frame["robots"].values() for up in (0, LABEL_ABOVE_MM)
    ]
    points = [(15_000 + 1400 * math.cos(turn), ZONE_Y_MM[zone] + 1400 * math.sin(turn)) for turn in range(24)]
    points.sort(key=lambda point: -min(math.dist(point, robot) for robot in robots))
    return mode(colours_at(page, points[:6]))


def assert_explains(page, match, hit):
    before, after = hit["before"], hit["after"]
    why = page.locator("[data-why]")
    shares = {
        "armour": before["armour"] - after["armour"],
        after["component"]: before["integrity"] - after["integrity"],
        "lost": after["overflow"],
    }
    attacker, victim = name_of(match, hit["actor"]), name_of(match, hit["target"])
    length_m = math.dist(after["line_mm"][:2], after["line_mm"][2:]) / 1000

    expect(part(why, "words")).to_contain_text(f"{attacker} hits {victim} for {after['damage']:g}")
    expect_tick(page, hit["tick"])
    assert part(why, "shares").locator("span").all_text_contents() == [
        f"{amount:g} {where}" for where, amount in shares.items() if amount
    ]
    assert part(why, "sector").text_content().startswith(after["sector"])
    shown_m = float(re.search(r"over ([\d.]+)", part(why, "line").text_content())[1])
    assert shown_m == pytest.approx(length_m, abs=0.051)


def test_what_it_shows_at_several_ticks_is_what_was_stored(visit, match):
    page = open_replay(visit, "round=2")
    earlier, played = match["rounds"][:2]
    knockout = first(played["events"], "disable")["tick"]

    assert json.loads(page.evaluate(DECODE_ROUND_2)) == played["frames"]
    for tick in (played["ticks"], 0, 70, knockout - 1, knockout):
        scrub_to(page, tick)
        frame, so_far = played["frames"][tick], [each for each in played["events"] if each["tick"] <= tick]
        scored = {"A": 0, "B": 0} | {
            each["after"].get("side", each["actor"]): each["after"]["score"]
            for each in so_far
            if each["type"] in ("zone_point", "disable")
        }
        wrecks = {each["target"] for each in so_far if each["type"] == "disable"}

        assert part(page, "round-score").text_content() == f"{scored['A']}–{scored['B']}"
        assert part(page, "clock").text_content() == f"{tick // 1200}:{tick // 20 % 60:02}"
        assert page.locator(".viewer-pips .out").count() == len(wrecks)
        for side in "AB":
            assert int(part(page, f"score-{side}").text_content()) == earlier["score"][side] + scored[side]
        for robot, state in frame["robots"].items():
            charge = state["energy_j"] / played["frames"][0]["robots"][robot]["energy_j"]
            assert gauges_in(page.locator(f'[data-robot="{robot}"]')) == {
                "core": f"{state['core']:g}",
                "battery": f"{math.ceil(charge * 100)}%",
                "heat": str(int(state["heat"])),
            }

    listed = page.locator('[data-event-type="hit"]').evaluate_all("all => all.map(b => +b.dataset.position)")
    assert listed == [each["position"] for each in played["events"] if each["type"] == "hit"]


def test_the_canvas_has_the_robots_and_zones_as_their_frames_do(visit, match):
    page = open_replay(visit)
    kits = kits_of(page)

    for side in "AB":
        point = first(match["rounds"][0]["events"], "zone_point", actor=side)
        frame = match["rounds"][0]["frames"][point["tick"]]
        scrub_to(page, 0)
        vacant = zone_colour(page, point["target"], frame)
        scrub_to(page, point["tick"])
        held = zone_colour(page, point["target"], frame)
        nearer = {each: math.dist(vacant, kit) - math.dist(held, kit) for each, kit in kits.items()}
        assert max(nearer, key=nearer.get) == side
        assert nearer[side] > 20

    for tick in (0, 45):
        scrub_to(page, tick)
        for robot, state in match["rounds"][0]["frames"][tick]["robots"].items():
            heading = math.radians(state["heading"])
            x_mm = state["x_mm"] + CORE_LIGHT_AHEAD_MM * math.sin(heading)
            y_mm = state["y_mm"] + CORE_LIGHT_AHEAD_MM * math.cos(heading)
            [(red, _, blue)] = colours_at(page, [(x_mm, y_mm)])
            assert red > max(150, blue), f"{robot} has no amber core light at tick {tick}"

        part(page, "arena").click(position=on_canvas(page, state["x_mm"], state["y_mm"]))
        assert part(page.locator("[data-why]"), "name").text_content() == name_of(match, robot)
        page.keyboard.press("Escape")
        expect(part(page, "hint")).to_be_visible()


def test_a_hit_is_explained_from_the_list_the_canvas_or_a_link(visit, match):
    hits = [each for each in match["rounds"][0]["events"] if each["type"] == "hit"]
    wounding = next(hit for hit in hits if hit["after"]["integrity"] < hit["before"]["integrity"])
    page = open_replay(visit)

    page.locator(f'[data-position="{wounding["position"]}"]').click()
    assert_explains(page, match, wounding)
    expect(page).to_have_url(re.compile(f"round=1&tick={wounding['tick']}&event={wounding['position']}$"))

    scrub_to(page, hits[0]["tick"])
    expect(part(page, "hint")).to_be_visible()
    part(page, "arena").click(position=on_canvas(page, *hits[0]["after"]["line_mm"][2:]))
    assert_explains(page, match, hits[0])

    later = first(match["rounds"][2]["events"], "hit")
    page.goto(f"/matches/1/replay/?event={later['position']}")
    assert_explains(ready(page), match, later)
    expect(part(page, "round-name")).to_have_text("Round 3")


def test_the_mouse_works_every_control_and_shares_the_moment(visit, match):
    page = open_replay(visit, "round=1&tick=30", permissions=["clipboard-read", "clipboard-write"])
    ticks = match["rounds"][0]["ticks"]

    press(page, "Forward one tick")
    expect_tick(page, 31)
    press(page, "Back one tick")
    expect_tick(page, 30)
    part(page, "scrubber").click()
    assert tick_of(page) == pytest.approx(ticks / 2, abs=ticks / 100)

    scrub_to(page, 0)
    press(page, "Key moments")
    assert page.locator('[data-event-type="hit"]').count() == 0
    moments = part(page, "feed").get_by_role("button")
    for button, index in (("Next", 0), ("Next", 1), ("Previous", 0)):
        press(page, f"{button} key moment")
        expect(moments.nth(index)).to_have_attribute("aria-current", "true")

    press(page, "Round 2")
    expect(part(page, "scrubber")).to_have_attribute("max", str(match["rounds"][1]["ticks"]))
    page.get_by_label("Speed").select_option("4")
    page.get_by_label("Camera").select_option("B2")
    press(page, "Play")
    expect(part(page, "scrubber")).not_to_have_value("0")
    press(page, "Pause")
    press(page, "Share this moment")
    expect(part(page, "share-note")).to_have_text("Link copied")
    link, tick = page.evaluate("navigator.clipboard.readText()"), tick_of(page)
    assert link.endswith(f"/matches/1/replay/?round=2&tick={tick}&follow=B2")

    page.goto(link)
    expect_tick(ready(page), tick)
    expect(page.get_by_label("Camera")).to_have_value("B2")


def test_the_keyboard_works_it_too(visit, match):
    page = open_replay(visit, "tick=10")
    played = match["rounds"][0]
    keys = page.keyboard

    steps = {"ArrowRight": 11, "Shift+ArrowRight": 111, "ArrowLeft": 110, "End": played["ticks"], "Home": 0}
    for key, tick in steps.items():
        keys.press(key)
        expect_tick(page, tick)
    for key in ("h", "h", "Shift+H"):
        keys.press(key)
    assert_explains(page, match, first(played["events"], "hit"))

    for key, control, value in (("+", "Speed", "2"), ("4", "Camera", "B1"), ("0", "Camera", "arena")):
        keys.press(key)
        expect(page.get_by_label(control)).to_have_value(value)
    keys.press("End")
    keys.press("h")
    assert_explains(page, match, first(match["rounds"][1]["events"], "hit"))
    keys.press("r")
    expect(part(page, "round-name")).to_have_text("Round 3")
    keys.press("Space")
    expect(part(page, "scrubber")).not_to_have_value("0")
    keys.press("k")
    ready(page)

    press(page, "Hits")
    keys.press("Home")
    for key in ("Tab", "ArrowDown", "Space"):
        keys.press(key)
    assert_explains(page, match, [each for each in match["rounds"][2]["events"] if each["type"] == "hit"][1])


def test_touch_works_it_on_a_phone(visit, match):
    page = open_replay(visit, width=360, has_touch=True, is_mobile=True)
    played = match["rounds"][0]
    spawn = played["frames"][0]["robots"]["B2"]

    part(page, "arena").tap(position=on_canvas(page, spawn["x_mm"] - 900, spawn["y_mm"]))
    expect(page.locator('[data-robot="B2"]')).to_have_attribute("aria-pressed", "true")
    page.get_by_role("button", name="Follow", exact=True).tap()
    expect(page.get_by_label("Camera")).to_have_value("B2")
    part(page, "scrubber").tap()
    assert tick_of(page) == pytest.approx(played["ticks"] / 2, abs=played["ticks"] / 50)

    page.locator('[data-event-type="hit"]').first.tap()
    assert_explains(page, match, first(played["events"], "hit"))
    expect(part(page, "arena")).to_be_in_viewport()
    expect(part(page, "shares")).to_be_in_viewport()


def test_each_way_of_stopping_is_explained(visit, match):
    page = open_replay(visit)
    reasons = part(page, "reasons")
    frame, robot = next(
        (frame, robot)
        for frame in match["rounds"][0]["frames"]
        for robot, state in frame["robots"].items()
        if (state["intent"], state["speed"]) == ("holding", 0)
    )
    scrub_to(page, frame["tick"])
    page.locator(f'[data-robot="{robot}"]').click()
    expect(reasons).to_contain_text(re.compile(r"Holding position.*By its sheet it heads for the \w+ zone"))
    expect(part(page, "whereabouts")).to_contain_text("Standing still")
    shown = gauges_in(page.locator("[data-why]"))
    for sector, left in frame["robots"][robot]["armour"].items():
        assert shown[sector].startswith(f"{left:g}/")

    staged = mishaps()
    show_instead(page, *staged)
    for robot, tick, words in (
        ("B1", 51, "Drive destroyed: out in 7.5 s"),
        ("A2", 51, "Overheated Its heat reached 100 HU. Until that is below 70 HU"),
        ("B2", 51, "Battery flat"),
        ("B1", 201, "Counted out It went 10 s without a drive"),
        ("B3", 60, "Core destroyed"),
    ):
        scrub_to(page, tick)
        page.locator(f'[data-robot="{robot}"]').click()
        expect(reasons).to_contain_text(words)
    expect(part(page, "whereabouts")).to_have_text(f"Out at 0:03. Credited to {ROBOT_NAMES[2]}.")

    events = staged[0]["rounds"][0]["events"]
    press(page, "Last hit taken")
    assert_explains(page, staged[0], first(events, "hit", target="B3"))
    expect(part(page, "rest")).to_contain_text("A surplus of 3 was lost")
    expect(part(page, "results")).to_contain_text("knocks out")
    press(page, "Previous hit")
    assert_explains(page, staged[0], first(events, "hit", actor="A2"))
    expect(part(page, "line")).to_contain_text(f"but team-mate {ROBOT_NAMES[2]} was in the way")
    expect(part(page, "rest")).to_contain_text("75%")


def test_a_seeded_draw_between_lookalike_teams_with_awkward_names(visit):
    staged = stalemate()
    page = show_instead(visit("/seasons/", width=360), *staged)

    a, b = kits_of(page).values()
    assert math.dist(a, b) > 100
    assert min(max(a), max(b)) > 150
    assert page.locator(".viewer-card bdi").all_text_contents()[:3] == list(ROBOT_NAMES)
    assert page.locator(".viewer-squads h2").all_text_contents() == list(TEAM_NAMES.values())

    press(page, "Overtime 4")
    expect(part(page, "round-name")).to_have_text("Overtime 4")
    page.keyboard.press("End")
    expect(part(page, "caption")).to_contain_text("won by administrative tiebreak (seeded draw)")
    assert int(part(page, "score-A").text_content()) == staged[0]["score"]["A"]
    assert page.locator("[data-viewer] bdi *").count() == 0
    assert_fits(page)


@pytest.mark.parametrize(
    ("motion", "camera", "then"), [("reduce", "arena", "paused"), ("no-preference", "action", "playing")]
)
def test_reduced_motion_holds_the_camera_still_and_stops_after_a_round(visit, match, motion, camera, then):
    ticks = match["rounds"][0]["ticks"]
    page = open_replay(visit, f"tick={ticks - 2}", reduced_motion=motion)
    expect(page.get_by_label("Camera")).to_have_value(camera)
    page.clock.install()

    press(page, "Play")
    expect_tick(page, ticks)
    page.clock.fast_forward(3000)

    expect(part(page, "round-name")).to_have_text("Round 1" if then == "paused" else "Round 2")
    expect(page.locator("[data-viewer]")).to_have_attribute("data-state", then)


def test_it_is_accessible_and_fits(visit):
    page = open_replay(visit)
    page.get_by_text("Keyboard", exact=True).click()

    for width, scheme, key in ((1280, "light", "0"), (360, "light", "h"), (360, "dark", "5")):
        page.set_viewport_size({"width": width, "height": 900})
        page.emulate_media(color_scheme=scheme)
        page.keyboard.press(key)
        assert_fits(page)
        assert_accessible(page)


def test_the_controls_are_on_a_laptops_first_screen(visit):
    page = ready(visit("/matches/1/replay/"))
    expect(page.locator(".viewer-deck")).to_be_in_viewport(ratio=1)


def test_the_compact_viewer_waits_to_be_seen_and_then_plays(visit, match):
    page = visit("/seasons/")
    viewer = render_to_string("sports/torqestra/viewer.html", {"match_id": 1, "compact": True})
    html = f'<!doctype html><link rel="icon" href="data:,"><p style="height: 3000px"></p>{viewer}'
    page.route("**/far-down", lambda route: route.fulfill(body=html, content_type="text/html; charset=utf-8"))
    asked = []
    page.on("request", lambda request: "/api/" in request.url and asked.append(request.url))
    opening = first(match["rounds"][0]["events"], "hit")["tick"]

    page.goto("/far-down")
    page.evaluate("new Promise(done => requestAnimationFrame(() => requestAnimationFrame(done)))")
    assert asked == []
    page.locator("[data-viewer]").scroll_into_view_if_needed()
    expect_tick(ready(page), opening)
    press(page, "Play")
    expect(part(page, "scrubber")).not_to_have_value(str(opening))
    assert len(asked) == 2


def test_without_scripts_or_data_it_points_to_the_event_log(visit):
    page = visit("/matches/1/replay/", java_script_enabled=False)
    expect(page.get_by_role("link", name="The event log")).to_have_attribute("href", "/matches/1/events/")
    expect(part(page, "screen")).to_be_hidden()

    page = open_replay(visit)
    page.route("**/rounds/2/", lambda route: route.fulfill(body="cut sho"), times=1)
    press(page, "Round 2")
    expect(page.get_by_role("alert")).to_contain_text("could not be loaded")
    press(page, "Round 2")
    expect(part(ready(page), "round-name")).to_have_text("Round 2")

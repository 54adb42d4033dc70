"""Torque's cube, board and viewer, against the engine and the server."""

import random
import re

import pytest
from playwright.sync_api import expect

from engine.torque.cube import TWISTS, orbs_by_face, twisted
from tests.browser.checks import assert_accessible, assert_fits
from tests.browser.conftest import Site
from tests.browser.torque_players import PHONE, Player, part, start_game
from tests.engine.torque.support import LAWS, camp
from tests.league.processes import Installation, fetch, free_port, wait_until

pytestmark = pytest.mark.slow

SCRIPTS = "/static/sports/torque"


@pytest.fixture(scope="module")
def site(tmp_path_factory):
    """In place of the shared league, which has only Torqestra."""
    with Installation(tmp_path_factory.mktemp("torque"), postgresql=None) as installation:
        port = free_port()
        installation.start("demo", "--sport", "torque", "--no-coaches", "--less-news", "--port", port)
        wait_until(lambda: fetch(port, "/api/v1/matches/1/replay/"), "the first fixture")
        yield Site(port)


def seated(visit, seats, **device):
    page = visit("/play/?sport=torque", reduced_motion="reduce", **device)
    page.goto(start_game(page, seats)[0])
    return Player(page, touch=bool(device))


def test_the_scripts_twist_and_read_a_cube_as_the_engine_does(visit):
    page, chance = visit("/rules/?sport=torque"), random.Random(7)
    numbered = "".join(map(chr, range(65, 65 + 54)))
    runs = [[twist] for twist in TWISTS] + [chance.choices(TWISTS, k=25) for _ in range(20)]
    script = f"""async ([cube, runs]) => {{
        const {{ twisted }} = await import("{SCRIPTS}/twists.js");
        return runs.map(run => twisted(cube, run));
    }}"""
    assert page.evaluate(script, [numbered, runs]) == [twisted(numbered, run) for run in runs]

    def stance(cube, hyper):
        own = camp(cube, hyper=hyper, attack_bonus=4, defence_bonus=1)
        return {"position": LAWS.position(own), "attack": LAWS.attack(own), "defence": LAWS.defence(own)}

    start, *cubes = (twisted(LAWS.pattern, run) for run in reversed(runs))
    knight = {
        "faces": [{"reading": reading} for reading in LAWS.centres["knight"]],
        "readings": {reading: LAWS.read(start, reading) for reading in LAWS.centres["knight"]},
    }
    script = f"""async ([view, cubes]) => {{
        const {{ stanceWith }} = await import("{SCRIPTS}/board/outlook.js");
        return cubes.map(cube => stanceWith(view, "A", cube));
    }}"""
    for hyper in (None, "offender", "protector"):
        view = {"teams": {"A": stance(start, hyper) | {"hyper": hyper}}, "seats": {"A1": knight}}
        assert page.evaluate(script, [view, cubes]) == [stance(cube, hyper) for cube in cubes]

    # The drawing, once its animations are over.
    for name in ("R, right", "U′, up", "F2, front"):
        page.get_by_role("button", name=name).click()
    cube = twisted(LAWS.pattern, ["R", "U'", "F2"])
    expect(page.locator(".practice .count")).to_have_text([str(orbs) for orbs in orbs_by_face(cube)])
    expect(page.locator(".practice .orb:visible")).to_have_count(24)
    drawn = page.locator(".practice .sticker:has(.orb:visible)").evaluate_all(
        "all => all.map(each => +each.dataset.place)"
    )
    assert sorted(drawn) == [place for place, sticker in enumerate(cube) if sticker == "o"]


def test_a_caption_tells_namesakes_apart(visit):
    script = f"""async (names) => {{
        const {{ caption }} = await import("{SCRIPTS}/viewer/captions.js");
        const seats = Object.fromEntries(Object.entries(names).map(([seat, name]) => [seat, {{ name }}]));
        const replay = {{ teams: {{ A: {{ name: "Ash" }}, B: {{ name: "Birch" }} }}, scene: {{ seats }} }};
        return caption({{ type: "arrive", actor: "B1", after: {{ position: 7 }} }}, replay).textContent;
    }}"""
    page = visit("/rules/?sport=torque")
    assert page.evaluate(script, {"A1": "Rook", "B1": "Rook"}) == "Rook (Birch) arrives at position 7."
    assert page.evaluate(script, {"A1": "Wick", "B1": "Rook"}) == "Rook arrives at position 7."


def test_the_viewer_follows_a_link_steps_and_is_cued(visit, site):
    first, second = site.get("/api/v1/matches/1/export/?frames=true")["rounds"][:2]
    numbered = enumerate(second["events"], len(first["events"]) + 1)
    position, strike = next((place, event) for place, event in numbered if event["type"] == "strike")
    page = visit(f"/matches/1/replay/?event={position}")

    def expect_frame(game, tick):
        frame = game["frames"][tick]
        expect(part(page, "scrubber")).to_have_value(str(tick))
        for seat, cube in frame["cubes"].items():
            expect(part(page, seat).locator(".count")).to_have_text([str(n) for n in orbs_by_face(cube)])
        expect(part(page, "health").locator("b")).to_have_text([str(frame["score"][side]) for side in "AB"])

    expect_frame(second, strike["tick"])
    damage = strike["before"]["health"] - strike["after"]["health"]
    expect(part(page, "caption")).to_contain_text(f"strikes for {damage}, attack {strike['after']['attack']}")
    for _ in range(3):
        page.keyboard.press("ArrowLeft")
    page.get_by_role("button", name="Forward one step").click()
    expect_frame(second, strike["tick"] - 2)
    expect(page).to_have_url(re.compile(rf"\?round=2&tick={strike['tick'] - 2}$"))

    page.locator("[data-viewer]").evaluate("""viewer => {
        Object.assign(viewer.dataset, {round: 1, tick: 5, event: ""});
        viewer.dispatchEvent(new Event("viewer:cue"));
    }""")
    expect_frame(first, 5)
    part(page, "scrubber").fill(str(first["ticks"] - 1))
    part(page, "speed").select_option("4")
    page.get_by_role("button", name="Play").click()
    expect(page.get_by_role("button", name="Game 2", exact=True)).to_have_attribute("aria-pressed", "true")


@pytest.mark.parametrize("device", [{}, PHONE], ids=["desktop", "phone"])
def test_a_newcomer_is_guided_and_has_the_whole_turn_on_one_screen(visit, device):
    player = seated(visit, {"A1": "me", "A2": "me"}, **device)
    page = player.page
    page.set_viewport_size({"width": device.get("width", 1280), "height": 660})
    while part(page, "next").inner_text() == "Next":
        player.press("^Next")
        expect(page.locator(".pointed-at")).to_be_in_viewport(ratio=0.99)
    assert_accessible(page)
    player.press("^Done")
    page.keyboard.press("r")
    expect(part(page, "notice")).to_have_text("Press Ready first.")
    player.press("^Ready")
    expect(part(page, "clock")).to_have_text(re.compile("3:00|2:5"))

    # Up the right column of the front, leftwards along its top, and then a middle row, which cannot turn.
    cube = player.cube
    for start, end in ((26, 20), (20, 18), (21, 23)):
        player.drag(start, end)
    assert player.settled()["seats"]["A1"]["cube"] == twisted(cube, ["R", "U"])
    player.press("^Twist back")
    assert player.settled()["seats"]["A1"]["cube"] == twisted(cube, ["R"])

    for role in ("Knight", "Wizard"):
        player.press(f"{role}$")
        for each in (part(page, "clock"), player.drawing, part(page, "pad"), player.button("End turn")):
            expect(each).to_be_in_viewport(ratio=0.99)
        assert_fits(page)
    assert_accessible(page)


def test_orders_outlast_a_lost_connection_and_a_reload_and_act_once_in_order(visit):
    player, twists = seated(visit, {"A1": "me"}), ["R", "U'", "F2", "D", "L'", "B", "R2"]
    page = player.page
    player.press("^Skip")
    page.keyboard.press("Enter")
    expect(part(page, "clock")).to_have_class("running")
    cube = twisted(player.cube, twists)

    # The first order reaches the server every time that it is sent, but no reply comes back.
    page.route("**/commands/", lambda route: (route.fetch(), route.abort()))
    for twist in twists:
        player.type_twist(twist)
    assert player.cube == cube
    expect(part(page, "notice")).to_contain_text("No connection")
    page.reload()
    expect(part(page, "failure")).to_contain_text("Trying again")
    page.unroute_all(behavior="wait")
    view = player.settled()
    made = [event["cause"] for event in view["events"] if (event["type"], event["actor"]) == ("twist", "A1")]
    assert (made, player.cube) == (twists, cube)

    # Typed together, so that it is the server that refuses the strike. The pass that relied on it is dropped.
    page.evaluate("""() => [..."uxp"].forEach(key =>
        document.body.dispatchEvent(new KeyboardEvent("keydown", {key, bubbles: true})))""")
    expect(part(page, "notice")).to_contain_text("The knight has not arrived. What you ordered after it")
    assert player.settled()["phase"]["kind"] == "running"

    # Whatever the computer wizard makes of a request, the knight is told.
    player.press("^Fury")
    player.press("^Ask the wizard")
    expect(part(page, "notice")).to_contain_text(re.compile("casts Fury|wizard (twisted|cannot reach)"))

    player.press("^Resign$")
    player.press("^Resign the game")
    expect(part(page, "verdict")).to_have_text("Amber won")
    visit.errors[:] = [error for error in visit.errors if not error.startswith("Failed to load resource")]


def test_a_board_that_a_ruling_has_stopped_promises_no_result(visit):
    player = seated(visit, {"A1": "me"})
    state, page = player.state, player.page
    stopped = state | {"status": "stopped", "links": state["links"] | {"result": "/matches/1/"}}
    page.route(re.compile(r"/api/v1/games/\w+/(\?.*)?$"), lambda route: route.fulfill(json=stopped))
    expect(part(page, "verdict")).to_have_text("Play is stopped")
    expect(part(page, "result")).to_have_text("The fixture’s page")


def stand_open(player, side):
    """No defence, in a position that is easy to reach."""
    player.climb("move", "defence", lambda position, defence: -defence - 9 * (not 6 <= position <= 10))


def attack(player, side):
    enemy = player.settled()["teams"]["B" if side == "A" else "A"]
    if player.button("^Offender").is_visible():
        player.press("^Offender")
        player.press("^Teleport")
    else:
        player.climb("move", "attack", lambda position, _: -abs(position - enemy["position"]))
        if LAWS.read(player.cube, "move") == enemy["position"]:
            player.page.keyboard.press("a")
    player.climb("move", "attack", lambda position, attack: attack - 9 * (not 5 <= position <= 11))
    own = player.settled()["teams"][side]
    player.press("Wizard$")
    player.climb("moon", "moon_cost", lambda aim, cost: -9 * abs(aim - own["position"]) - cost)
    levels = player.settled()["teams"][side]["spells"][1]["levels"]
    if allowed := [each["level"] for each in levels if each["channels"]["moon"]["allowed"]]:
        player.press("^Attack Up")
        player.press(f"^Level {allowed[-1]}")
        player.use(part(player.page, "moon").get_by_role("button"))
    player.press("Knight$")
    if player.settled()["seats"][f"{side}1"]["may"]["strike"]["allowed"]:
        player.press("^Strike for")


def test_two_people_play_a_game_to_its_end_then_watch_and_verify_it(visit):
    page = visit("/play/?sport=torque", reduced_motion="reduce")
    for seat, who in {"A1": "me", "A2": "me", "B1": "friend"}.items():
        page.check(f'[name="{seat}"][value="{who}"]')
    page.get_by_role("button", name="Start").click()
    link = page.locator(".invitations input").first.input_value()
    host = Player(page)
    guest = Player(visit(link[link.index("/play/") :], reduced_motion="reduce", **PHONE), touch=True)
    fan = visit(host.state["links"]["watch"], reduced_motion="reduce")
    for player in (host, guest):
        player.press("^Skip")

    has_reloaded = False
    while (state := host.state)["status"] == "playing":
        side = state["phase"]["side"]
        player, tactic = (host, attack) if side == "A" else (guest, stand_open)
        player.press("^Ready")
        expect(part(player.page, "clock")).to_have_class("running")
        tactic(player, side)
        if player.settled()["outcome"]:
            break
        if player is host and not has_reloaded:
            cube, has_reloaded = host.cube, True
            page.reload()
            expect(part(page, "notice")).to_contain_text("You are back")
            assert host.cube == cube
        player.press("^End turn")
        player.settled()

    view = host.state["view"]
    assert [(game["winner"], game["cause"]) for game in view["results"]] == [("A", "knockout")]
    expect(part(page, "verdict")).to_have_text("You win! Blue won")
    for other in (guest.page, fan):
        expect(part(other, "verdict")).to_have_text("Blue won")
        expect(part(other, "log")).to_contain_text("casts Attack Up")
    for seat, each in view["seats"].items():
        expect(part(fan, seat).locator(".cube")).to_have_attribute("data-cube", each["cube"])
    assert_accessible(fan)

    page.get_by_role("link", name="Result and replay").click()
    expect(part(page, "clock")).to_have_text("Clash")
    page.keyboard.press("End")
    expect(part(page, "caption")).to_contain_text("A knockout, and the game goes to Blue")
    page.get_by_role("button", name="Verify").click()
    expect(page.locator(".verdict.passed")).to_be_visible()


@pytest.mark.parametrize(("width", "scheme"), [(1280, "light"), (360, "dark")])
def test_the_public_pages_fit_and_are_accessible(visit, width, scheme):
    page = visit("/matches/1/replay/?tick=30", width=width, color_scheme=scheme)
    expect(page.locator("[data-viewer]")).to_have_attribute("data-state", "paused")
    for path in ("", "/matches/1/", "/rules/?sport=torque"):
        if path:
            page.goto(path)
        page.evaluate("document.querySelector('.game details')?.setAttribute('open', '')")
        assert_fits(page)
        assert_accessible(page)

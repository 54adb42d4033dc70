"""What the viewer's tests compare it with, and matches that the demo league does not have."""

import re
import zlib
from base64 import b64encode
from dataclasses import replace
from functools import cache
from pathlib import Path

from playwright.sync_api import expect

from engine.files import read_file
from engine.match_document import match_document
from engine.shapes import read
from engine.sport import MatchSetup, Outcome, PlayedMatch
from engine.torqestra.drills.shape import Drill
from engine.torqestra.drills.staging import Script, stage
from engine.torqestra.match import play_round
from league.seasons.decisions import in_words
from league.teams.kits import kits_for
from tests.league.histories import altered_rules
from tests.league.world import SPORT

APRON_MM = 500
_TEAMS = Path(__file__).parents[1] / "data" / "teams"
TEAM_NAMES = {"A": "ذئاب الفولاذ", "B": "鋼鉄の狼 <i>" + "W" * 50}
ROBOT_NAMES = ("<b>x</b>", "=1+1", "ذئاب")
_MISHAPS = {
    "name": "mishaps",
    "ticks": 300,
    "robots": {
        "A1": {"x_mm": 7000, "y_mm": 15600, "heading": 0},
        "B1": {"x_mm": 7000, "y_mm": 17000, "heading": 90, "drive": 5},
        "A2": {"build": "duelist", "x_mm": 5000, "y_mm": 2000, "heading": 90, "heat": 99},
        "A3": {"x_mm": 11000, "y_mm": 2000, "heading": 0},
        "B2": {"x_mm": 14000, "y_mm": 2000, "energy_j": 1000},
        "B3": {"x_mm": 11000, "y_mm": 3400, "heading": 180, "core": 3},
    },
    "orders": [
        {"robot": "A1", "from": 1, "fire": "B1"},
        {"robot": "A2", "from": 5, "fire": "B2", "aim": "weapon"},
        {"robot": "A3", "from": 60, "fire": "B3"},
    ],
}


def ready(page):
    expect(page.locator("[data-viewer]")).to_have_attribute("data-state", "paused")
    return page


def part(page, name):
    return page.locator(f'[data-part="{name}"]')


def tick_of(page):
    return int(part(page, "scrubber").input_value())


def scrub_to(page, tick):
    part(page, "scrubber").fill(str(tick))


def first(events, kind, **fields):
    return next(event for event in events if event["type"] == kind and fields.items() <= event.items())


def number_events(document):
    """Gives the events of a match document their positions in the match."""
    events = (event for each in document["rounds"] for event in each["events"])
    for position, event in enumerate(events, start=1):
        event["position"] = position
    return document


def _placed(box, x_mm, y_mm):
    scale = min(box["width"] / (30_000 + 2 * APRON_MM), box["height"] / (20_000 + 2 * APRON_MM))
    return {"x": box["width"] / 2 + (x_mm - 15_000) * scale, "y": box["height"] / 2 - (y_mm - 10_000) * scale}


def on_canvas(page, x_mm, y_mm):
    """Where a point of the founding arena is drawn while the whole of it is in view."""
    return _placed(part(page, "arena").bounding_box(), x_mm, y_mm)


def colours_at(page, points_mm):
    arena = part(page, "arena")
    box = arena.bounding_box()
    pixels = "(it, all) => all.map(({ x, y }) => [...it.getContext('2d').getImageData(x, y, 1, 1).data])"
    return [tuple(pixel[:3]) for pixel in arena.evaluate(pixels, [_placed(box, *each) for each in points_mm])]


def _setup(rules):
    team = rules.read_team(read_file(_TEAMS / "harbour-hornets.json"))
    robots = tuple(replace(robot, name=name) for robot, name in zip(team.robots, ROBOT_NAMES, strict=True))
    a, b = replace(team, name=TEAM_NAMES["A"], robots=robots), replace(team, name=TEAM_NAMES["B"])
    return MatchSetup(a, b, playoff=True, seed="0" * 64)


def _staged(rules, played):
    setup = _setup(rules)
    document = number_events(match_document(rules, "torqestra", setup, played, frames=True))
    return document, played, rules.display.scene(setup, [each.score for each in played.rounds])


def mishaps():
    """One scripted round in which robots stop in every way that they can."""
    rules = SPORT.shipped_rules("founding")
    drill = read(Drill, _MISHAPS)
    world = stage(rules, drill)
    only = play_round(world, [Script(world, drill.orders)], number=1, overtime=False, frames=True)
    return _staged(rules, PlayedMatch({}, [only], Outcome(only.score, "A", "regulation"), ""))


def stalemate():
    """A team against its own copy, which only the seeded draw can decide."""

    def shorten(document):
        document["match"]["round_s"] = document["overtime"]["round_s"] = 10

    rules = altered_rules("brief", shorten)
    return _staged(rules, rules.play(_setup(rules), frames=True))


def show_instead(page, document, played, scene):
    """Reloads the viewer on a match that the server does not have, with both teams in one colour."""
    names = {side: team["name"] for side, team in document["teams"].items()}
    listed = ("number", "overtime", "west", "ticks", "score")
    replay = {
        "teams": {
            side: {"id": 1, "name": names[side], "code": side, "kit": kit.on_dark}
            for side, kit in kits_for("#102040", "#102040").items()
        },
        "score": document["score"],
        "winner": document["winner"],
        "decision": in_words(document["decided_by"], names[document["winner"]]),
        "rounds": [
            {key: each[key] for key in listed} | {"url": f"/staged/{each['number']}"}
            for each in document["rounds"]
        ],
        "scene": scene,
    }

    def send_round(route):
        index = int(route.request.url.rpartition("/")[2]) - 1
        frames = b64encode(zlib.compress(played.rounds[index].frames)).decode()
        route.fulfill(json={"frames": frames, "events": document["rounds"][index]["events"]})

    page.route(re.compile(r"/api/v1/matches/\d+/replay/$"), lambda route: route.fulfill(json=replay))
    page.route(re.compile(r"/staged/\d+$"), send_round)
    page.goto("/matches/1/replay/")
    return ready(page)


def open_replay(visit, query="", **options):
    """The demo's first match. Without motion unless asked, so that the whole arena is in view."""
    return ready(visit(f"/matches/1/replay/?{query}", **{"reduced_motion": "reduce", **options}))


@cache
def exported(site):
    """The demo's first match as the API exports it. Asked for once, because frames are rate limited."""
    return number_events(site.get("/api/v1/matches/1/export/?frames=true"))

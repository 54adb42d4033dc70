import re
from collections import Counter
from html import unescape
from xml.etree import ElementTree

import pytest
from django.template.loader import render_to_string

from engine.cfl.ruleset import CATEGORIES, DRIVES
from engine.cfl.sheets import GUARDS
from engine.cfl.sim.tables import TIER_NAMES
from league.demo.other_sports import squads_of
from league.matchday.tasks import sweep
from league.seasons.models import Event, FixtureState
from league.standings.match_sheet import MatchSheet
from league.web.rulebook import rulebook_context
from tests.engine.cfl.support import RULES, SPORT, altered, sheet
from tests.league.reading import rows_of
from tests.league.web import bouts

KINDS = RULES.document["weapons"]


def words(html):
    return " ".join(unescape(re.sub("<[^>]+>", "", html)).split())


def cells(html):
    return [words(cell) for cell in re.findall(r"<td.*?</td>", html, re.S)]


def dice(html):
    return [
        (int(sides), int(face)) for sides, face in re.findall(r'data-sides="(\d+)" data-face="(\d+)"', html)
    ]


class Bout:
    def __init__(self, client, robots):
        bouts.schedule(robots)
        sweep()
        self.html = client.get("/matches/1/").text
        self.events = rows_of(client, "matches/1/events/")

    def of(self, type_, **fields):
        return [each for each in self.events if each["type"] == type_ and fields.items() <= each.items()]

    def section(self, name):
        return re.search(f'<section[^>]* id="{name}".*?</section>', self.html, re.S)[0]

    def harm(self, part):
        return re.search(f'id="harm-{part}".*?</ul>', self.html, re.S)[0]

    def assert_tells_every_exchange(self):
        told = self.section("exchanges").split('<li id="exchange-')[1:]
        record = MatchSheet(FixtureState.objects.get(pk=1))
        tallies = {robot: dict.fromkeys(CATEGORIES, 0) for robot in ("A1", "B1")}
        for initiative, html in zip(self.of("initiative"), told, strict=True):
            tick, throws = initiative["tick"], [initiative["after"][side] for side in "AB"]
            events = [each for each in self.events if each["tick"] == tick]
            rows = Event.objects.filter(tick=tick).exclude(type__in=("scorecard", "bout_end", "match_end"))
            assert all(record.sentence(row, record.names) in words(html) for row in rows)
            rolls = [each["after"]["roll"] for each in events if "roll" in each["after"]]
            assert [face for _, face in dice(html)] == throws[0]["dice"] + throws[1]["dice"] + rolls
            assert all(f"d{sides}: {face}" in words(html) for sides, face in dice(html)[4:])
            for event in (each for each in events if each["actor"]):
                tallies[event["actor"]] |= {
                    key: event["after"][key] for key in CATEGORIES if key in event["after"]
                }
            shown = cells(html)
            assert shown[1:4] + shown[5:] == [str(each) for own in tallies.values() for each in own.values()]
            assert [cell.split()[-1] for cell in shown[::4]] == [str(each["total"]) for each in throws]


@pytest.mark.slow
def test_a_knockout_is_told_as_its_events_have_it_and_free_text_stays_text(db, clock, client):
    bout = Bout(client, bouts.KNOCKOUT)
    bout.assert_tells_every_exchange()
    (end,) = bout.of("bout_end", cause="knockout", actor="A1")
    assert f"Knockout Mangle beats {bouts.MARKUP} by knockout in exchange {end['tick']}." in words(
        bout.section("verdict")
    )
    assert "Judge 1" not in bout.html
    lost = bout.of("wheel_lost")[-1]["after"]["lost"]
    assert re.findall(r'data-lost="(\d+)"', bout.harm("B1")) == [str(each) for each in lost]
    assert "Stopped with wheels gone from both sides" in words(bout.harm("B1"))
    assert "Still running" in words(bout.harm("A1"))

    corner = bout.section("corner-A")
    assert " ".join(bouts.NOTES.split()) in words(corner)
    assert "Presses forward, aims at the wheels" in words(corner)
    assert bouts.DESCRIPTION in words(corner)
    assert client.get(re.search(r'design-picture"><img src="([^"]+)', corner)[1]).status_code == 200
    assert not re.search("<img src=x|<b>low|<script>alert", bout.html)


@pytest.mark.slow
def test_a_decision_shows_every_judges_dice_and_marks(db, clock, client):
    bout = Bout(client, bouts.DECISION)
    bout.assert_tells_every_exchange()
    tables = re.findall(r"<table.*?</table>", bout.section("verdict"), re.S)
    assert len(tables) == 3
    for table, event in zip(tables, bout.of("scorecard"), strict=True):
        card = event["after"]
        marks = [card[category] for category in CATEGORIES]
        assert dice(table) == [(3, face) for mark in marks for face in mark["rolls"]]
        assert cells(table) == [
            *(f"{mark['tallies'][side]} + earns {mark['points'][side]}" for mark in marks for side in (0, 1)),
            *(str(card["score"][side]) for side in "AB"),
        ]
    assert f"Underside {len(bout.of('flip'))} landings, no harm" in words(bout.harm("B1"))
    assert 'data-wheels="no"' in bout.harm("B1")


def test_each_part_of_a_multibot_has_its_own_damage(db, clock, client):
    bout = Bout(client, bouts.MULTIBOT)
    bout.assert_tells_every_exchange()
    assert bout.of("ko", target="A1")
    assert bout.of("opening", target="A1")
    for number in (1, 2, 3):
        hits, openings, stops = (
            [each["after"] for each in bout.of(type_, target="A1") if each["after"]["target_part"] == number]
            for type_ in ("hit", "opening", "ko")
        )
        harm, struck = bout.harm(f"A{number}"), Counter(hit["zone"] for hit in hits)
        worst = {zone: max(hit["tier"] for hit in hits if hit["zone"] == zone) for zone in struck}
        drawn = re.findall(r'data-zone="(\w+)" data-tier="(\d)" data-open="(\w+)"', harm)
        assert {zone: int(tier) for zone, tier, _ in drawn} == worst
        assert {zone for zone, _, is_open in drawn if is_open == "yes"} == {each["zone"] for each in openings}
        for zone, count in struck.items():
            assert re.search(f"{zone.title()} {count} hits?, (up to )?{TIER_NAMES[worst[zone]]}", words(harm))
        assert f"Part {number}: {'Stopped' if stops else 'Still running'}" in words(harm)


def drawing_of(build, rules=RULES):
    context = {"portrait": rules.display.portrait(build), "colour": "#123456", "label": "A <robot>"}
    return render_to_string("sports/cfl/portrait.html", context)


def test_every_drive_weapon_guard_and_number_of_parts_is_drawn_differently():
    changes = [
        *({"drive": drive} for drive in DRIVES),
        *({"weapons": [{"kind": kind}]} for kind in KINDS),
        *({"guard": 1, "guard_kind": kind} for kind in GUARDS),
        *({"parts": count} for count in range(2, 8)),
        {"weapons": [{"kind": "hammer", "turret": True}]},
        {"weapons": [{"kind": "thwack", "head": "sharp"}]},
        {"weapons": [{"kind": "bar", "size": "wide"}]},
        {"weapons": [{"kind": "ram", "teeth": True}]},
        {"exposed_wheels": True},
        {"invertible": True},
        {"wheels": 6},
    ]
    drawings = {drawing_of(sheet("5/5/1/0/8") | change) for change in changes}
    assert len(drawings) == len(changes)
    assert all(each.count('fill="#123456"') > 1 for each in drawings)


@pytest.mark.parametrize(
    "build",
    [
        {},
        {
            "drive": "<x>",
            "speed": -1000,
            "armour": 1000,
            "wheels": -7,
            "parts": -1,
            "guard": 1000,
            "guard_pieces": -5,
        },
        {"wheels": 1000, "parts": 1000, "guard": 1, "guard_kind": "<x>", "guard_pieces": 1000},
        {
            "weapon": 1000,
            "weapons": [
                {"kind": kind, "head": "<x>", "size": "<x>", "power": -1000} for kind in list(KINDS)[:20]
            ],
        },
    ],
)
def test_an_illegal_sheet_is_still_drawn(build):
    drawing = ElementTree.fromstring(drawing_of(RULES.read_build(build)))
    assert drawing.get("aria-label") == "A <robot>"
    paths = [each.get("d") for each in drawing.iter("path")]
    assert paths
    assert max(abs(float(number)) for path in paths for number in re.findall(r"-?[\d.]+", path)) < 100


def test_a_kind_that_a_ruleset_adds_is_drawn_as_its_action():
    added = {f"new_{kind}": fitting for kind, fitting in KINDS.items()}
    rules, unarmed = altered({"weapons": KINDS | added}), sheet("5/5/1/0/8")
    assert drawing_of(unarmed) not in {
        drawing_of(unarmed | {"weapons": [{"kind": kind}]}, rules) for kind in added
    }


def test_the_rulebook_follows_its_ruleset_and_says_whose_each_rule_is():
    changes = {
        "drives.wheeled.stat_points": 37,
        "bout.exchanges": 31,
        "judging.judges": 5,
        "tiers.severe.ko_percent": 77,
    }
    said = {
        "rulebook": (
            "wheeled robot37",
            "exchanges, in 5:1031",
            "on the cards75",
            "38 of the 75 points",
            "77%",
        ),
        "in_a_minute": ("Share 37 points", "In each of 31,", "5 judges share out 75 points"),
    }
    founding, changed = (rulebook_context(SPORT, rules) for rules in (RULES, altered(changes)))
    for name, phrases in said.items():
        before, after = (render_to_string(f"sports/cfl/{name}.html", each) for each in (founding, changed))
        assert [each for each in phrases if each not in words(after) or each in words(before)] == []
        assert f'href="{changed["book"]["credit"]["url"]}"' in after

    book = changed["book"]
    headings = re.findall(r"<h3.*?</h3>", render_to_string("sports/cfl/rulebook.html", changed), re.S)
    assert [words(each) for each in headings] == [
        f"{each['title']} {book['origins'][each['origin']]}"
        for section in book["sections"]
        for each in section["rules"] + section["tables"]
    ]


def test_the_demos_robots_are_legal_and_between_them_use_everything():
    squads = squads_of(SPORT)
    builds = [RULES.read_build(robot.build) for squad in squads for robot in squad.robots]
    assert [problem for build in builds for problem in RULES.appraise_build(build).problems] == []
    assert [build["weight_class"] for build in builds] == [each.key for each in RULES.divisions] * len(squads)
    parts = [part for build in builds for part in RULES.display.portrait(build)["parts"]]
    assert {part["drive"] for part in parts} == set(DRIVES)
    assert {weapon["kind"] for part in parts for weapon in part["weapons"]} == set(KINDS)
    assert {part["guard"]["kind"] for part in parts if part["guard"]} == set(GUARDS)

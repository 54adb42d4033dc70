import json
from dataclasses import replace
from pathlib import Path

from engine.files import read_file
from engine.registry import sport_named
from engine.sport import MatchSetup, Score
from engine.torqestra.sim.state import INTENTS

SPORT = sport_named("torqestra")
RULES = SPORT.shipped_rules("founding")
TEAMS = Path(__file__).parents[2] / "data" / "teams"
SETUP = MatchSetup(
    *(RULES.read_team(read_file(TEAMS / f"{name}.json")) for name in ("harbour-hornets", "foundry-three"))
)


def test_the_scene_is_plain_json_and_explains_all_that_a_match_holds():
    played = RULES.play(SETUP)
    scene = RULES.display.scene(SETUP, [each.score for each in played.rounds])
    reasons, events = scene["reasons"], [event for each in played.rounds for event in each.events]
    hits = {(event.after["sector"], event.after["component"]) for event in events if event.type == "hit"}

    assert json.loads(json.dumps(scene)) == scene
    assert set(reasons["intents"]) == set(INTENTS)
    assert {"core", "battery", "immobilised"} < set(reasons["conditions"])
    assert set() < hits <= {(sector, part) for sector, parts in reasons["routes"].items() for part in parts}
    choices = {reason["choice"] for reason in reasons["intents"].values()} - {None}
    assert choices < set(scene["robots"]["B3"]["tactics_by_round"][2])


def test_its_numbers_are_the_rulesets():
    document = RULES.document
    document["heat"].update(overheat_at_hu=120, recover_below_hu=55)
    document["combat"].update(front_half_arc_deg=30, immobilised_limit_s=4, weapon_aim_factor="0.5")
    document["arena"]["zone_radius_m"] = "1.5"
    scene = SPORT.rules(document).display.scene(SETUP, [Score(0, 0)])
    conditions = scene["reasons"]["conditions"]

    assert (scene["overheat_at_hu"], scene["arena"]["zone_radius_mm"]) == (120, 1500)
    assert scene["sectors"] == {
        "front": [-30, 30],
        "right": [30, 135],
        "rear": [135, 225],
        "left": [225, 330],
    }
    assert "below 55 HU" in conditions["overheated"]["text"]
    assert "after 4 s" in conditions["no_drive"]["text"]
    assert "50%" in scene["reasons"]["routes"]["left"]["weapon"]


def test_each_rounds_tactics_follow_the_score_before_it():
    def adaptable(lineup):
        changes = {"zone": "centre", "leading": {"zone": "left"}, "trailing": {"zone": "right"}}
        return replace(lineup, robots=tuple(replace(r, tactics=r.tactics | changes) for r in lineup.robots))

    setup = MatchSetup(adaptable(SETUP.a), adaptable(SETUP.b))
    robots = RULES.display.scene(setup, [Score(10, 0), Score(0, 30), Score(99, 0)])["robots"]

    for robot, zones in (("A1", ("centre", "left", "right")), ("B2", ("centre", "right", "left"))):
        assert [sheet["zone"] for sheet in robots[robot]["tactics_by_round"]] == [
            f"heads for the {zone} zone" for zone in zones
        ]

import re
from html import unescape

from tests.engine.support import altered
from tests.league.histories import freeze_altered

# Each is changed to a value that the founding rulebook has nowhere.
CHANGES = {
    "match.round_s": 173,
    "match.roster_size": 17,
    "overtime.round_s": 47,
    "scoring.disable_points": 731,
    "scoring.zone_points": 93,
    "scoring.zone_interval_s": 2.35,
    "scoring.knockout_window_s": 11.5,
    "arena.zone_radius_m": 2.125,
    "arena.robot_radius_m": 0.575,
    "limits.robot_mass_kg": 131,
    "limits.team_mass_kg": 333,
    "limits.robot_credits": 117,
    "limits.team_credits": 287,
    "movement.reference_mass_kg": 83,
    "movement.max_mass_factor": 1.31,
    "movement.max_acceleration_m_s2": 5.25,
    "movement.max_speed_m_s": 7.25,
    "movement.max_turn_deg_s": 251,
    "power.core_kw": 0.65,
    "heat.core_hu_s": 0.2125,
    "heat.drive_hu_per_kj": 0.415,
    "heat.overheat_at_hu": 103,
    "heat.recover_below_hu": 67,
    "combat.firing_arc_deg": 6.5,
    "combat.immobilised_limit_s": 12.5,
    "catalogue.weapon.hammer.damage_du": 41.5,
    "catalogue.battery.compact.capacity_kwh": 0.6125,
}


def words(reply):
    return " ".join(unescape(re.sub("<[^>]+>", " ", reply.text)).split())


def numbers(reply):
    return set(re.findall(r"\d+(?:\.\d+)?", re.sub("[0-9a-f]{64}", "", words(reply))))


def test_every_figure_comes_from_the_chosen_ruleset_and_the_latest_is_the_default(world, client):
    more = {
        "name": "<b>x</b>",
        "combat.weapon_aim_factor": 0.62,
        "combat.front_half_arc_deg": 30,
        "catalogue.chassis.swift.mounts_projectile": False,
        "catalogue.cooling.ice_pack": {"mass_kg": 9, "credits": 1, "removal_hu_s": 9, "active_kw": 0},
        "arena.covers": [],
        "overtime.zones": ["north", "south"],
    }
    freeze_altered(altered(CHANGES | more))
    latest, founding = client.get("/rules/"), client.get("/rules/?ruleset=1")
    changed = set(map(str, CHANGES.values()))

    assert changed - numbers(latest) == set()
    assert changed & numbers(founding) == set()
    for phrase in (
        "62%",
        "Front 60°",
        "Left 105°",
        "Takes no projectile weapon",
        "Ice pack",
        "north and south zones",
    ):
        assert (phrase in words(latest), phrase in words(founding)) == (True, False), phrase
    assert "stops 12, and 29.5 get through" in words(latest)
    assert [page.text.count("plan-cover") for page in (latest, founding)] == [0, 4]
    assert "<b>x" not in latest.text
    assert '<option value="1" selected>founding' in founding.text


def test_an_empty_league_shows_the_shipped_rules_with_no_dead_link(db, client):
    page = client.get("/rules/")

    assert "preseason ruleset" in words(page)
    assert "loses 60–0" in words(page)
    assert "/api/v1/rulesets/" not in page.text
    chapters = re.findall('class="card chapter" id="([^"]+)"', page.text)
    assert re.findall('<li><a href="#([^"]+)"', page.text) == chapters


def test_an_unknown_ruleset_is_refused(db, client):
    for query, status, reason in (
        ("9", 404, "no ruleset 9"),
        ("x", 400, "ruleset:"),
        (10**30, 400, "ruleset:"),
    ):
        reply = client.get(f"/rules/?ruleset={query}")
        assert (reply.status_code, reason in reply.text) == (status, True)

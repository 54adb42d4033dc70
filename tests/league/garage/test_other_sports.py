"""The garage in sports whose controls have conditions, lists, blanks and free text."""

import re

import pytest

from engine.registry import sports
from league.seasons.models import FixtureState
from league.teams.services import register_team
from tests.league.designs.support import Builder, Moderator, cfl_season, frozen
from tests.league.garage.support import Owner, errors_on, form_on, said_on


@pytest.fixture
def builder(world):
    return Builder("Owls")


def on_show(page):
    sections = (each for listed in page.context["sections"]["usual"].values() for each in listed)
    return {entry["field"].name for section in sections for entry in section["entries"] if entry["applies"]}


@pytest.mark.slow
@pytest.mark.parametrize("sport", sports(), ids=lambda sport: sport.key)
def test_every_starter_passes_unchanged_through_the_editor_and_a_team_file(world, sport):
    owner, other = (Owner(name, register_team(name)) for name in ("owls", "foxes"))
    starters, in_sport = sport.shipped_rules(sport.default_ruleset).starters, f"?sport={sport.key}"
    robots = owner.api("POST", f"starters/{in_sport}", {"names": [each.name for each in starters]})["robots"]
    for robot, starter in zip(robots, starters, strict=True):
        page = owner.page(route := f"robots/{robot['id']}/")
        assert not page.context["form"].would_lose_details, starter.name
        owner.press(route, form_on(page, "save"))
        saved = owner.api("GET", route)
        assert (saved["revision"], saved["build"], saved["tactics"]) == (1, starter.build, starter.tactics)

    file = owner.page(f"export/{in_sport}&robots=roster&spelling=toml").text
    other.api("POST", f"import/{in_sport}", {"content": file, "spelling": "toml"})
    imported = other.api("GET", in_sport)["robots"]
    assert [(each["build"], each["tactics"]) for each in imported] == [
        (each.build, each.tactics) for each in starters
    ]


def test_controls_come_and_go_and_a_list_closes_up(builder):
    robot = builder.robot("Drum")
    page = builder.page(robot)
    assert {"build-weapons-0-size", "build-weapons-1-kind"} <= on_show(page)
    assert not {"build-weapons-1-power", "build-other_parts-0-drive"} & on_show(page)

    typed = {"build-weapons-0-kind": "lifter", "build-weapons-0-size": "wide", "build-weapons-0-power": "3"}
    typed |= {"build-weapons-1-kind": "axe", "build-parts": "3", "build-other_parts-0-speed": "fast"}
    typed |= {"build-other_parts-1-drive": "walker", "build-other_parts-1-speed": "quick"}
    form = form_on(page, "save") | typed
    checked = builder.press(robot, form | {"action": "check"}, expect=400)
    assert {"build-weapons-1-head", "build-other_parts-1-speed"} <= on_show(checked)
    assert "build-weapons-0-size" not in on_show(checked)
    assert checked.context["form"].errors.keys() == {"build-other_parts-1-speed"}
    assert "Speed must be a number" in errors_on(checked, "build-other_parts-1-speed")

    builder.press(robot, form | {"build-other_parts-1-speed": "2", "tactics-notes": "Go"})
    build = builder.api("GET", robot)["build"]
    assert [(each["kind"], each.get("size")) for each in build["weapons"]] == [
        ("lifter", None),
        ("axe", None),
    ]
    assert [(each["drive"], each["speed"]) for each in build["other_parts"]] == [("walker", 2)]
    changes = builder.page(f"{robot}versions/").context["rows"][0][2]
    assert {"Weapon 1, kind: Drum → Lifter", "Notes: written"} <= set(changes)


def test_the_live_check_gives_points_and_what_the_weapon_does_to_each_armour(builder):
    robot = builder.robot("Drum")
    form = builder.form(robot, "save", **{"build-weapon": "9"})
    live = said_on(builder.press(f"{robot}check/", form, expect=200))
    assert "2 points left" in live
    # Power 9 against armour 4 is a gap of 5.
    assert re.search(r'<th scope="row">4</th>\s*<td class="left tier-5">', live)
    assert re.search(r'<th scope="row">5</th>\s*<td class="left tier-4">', live)


def test_the_editor_warns_of_details_that_it_cannot_hold(builder):
    robot = builder.robot("Drum", weapons=[{"kind": "drum"}] * 12)
    assert "details that these controls cannot show" in builder.page(robot).text


@pytest.mark.slow
def test_a_torque_owner_sets_a_style_and_meets_a_team_that_has_only_a_coach(world):
    owner = Owner("owls", register_team("Owls"))
    season = world.season(
        [owner.team, register_team("Bare")], ruleset=frozen("torque"), coaches=True, legs=1, playoff_size=1
    )
    _, wizard = owner.start()
    typed = {"tactics-attack_weight": "5", "tactics-spells-1": "heal", "tactics-heal_at": ""}
    owner.press(wizard, owner.form(wizard, "save", **typed))
    assert owner.api("GET", wizard)["tactics"] == {"spells": ["heal"]}

    reserve = f"robots/{owner.api('POST', 'robots/', {'name': 'Squire'})['id']}/"
    for mates in ({}, {"mates": [2]}):
        lineup = owner.api("POST", f"{reserve}check/", mates)["lineup"]
        assert (lineup["legal"], lineup["figures"]["robots"][0]["name"]) == (True, "Squire")

    owner.press("matches/1/", owner.form("matches/1/", "submit"))
    world.play_out(season)
    assert FixtureState.objects.get().status == "played"


@pytest.mark.slow
@pytest.mark.parametrize(
    ("sport", "foreign"), [("cfl", r"match(es)?|lineups?|tactics"), ("torque", r"robots?|match(es)?|tactics")]
)
def test_every_page_speaks_the_sports_language(world, sport, foreign):
    owner, rival = Builder("Owls"), register_team("Foxes")
    if sport == "cfl":
        season = cfl_season(world, [owner.team, rival], coaches=True)
        robot = Moderator().passes(owner, "Drum")
    else:
        season = world.season([owner.team, rival], ruleset=frozen(sport), coaches=True)
        owner.refit(robot := owner.start()[0])
    owner.submit(1)
    world.play_next_week(season)
    owner.api("POST", "matches/2/suggestion/")
    owner.api("POST", "sparring/", {"opponent": "starters"})

    routes = ["", robot, f"{robot}versions/", f"{robot}versions/1/", "compare/", "files/", "scouting/"]
    routes += ["matches/", "matches/1/", "matches/2/", "matches/2/suggestion/", f"scouting/{rival.id}/"]
    for route in (*routes, "sparring/", "sparring/1/", "sparring/1/log/"):
        main = owner.page(route).text.partition("<main")[2].partition("</main")[0]
        words = re.sub(r"<code>.*?</code>|<[^>]*>", " ", main)
        assert not re.search(rf".{{0,40}}\b({foreign})\b.{{0,40}}", words, re.IGNORECASE), route

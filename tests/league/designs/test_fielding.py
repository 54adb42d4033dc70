"""Who may play in a season that has a division and moderators."""

import re

import pytest
from django.core import mail
from django.test import Client

from league.audit.verify import verify_league
from league.designs.models import ApprovedDesign
from league.designs.services import enter_and_approve
from league.garage.reminders import NOTICE, send_reminders
from league.garage.scouting import latest_lineups
from league.office.matchweeks import Readiness, reports_on
from league.rulesets.queries import rules_of
from league.seasons.fixture_lists import involving
from league.seasons.models import FixtureState, Match
from league.seasons.queries import fielded
from league.seasons.services.lineups import earlier_lineups
from league.teams.services import change_team, register_robot, register_team
from tests.league.designs.support import Builder, Moderator, cfl_season, frozen
from tests.league.garage.support import said_on
from tests.league.people import Caller, person


@pytest.fixture
def owls(world):
    return Builder("Owls")


@pytest.fixture
def foxes(world):
    return Builder("Foxes")


@pytest.fixture
def moderator(db):
    return Moderator()


def fielded_by(team, match_id):
    match = Match.objects.get(pk=match_id)
    lineup_id = match.lineup_ids.get("A" if match.fixture.team_a == team else "B")
    return lineup_id and fielded(lineup_id, "").robots[0]


def test_only_an_approved_build_is_fielded_and_it_stays_while_a_change_waits(world, owls, foxes, moderator):
    cfl_season(world, [owls.team, foxes.team])
    robot = owls.robot("Drum", armour=6)
    assert "enter it in the garage" in owls.refused("POST", "matches/1/lineup/", {})["detail"]
    assert (
        "1 approved robot in the Middleweight" in owls.refused("POST", "matches/1/suggestion/", {})["detail"]
    )
    assert "Enter it for approval" in owls.page("matches/1/").text
    assert owls.api("POST", "sparring/", {"opponent": "starters"})["sport"] == "cfl"

    owls.enter(robot)
    moderator.approve_all()
    owls.refit(robot, build={"armour": 5})
    assert owls.status(robot) == "changed"
    owls.enter(robot)
    owls.api("POST", "matches/1/suggestion/")
    assert owls.api("POST", "matches/1/suggestion/adopt/")["adopted"]
    (sealed,) = owls.submit(1, tactics=[{"stance": "wait"}])["robots"]
    draft = owls.api("GET", robot)
    assert (sealed["build"]["armour"], sealed["tactics"]["stance"]) == (6, "wait")
    assert (draft["build"]["armour"], draft["tactics"]) == (5, sealed["tactics"])
    assert owls.api("GET", "matches/1/")["changes"] == []

    moderator.approve_all()
    assert owls.api("GET", "matches/1/")["changes"] == ["Drum. Armour: 6 → 5"]
    assert owls.submit(1)["robots"][0]["build"]["armour"] == 5


@pytest.mark.slow
def test_a_strategy_is_posted_in_one_step_and_its_text_is_sealed_until_the_bout(
    world, owls, foxes, moderator, client
):
    season = cfl_season(world, [owls.team, foxes.team])
    robot, _ = moderator.passes(owls, "Drum"), moderator.passes(foxes, "Disc")
    form = owls.form("matches/1/", "submit", **{"tactics-stance": "press", "tactics-notes": "x" * 5000})
    refused = owls.press("matches/1/", form, expect=400)
    assert "5000 characters" in said_on(refused)
    assert "x" * 5000 in refused.text
    assert owls.api("GET", robot)["tactics"]["stance"] != "press"

    for _ in range(2):
        owls.press("matches/1/", form | {"tactics-notes": "<b>xyzzy</b>\r\nthen plugh"})
    (receipt,) = owls.api("GET", "matches/1/")["receipts"]
    assert receipt["robots"][0]["tactics"]["notes"] == "<b>xyzzy</b>\nthen plugh"
    foxes.submit(1)

    def readers():
        public = (
            "/matches/1/",
            "/api/v1/matches/1/lineups/",
            "/robots/1/",
            "/designs/1/",
            "/api/v1/designs/",
        )
        yield from (client.get(address).text for address in public)
        yield moderator.get("/office/").text
        yield foxes.page(f"scouting/{owls.team.id}/").text

    world.lock(season.fixtures.get(pk=1))
    assert not any("xyzzy" in text for text in readers())
    world.play_next_week(season)
    assert "&lt;b&gt;xyzzy&lt;/b&gt;" in list(readers())[-1]
    world.play_next_week(season)
    assert FixtureState.objects.get(pk=2).decided_by == "double_forfeit"


@pytest.mark.slow
def test_a_team_plays_two_divisions_at_once_each_with_its_own_robot(
    world, owls, foxes, moderator, mailoutbox
):
    teams = [owls.team, foxes.team]
    middle, light = (
        cfl_season(world, teams, each, missing_lineup="last_legal") for each in ("middle", "light")
    )
    moderator.passes(owls, "Drum")
    assert "no robot in the Lightweight" in owls.page("matches/3/").text
    assert "no robot in the Lightweight" in owls.refused("POST", "matches/3/lineup/", {})["detail"]
    assert (
        "Drum is in the Middleweight" in owls.refused("POST", "matches/3/lineup/", {"robots": [1]})["detail"]
    )

    moderator.passes(owls, "Gnat", weight_class="light"), moderator.passes(owls, "Reserve")
    moderator.passes(foxes, "Disc"), moderator.passes(foxes, "Flea", weight_class="light")
    owls.submit(1, robots=[3]), owls.submit(3), foxes.submit(3)
    coming = owls.page().context["coming"]
    assert [(each["bay"].division, each["is_outdated"]) for each in coming] == [
        ("middle", False),
        ("light", False),
    ]
    assert [owls.page(f"matches/{pk}/").context["alone"].robot.name for pk in (2, 4)] == ["Reserve", "Gnat"]

    world.clock.now = middle.fixtures.get(pk=1).locks_at - NOTICE
    send_reminders()
    (reminder,) = mailoutbox
    assert ("/matches/1/" in reminder.body, "/matches/3/" in reminder.body) == (True, False)
    world.play_next_week(middle)
    assert list(earlier_lineups(middle.fixtures.get(pk=2), foxes.team.id)) == []
    reports = reports_on(FixtureState.objects.filter(pk__in=(2, 4)).order_by("pk"))
    assert [each.a.readiness for each in reports] == [Readiness.FORFEITS, Readiness.FALLS_BACK]
    world.play_next_week(light)
    names = [[getattr(fielded_by(team, pk), "name", None) for pk in (2, 4)] for team in teams]
    assert names == [["Reserve", "Gnat"], [None, "Flea"]]
    chart = Client().get(f"/teams/{owls.team.id}/?sport=cfl").context["chart"]
    assert (light.name in str(chart), middle.name in str(chart)) == (True, False)

    (outing, _) = owls.api("GET", f"scouting/{foxes.team.id}/?sport=cfl")["results"]
    assert owls.api("GET", f"scouting/{foxes.team.id}/?sport=cfl&division=middle")["results"] == []
    assert len(owls.page(f"scouting/{foxes.team.id}/?sport=cfl&division=light").context["outings"]) == 2
    against = {"opponent": outing["reference"]}
    assert (
        "your own division"
        in owls.refused("POST", "sparring/?sport=cfl", against | {"robots": [1]})["detail"]
    )
    assert "(Lightweight)" in owls.api("POST", "sparring/?sport=cfl", against | {"robots": [2]})["opponent"]


@pytest.mark.slow
def test_coaches_take_up_a_starter_for_each_division_and_keep_to_approved_designs(world, client):
    ruleset = frozen("cfl")
    rules, teams = rules_of(ruleset.id), [register_team(name) for name in ("Bare", "Equipped", "Crowded")]
    _, equipped, crowded = teams
    own = rules.starters[0].build | {"armour": 5}
    enter_and_approve(register_robot(equipped, "Own", ruleset), ruleset, own, "Our own")
    register_robot(equipped, "Idle", ruleset)
    for number in range(rules.roster_size):
        enter_and_approve(register_robot(crowded, f"R{number}", ruleset), ruleset, own, "One of many")
    seasons = [cfl_season(world, teams, each.key, coaches=True, legs=1) for each in rules.divisions]
    for season in seasons:
        world.play_out(season)

    assert set(FixtureState.objects.values_list("status", flat=True)) == {"played"}
    for match in FixtureState.objects.all():
        for team in (match.team_a, match.team_b):
            assert rules.division_of(fielded_by(team, match.pk).build) == match.season.terms.division
    assert [team.robots.count() for team in teams] == [4, 4, rules.roster_size]
    starters = ApprovedDesign.objects.filter(is_starter=True)
    assert (starters.count(), {each.entry.actor for each in starters}) == (10, {"coach"})
    assert not starters.filter(robot__name="Own").exists()
    assert "needs no moderator" in client.get(f"/designs/{starters[0].pk}/").text
    latest = [(own.team_id, own.match.season_id, own.match.pk) for own, _ in latest_lineups("cfl")]
    assert sorted(latest) == [
        (team.id, season.id, involving(team.id).filter(season=season).latest("pk").pk)
        for team in teams
        for season in seasons
    ]
    assert verify_league().fault is None


@pytest.mark.slow
def test_a_new_owner_starts_from_the_approved_design(world, owls):
    ruleset = frozen("cfl")
    change_team(owls.team.id, {"owner": ""})
    build = rules_of(ruleset.id).starters[2].build | {"armour": 5}
    enter_and_approve(register_robot(owls.team, "Own", ruleset), ruleset, build, "Our own")
    change_team(owls.team.id, {"owner": owls.account.actor})

    (draft,) = owls.api("GET")["robots"]
    assert (draft["build"], draft["reference"], owls.status("robots/1/")) == (
        build,
        "robot-1-approved",
        "approved",
    )
    assert owls.page("compare/").context["cards"][0]["robot"].build == build


@pytest.mark.slow
def test_pages_and_the_reminder_ask_for_a_strategy_and_never_a_lineup(world, clock, owls, foxes, moderator):
    season = cfl_season(world, [owls.team, foxes.team])
    chair = Caller(person("chair", is_administrator=True))

    def read(address):
        main = re.search("<main.*</main>", chair.get(address).text, re.S)[0]
        words = re.sub("<[^>]+>", "", main).lower()
        assert "lineup" not in words, address
        return words

    assert "strategies are sealed" in read("/matches/1/")
    assert "a team that misses the deadline forfeits" in read("/rules/?sport=cfl")
    assert "each bout has a seed too" in read(f"/seasons/{season.id}/playoffs/")
    assert "strategy deadline" in read("/office/matches/1/play/")
    assert "strategy deadline" in read("/office/seasons/new/?sport=cfl")
    assert "missing strategy" in read(f"/office/seasons/{season.id}/")
    assert "0 of 2 strategies are in" in read("/office/")

    clock.now = season.fixtures.get(pk=1).locks_at - NOTICE
    send_reminders()
    assert "submit a strategy by Sun 14 Mar, 00:00 UTC" in mail.outbox[0].subject
    assert "lineup" not in mail.outbox[0].body
    world.play_next_week(season)
    assert "neither team had a legal strategy" in read("/matches/1/")


@pytest.mark.parametrize(
    ("build", "spent", "allowed"),
    [({"drive": "walker", "armour": 19}, 32, 32), ({"drive": "wheeled", "armour": 8, "parts": 2}, 21, 22)],
)
def test_the_garage_counts_the_points_that_the_sheet_spends(owls, build, spent, allowed):
    robot = owls.robot("Strider", speed=4, traction=4, torque=1, weapon=4, **build)
    assert f">{spent} points" in owls.page("?sport=cfl").text
    assert f"<small>{spent} of {allowed}</small>" in owls.page(robot).text


@pytest.mark.slow
def test_scouts_count_a_guard_only_on_a_robot_that_has_one(world, owls, foxes, moderator):
    season = cfl_season(world, [owls.team, foxes.team])
    moderator.passes(owls, "Bare", guard=0)
    moderator.passes(foxes, "Guarded", guard=1)
    for owner in (owls, foxes):
        owner.submit(1)
    world.play_next_week(season)
    assert "Plough" not in foxes.page(f"scouting/{owls.team.id}/?sport=cfl").text
    habits = owls.api("GET", f"scouting/{foxes.team.id}/?sport=cfl")["habits"]
    assert {"label": "Guard", "choices": [{"label": "Plough", "count": 1}]} in habits

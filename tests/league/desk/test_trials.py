import json

import pytest
from django.core import mail

from engine.balance.study import USUAL_HUNT_BUDGET, Scope
from league.desk.tasks import announce
from league.lab.models import Run
from league.seasons.services.lineups import submit_lineup
from tests.league.desk.support import PAGE, complete_run
from tests.league.garage.support import Owner
from tests.league.histories import short_rounds
from tests.league.office.forms import filled, upload
from tests.league.world import SPORT

HOLD = {"name": "hold", "ticks": 40, "robots": {"A1": {"x_mm": 15_000, "y_mm": 10_000}}}


def test_the_rulebooks_drills_show_what_a_draft_changes(staff, draft):
    def differing():
        rows = staff.api("GET", "drills/").json()["rows"]
        assert len(rows) == 40
        return {row["name"]: row["differences"] for row in rows if not row["as_parent"]}

    assert differing() == {}
    staff.change({"catalogue.weapon.ram.damage_du": 20})
    assert differing()["a front hit spills into the core"] == ["tick 50: robots.B1.core is 62, expected 64"]


@pytest.mark.slow
def test_a_drill_that_a_draft_makes_impossible_is_reported_and_the_rest_run(staff, draft):
    del draft.document["catalogue"]["weapon"]["hammer"]
    staff.api("PUT", "", {"document": draft.document, "revision": 1})
    page = staff.get(f"{PAGE}drills/")

    assert page.context["moved"][0].differences[0].startswith("cannot be run: robots.")
    assert 0 < len(page.context["met"]) == 40 - len(page.context["moved"])


def test_staffs_own_drill_runs_under_the_draft_and_reads_no_file(staff, draft, tmp_path):
    staff.change({"scoring.zone_points": 7})
    other = tmp_path / "other.json"
    other.write_text(json.dumps(draft.document))
    drill = HOLD | {"ruleset": str(other), "expect": {"counts": {"zone_point": 5}}}

    (row,) = staff.api("POST", "drills/", {"drills": drill}).json()["rows"]
    assert (row["score"], row["last_frame"]["tick"]) == ({"A": 14, "B": 0}, 40)
    assert row["differences"] == ["the count of zone_point is 2, expected 5"]


@pytest.mark.slow
def test_a_pasted_drill_is_json_or_toml(staff, draft):
    pasted = 'name = "hold"\nticks = 40\n[robots.A1]\nx_mm = 15000\ny_mm = 10000'
    assert "2–0 after 40 ticks" in staff.post(f"{PAGE}drills/", {"text": pasted}).text
    assert "is not valid JSON" in staff.post(f"{PAGE}drills/", {"text": "{"}).text


@pytest.mark.slow
def test_every_event_of_the_rulebooks_drills_can_be_told_on_the_page(staff, draft):
    drills = [drill | {"expect": {}} for drill in SPORT.rulebook_drills() if drill["ticks"] <= 250]
    page = staff.post(f"{PAGE}drills/", {"file": upload(json.dumps(drills), "all.json")})
    assert len(page.context["own"]) == len(drills) > 30


def test_a_bad_or_long_drill_is_refused(staff, draft):
    def refusal(drills):
        return staff.api("POST", "drills/", {"drills": drills}).json()["fields"]["drills"][0]

    assert "over the limit of 10000" in refusal([HOLD | {"ticks": 3600}] * 3)
    assert "unknown robot 'C1'" in refusal(HOLD | {"orders": [{"robot": "C1", "from": 1}]})
    assert "overlaps a wall" in refusal(HOLD | {"orders": [{"robot": "A1", "from": 5, "place": [0, 0]}]})
    assert staff.api("POST", "drills/").status_code == 400


def test_a_run_is_stale_while_the_draft_differs_from_it_even_by_name(staff, draft):
    def staleness():
        return [(row["id"], row["stale"]) for row in staff.api("GET", "runs/").json()["rows"]]

    first = complete_run(draft)
    assert staleness() == [(first, False)]
    staff.change({"name": "spring"})
    staff.post(f"{PAGE}suite/", {"held_out": "on", "hunt": "on"})
    second = Run.objects.latest("pk")

    assert (second.scope, second.ruleset_name) == (Scope(True, USUAL_HUNT_BUDGET), "spring")
    assert staleness() == [(second.pk, False), (first, True)]
    assert "been renamed since" in staff.get(f"{PAGE}suite/").text
    staff.change({"name": "winter"})
    assert staleness() == [(second.pk, True), (first, False)]
    assert staff.api("POST", "runs/", {"hunt_budget": 1}).status_code == 400


def test_staff_see_only_what_has_been_fielded_among_what_would_be_illegal(world, staff, draft):
    season = world.season("AB", ruleset=short_rounds())
    first, second = season.fixtures.order_by("week")
    world.submit(first)
    fielded = [pick for team in world.teams for pick in world.picks(team)]
    chassis = fielded[0].build["chassis"]
    sealed = [pick._replace(build=pick.build | {"chassis": "swift"}) for pick in world.picks(world.teams[0])]
    submit_lineup(second, world.teams[0], sealed)
    staff.change({f"catalogue.chassis.{each}.credits": 200 for each in (chassis, "swift")})

    before = staff.api("GET", "impact/").json()
    assert (before["robots"], before["lineups"], before["robots_checked"]) == ([], [], 0)
    assert 0 < len(before["compositions"]) < before["compositions_checked"] == 12

    world.play_next_week(season)
    impact = staff.api("GET", "impact/").json()
    outlawed = {pick.robot.id for pick in fielded if pick.build["chassis"] in (chassis, "swift")}
    assert {robot["id"] for robot in impact["robots"]} == outlawed
    assert (impact["robots_checked"], impact["lineups"][0]["match"]) == (6, first.id)
    assert impact["robots"][0]["name"] in staff.get(f"{PAGE}changes/").text


def test_a_draft_can_be_read_as_a_rulebook(staff, draft):
    staff.change({"limits.team_credits": 31415})
    page = staff.get(f"{PAGE}rulebook/")
    assert "31415" in page.text.replace(",", "")
    assert "draft, which is not in force" in page.text


def _alone(document):
    document["match"] |= {"lineup_size": 1, "roster_size": 1}
    for spawns in ("west_spawns", "east_spawns"):
        del document["arena"][spawns][1:]
    document["arena"]["covers"] = []


def _with_strange_parts(document):
    for slot, shelf in document["catalogue"].items():
        part = shelf[min(shelf, key=lambda name: shelf[name]["credits"])]
        document["catalogue"][slot] = {"none" if slot == "utility" else "<i>é.[1]": part}


@pytest.mark.slow
@pytest.mark.parametrize("change", [_alone, _with_strange_parts])
def test_every_page_copes_with_rules_that_outlaw_everything(world, staff, draft, change):
    world.played_season("AB", legs=1, ruleset=short_rounds())
    owner = Owner("owner", world.teams[0])
    world.season(world.teams, name="Summer", first_date="2027-06-02")
    change(draft.document)
    assert staff.api("PUT", "", {"document": draft.document, "revision": 1}).status_code == 200
    run = complete_run(draft)

    for tab in ("", "text/", "changes/", "rulebook/", "drills/", "suite/", "freeze/"):
        page = staff.get(PAGE + tab)
        assert (page.status_code, "<i>é" in page.text) == (200, False), tab
    assert staff.post(PAGE, filled(staff.get(PAGE))).status_code == 302
    assert len(staff.api("GET", "impact/").json()["lineups"]) == 2

    frozen = staff.api("POST", "freeze/", {"run": run, "why": "To see."}).json()
    announce()
    assert "<i>é" not in staff.get(f"/rulesets/{frozen['id']}/").text
    assert "New rules would make" in owner.get(owner.home).text
    assert len(mail.outbox) == 1

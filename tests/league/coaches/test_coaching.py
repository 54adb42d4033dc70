from datetime import timedelta

import pytest
from django.db import OperationalError, transaction

from engine.coaching import Style
from engine.torqestra.coach import TorqestraCoach
from league.accounts.erasure import erase
from league.coaches import services
from league.coaches.staffing import NOTICE, duties_due
from league.ledger.log import Origin
from league.ledger.models import Disclosure
from league.matchday import tasks
from league.office.matchweeks import reports_on
from league.office.play_now import play_now
from league.seasons.models import Fixture, FixtureState, Lineup, Result
from league.seasons.queries import fielded
from league.seasons.services import results
from league.teams.services import register_robot, register_team
from tests.league.garage.support import Owner, said_on
from tests.league.histories import altered_rules, freeze_altered, short_rounds
from tests.league.world import at_once


def coached_season(world, names=("Owls", "Foxes"), **settings):
    """Of teams with no owner and no robots."""
    usual = {"ruleset": short_rounds(), "coaches": True, "playoff_size": 1, "missing_lineup": "forfeit"}
    return world.season([register_team(name) for name in names], **usual | settings)


def statuses():
    return list(FixtureState.objects.order_by("pk").values_list("status", flat=True))


def authors(fixture_id, team):
    return list(
        Lineup.objects.filter(fixture=fixture_id, team=team)
        .order_by("id")
        .values_list("entry__actor", flat=True)
    )


def sweep_at(world, moment):
    world.clock.now = moment
    tasks.sweep()


@pytest.fixture
def briefs(monkeypatch):
    given, plan = [], TorqestraCoach.plan
    monkeypatch.setattr(TorqestraCoach, "plan", lambda self, brief: given.append(brief) or plan(self, brief))
    return given


def test_a_new_team_gets_a_roster_and_a_sealed_lineup_before_the_deadline(world, briefs):
    first = coached_season(world).fixtures.earliest("id")
    sweep_at(world, first.locks_at - NOTICE - timedelta(seconds=1))
    assert not Lineup.objects.exists()

    for _ in range(2):
        sweep_at(world, first.locks_at - NOTICE)
    entries = [each.entry for each in Lineup.objects.all()]
    assert [(each.actor, each.sealed, each.recorded_at < first.locks_at) for each in entries] == [
        ("coach", True, True)
    ] * 2
    assert [team.robots.count() for team in world.teams] == [5, 5]
    assert [each.budget for each in briefs] == [services.TRIALS_A_MATCH] * 2
    assert not Disclosure.objects.exists()

    sweep_at(world, first.starts_at)
    assert (statuses(), Lineup.objects.count()) == (["played", "scheduled"], 2)


def test_with_coaches_switched_off_a_team_with_no_owner_forfeits(world):
    world.play_out(coached_season(world, coaches=False))
    assert set(statuses()) == {"forfeited"}


@pytest.mark.slow
def test_results_are_the_same_on_time_weeks_late_and_in_any_order_of_tasks(world, monkeypatch):
    season = coached_season(world, "ABC", legs=1)
    fixtures, start = list(season.fixtures.order_by("id")), world.clock.now

    def checksums(run):
        world.clock.now = start
        with transaction.atomic():
            run()
            found = list(Result.objects.order_by("pk").values_list("checksum", flat=True))
            transaction.set_rollback(True)
        return found

    def on_time():
        for each in fixtures:
            sweep_at(world, each.locks_at - NOTICE)
            sweep_at(world, each.starts_at)

    def backwards_and_twice():
        queue = []
        for task in (tasks.lock, tasks.play, tasks.prepare):
            monkeypatch.setattr(task, "delay", lambda key, task=task: queue.append((task, key)))
        for _ in range(2 * len(fixtures)):
            sweep_at(world, fixtures[-1].starts_at)
            batch, queue[:] = queue[::-1] * 2, []
            for task, key in batch:
                task(key)

    expected = checksums(on_time)
    assert len(expected) == 3
    assert all(expected)
    assert checksums(lambda: sweep_at(world, fixtures[-1].starts_at + timedelta(weeks=9))) == expected
    assert checksums(backwards_and_twice) == expected


def test_an_opponents_drafts_and_sealed_lineups_change_nothing_and_its_public_ones_do(world, briefs):
    season = coached_season(world)
    coached, owned = world.teams
    owner = Owner("owner", owned)
    robot = owner.start()[0]
    first, second = season.fixtures.order_by("id")

    def plan_for(fixture):
        with transaction.atomic():
            world.clock.now = fixture.locks_at - timedelta(minutes=1)
            tasks.prepare(fixture.id)
            lineup = fielded(Lineup.objects.get(team=coached, fixture=fixture).id, "")
            transaction.set_rollback(True)
        return briefs[-1], lineup

    unaware = plan_for(first)
    owner.refit(robot, build={"chassis": "swift"}, tactics={"zone": "right"})
    for fixture in (first, second):
        owner.submit(fixture.id)
    assert plan_for(first) == unaware

    sweep_at(world, first.starts_at)
    informed = plan_for(second)
    assert [lineup[0].build["chassis"] for lineup in informed[0].rival_lineups] == ["swift"]
    owner.refit(robot, build={"chassis": "striker"})
    owner.submit(second.id)
    owner.refit(robot, build={"weapon": "launcher"})
    assert plan_for(second) == informed


def test_an_owner_who_takes_over_replaces_the_coach_and_is_never_overwritten(world):
    first, second = coached_season(world).fixtures.order_by("id")
    team = world.teams[0]
    sweep_at(world, first.locks_at - NOTICE)
    owner = Owner("owner", team)
    assert owner.api("GET", f"matches/{first.id}/")["submission"] == "coach"
    assert "The computer coach's submission stands" in said_on(owner.page(f"matches/{first.id}/"))

    owner.submit(first.id)
    sweep_at(world, second.starts_at)
    assert (authors(first.id, team), authors(second.id, team)) == (["coach", owner.account.actor], [])
    assert statuses() == ["played", "forfeited"]


def test_a_plan_is_dropped_if_an_owner_arrives_while_the_coach_spars(world):
    first = coached_season(world).fixtures.earliest("id")
    world.clock.now = first.locks_at - NOTICE
    assignment, _ = services.assignments_for(duties_due())
    plan = services.plan_for(assignment)
    Owner("owner", assignment.team)

    services.submit_plans([(assignment, plan)])
    assert not Lineup.objects.exists()


def test_an_owner_who_arrives_after_the_deadline_does_not_forfeit_for_late_workers(world):
    first = coached_season(world).fixtures.earliest("id")
    world.clock.now = first.starts_at
    Owner("owner", world.teams[0])
    tasks.sweep()
    assert statuses()[0] == "played"


def test_when_an_owner_leaves_their_submission_stands_and_their_drafts_stay_unseen(world, briefs):
    first, second = coached_season(world).fixtures.order_by("id")
    owner = Owner("owner", world.teams[0])
    robot, actor = owner.start()[0], owner.account.actor
    owner.refit(robot, build={"chassis": "swift"})
    owner.submit(first.id)
    owner.refit(robot, build={"chassis": "striker"})
    erase(owner.account, by=owner.account)

    sweep_at(world, second.starts_at)
    assert (authors(first.id, owner.team), authors(second.id, owner.team)) == ([actor], ["coach"])
    (own,) = (each for each in briefs if each.style is Style.ATTACKING)
    assert (own.roster[0].build["chassis"], len(own.roster)) == ("swift", 3)


@pytest.mark.slow
def test_a_short_roster_is_filled_and_builds_are_repaired_for_the_next_ruleset(world):
    team = register_team("Owls")
    register_robot(team, "maul", world.ruleset)
    settings = {"coaches": True, "legs": 1, "playoff_size": 1, "missing_lineup": "forfeit"}
    world.play_out(world.season([team, register_team("Foxes")], ruleset=short_rounds(), **settings))
    assert [robot.name for robot in team.robots.order_by("id")] == [
        "maul",
        "Longshot",
        "Sentry",
        "Gadfly",
        "Dash",
    ]

    def tighten(document):
        document["limits"]["team_credits"], document["match"]["round_s"] = 185, 5

    ruleset, later = freeze_altered(altered_rules("thrift", tighten)), world.clock.now.date() + timedelta(7)
    world.play_out(world.season(world.teams, name="Next", ruleset=ruleset, first_date=later, **settings))
    assert set(statuses()) == {"played"}


def test_a_coach_that_crashes_in_sparring_fields_the_team_as_it_stands(world, monkeypatch, caplog):
    def crash(*_):
        raise ValueError("".join(["something ", "sealed"]))

    monkeypatch.setattr("engine.torqestra.coach.ring.Ring.spar", crash)
    world.play_next_week(coached_season(world))

    assert statuses()[0] == "played"
    assert ("ValueError" in caplog.text, "something sealed" in caplog.text) == (True, False)


def test_a_coach_that_cannot_plan_at_all_blocks_no_match(world, monkeypatch):
    season = coached_season(world, missing_lineup="last_legal")
    world.play_next_week(season)
    monkeypatch.setattr(TorqestraCoach, "plan", lambda *_: 1 / 0)
    world.play_next_week(season)
    assert (statuses()[:2], Lineup.objects.count()) == (["played"] * 2, 2)


def test_a_busy_database_puts_the_lock_off_rather_than_forfeit(world, monkeypatch):
    def busy(*_):
        raise OperationalError

    season = coached_season(world)
    with monkeypatch.context() as patch:
        patch.setattr(services, "submit_plans", busy)
        world.play_next_week(season)
    assert statuses()[0] == "scheduled"
    sweep_at(world, world.clock.now + timedelta(seconds=5))
    assert statuses()[0] == "played"


@pytest.mark.parametrize(
    ("broken", "error"), [("TorqestraCoach.plan", KeyError), ("ring.Ring.spar", MemoryError)]
)
def test_nobody_forfeits_or_plays_unprepared_for_a_failure_of_ours(world, monkeypatch, broken, error):
    def crash(*_):
        raise error

    season = coached_season(world, missing_lineup="forfeit")
    with monkeypatch.context() as patch:
        if broken == "TorqestraCoach.plan":
            patch.setattr(TorqestraCoach, "plan", crash)
        else:
            patch.setattr(f"engine.torqestra.coach.{broken}", crash)
        world.play_next_week(season)
    assert (statuses()[0], Lineup.objects.count()) == ("scheduled", 0)
    sweep_at(world, world.clock.now + timedelta(seconds=5))
    assert statuses()[0] == "played"


def test_coaches_stop_waiting_for_a_match_that_is_set_aside(world, monkeypatch):
    simulate = results.simulate
    monkeypatch.setattr(results, "simulate", lambda match: 1 / 0 if match.pk == 1 else simulate(match))
    start, seen = coached_season(world).fixtures.latest("id").starts_at, []
    for minutes in range(5):
        sweep_at(world, start + timedelta(minutes=minutes))
        seen.append(statuses()[1])
    assert seen == [*["scheduled"] * 4, "played"]


def test_several_workers_make_one_roster_and_one_submission(shared_world):
    coached_season(shared_world)
    shared_world.clock.now = Fixture.objects.get(pk=1).locks_at

    assert at_once(*[lambda: tasks.lock(1)] * 3) == [None] * 3
    assert [(team.robots.count(), team.lineups.count()) for team in shared_world.teams] == [(5, 1)] * 2


def test_the_public_is_told_which_teams_have_a_computer_coach_and_its_style(world, client):
    coached_season(world, "ABCDE")
    Owner("owner", world.teams[4])
    world.season([register_team("F"), register_team("G")], name="Uncoached")
    register_team("H")

    listed = [each["coach"] for each in client.get("/api/v1/teams/").json()["results"]]
    assert [each and each["style"] for each in listed] == [*Style, None, None, None, "inventive"]
    assert client.get("/api/v1/teams/1/").json()["coach"] == listed[0]
    assert listed[0]["kind"] == "computer"
    assert all(
        each in said_on(client.get("/teams/1/"))
        for each in ("Computer coach", "Attacking", listed[0]["about"])
    )
    assert "Computer coach" not in client.get("/teams/5/").text


def test_the_console_expects_no_forfeit_of_a_coached_team_and_can_start_its_match(world):
    coached_season(world)
    first = FixtureState.objects.filter(pk=1)
    assert [each.readiness for each in reports_on(first)[0].entrants] == ["coached"] * 2

    play_now(first, Origin(), as_a_week=False, accept_forfeits=False)
    assert statuses()[0] == "played"

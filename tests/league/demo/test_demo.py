import json
import os
import re
import signal
import time
from collections import Counter, defaultdict
from datetime import UTC, date, datetime

import pytest
from django.db import transaction

from engine.balance.suite import Field
from engine.errors import Unreadable
from engine.registry import sport_named
from engine.sport import MatchSetup
from league.accounts.models import Account
from league.demo import league as demo
from league.demo.clubs import demo_clubs
from league.demo.other_sports import squads_of
from league.demo.playing import play_what_is_due
from league.demo.timeline import season_dates
from league.news.models import Assignment
from league.news.queries import news
from league.progress import unwatched
from league.rulings.proposals import Proposal
from league.rulings.services import make_ruling
from league.seasons.models import Lineup, Result, Season
from league.seasons.services import results
from league.teams.models import Team
from tests.league.people import Caller
from tests.league.processes import Installation, fetch, free_port, wait_until
from tests.league.world import SPORT


def team_file(club, names):
    return {"name": club.name, "robots": [{"name": name, **dict(club.robots[name])} for name in names]}


@pytest.mark.slow
def test_the_demo_plays_a_season_serves_it_and_reuses_it(installation):
    port = free_port()
    server = installation.start("demo", "--port", port)
    wait_until(lambda: fetch(port, "/health/"), "the server", seconds=240)

    first, second, *others = fetch(port, "/api/v1/seasons/")["results"]
    assert [(each["sport"], each["settings"]["division"], each["status"]) for each in others] == [
        *(("cfl", division, "finished") for division in ("light", "middle", "heavy", "superheavy")),
        ("torque", "", "finished"),
    ]
    assert installation.rows("SELECT DISTINCT status FROM seasons_fixturestate WHERE season_id > 2") == [
        ("played",)
    ]
    played = installation.count("seasons_result")
    matches = fetch(port, "/api/v1/matches/?season=1")["results"]
    table = fetch(port, "/api/v1/seasons/1/standings/")["rows"]
    assert (first["status"], second["status"]) == ("finished", "under_way")
    assert [match["stage"] for match in matches] == ["league"] * 56 + ["semifinal"] * 2 + ["final"]
    assert {match["status"] for match in matches} == {"played"}
    assert [row["played"] for row in table] == [14] * 8
    assert first["champion"] in fetch(port, "/")
    assert [row["played"] for row in fetch(port, "/api/v1/seasons/2/standings/")["rows"]] == [4] * 8
    assert installation.count("teams_robotidentity") == 40 + 24 + 12
    assert installation.count("designs_approveddesign") == 24
    assert installation.rows(
        "SELECT DISTINCT actor FROM ledger_ledgerentry JOIN seasons_lineup ON entry_id = sequence "
        "WHERE fixture_id IN (SELECT id FROM seasons_fixture WHERE season_id <= 2)"
    ) == [("coach",)]
    scores = installation.rows(
        "SELECT DISTINCT match_id, score_a, score_b FROM seasons_round WHERE NOT overtime AND match_id <= 75"
    )
    distinct_rounds = Counter(match_id for match_id, *_ in scores)
    assert list(distinct_rounds.values()).count(1) < len(distinct_rounds) / 4

    assert len(installation.rows("SELECT 1 FROM news_listing WHERE season_id = 2")) == 16 + 4 + 4
    wait_until(lambda: not installation.count("news_assignment"), "the older news", seconds=240)
    assert installation.count("news_commentary") == played

    installation.succeed("rebuild")
    assert fetch(port, "/api/v1/seasons/1/standings/")["rows"] == table
    assert json.loads(installation.succeed("verify", "--json"))["checks"]["pilots"]["passed"] == played
    server.send_signal(signal.SIGTERM)
    assert server.wait(20) == 0
    assert fetch(port, "/health/") is None

    entries = installation.count("ledger_ledgerentry")
    again = installation.run("demo", "--no-serve", "--teams", 4)
    assert f"Champions: {first['champion']}" in again.stdout
    assert "was reused" in again.stderr
    assert installation.count("ledger_ledgerentry") == entries


@pytest.mark.slow
def test_serve_plays_what_is_due_by_itself(installation):
    installation.schedule_a_past_season()
    port = free_port()
    server = installation.start("serve", "--port", port)

    wait_until(lambda: "Champions of" in (fetch(port, "/") or ""), "a champion")
    assert installation.count("seasons_result") >= 15

    server.kill()
    wait_until(lambda: fetch(port, "/health/") is None, "the web worker to follow its parent", seconds=10)


@pytest.mark.slow
def test_two_demos_started_together_make_one_league(installation):
    demos = [installation.start("demo", "--sport", "torqestra", "--no-serve", "--teams", 2) for _ in range(2)]

    assert [each.wait(120) for each in demos] == [0, 0]
    assert [installation.count(table) for table in ("teams_team", "seasons_season", "seasons_lineup")] == [
        2,
        2,
        2 * installation.count("seasons_result"),
    ]


@pytest.mark.slow
def test_a_demo_that_was_cut_short_goes_on_where_it_stopped(db, monkeypatch):
    monkeypatch.setattr(os, "cpu_count", lambda: 1)
    simulate = results.simulate

    def stop_in_the_second_season(match):
        if match.fixture.season_id == 2:
            raise KeyboardInterrupt
        return simulate(match)

    monkeypatch.setattr(results, "simulate", stop_in_the_second_season)
    with pytest.raises(KeyboardInterrupt):
        demo.run_demo(team_count=2, finished_seasons=3)
    monkeypatch.undo()
    monkeypatch.setattr(time, "sleep", lambda seconds: pytest.fail("it waited for its own earlier lease"))
    demo.run_demo(team_count=2, finished_seasons=3)

    assert [season.state.status for season in Season.objects.order_by("id")] == ["finished"] * 3 + [
        "under_way"
    ]


@pytest.mark.slow
def test_the_demos_short_cut_makes_the_tables_that_migrations_make(tmp_path_factory):
    def schema_after(*command):
        with Installation(tmp_path_factory.mktemp("schema"), postgresql=None) as league:
            league.succeed(*command)
            statements = league.rows("SELECT name, sql FROM sqlite_master WHERE type != 'trigger'")
            # Migrations add some columns later, so their order differs.
            parts = {name: sorted(re.split(r"[,()] ?", sql or "")) for name, sql in statements}
            return parts, sorted(league.rows("SELECT app, name FROM django_migrations"))

    short_cut = "from league.demo.schema import create_tables_if_empty; create_tables_if_empty()"
    tables, applied = schema_after("migrate")
    assert "seasons_fixture" in tables
    assert schema_after("shell", "-c", short_cut) == (tables, applied)


@pytest.mark.slow
def test_using_other_cores_changes_no_result(db, monkeypatch, caplog):
    def checksums(cores):
        monkeypatch.setattr(os, "cpu_count", lambda: cores)
        with transaction.atomic():
            demo.run_demo(team_count=3)
            league = Result.objects.filter(match__fixture__stage="league", match__fixture__season=1)
            found = list(league.order_by("pk").values_list("checksum", flat=True))
            transaction.set_rollback(True)
        return found

    assert len(alone := checksums(cores=1)) == 6
    assert checksums(cores=2) == alone
    assert not caplog.records


def test_every_club_is_legal_under_the_default_ruleset_and_has_a_full_roster():
    rules = SPORT.shipped_rules(SPORT.default_ruleset)
    for club in demo_clubs(8):
        assert len(club.roster) == rules.roster_size
        assert not rules.appraise_lineup(rules.read_team(team_file(club, club.lineup))).problems
        for reserve in club.roster[rules.lineup_size :]:
            changes = (
                [reserve if each == rested else each for each in club.lineup] for rested in club.lineup
            )
            assert any(
                rules.appraise_lineup(rules.read_team(team_file(club, each))).legal for each in changes
            )


@pytest.mark.slow
def test_every_club_holds_its_own_against_the_labs_field():
    rules = SPORT.shipped_rules(SPORT.default_ruleset)
    field = [rules.read_team(each.team) for each in Field(rules).contenders]
    for club in demo_clubs(8):
        lineup = rules.read_team(team_file(club, club.lineup))
        winners = [rules.play(MatchSetup(lineup, rival)).outcome.winner for rival in field]
        assert 0.4 <= (winners.count("A") + winners.count(None) / 2) / len(field) <= 0.7, club.name


@pytest.mark.parametrize("key", ["cfl", "torque"])
def test_each_other_sport_has_six_different_entries_in_every_division(key):
    sport = sport_named(key)
    rules, entries = sport.shipped_rules(sport.default_ruleset), defaultdict(set)
    for squad in squads_of(sport):
        by_division = defaultdict(list)
        for each in squad.robots:
            by_division[rules.division_of(rules.read_build(each.build))].append((each.build, each.tactics))
        for division, entry in by_division.items():
            entries[division].add(str(entry))
    assert [len(each) for each in entries.values()] == [6] * max(1, len(rules.divisions))


@pytest.mark.slow
def test_without_coaches_each_team_keeps_one_lineup(db, twl):
    done = twl("demo", "--sport", "torqestra", "--no-serve", "--teams", 3, "--no-coaches", "--json")

    assert [season["status"] for season in json.loads(done.out)["seasons"]] == ["finished", "under_way"]
    assert Lineup.objects.count() == 3 * 2
    owner = Caller(Account.objects.get(email="owner@demo.invalid"))
    first = Lineup.objects.filter(team=1).earliest("id").fixture_id
    assert len(owner.send("GET", f"garage/1/matches/{first}/").json()["receipts"]) == 1
    assert all(result.was_played for result in Result.objects.all())


@pytest.mark.slow
@pytest.mark.parametrize(("options", "left"), [((), set()), (("--less-news",), {2})])
def test_without_serving_every_match_is_reported_unless_less_news_is_asked_for(db, twl, options, left):
    twl("demo", "--sport", "torqestra", "--no-serve", "--teams", 2, "--seasons", 3, "--no-coaches", *options)

    unreported = Result.objects.exclude(pk__in=news(kind="report").values("match"))
    assert set(unreported.values_list("match__fixture__season", flat=True)) == left
    assert set(Assignment.objects.values_list("season", flat=True)) == left


def test_no_fictional_team_is_added_to_a_real_league(world, twl):
    done = twl("demo", "--sport", "torqestra", "--no-serve")
    assert (done.status, "a league of its own" in done.err, Team.objects.count()) == (0, True, 0)


def test_a_large_league_has_distinct_teams_and_a_long_history_fits_the_calendar():
    clubs = demo_clubs(64)
    assert len({club.name for club in clubs}) == len({club.code for club in clubs}) == 64

    today = date(2027, 1, 1)
    assert {dates.days_between for dates in season_dates(50, 8, today)} == {7}
    assert {dates.days_between for dates in season_dates(500, 8, today)} == {1}
    with pytest.raises(Unreadable, match="before 1970"):
        season_dates(500, 64, today)


@pytest.mark.parametrize("new_time", [None, datetime(2027, 9, 1, 19, tzinfo=UTC)])
def test_the_demo_does_not_wait_for_a_match_that_a_ruling_has_put_back(world, monkeypatch, new_time):
    season = world.season("AB")
    first, second = season.fixtures.order_by("week")
    make_ruling(Proposal("postpone", "Flooded.", match=first.id, starts_at=new_time))
    world.clock.now = second.starts_at
    monkeypatch.setattr(time, "sleep", lambda seconds: pytest.fail("it waited"))

    play_what_is_due(season, unwatched, None)

    assert list(Result.objects.values_list("pk", flat=True)) == [second.id]

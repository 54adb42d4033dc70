import json
from dataclasses import replace
from datetime import timedelta
from functools import partial

import pytest
from django.db import connection, transaction
from django.db.models.expressions import RawSQL
from django.utils import timezone

from engine.match_document import match_checksum
from league.audit.verify import verify_league
from league.competition.schedule import Pairing
from league.ledger.guards import lift_guards
from league.ledger.log import commit
from league.ledger.models import Head, InsertOnly, LedgerEntry, Projection, tables_of_kind
from league.rulesets.models import Evidence
from league.rulesets.queries import rules_of
from league.seasons.events import ChampionCrowned, PlayoffsSeeded
from league.seasons.models import Event, Round, Stage
from league.seasons.queries import setup_of
from league.seasons.seeds import secret_of, seeding_seed
from league.seasons.services.playoffs import schedule_playoff_stage
from league.seasons.services.results import record_result, simulate
from league.standings.events import WeekClosed
from league.standings.models import LiveTable
from league.teams.models import Team
from tests.league.histories import full_history, history_in_every_table, publish_news, rule, short_rounds


def statuses(report):
    return {name: check.status for name, check in report.checks.items()}


def fault_after(damage):
    with transaction.atomic():
        damage()
        fault = verify_league().fault
        transaction.set_rollback(True)
    return fault


def another_value(field, value):
    match field.get_internal_type():
        case "BooleanField":
            return not value
        case "DateTimeField":
            return (value or timezone.now()) + timedelta(microseconds=1)
        case "JSONField":
            return [value]
        case "BinaryField":
            return bytes(value)[:-1] + bytes([value[-1] ^ 1])
        case "CharField" | "TextField":
            return "~" + (value or "")[1:]
    return (value or 0) + 1000


def test_an_honest_league_passes_every_check(world, twl):
    world.played_season(ruleset=short_rounds())
    report = verify_league()

    assert (report.fault, report.notes) == (None, [])
    assert set(statuses(report).values()) == {"ok"}
    passed = [check.passed for check in report.checks.values()]
    assert passed == [LedgerEntry.objects.count(), 15, 15, 15, 6, len(tables_of_kind(Projection))]
    assert twl("verify").status == 0
    assert json.loads(twl("verify", "--json").out)["head_digest"] == Head.objects.get().digest


@pytest.mark.slow
def test_changing_any_column_or_deleting_a_row_of_any_guarded_table_is_named(world):
    history_in_every_table(world)
    lift_guards()

    for table in tables_of_kind(InsertOnly):
        row = table.objects.order_by("pk").first()
        rows = table.objects.filter(pk=row.pk)
        blamed = (
            f"match {row.match_id}"
            if table in (Round, Event)
            else f"entry {getattr(row.ruleset if table is Evidence else row, 'entry_id', row.pk)}"
        )
        damages = {"deleted": lambda rows=rows: rows._raw_delete(connection.alias)}
        for field in table._meta.concrete_fields:
            # An event's row number is not part of the record.
            if (table, field.name) != (Event, "id"):
                change = {field.attname: another_value(field, getattr(row, field.attname))}
                damages[field.name] = lambda rows=rows, change=change: rows.update(**change)
            if field.get_internal_type() == "BooleanField" and connection.vendor == "sqlite":
                odd = {field.attname: RawSQL("2", ())}
                damages[f"{field.name} as 2"] = lambda rows=rows, odd=odd: rows.update(**odd)
        for what, damage in damages.items():
            assert (fault_after(damage) or "").startswith(f"{blamed}:"), f"{table.__name__}: {what}"


def test_a_history_cut_short_or_added_to_is_named(world):
    full_history(world)
    last = Head.objects.get().sequence
    stray = Event.objects.first()
    stray.pk, stray.position = None, 100_000
    lift_guards()

    cut = LedgerEntry.objects.filter(sequence=last)
    assert fault_after(lambda: cut._raw_delete(connection.alias)) == f"entry {last}: is missing"
    assert fault_after(lambda: Head.objects.update(digest="0" * 64)).startswith(f"entry {last}:")
    assert fault_after(lambda: Team.objects.create(id=9, entry_id=3, name="x", fictional=True)).startswith(
        "entry 3:"
    )
    assert fault_after(lambda: Team.objects.create(id=9, entry_id=999, name="x", fictional=True)).startswith(
        "entry 999:"
    )
    assert fault_after(stray.save).startswith("match 1:")
    assert fault_after(lambda: Event.objects.create(match_id=77, position=1, round=1, tick=1)).startswith(
        "match 77:"
    )


def test_the_command_fails_and_names_the_match(world, twl):
    full_history(world)
    lift_guards()
    Event.objects.filter(match_id=2, position=5).update(tick=4000)

    done = twl("verify")
    assert done.status == 1
    assert "match 2: a round or an event has been changed" in done.out
    assert "guards are missing" in done.out
    assert statuses(verify_league()) == {
        "chain": "ok",
        "recount": "failed",
        "resimulation": "unfinished",
        "pilots": "unfinished",
        "tables": "unfinished",
        "projections": "unfinished",
    }


@pytest.fixture
def match(world):
    fixture = world.season("AB", ruleset=short_rounds()).fixtures.earliest("id")
    world.submit(fixture)
    return world.lock(fixture)


def record_as_genuine(match, played):
    """A dishonest worker: all its hashes are in order."""
    record_result(match, replace(played, checksum=match_checksum(played.identity, played.rounds)))
    return verify_league()


def test_a_match_that_was_played_with_other_builds_fails_to_resimulate(match):
    setup = setup_of(match, None)
    rigged = rules_of(match.fixture.ruleset_id).play(replace(setup, a=setup.b, b=setup.a), frames=True)

    report = record_as_genuine(match, rigged)
    assert report.fault.startswith("match 1:")
    assert statuses(report)["resimulation"] == "failed"


def test_a_doctored_replay_fails_to_resimulate(match):
    played = simulate(match)
    rounds = [replace(played.rounds[0], frames=played.rounds[1].frames), *played.rounds[1:]]
    report = record_as_genuine(match, replace(played, rounds=rounds))
    assert report.fault == "match 1: its commands re-simulate to other replay frames"


def steered_by_hand(match, **identity):
    """Lawful physics under commands that the pilots gave for other tactics."""
    rules, setup = rules_of(match.fixture.ruleset_id), setup_of(match, None)
    robots = [replace(robot, tactics=setup.b.robots[0].tactics) for robot in setup.a.robots]
    other = rules.play(replace(setup, a=replace(setup.a, robots=tuple(robots))))
    return rules.resimulate(
        setup, other.identity | identity, [each.commands for each in other.rounds], frames=True
    )


def test_commands_that_the_pilots_did_not_give_are_caught(match):
    report = record_as_genuine(match, steered_by_hand(match))
    assert report.fault == "match 1: the pilots give other commands than are stored"


def test_a_match_by_earlier_pilots_verifies_and_the_report_says_what_was_not_checked(match):
    report = record_as_genuine(match, steered_by_hand(match, pilot_version=0))

    assert report.fault is None
    assert (report.checks["resimulation"].passed, report.checks["pilots"].skipped) == (1, 1)
    assert report.notes == [
        "matches played by people or by earlier pilots, whose commands are taken as stored: 1"
    ]


def test_a_result_with_no_match_behind_it_is_caught(world, match):
    world.award(match.fixture, {"A": 60, "B": 0})
    assert "its forfeit does not follow" in verify_league().fault


def test_a_snapshot_that_does_not_follow_from_the_results_is_caught(world, match, twl):
    record_result(match, simulate(match))
    upside_down = WeekClosed(season_id=1, week=1, rows=LiveTable.objects.get().rows[::-1])
    (entry,) = commit("test", lambda: [upside_down])

    assert verify_league().fault.startswith(f"entry {entry.sequence}: the week 1 table")
    rebuilt = twl("rebuild")
    assert (rebuilt.status, f"entry {entry.sequence}" in rebuilt.err) == (1, True)
    assert match.fixture.season.snapshots.get().rows == upside_down.rows


def test_a_snapshot_from_before_rows_gained_a_field_still_verifies(world, match):
    record_result(match, simulate(match))
    rows = [{key: row[key] for key in row if key != "deducted"} for row in LiveTable.objects.get().rows]
    commit("test", lambda: [WeekClosed(season_id=1, week=1, rows=rows)])
    assert verify_league().fault is None


def test_playoffs_that_do_not_follow_from_the_results_are_caught(world, match):
    season = match.fixture.season

    def fault_after_appending(*events):
        return fault_after(lambda: commit("test", lambda: events))

    def seeding(team_ids, seed=None):
        return PlayoffsSeeded(season_id=1, draw_seed=seed or seeding_seed(secret_of(1)), team_ids=team_ids)

    record_result(match, simulate(match))
    assert "its champion does not follow" in fault_after_appending(
        ChampionCrowned(season_id=1, champion_id=1)
    )
    assert "seeds do not follow" in fault_after_appending(seeding([1, 2]))

    second = world.lock(season.fixtures.latest("id"))
    record_result(second, simulate(second))
    first, runner_up = (row["team_id"] for row in LiveTable.objects.get().rows)
    assert fault_after_appending(seeding([first, runner_up])) is None
    assert "not the one committed to" in fault_after_appending(seeding([first, runner_up], "chosen later"))
    assert "seeds do not follow" in fault_after_appending(seeding([runner_up, first]))
    wrong_way_round = schedule_playoff_stage(season, Stage.FINAL, [Pairing(1, runner_up, first)])
    assert "pairings do not follow" in fault_after_appending(seeding([first, runner_up]), *wrong_way_round)


def test_the_finals_loser_cannot_be_crowned(world):
    champion = full_history(world).titles.get().champion_id
    commit("test", lambda: [ChampionCrowned(season_id=1, champion_id=3 - champion)])
    assert "its champion does not follow" in verify_league().fault


@pytest.mark.slow
def test_a_changed_or_missing_row_of_any_projection_is_caught_and_left_alone(world):
    season = full_history(world)
    publish_news()
    rule("award", match=season.fixtures.earliest("id").id, score_a=1, score_b=0, playoffs="keep")
    for table in tables_of_kind(Projection):
        row, field = table.objects.order_by("pk").first(), table._meta.concrete_fields[-1]
        rows, change = table.objects.filter(pk=row.pk), another_value(field, getattr(row, field.attname))
        for damage in (rows.delete, partial(rows.update, **{field.attname: change})):
            assert f"from {table._meta.db_table} does not follow" in fault_after(damage)

    LiveTable.objects.update(rows=[])
    assert verify_league().fault.endswith("`twl rebuild` mends it")
    assert LiveTable.objects.get().rows == []

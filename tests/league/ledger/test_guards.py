import pytest
from django.apps import apps
from django.core.management import call_command
from django.db import DatabaseError, connection, transaction

from league.ledger.guards import install_guards, lift_guards, missing_guards
from league.ledger.models import InsertOnly, Projection, tables_of_kind
from tests.league.histories import history_in_every_table


def assert_refused(statement):
    with (
        pytest.raises(DatabaseError, match="append-only"),
        transaction.atomic(),
        connection.cursor() as cursor,
    ):
        cursor.execute(statement)


def test_the_database_refuses_to_change_or_delete_any_truth_or_record(world):
    history_in_every_table(world)
    # PostgreSQL will not truncate while constraint checks are waiting.
    connection.check_constraints()

    for model in tables_of_kind(InsertOnly):
        table, column = model._meta.db_table, model._meta.concrete_fields[-1].column
        assert model.objects.exists(), f"the history leaves {table} empty"
        assert_refused(f'UPDATE {table} SET "{column}" = "{column}"')
        assert_refused(f"DELETE FROM {table}")
        if connection.vendor == "postgresql":
            assert_refused(f"TRUNCATE {table} CASCADE")
        else:
            assert_refused(f"INSERT OR REPLACE INTO {table} SELECT * FROM {table}")


def test_every_record_of_the_sport_is_guarded():
    assert {model.__name__ for model in tables_of_kind(InsertOnly)} >= {
        *("LedgerEntry", "Team", "RobotIdentity", "BuildVersion", "ComponentVersion", "TacticsVersion"),
        *("Ruleset", "Season", "Fixture", "Match", "Round", "Event", "StandingSnapshot"),
    }


def test_nothing_holds_a_foreign_key_to_a_projection():
    targets = {field.related_model for model in apps.get_models() for field in model._meta.concrete_fields}
    assert not targets & set(tables_of_kind(Projection))


def test_the_health_route_notices_missing_guards_and_migrating_restores_them(shared_world, client):
    assert client.get("/health/").json() == {"ok": True, "problems": [], "entries": 1}

    lift_guards()
    reply = client.get("/health/")
    assert reply.status_code == 503
    assert "the guard seasons_event_no_update is missing" in reply.json()["problems"]

    call_command("migrate", verbosity=0)
    assert client.get("/health/").status_code == 200


def test_a_disabled_guard_counts_as_missing(db):
    if connection.vendor != "postgresql":
        pytest.skip("only PostgreSQL can disable a trigger")
    with connection.cursor() as cursor:
        cursor.execute("ALTER TABLE teams_team DISABLE TRIGGER teams_team_no_delete")
    assert missing_guards() == ["teams_team_no_delete"]
    install_guards()
    assert missing_guards() == []


def test_the_migrations_match_the_models(db):
    assert call_command("makemigrations", check=True, dry_run=True, verbosity=0) is None

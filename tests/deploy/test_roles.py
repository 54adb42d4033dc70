import json

import psycopg
import pytest
from psycopg.errors import InsufficientPrivilege

from league.ledger.models import InsertOnly, tables_of_kind
from tests.deploy.roles import create_database
from tests.league.processes import Installation, free_port, needs_servers

pytestmark = [needs_servers, pytest.mark.database, pytest.mark.slow]


@pytest.fixture(scope="module")
def league(tmp_path_factory):
    with Installation(tmp_path_factory.mktemp("roles"), postgresql=None) as installation:
        installation.database = create_database(installation)
        installation.env["DATABASE_URL"] = installation.database.as_app
        installation.before_migrating = installation.run("serve", "--port", free_port())
        installation.succeed("migrate", DATABASE_URL=installation.database.as_owner)
        yield installation


def allowed(url, statements):
    """Those that are not refused for want of a privilege. A guard's refusal is another error, and fails."""
    found = []
    with psycopg.connect(url, autocommit=True) as connection:
        for statement in statements:
            try:
                with connection.transaction(force_rollback=True):
                    connection.execute(statement)
                found.append(statement)
            except InsufficientPrivilege:
                pass
    return found


def test_the_application_can_only_read_and_add_to_each_append_only_table(league):
    for model in tables_of_kind(InsertOnly):
        table, column = model._meta.db_table, model._meta.concrete_fields[-1].column
        permitted = [f"SELECT * FROM {table}", f"INSERT INTO {table} SELECT * FROM {table}"]
        forbidden = [
            f"UPDATE {table} SET {column} = {column}",
            f"DELETE FROM {table}",
            f"TRUNCATE {table} CASCADE",
            f"DROP TRIGGER {table}_no_update ON {table}",
            f"ALTER TABLE {table} DISABLE TRIGGER USER",
            f"CREATE TRIGGER ours AFTER INSERT ON {table} EXECUTE FUNCTION refuse_change()",
            f"DROP TABLE {table} CASCADE",
        ]
        assert allowed(league.database.as_app, permitted + forbidden) == permitted


def test_the_application_has_no_way_round_the_guards(league):
    ways = [
        "DROP FUNCTION refuse_change CASCADE",
        "CREATE OR REPLACE FUNCTION refuse_change() RETURNS trigger LANGUAGE plpgsql AS 'BEGIN END'",
        "SET session_replication_role = replica",
        f"SET ROLE {league.database.name}_owner",
        "DROP SCHEMA public CASCADE",
        "CREATE TABLE ours ()",
        "CREATE SCHEMA ours",
        "DELETE FROM django_migrations",
        "INSERT INTO django_migrations SELECT * FROM django_migrations WHERE false",
    ]
    assert allowed(league.database.as_app, ways) == []


def test_the_application_can_export_restore_rebuild_and_verify(league, tmp_path):
    demo = ("demo", "--sport", "torqestra", "--teams", 2, "--no-coaches", "--no-serve")
    league.succeed(*demo)
    league.succeed("export", 1, archive := tmp_path / "season.zip")
    with Installation(tmp_path, postgresql=None) as copy:
        database = create_database(copy)
        copy.env["DATABASE_URL"] = database.as_app
        too_soon = copy.run("restore", archive)
        assert (too_soon.returncode, "its owner must run `twl migrate`" in too_soon.stderr) == (2, True)
        copy.succeed("migrate", DATABASE_URL=database.as_owner)

        copy.succeed("restore", archive)

        restored = copy.league_results()
        assert restored
        assert restored == [each for each in league.league_results() if each[0] == 1]
        for each in (league, copy):
            assert json.loads(each.succeed("rebuild", "--json"))["tables"]
            each.succeed("verify")


def test_the_application_is_told_to_leave_migrating_to_the_owner(league):
    for done, advice in [
        (league.before_migrating, "its owner must run `twl migrate`"),
        (league.run("migrate"), "only the role that owns"),
    ]:
        assert (done.returncode, advice in done.stderr) == (2, True), done.stderr


def test_a_later_migration_opens_its_new_table_and_takes_back_a_stray_grant(league):
    owner, app = league.database.as_owner, league.database.as_app
    league.succeed("migrate", "monitoring", "zero", DATABASE_URL=owner)
    assert "is not up to date" in league.run("serve", "--port", free_port()).stderr
    with psycopg.connect(owner) as connection:
        connection.execute(f"GRANT ALL ON ledger_ledgerentry TO {league.database.name}_app")

    league.succeed("migrate", DATABASE_URL=owner)

    new, stray = "DELETE FROM monitoring_matchtally", "DELETE FROM ledger_ledgerentry"
    assert allowed(app, [new, stray]) == [new]

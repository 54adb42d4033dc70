"""On PostgreSQL the application's role plays and backs up, and another database's owner restores."""

import stat
from contextlib import closing
from pathlib import Path

import pytest
from django.apps import apps

from tests.deploy.roles import create_database
from tests.league.processes import POSTGRESQL, Installation

pytestmark = [pytest.mark.database, pytest.mark.slow]


def empty_league(folder):
    installation = Installation(folder, postgresql=None)
    installation.as_owner = {}
    if POSTGRESQL:
        database = create_database(installation)
        installation.env["DATABASE_URL"] = database.as_app
        installation.as_owner = {"DATABASE_URL": database.as_owner}
    return installation


def contents(league):
    tables = [each._meta.db_table for each in apps.get_models() if each.__module__.startswith("league.")]
    with closing(league.connect()) as connection:
        return {table: sorted(map(repr, connection.execute(f"SELECT * FROM {table}"))) for table in tables}


@pytest.fixture(scope="module")
def source(tmp_path_factory):
    with empty_league(tmp_path_factory.mktemp("source")) as league:
        league.succeed("migrate", **league.as_owner)
        league.succeed("demo", "--sport", "torqestra", "--teams", 2, "--no-coaches", "--no-serve")
        (folder := league.folder / "backups").mkdir()
        # In the middle of other work: one change is committed, on SQLite only to its log, and one is not.
        with closing(league.connect()) as busy:
            busy.execute("UPDATE ledger_head SET rebuilds = 7")
            busy.commit()
            busy.execute("UPDATE ledger_head SET rebuilds = 8")
            league.backup = Path(league.succeed("backup", folder).strip())
        yield league


def test_a_backup_restores_every_row_and_ends_in_verify(source, tmp_path):
    assert list(source.backup.parent.iterdir()) == [source.backup]
    assert stat.S_IMODE(source.backup.stat().st_mode) == 0o600
    with empty_league(tmp_path) as target:
        said = target.succeed("restore_backup", source.backup, **target.as_owner)

        ((head, rebuilds),) = source.rows("SELECT digest, rebuilds FROM ledger_head")
        assert ("Verified" in said, head in said, rebuilds) == (True, True, 7)
        assert target.count("seasons_event") > 0
        assert contents(target) == contents(source)
        refusals = "permission denied|append-only"
        with closing(target.connect()) as connection, pytest.raises(Exception, match=refusals):
            connection.execute("DELETE FROM seasons_event")
        target.succeed("rebuild")
        target.succeed("verify")


def test_nothing_is_ever_replaced(source):
    before = source.backup.read_bytes(), contents(source)
    for command, complaint in [("backup", "replaces nothing"), ("restore_backup", "is not empty")]:
        done = source.run(command, source.backup, **source.as_owner)
        assert (done.returncode, complaint in done.stderr) == (1, True), done.stderr
    assert (source.backup.read_bytes(), contents(source)) == before


def test_a_file_that_is_cut_short_or_no_backup_leaves_the_database_empty(source, tmp_path):
    whole, file = source.backup.read_bytes(), tmp_path / "damaged"
    tables = "pg_tables WHERE schemaname = 'public'" if POSTGRESQL else "sqlite_master"
    with empty_league(tmp_path) as target:
        for damaged in (whole[: len(whole) * 9 // 10], b"DROP TABLE teams;"):
            file.write_bytes(damaged)
            done = target.run("restore_backup", file, **target.as_owner)
            assert (done.returncode, "TWL_TRACEBACK" in done.stderr) == (2, False), done.stderr
            assert target.count(tables) == 0

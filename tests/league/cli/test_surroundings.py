import socket

import pytest

pytestmark = pytest.mark.slow


def test_commands_say_what_is_wrong_with_their_surroundings(installation):
    def complaint(*arguments, **env):
        done = installation.run(*arguments, **env)
        assert (done.returncode, done.stdout, "Traceback" in done.stderr) == (2, "", False)
        return done.stderr

    not_a_database = installation.folder / "notes.txt"
    not_a_database.write_text("not a database " * 100)

    assert "there is no league" in complaint("verify")
    assert "TWL_SWEEP_SECONDS must be" in complaint("serve", TWL_SWEEP_SECONDS="soon")
    assert "needs REDIS_URL" in complaint("worker")
    assert "did you mean 'verify'" in complaint("verfy")
    assert "must begin with postgres://" in complaint("rebuild", DATABASE_URL="mysql://127.0.0.1/league")
    assert "cannot open" in complaint("verify", DATABASE_URL=f"sqlite:///{not_a_database}")
    assert "cannot use" in complaint("demo", TWL_HOME=str(not_a_database))
    with socket.create_server(("127.0.0.1", 0)) as taken:
        assert "choose another with --port" in complaint("serve", "--port", taken.getsockname()[1])


def test_a_terminal_that_has_only_ascii_still_gets_its_table(installation):
    results = installation.folder / "results.csv"
    results.write_text("home,away,home_score,away_score\nCafé,Owls,3,1\n", encoding="utf-8")
    assert "Caf\\xe9" in installation.succeed("table", results, PYTHONIOENCODING="ascii")


def test_a_command_that_needs_no_database_creates_none(installation):
    installation.succeed("fixtures", "--teams", 4)
    assert not installation.home.exists()

import shutil
from contextlib import closing

import pytest

from tests.deploy.harness import needs_servers
from tests.faults.checks import problems_in
from tests.faults.harness import in_shell, plan, run
from tests.faults.kinds import KINDS
from tests.league.processes import Installation


def test_the_plan_follows_from_the_seed_and_shares_the_kinds_out():
    assert plan(200, 1) == plan(200, 1) != plan(200, 2)
    assert {plan(200, 1).count(kind) for kind in KINDS} == {16, 17}


@pytest.mark.slow
@needs_servers
def test_a_round_of_seasons_survives_one_fault_of_each_kind(tmp_path):
    outcome = run(tmp_path, len(KINDS), seed=1)
    assert outcome.problems == []
    assert outcome.in_flight.total() >= len(KINDS) - 3


@pytest.mark.slow
def test_every_check_can_fail(tmp_path):
    with (
        Installation(tmp_path / "sound", postgresql=None) as sound,
        Installation(tmp_path / "damaged", postgresql=None) as damaged,
    ):
        sound.succeed("migrate")
        sound.succeed(*in_shell("play_undisturbed(1, 1)"))
        shutil.copytree(sound.home, damaged.home)
        heads = sound.rows("SELECT sequence, digest FROM ledger_head")
        with closing(damaged.connect()) as database, database:
            for (trigger,) in database.execute(
                "SELECT name FROM sqlite_master WHERE type = 'trigger'"
            ).fetchall():
                database.execute(f"DROP TRIGGER {trigger}")
            for statement in _DAMAGE:
                database.execute(statement)

        # No news was written, so every report is missing in both.
        found = [
            {problem.partition(":")[0] for problem in problems_in(league, sound, heads)}
            for league in (sound, damaged)
        ]

    assert found == [
        {"reports"},
        {"reports", "results", "snapshots", "forfeit", "second result", "lost", "differs", "verify"},
    ]


def _first(kind):
    return f"sequence = (SELECT min(sequence) FROM ledger_ledgerentry WHERE type = '{kind}')"


_DAMAGE = (
    f"UPDATE ledger_ledgerentry SET type = 'MatchForfeited' WHERE {_first('MatchLocked')}",
    f"UPDATE ledger_ledgerentry SET type = 'ResultRefused' WHERE {_first('MatchLocked')}",
    f"DELETE FROM ledger_ledgerentry WHERE {_first('WeekClosed')}",
    "DELETE FROM ledger_ledgerentry WHERE sequence = (SELECT sequence FROM ledger_head)",
    "UPDATE seasons_result SET score_a = score_a + 1 WHERE match_id = 2",
)

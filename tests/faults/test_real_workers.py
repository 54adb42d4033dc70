"""Faults that the harness would meet only by chance, or never."""

import pytest

from league.matchday.models import MOST_CRASHES
from tests.deploy.harness import needs_servers
from tests.faults.rig import Rig

pytestmark = [pytest.mark.slow, needs_servers]

_OPEN_A_SEASON = """
from datetime import date
from league.demo.founding import found_league, open_season
from league.demo.timeline import SeasonDates
open_season(found_league(2), 1, SeasonDates(date(2020, 1, 5), 7), coaches=False)
"""
_DIE_IN_THE_FIRST_MATCH = """
import os, signal
from league.seasons.services import results
def simulate(match, usual=results.simulate, os=os, signal=signal):
    return os.kill(os.getpid(), signal.SIGKILL) if match.pk == 1 else usual(match)
results.simulate = simulate
"""
_HANG_WITH_THE_HEARTBEATS_ROW = """
import time
from django.db import transaction
from league.matchday import heartbeat
def record(task, usual=heartbeat.record, atomic=transaction.atomic, sleep=time.sleep):
    with atomic():
        usual(task)
        sleep(600)
heartbeat.record = record
"""


@pytest.fixture
def rig(tmp_path):
    with Rig(tmp_path) as rig:
        rig.start()
        rig.league.succeed("shell", "-c", _OPEN_A_SEASON)
        rig.start_beat()
        yield rig


def test_a_match_that_kills_every_worker_is_set_aside_while_the_other_is_played(rig):
    rig.start_worker("worker", before=_DIE_IN_THE_FIRST_MATCH)
    set_aside = f"SELECT fixture_id, last_error FROM matchday_lease WHERE crashes = {MOST_CRASHES}"

    assert rig.wait_until(lambda: rig.rows(set_aside), "a match to be set aside") == [(1, "WorkerLost")]
    rig.wait_until(lambda: rig.rows("SELECT match_id FROM seasons_result") == [(2,)], "the other match")

    rig.replace_worker("worker")
    rig.league.succeed("shell", "-c", "from league.office.play_now import retry; assert retry(1)")
    rig.wait_until(lambda: not rig.has_work(), "a champion")
    assert rig.rows("SELECT 1 FROM seasons_result WHERE checksum = ''") == []


def test_a_worker_that_hangs_in_any_transaction_holds_up_no_other(rig):
    rig.start_worker("hanging", before=_HANG_WITH_THE_HEARTBEATS_ROW)
    holding = "SELECT 1 FROM pg_stat_activity WHERE application_name = 'hanging' AND backend_xid IS NOT NULL"
    rig.wait_until(lambda: rig.rows(holding), "the worker to hang")

    rig.start_worker("sound")

    rig.wait_until(lambda: not rig.has_work(), "a champion", seconds=90)

"""What users stored with a release opens, whole, and its matches still replay and verify."""

import json

import pytest

from tests.release.comparing import losses, shape_of
from tests.release.releases import RELEASES, ReleasedLeague, read

pytestmark = [pytest.mark.slow, pytest.mark.parametrize("release", RELEASES, ids=lambda each: each.name)]


@pytest.fixture
def league(tmp_path):
    with ReleasedLeague(tmp_path) as league:
        yield league


@pytest.mark.database
def test_a_database_opens_verifies_reads_the_same_after_a_rebuild_and_plays_on(release, league):
    left = read(release / league.database / "league.json.xz")
    league.load(release)
    assert list(losses(left["replies"], league.call("visits:visit", left))) == []

    league.succeed("rebuild")
    assert list(losses(left["replies"], league.call("visits:visit", left))) == []

    assert league.call("visits:play_on", left["now"]) == sorted(left["seasons"])
    league.succeed("verify")


@pytest.mark.parametrize("sport", ["torqestra", "cfl", "torque"])
def test_an_archive_verifies_to_the_same_table_and_restores(release, sport, league):
    archive, then = release / "archives" / f"{sport}.zip", read(release / "archives" / f"{sport}.json")
    head = f"{then['head_sequence']}:{then['head_digest']}"
    now = json.loads(league.succeed("verify", archive, "--head", head, "--json"))
    matches = then["checks"]["resimulation"]["passed"]
    assert now["checks"]["resimulation"]["passed"] == matches > 0
    assert list(losses({key: then[key] for key in ("ok", "season", "table")}, now)) == []
    assert list(losses(shape_of(then), shape_of(now))) == []

    league.succeed("restore", archive)
    assert (league.count("seasons_result"), league.count("seasons_season")) == (matches, 1)

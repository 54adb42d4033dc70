import json

import pytest

from engine.torqestra.drills.running import RULEBOOK
from tests.engine.support import at

HOLD = {"name": "hold", "ticks": 20, "robots": {"A1": at(15_000, 10_000)}}


@pytest.fixture
def run_drill(twl, tmp_path):
    def run(value, *options):
        (tmp_path / "drill.json").write_text(json.dumps(value))
        return twl("drill", tmp_path / "drill.json", *options)

    return run


def test_all_forty_drills_pass(twl):
    run = twl("drill", *sorted(RULEBOOK.glob("*.json")))
    assert (run.status, run.err) == (0, "")
    assert "40 of 40 passed." in run.out


def test_json_is_a_list_of_rounds_with_frames(run_drill):
    run = run_drill(HOLD, "--json")
    (played,) = json.loads(run.out)
    assert (run.status, played["ticks"], played["score"], len(played["frames"])) == (
        0,
        20,
        {"A": 1, "B": 0},
        21,
    )
    assert played["frames"][0]["robots"]["B3"]["energy_j"] == 2_160_000


@pytest.mark.parametrize(
    ("expect", "message"),
    [
        ({"ticks": 19}, "ticks is 20, expected 19"),
        ({"frames": [{"tick": 20, "score": {"A": 1.011}}]}, "tick 20: score.A is 1, expected 1.011"),
        ({"frames": [{"tick": 1, "robots": {"A1": {"disabled": 0}}}]}, "A1.disabled is false, expected 0"),
        ({"frames": [{"tick": 1, "robots": {"A1": {"cor": 70}}}]}, "has no 'cor'; did you mean 'core'?"),
        ({"frames": [{"tick": 21}]}, "no such frame, as the round ended at tick 20"),
        ({"events": [{"type": "zone_point", "actor": None}]}, 'no event matches {"type": "zone_point"'),
        ({"counts": {"zone_point": 0}}, "the count of zone_point is 1, expected 0"),
    ],
)
def test_a_missed_expectation_is_named(run_drill, expect, message):
    run = run_drill([HOLD, {**HOLD, "expect": expect}], "--json")
    assert (run.status, [each["passed"] for each in json.loads(run.out)]) == (1, [True, False])
    assert "drill.json: hold: " in run.err
    assert message in run.err


def test_numbers_match_within_a_hundredth(run_drill):
    assert run_drill({**HOLD, "expect": {"frames": [{"tick": 20, "score": {"A": 1.01}}]}}).status == 0


@pytest.mark.parametrize(
    ("change", "message"),
    [
        ({"name": "a\ud800"}, "name must not contain the character U+D800"),
        ({"ticks": 10**9}, "ticks must be from 1 to 30000"),
        ({"robots": {"A4": {}}}, "robots names an unknown robot 'A4'"),
        (
            {"robots": {"A1": {"build": "runer"}}},
            "robots.A1.build names an unknown build 'runer'; did you mean",
        ),
        ({"robots": {"A1": at(10_000, 7000)}}, "robots.A1 at (10000, 7000) overlaps cover"),
        ({"robots": {"A1": at(3000, 9000)}}, "robots.A1 at (3000, 9000) overlaps A2"),
        ({"robots": {"A1": {"energy_j": 3e6}}}, "energy_j is more than its battery's 2160000 J"),
        (
            {"orders": [{"robot": "A1", "from": 1, "throttle": 101}]},
            "orders[1].throttle must be from 0 to 100",
        ),
        ({"orders": [{"robot": "A1", "from": 5, "to": 4}]}, "orders[1] ends at tick 4, before it starts"),
        ({"orders": [{"robot": "A1", "from": 1, "fire": "a1"}]}, "orders[1] has A1 fire at itself"),
        (
            {"orders": [{"robot": "A1", "from": 3, "place": [0, 0]}]},
            "tick 3: placing A1 at (0, 0) overlaps a wall",
        ),
        ({"expect": {"counts": {"hits": 0}}}, "unknown event type 'hits'; did you mean 'hit'?"),
        ({"ruleset": "absent"}, "'absent' is neither a shipped ruleset nor a file"),
    ],
)
def test_a_malformed_drill_is_named_and_prints_no_result(run_drill, change, message):
    run = run_drill([HOLD, {**HOLD, **change}], "--json")
    assert (run.status, run.out) == (2, "")
    assert "drill.json: drill 2: " in run.err
    assert message in run.err


def test_an_unknown_part_is_refused(run_drill):
    run = run_drill({**HOLD, "robots": {"A1": {"build": {"chassis": "swfit"}}}})
    assert run.status == 1
    assert "robots.A1.build: unknown chassis 'swfit'; did you mean 'swift'?" in run.err


def test_a_file_cannot_ask_for_endless_work(run_drill):
    run = run_drill([{**HOLD, "ticks": 3600}] * 28)
    assert run.status == 2
    assert "add up to 100800 ticks, over the limit of 100000" in run.err

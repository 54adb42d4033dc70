"""The summary is read from events and the heat maps from positions alone. Whole frames check both."""

from collections import Counter
from itertools import pairwise

import pytest

from engine.sport import MatchSetup
from engine.torqestra.tracks import read_tracks
from tests.engine.support import altered, random_setup, sample

RULES = altered({"match.round_s": 40, "overtime.round_s": 10})


@pytest.fixture(scope="module", params=["fought", "level"])
def rounds(request):
    twin = sample("harbour-hornets")
    setup = random_setup(3) if request.param == "fought" else MatchSetup(twin, twin, playoff=True, seed="7")
    return RULES.play(setup, frames=True).rounds


@pytest.fixture(scope="module")
def frames(rounds):
    return [list(RULES.read_frames(played.frames)) for played in rounds]


def test_the_timeline_has_the_score_of_every_tick_and_leaves_overtime_out_of_the_total(rounds, frames):
    total = Counter(A=0, B=0)
    for played, shown, own_frames in zip(
        rounds, RULES.display.summary(rounds)["rounds"], frames, strict=True
    ):
        by_tick, score = {row["tick"]: row["score"] for row in shown["timeline"]}, {"A": 0, "B": 0}
        assert [score := by_tick.get(frame["tick"], score) for frame in own_frames] == [
            frame["score"] for frame in own_frames
        ]
        assert sum(row["points"] for row in shown["timeline"]) == sum(played.score)
        assert shown["total_before"] == dict(total)
        total.update({} if played.overtime else played.score._asdict())
        assert all(row["total"] == dict(total) for row in shown["timeline"][-1:])


def test_zone_spells_have_the_holder_of_every_tick(rounds, frames):
    summary, ticks = RULES.display.summary(rounds), Counter()
    for shown, own_frames in zip(summary["rounds"], frames, strict=True):
        spelt_out = [
            (spell["zone"], spell["first_tick"] + step, spell["state"])
            for spell in shown["zones"]
            for step in range(spell["ticks"])
        ]
        recorded = [
            (name, frame["tick"], zone["holder"] or ("contested" if zone["contested"] else "vacant"))
            for frame in own_frames[1:]
            for name, zone in frame["zones"].items()
        ]
        assert sorted(spelt_out) == sorted(recorded)
        ticks.update((zone, state) for zone, _, state in recorded)
    for row in summary["zone_seconds"]:
        assert all(
            row[state] == ticks[row["zone"], state] / 20 for state in ("A", "B", "contested", "vacant")
        )


def test_key_events_are_named_by_their_position_in_the_match(rounds):
    events = [event for played in rounds for event in played.events]
    assert [events[position - 1] for position in RULES.display.summary(rounds)["key_events"]] == [
        event for event in events if event.type in ("disable", "round_end")
    ]


def test_tracks_are_the_positions_in_the_frames(rounds, frames):
    for played, own_frames in zip(rounds, frames, strict=True):
        states = {
            robot: [frame["robots"][robot] for frame in own_frames] for robot in own_frames[0]["robots"]
        }
        assert read_tracks(played.frames) == {
            robot: ([each["x_mm"] for each in own], [each["y_mm"] for each in own])
            for robot, own in states.items()
        }


def test_a_heat_map_counts_each_tick_until_a_robot_is_disabled_with_one_end_for_each_team(rounds, frames):
    cells, in_zones = Counter(), 0
    for played, own_frames in zip(rounds, frames, strict=True):
        states, turn = [frame["robots"]["B2"] for frame in own_frames], 1 if played.west == "A" else -1
        for before, state in pairwise(states):
            if not before["disabled"]:
                x, y = turn * (state["x_mm"] - 15_000), turn * (state["y_mm"] - 10_000)
                cells[15 + round(x / 1000), 10 + round(y / 1000)] += 1
                in_zones += any(x**2 + (y - zone) ** 2 <= 2000**2 for zone in (-6000, 0, 6000))
    maps = RULES.display.heat_maps(rounds)["maps"]

    assert {(each["x_m"], each["y_m"]): round(each["seconds"] * 20) for each in maps["B2"]["cells"]} == cells
    assert maps["B2"]["seconds_in"]["zones"] == in_zones / 20
    assert sum(maps["B2"]["seconds_in"].values()) == pytest.approx(maps["B2"]["seconds"])
    assert maps["B"]["seconds"] == pytest.approx(sum(maps[f"B{slot}"]["seconds"] for slot in "123"))


def test_one_round_is_mapped_as_it_was_played(rounds):
    heat = RULES.display.heat_maps(rounds[1:2])
    own_half = heat["maps"]["B"]["seconds_in"]["own_half"]

    assert (heat["west"], heat["turned_rounds"]) == ("B", [])
    assert 0 < sum(cell["seconds"] for cell in heat["maps"]["B"]["cells"] if cell["x_m"] < 9) <= own_half

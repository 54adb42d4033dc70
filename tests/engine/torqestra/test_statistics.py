import pytest

from engine.errors import Unreadable
from engine.sport import Event
from tests.engine.support import FOUNDING, SPORT, altered, at, drill, random_setup, sample_setup

ONE_ROUND = altered({"match.rounds": 1})


def statistics(played):
    """Those of a drill, in their units, by side and by robot."""
    score = played["score"]
    after = {"score": score, "winner": None if score["A"] == score["B"] else max(score, key=score.get)}
    match_end = Event(played["ticks"], "match_end", None, None, "regulation", {}, after)
    tally = ONE_ROUND.tally([[*(Event(**event) for event in played["events"]), match_end]])
    return {
        name: {
            each.key: sheet[each.key] / each.steps_per_unit for each in SPORT.statistics if sheet[each.key]
        }
        for name, sheet in {**tally.teams, **tally.robots}.items()
    }


def test_zone_credit_is_split_exactly_and_contested_time_counted():
    robots = {"A1": at(13_700, 10_000), "A2": at(15_000, 10_000), "A3": at(16_300, 10_000)}
    found = statistics(drill(50, robots, [{"robot": "B1", "from": 41, "place": [15_000, 11_500]}]))
    shared = {"wins": 1, "contested_time": 0.5}
    assert found["A"] == {**shared, "points": 2, "zone_points": 2, "zone_time": 2, "energy_used": 3.75}
    assert found["A2"] == {
        **shared,
        "points": 2 / 3,
        "zone_points": 2 / 3,
        "zone_time": 2 / 3,
        "energy_used": 1.25,
    }
    assert found["B1"] == {"contested_time": 0.5, "energy_used": 1.25}


def test_friendly_fire_is_told_apart_and_overflow_counts_for_nothing():
    robots = {"A1": at(8400, 17_000, 270), "B1": at(7000, 17_000, core=10), "B2": at(5600, 17_000)}
    orders = [{"robot": "A1", "from": 1, "fire": "B1"}, {"robot": "B2", "from": 2, "fire": "B1"}]
    found = statistics(drill(2, robots, orders))
    swing = {"shots": 1, "energy_used": 0.35}
    knockout = {"wins": 1, "points": 20, "disables": 1}
    assert found["A1"] == {**swing, **knockout, "hits": 1, "armour_damage": 12, "internal_damage": 6}
    assert found["B2"] == {
        **swing,
        "friendly_hits": 1,
        "friendly_armour_damage": 12,
        "friendly_internal_damage": 4,
    }
    assert (found["B1"]["armour_damage_taken"], found["B1"]["internal_damage_taken"]) == (24, 10)


@pytest.mark.parametrize(
    ("ticks", "energy_j", "seconds"), [(300, 100_000, 11.4), (101, 100_000, 5), (300, 300 + 25 * 41, 2)]
)
def test_overheating_lasts_until_recovery_the_round_end_or_a_disable(ticks, energy_j, seconds):
    robots = {"A1": at(8400, 17_000, 270, heat=95, energy_j=energy_j), "B1": at(7000, 17_000)}
    played = drill(ticks, robots, [{"robot": "A1", "from": 1, "fire": "B1"}])
    assert statistics(played)["A1"]["overheated_time"] == seconds


def test_events_and_frames_tell_the_same_story():
    (played,) = ONE_ROUND.play(random_setup(8), frames=True).rounds
    tally, frames = ONE_ROUND.tally([played.events]), list(FOUNDING.read_frames(played.frames))
    contested_ticks = sum(zone["contested"] for frame in frames for zone in frame["zones"].values())
    assert tally.teams["A"]["contested_time"] == 50 * contested_ticks > 0
    for name, sheet in tally.robots.items():
        start, end = frames[0]["robots"][name], frames[-1]["robots"][name]
        assert sheet["energy_used"] == 1000 * (start["energy_j"] - end["energy_j"])
        assert sheet["armour_damage_taken"] == 10_000 * (
            sum(start["armour"].values()) - sum(end["armour"].values())
        )
        assert sheet["internal_damage_taken"] == 10_000 * sum(
            start[key] - end[key] for key in ("core", "drive", "weapon")
        )


@pytest.fixture(scope="module")
def events():
    return ONE_ROUND.play(sample_setup()).rounds[0].events


def first(events, kind):
    return next(index for index, event in enumerate(events) if event.type == kind)


@pytest.mark.parametrize("kind", ["zone_point", "zone_changed", "disable", "round_end", "match_end"])
def test_a_lost_or_repeated_event_is_noticed(events, kind):
    index = first(events, kind)
    for damaged in (events[:index] + events[index + 1 :], events[: index + 1] + events[index:]):
        with pytest.raises(Unreadable):
            ONE_ROUND.tally([damaged])


@pytest.mark.parametrize(
    ("kind", "after", "message"),
    [
        ("hit", {"damage": 99}, "hit does not account for its damage"),
        ("hit", {"armour": "much"}, "hit is malformed"),
        ("zone_point", {"robots": ["A1", "B1"]}, "goes to a side that did not hold the zone"),
        ("round_end", {"score": {"A": 999, "B": 0}}, "round_end does not agree with the events"),
        ("match_end", {"winner": None}, "match_end does not agree with the events"),
    ],
)
def test_an_event_that_contradicts_the_others_is_named(events, kind, after, message):
    index, damaged = first(events, kind), list(events)
    damaged[index] = events[index]._replace(after={**events[index].after, **after})
    with pytest.raises(Unreadable, match=message):
        ONE_ROUND.tally([damaged])


def test_too_few_or_too_many_rounds_are_no_match(events):
    with pytest.raises(Unreadable, match="at least 3 rounds"):
        FOUNDING.tally([events])
    with pytest.raises(Unreadable, match="overtime went on after the match was decided"):
        ONE_ROUND.tally([events[:-1], events])

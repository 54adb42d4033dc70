"""What the lab reads from Torqestra's events, and whether its exploits are really attempted."""

from types import SimpleNamespace

import pytest

from engine.balance.exploits import run_exploits
from engine.balance.suite import Field
from engine.sport import Event
from engine.torqestra.balance.readings import read_match, suite_measures
from tests.engine.balance.support import carry_out
from tests.engine.support import FOUNDING, altered


def entry(tick, zone, *robots, state="held"):
    return Event(tick, "zone_changed", None, zone, state, {}, {"robots": list(robots)})


def points(side, zone, count):
    return [Event(100, "zone_point", side, zone, "occupation", {}, {})] * count


def counts_of(*rounds):
    end = Event(3600, "round_end", None, None, "time", {}, {})
    return read_match(FOUNDING.ruleset, [SimpleNamespace(events=[*events, end]) for events in rounds])


DISABLE = Event(300, "disable", "A1", "B1", "core", {}, {})
ALONE = [entry(1, "north", "A1"), *points("A", "north", 20)]


@pytest.mark.parametrize(
    ("rounds", "uncontested_points", "mostly"),
    [
        ([ALONE], 20, 1),
        ([[*ALONE, DISABLE]], 20, 0),
        ([[*ALONE, entry(3000, "north", "B2")]], 0, 0),
        ([[*ALONE, entry(3000, "south", "B2")]], 20, 1),
        ([ALONE, [entry(1, "north", "B2")]], 20, 1),
    ],
    ids=["alone", "exactly half", "entered later", "entered elsewhere", "entered in another round"],
)
def test_points_are_uncontested_if_the_other_side_never_entered_that_zone_in_that_round(
    rounds, uncontested_points, mostly
):
    counts = counts_of(*rounds)
    assert (counts["uncontested_points"], counts["uncontested_matches"]) == (uncontested_points, mostly)


@pytest.mark.parametrize(("since", "stalemates"), [(3000, 1), (3001, 0)])
def test_a_stalemate_is_a_contest_that_lasts_the_final_thirty_seconds(since, stalemates):
    contest = entry(since, "centre", "A2", "B2", state="contested")
    assert counts_of([DISABLE, contest])["stalemates"] == stalemates


@pytest.mark.parametrize(("first_tick", "uncontested", "flags"), [(300, 5, 0), (299, 5, 1), (299, 6, 2)])
def test_a_flag_is_raised_only_past_its_threshold(first_tick, uncontested, flags):
    totals = {"rounds_with_disable": 1, "first_disable_ticks": first_tick, "uncontested_matches": uncontested}
    assert sum(bool(each["flag"]) for each in suite_measures(FOUNDING.ruleset, totals, 10)) == flags


@pytest.fixture(scope="module")
def exploits():
    rules = altered({"match.rounds": 1, "match.round_s": 60})
    rows, _ = carry_out(run_exploits(rules, Field(rules)), rules)
    return {row["key"]: row | {each["key"]: each["value"] for each in row["evidence"]} for row in rows}


def test_all_seven_exploits_are_carried_out_against_the_whole_field(exploits):
    assert [len(row["results"]) for row in exploits.values()] == [60] * 7
    assert {row["verdict"] for row in exploits.values()} <= {"pays", "does not pay"}


def test_the_events_show_each_exploit(exploits):
    camping, edge, retreat = (
        exploits[key] for key in ("spawn_camping", "beacon_edge_camping", "endless_retreat")
    )
    assert camping["hits_from_spawn"] > 1 > camping["hits_from_spawn_honest"]
    assert (
        exploits["wreck_blockade"]["walls_of_wrecks"] > exploits["wreck_blockade"]["walls_of_wrecks_honest"]
    )
    assert edge["blows_at_edge"] > 2 * edge["blows_at_edge_honest"]
    assert retreat["shots"] == 0 < retreat["shots_honest"]
    assert exploits["cheap_chassis_spam"]["cheapest_chassis"] == 3


def test_neither_friendly_fire_nor_a_shared_tick_keeps_an_award_from_anyone(exploits):
    denial, pact = exploits["friendly_fire_denial"], exploits["mutual_elimination"]
    assert denial["awards_for_friends"] == denial["friends_destroyed"] > 0
    assert pact["double_awards"] == pact["double_disables"] > 0
    assert pact["mutual_eliminations"] > pact["mutual_eliminations_honest"]


def test_an_exploit_pays_under_rules_that_reward_it():
    rules = altered({"catalogue.chassis.swift.core_ip": 600, "match.rounds": 1, "match.round_s": 30})
    field = Field(rules)
    field.contenders = field.contenders[15::9]
    rows, _ = carry_out(run_exploits(rules, field), rules)
    assert rows[-1]["verdict"] == "pays"

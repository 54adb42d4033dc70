"""What the league relies on in every sport."""

import json
from dataclasses import replace

import pytest

from engine.canonical import canonical_json, digest_of
from engine.errors import Unreadable
from engine.match_document import match_checksum, match_document
from engine.registry import sport_named, sports
from engine.sport import Event
from tests.engine.support import sample_setup

SETUPS = {"torqestra": sample_setup}


@pytest.fixture(scope="module", params=sports(), ids=lambda sport: sport.key)
def sport(request):
    return request.param


@pytest.fixture(scope="module")
def rules(sport):
    return sport.shipped_rules(sport.default_ruleset)


@pytest.fixture(scope="module")
def setup(sport):
    return SETUPS[sport.key]()


@pytest.fixture(scope="module")
def played(rules, setup):
    return rules.play(setup, frames=True)


def without_floats(value):
    return json.loads(canonical_json(value), parse_float=pytest.fail)


def test_an_unknown_sport_gets_a_suggestion():
    with pytest.raises(Unreadable, match="did you mean 'torqestra'"):
        sport_named("torquestra")


def test_stored_forms_hold_no_floats_and_read_back_unchanged(sport, rules, setup, played):
    assert sport.rules(without_floats(rules.document)).digest == rules.digest == digest_of(rules.document)
    assert without_floats(played.identity) == played.identity
    for robot in setup.a.robots:
        assert rules.read_build(without_floats(robot.build)) == robot.build
        assert rules.read_tactics(without_floats(robot.tactics)) == robot.tactics
    for component in rules.components():
        assert without_floats(component.definition) == component.definition


def test_every_input_has_a_schema(sport):
    schemas = json.loads(json.dumps(sport.input_schemas()))
    assert {name: schema["type"] for name, schema in schemas.items()} == dict.fromkeys(
        ["build", "tactics", "team", "ruleset"], "object"
    )


def test_events_survive_storage_as_text_and_recount_to_the_result(sport, rules, played):
    stored = [
        replace(each, events=[Event(*json.loads(canonical_json(event))) for event in each.events])
        for each in played.rounds
    ]
    tally = rules.tally([each.events for each in stored])
    assert stored == played.rounds
    assert match_checksum(played.identity, stored) == played.checksum
    assert (tally.outcome, tally.round_scores) == (played.outcome, [each.score for each in played.rounds])
    assert list(tally.teams["A"]) == [statistic.key for statistic in sport.statistics]


def test_stored_commands_reproduce_everything_frames_included(rules, setup, played):
    commands = [each.commands for each in played.rounds]
    assert rules.resimulate(setup, played.identity, commands, frames=True) == played
    assert rules.has_current_pilots(played.identity)


def test_neither_names_nor_frames_reach_the_checksum(rules, setup, played):
    robots = tuple(replace(robot, name=f"New {robot.name}") for robot in setup.a.robots)
    renamed = replace(setup, a=replace(setup.a, name="Renamed", robots=robots))
    assert rules.play(renamed).checksum == played.checksum


def test_every_other_part_of_a_round_reaches_the_checksum(played):
    first, *rest = played.rounds
    changes = {
        "number": 9,
        "overtime": True,
        "west": "B",
        "ticks": 0,
        "score": first.score._replace(A=-1),
        "state_checksum": "",
        "commands": first.commands[:-1],
        "events": [first.events[0]._replace(cause="other"), *first.events[1:]],
    }
    for field, value in changes.items():
        assert match_checksum(played.identity, [replace(first, **{field: value}), *rest]) != played.checksum
    assert match_checksum({**played.identity, "seed": "1"}, played.rounds) != played.checksum


def test_the_match_document_has_the_published_shape(sport, rules, setup, played):
    one_round = replace(played, rounds=played.rounds[-1:])
    document = match_document(rules, sport.key, setup, one_round, frames=True)
    (last,) = document["rounds"]
    assert set(document) == {
        "sport",
        "teams",
        "score",
        "winner",
        "decided_by",
        "checksum",
        "identity",
        "ruleset",
        "rounds",
    }
    assert sport.rules(document["ruleset"]).digest == rules.digest
    assert document["teams"]["B"] == {
        "name": setup.b.name,
        "robots": [robot.name for robot in setup.b.robots],
    }
    assert [frame["tick"] for frame in last["frames"]] == list(range(last["ticks"] + 1))
    assert last["frames"][-1]["score"] == last["score"]
    assert list(last["events"][-1]) == ["tick", "type", "actor", "target", "cause", "before", "after"]
    assert last["events"][-1]["type"] == "match_end"
    assert "frames" not in match_document(rules, sport.key, setup, played, frames=False)["rounds"][0]

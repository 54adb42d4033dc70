"""What the league relies on in every sport's engine."""

import json
from dataclasses import replace

import pytest

from engine.balance.lab import Contender
from engine.balance.study import replay, results_in
from engine.balance.suite import Field
from engine.canonical import canonical_json, digest_of
from engine.dice import Dice
from engine.errors import Unreadable
from engine.match_document import match_checksum, match_document
from engine.registry import sport_named
from engine.sport import Event, Lineup
from league.seasons.replay_rounds import names_of
from tests.engine import support as torqestra
from tests.engine.cfl import support as cfl
from tests.engine.torque import support as torque

# A sample match of each sport, and its checksum, which no release may change.
GOLDEN = {
    "torqestra": (torqestra.sample_setup, "df3f962bb7998ea3b71c894473dde213cc47a7e5e28f7f0f3e04eb1d688512c3"),
    "cfl": (cfl.sample_setup, "3b356daa57a22aca8c6bca2b80e3aa851ac733aa6f2311388a531559a2568831"),
    "torque": (torque.sample_setup, "87275e7fa3d0aacd369a22f2088744e06c44c0e6e3d2ea7341294fe9c8e07fb6"),
}


@pytest.fixture(scope="module")
def setup(sport):
    return GOLDEN[sport.key][0]()


@pytest.fixture(scope="module")
def played(rules, setup):
    return rules.play(setup, frames=True)


def without_floats(value):
    return json.loads(canonical_json(value), parse_float=pytest.fail)


def test_an_unknown_sport_gets_a_suggestion():
    with pytest.raises(Unreadable, match="did you mean 'torqestra'"):
        sport_named("torquestra")


def test_the_golden_match_comes_out_as_ever_from_rules_made_afresh(sport, rules, setup, played):
    assert played.checksum == GOLDEN[sport.key][1]
    assert sport.rules(rules.document).play(setup, frames=True) == played


def test_the_seed_matters_just_where_the_rules_ask_for_one(rules, setup):
    stories = {str(rules.play(replace(setup, seed=seed)).rounds[0].events) for seed in "123"}
    assert len(stories) == (3 if rules.needs_seed(playoff=False) else 1)


def test_a_playoff_between_equals_has_a_winner(rules, setup):
    played = rules.play(replace(setup, b=setup.a, playoff=True, seed="7", match_id=3))
    assert played.outcome.winner in ("A", "B")
    assert rules.tally([each.events for each in played.rounds]).outcome == played.outcome


def test_every_event_has_a_label_and_a_sentence(rules, setup, played):
    names = names_of((setup.a, setup.b))
    events = [event for each in played.rounds for event in each.events]
    assert {event.type for event in events} <= set(rules.display.event_labels())
    assert all(rules.display.describe(event, names).endswith(".") for event in events)
    assert set(rules.display.summary(played.rounds)["key_events"]) <= set(range(1, len(events) + 1))


def test_the_first_starters_are_a_legal_lineup(rules):
    assert len(rules.starters) == rules.roster_size
    assert not rules.appraise_lineup(Lineup("Starters", tuple(rules.starters[: rules.lineup_size]))).problems


def test_the_shipped_report_is_of_these_rules_and_its_matches_play_again(sport, rules):
    revision = sport.shipped_revision(sport.default_ruleset)
    report = revision.report
    assert report["ruleset_hash"] == rules.digest
    assert revision.despite or not report["flags"]
    for result in Dice("contract").sample(list(results_in(report)), 3):
        assert replay(rules, report, result)[1].outcome.winner == result["winner"]


def test_renaming_a_lab_team_changes_no_match(rules):
    pairs = Field(rules).pairs()[:4]
    renamed = [(Contender("New", "new", a.team | {"name": "New"}), b) for a, b in pairs]
    assert rules.lab.observe(renamed) == rules.lab.observe(pairs)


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
        "west": "AB"[first.west == "A"],
        "ticks": 0,
        "score": first.score._replace(A=-1),
        "state_checksum": "",
        "commands": first.commands[:-1],
        "events": [first.events[0]._replace(cause="other"), *first.events[1:]],
    }
    for field, value in changes.items():
        assert match_checksum(played.identity, [replace(first, **{field: value}), *rest]) != played.checksum
    assert match_checksum({**played.identity, "seed": "another"}, played.rounds) != played.checksum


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

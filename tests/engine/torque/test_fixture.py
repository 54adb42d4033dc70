"""Fixtures, their records, and the recount from events."""

from dataclasses import replace

import pytest

from engine.draw import draw_order
from engine.errors import Refused, Unreadable
from engine.sport import Lineup, Outcome
from tests.engine.torque import golden
from tests.engine.torque.support import RULES, altered, of_type, sample_setup, team, twins

SETUP = sample_setup()


@pytest.fixture(scope="module")
def played():
    return RULES.play(SETUP, frames=True)


def events_of(played):
    return [list(each.events) for each in played.rounds]


def test_the_golden_fixture_is_played_and_told_as_ever():
    assert golden.playthrough() == golden.FILE.read_text(encoding="utf-8")


def test_the_second_game_exchanges_the_cubes(played):
    first, second = (next(RULES.read_frames(each.frames))["cubes"] for each in played.rounds)
    assert second == {"A1": first["B1"], "A2": first["B2"], "B1": first["A1"], "B2": first["A2"]}
    assert [each.west for each in played.rounds] == ["A", "B"]


@pytest.mark.parametrize("seed", "abc")
def test_identical_teams_draw_and_sides_do_not_matter(seed):
    assert RULES.play(twins(seed)).outcome.winner is None
    setup = sample_setup(seed)
    assert (
        RULES.play(setup).outcome.score
        == RULES.play(replace(setup, a=setup.b, b=setup.a)).outcome.score[::-1]
    )


def test_a_level_playoff_has_four_replays_on_fresh_scrambles_and_then_the_draw():
    played = RULES.play(twins(playoff=True, match_id=7))
    regulation = RULES.play(twins()).outcome.score
    assert [each.overtime for each in played.rounds] == [False] * 2 + [True] * 8
    assert len({each.events[0].after["twists"] for each in played.rounds}) == 10
    assert played.outcome == Outcome(regulation, draw_order("sample", 7, "AB")[0], "seeded_draw")
    assert RULES.tally(events_of(played)).outcome == played.outcome


def test_a_replay_decides_a_playoff_and_leaves_the_score_level():
    played = RULES.play(replace(twins("0", playoff=True), a=team("A", offender_above=10)))
    assert played.outcome.decided_by == "overtime"
    margin = sum(each.score.A - each.score.B for each in played.rounds[-2:])
    assert (played.outcome.score.A, played.outcome.winner) == (
        played.outcome.score.B,
        "A" if margin > 0 else "B",
    )
    assert RULES.tally(events_of(played)).outcome == played.outcome


def test_a_fixture_needs_a_seed_and_legal_lineups():
    with pytest.raises(Refused, match="needs a seed"):
        RULES.play(replace(SETUP, seed=None))
    with pytest.raises(Refused, match=r"side B \(None\): a lineup has exactly 2 players, not 0"):
        RULES.play(replace(SETUP, b=Lineup("None", ())))


def test_commands_replay_the_fixture(played):
    assert (
        RULES.resimulate(SETUP, played.identity, [each.commands for each in played.rounds], frames=True)
        == played
    )
    assert RULES.has_current_pilots(played.identity)
    assert not RULES.has_current_pilots(played.identity | {"pilot_version": 0})


@pytest.mark.parametrize(
    ("damage", "complaint"),
    [
        (lambda a, b: [a], "no commands for game 2"),
        (lambda a, b: [a, b, b], "never used"),
        (lambda a, b: [a.replace(b"game 1", b"game 9"), b], "never used"),
        (lambda a, b: [a.rpartition(b"strike")[0][:-3], b], "game 1 stop before its end"),
        (lambda a, b: [a + b"A start\n", b], "the game is over"),
        (lambda a, b: [a.replace(b"A start", b"B start"), b], "game 1, step 1: it is the other team's turn"),
        (lambda a, b: [a, b.replace(b"twist", b"\xff", 1)], "is not a command"),
    ],
)
def test_damaged_commands_are_unreadable(played, damage, complaint):
    with pytest.raises(Unreadable, match=complaint):
        RULES.resimulate(SETUP, played.identity, damage(*(each.commands for each in played.rounds)))


@pytest.mark.parametrize(
    "change", [{"physics_version": 99}, {"seating": None}, {"seating": {"people": ["C1"]}}]
)
def test_an_unknown_identity_is_unreadable(played, change):
    with pytest.raises(Unreadable):
        RULES.resimulate(SETUP, played.identity | change, [each.commands for each in played.rounds])


@pytest.mark.parametrize("stream", [b"", b"[]", b"7", b'[{"tick":1}]', b'[{"tick":0},', b"\xff"])
def test_damaged_frames_are_unreadable(stream):
    with pytest.raises(Unreadable, match="frames"):
        RULES.read_frames(stream)


def test_statistics_add_up(played):
    tally, events = RULES.tally(events_of(played)), [event for each in played.rounds for event in each.events]
    for side, enemy in ("AB", "BA"):
        sheet, knight, wizard = tally.teams[side], tally.robots[f"{side}1"], tally.robots[f"{side}2"]
        assert 80 - sheet["damage_taken"] + sheet["healing"] == getattr(played.outcome.score, side)
        assert sheet["damage"] == knight["damage"] == tally.teams[enemy]["damage_taken"]
        assert sheet["twists"] == knight["twists"] + wizard["twists"]
        assert wizard["spells"] == sum(event.actor == f"{side}2" for event in of_type(events, "cast")) > 0
        assert (sheet["clashes_won"], knight["spells"], wizard["strikes"]) == (1, 0, 0)
    assert sum(each["turns"] for each in tally.teams.values()) == len(of_type(events, "turn_start"))


@pytest.mark.parametrize(
    ("kind", "change"),
    [
        ("strike", None),
        ("clash", None),
        ("game_end", None),
        ("match_end", None),
        ("strike", {"after": {}}),
        ("strike", {"actor": "C1"}),
        ("match_end", {"cause": "seeded_draw"}),
        ("match_end", {"after": {"score": {"A": 80, "B": 0}, "winner": "A"}}),
    ],
)
def test_events_that_contradict_each_other_are_unreadable(played, kind, change):
    first, second = events_of(played)
    place = second.index(of_type(second, kind)[0])
    second[place : place + 1] = [second[place]._replace(**change)] if change else []
    with pytest.raises(Unreadable):
        RULES.tally([first, second])


def test_a_fixture_with_a_game_missing_or_repeated_is_unreadable(played):
    first, second = events_of(played)
    for rounds in ([], [first], [second], [first, first, second]):
        with pytest.raises(Unreadable):
            RULES.tally(rounds)


def test_the_founding_rules_hash_as_ever():
    assert RULES.digest[:16] == "92938a9196ccf3d0" != altered({"knight.health": 41}).digest[:16]

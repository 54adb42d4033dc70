"""People in each seat."""

from copy import deepcopy

import pytest

from engine.canonical import canonical_json
from engine.draw import draw_order
from engine.errors import Refused, Unreadable
from engine.live import Seating
from engine.torque.state import SEATS
from tests.engine.torque.support import RULES, Sitting, altered, of_type, sample_setup, twins


def refusal(sitting, *order, **more):
    before = deepcopy(sitting.position)
    with pytest.raises(Refused) as caught:
        sitting.order(*order, **more)
    assert sitting.position == before
    return str(caught.value)


def running(*people, **terms):
    sitting = Sitting(*people, **terms)
    sitting.time_out()
    return sitting


def order_for(line):
    """The seat, type and the rest of the order that gives this command."""
    seat, verb, *words = line.split()
    keys = {"twist": ["twist"], "hyper": ["set"], "cast": ["channel", "spell", "level"]}.get(verb, [])
    return seat, verb, dict(zip(keys, words, strict=True))


def test_four_people_who_copy_the_computers_get_their_result():
    setup = sample_setup()
    model, sitting = RULES.play(setup), Sitting(*SEATS, handicapped=True, single_round=True)
    for line in model.rounds[0].commands.decode().splitlines()[1:]:
        if line[1] == " ":
            for slot in "12":
                sitting.order(line[0] + slot, "ready" if "start" in line else "pass")
        else:
            seat, verb, more = order_for(line)
            assert sitting.order(seat, verb, at=4321, **more) == [f"{line} @4321"]
    played = sitting.played()
    (game,) = played.rounds
    assert (sitting.phase.kind, game.score, game.ticks) == (
        "over",
        model.rounds[0].score,
        model.rounds[0].ticks,
    )
    assert {event.after["elapsed_ms"] for event in of_type(game.events, "strike")} == {4321}
    assert RULES.resimulate(setup, played.identity, [game.commands], frames=True) == played
    assert RULES.tally([game.events]).outcome == played.outcome
    assert not RULES.has_current_pilots(played.identity)
    assert refusal(sitting, "A1", "resign") == "the fixture is over"


def test_with_no_people_it_is_the_computers_fixture():
    sitting = Sitting()
    assert sitting.phase.kind == "over"
    assert sitting.played() == RULES.play(sitting.setup, frames=True)


def test_a_turn_waits_for_all_its_people_and_the_first_wait_is_long():
    sitting = Sitting("A1", "A2", "B2")
    assert sitting.phase[1:] == ("waiting", "A", 600_000)
    number = sitting.phase.number
    assert (sitting.order("A1", "ready"), sitting.phase.number) == ([], number)
    assert refusal(sitting, "A1", "ready") == "this player is already ready"
    assert refusal(sitting, "A1", "twist", twist="U") == "the turn has not begun"
    assert refusal(sitting, "A2", "ready", at=600_000) == "the wait is over"
    assert sitting.order("A2", "ready") == ["A start"]
    assert sitting.phase == (number + 1, "running", "A", 180_000)
    assert sitting.order("A2", "pass") == []
    assert refusal(sitting, "A2", "twist", twist="U") == "this player has passed"
    assert sitting.order("A1", "pass") == ["A end passed"]
    assert sitting.phase == (number + 2, "waiting", "B", 600_000)
    sitting.time_out()
    assert sitting.time_out()[-1] == "B end time"
    assert sitting.phase == (number + 4, "waiting", "A", 60_000)


@pytest.mark.parametrize(
    ("seat", "kind", "more", "reason"),
    [
        ("A1", "twist", {"twist": "U", "at": 180_000}, "the turn's time has run out"),
        ("A1", "pass", {"at": 180_000}, "the turn's time has run out"),
        ("B1", "twist", {"twist": "U"}, "it is the other team's turn"),
        ("B2", "resign", {}, "no person has that seat"),
        ("", "pass", {}, "no person has that seat"),
        ("A1", "ready", {}, "the turn has already begun"),
        ("A2", "arrive", {}, "only the knight can arrive"),
        ("A1", "cast", {"channel": "moon", "spell": "heal"}, "only the wizard can cast a spell"),
        ("A2", "cast", {"channel": "moon", "spell": "heal", "level": 4}, "Heal has only 3 levels"),
        ("A1", "hyper", {"set": "offender"}, "the knight is not in hyper mode"),
        ("A1", "ask", {}, "only a knight can ask, and only a computer wizard"),
    ],
)
def test_an_order_against_the_rules_is_refused_and_changes_nothing(seat, kind, more, reason):
    assert refusal(running("A1", "A2", "B1"), seat, kind, **more) == reason


@pytest.mark.parametrize(
    ("order", "complaint"),
    [
        (None, "must be an object"),
        ({}, "type is missing"),
        ({"type": "start"}, "type must be 'ready'"),
        ({"type": "twist"}, "twist is missing"),
        ({"type": "twist", "twist": "M"}, "twist must be one of U R F D L B"),
        ({"type": "twist", "twist": "U\nA1 strike"}, "twist is longer than"),
        ({"type": "strike", "damage": 9}, "unknown key 'damage'"),
        ({"type": "cast", "channel": "sun", "spell": "heal"}, "channel must be 'moon' or 'star'"),
        ({"type": "cast", "channel": "moon", "spell": "heal", "level": 0}, "level must be from 1 to 9"),
    ],
)
def test_what_is_no_order_is_unreadable(order, complaint):
    with pytest.raises(Unreadable, match=complaint):
        RULES.live.obey(running("A1").position, "A1", order, 0)


def test_orders_are_read_as_people_type_them_up_to_the_last_millisecond():
    sitting = running("A1")
    assert sitting.order("A1", " Twist", twist=" r’ ", at=179_999) == ["A1 twist R' @179999"]


@pytest.mark.parametrize(("terms", "allowance"), [({"handicapped": True, "level": "Easy"}, 4), ({}, 24)])
def test_a_persons_twists_are_bounded(terms, allowance):
    sitting = running("A1", rules=altered({"people.most_twists": 24}), **terms)
    for _ in range(allowance):
        sitting.order("A1", "twist", twist="U")
    assert sitting.view["seats"]["A1"]["twists_left"] == 0
    assert (
        refusal(sitting, "A1", "twist", twist="U")
        == f"this turn's allowance of {allowance} twists is used up"
    )
    assert sitting.order("A1", "pass")[0] == "A end passed"


def test_a_computer_wizard_acts_only_when_asked():
    sitting = running("A1", setup=twins())
    assert sitting.lines == ["game 1", "A start"]
    assert sitting.order("A1", "ask")[-1] == "A2 cast moon defence_up 3"
    assert refusal(sitting, "A1", "ask") == "none of the spells in the wizard's style applies now"
    assert refusal(sitting, "A1", "ask", spell="defence_up") == "Defence Up has already been cast this turn"
    assert sitting.order("A1", "ask", spell="Blink")[-1] == "A2 cast star blink 1"
    assert refusal(sitting, "A1", "ask", spell="heal") == "both channels have carried a spell this turn"


@pytest.mark.parametrize("cause", ["passed", "time"])
def test_a_computer_knight_twists_at_once_and_strikes_last(cause):
    sitting = running("A2")
    assert ("A1 arrive" in sitting.lines, "A1 strike" in sitting.lines) == (True, False)
    lines = sitting.order("A2", "pass") if cause == "passed" else sitting.time_out()
    assert lines[:3] == ["A1 strike", f"A end {cause}", "B start"]


def test_resigning_gives_up_one_game_even_out_of_turn():
    sitting = Sitting("A1", "B2")
    assert sitting.order("B2", "resign", at=10**12) == ["B2 resign @600000", "game 2"]
    sitting.order("B2", "resign")
    played = sitting.played()
    assert [(each.score.B, of_type(each.events, "game_end")[0].cause) for each in played.rounds] == [
        (0, "resigned")
    ] * 2
    assert played.outcome.winner == sitting.view["outcome"]["winner"] == "A"


@pytest.mark.parametrize("seat", SEATS)
def test_three_silent_turns_abandon_the_fixture(seat):
    sitting = Sitting(seat)
    sitting.run_out()
    played, side = sitting.played(), seat[0]
    assert (sitting.lines.count(f"{side} start"), sitting.lines.count(f"{side} abandon")) == (3, 2)
    assert (getattr(played.outcome.score, side), played.outcome.winner) == (0, "B" if side == "A" else "A")
    assert RULES.tally([each.events for each in played.rounds]).outcome == played.outcome
    with pytest.raises(Refused, match="the fixture is over"):
        sitting.time_out()


def test_any_order_ends_a_silence_and_the_side_that_stayed_wins():
    sitting = Sitting("A1", "B1")
    while sitting.phase.kind != "over":
        if sitting.phase[1:3] == ("running", "A") and sitting.view["teams"]["A"]["silent_turns"] == 2:
            sitting.order("A1", "twist", twist="U")
        sitting.time_out()
    assert [(each["cause"], each["winner"]) for each in sitting.view["results"]] == [("abandoned", "A")] * 2


@pytest.mark.parametrize("playoff", [False, True])
def test_with_nobody_there_it_ends_soon_and_a_playoff_has_a_winner(playoff):
    sitting = Sitting(*SEATS, setup=sample_setup(playoff=playoff, match_id=3))
    assert sitting.run_out() == 38 * 60_000
    played = sitting.played()
    assert played.outcome.score == (0, 0)
    assert played.outcome.winner == (draw_order("sample", 3, "AB")[0] if playoff else None)
    assert RULES.tally([each.events for each in played.rounds]).outcome == played.outcome


@pytest.mark.parametrize(
    ("seating", "complaint"),
    [(Seating(("A3",)), "unknown seat 'A3'"), (Seating((), "hardd"), "did you mean 'hard'")],
)
def test_an_unknown_seat_or_level_is_refused(seating, complaint):
    with pytest.raises(Refused, match=complaint):
        RULES.live.begin(sample_setup(), seating)


def test_an_unfinished_or_late_log_is_no_match():
    sitting = running("A1", single_round=True)
    sitting.order("A1", "twist", twist="U", at=5)
    with pytest.raises(Unreadable, match="stop before its end"):
        sitting.played()
    sitting.order("A1", "resign")
    sitting.lines[2] = "A1 twist U @180000"
    with pytest.raises(Unreadable, match="step 2: the turn's time has run out"):
        sitting.played()


def test_the_view_shows_the_computers_turn_twist_by_twist_and_hides_the_seed():
    sitting = Sitting("B1", "B2")
    view = sitting.view
    twists = [event for event in view["events"] if event["type"] == "twist"]
    assert [f"{each['actor']} twist {each['cause']}" for each in twists] == [
        line for line in sitting.lines if "twist" in line
    ]
    assert {each["actor"]: each["cube"] for each in twists} == {
        seat: view["seats"][seat]["cube"] for seat in ("A1", "A2")
    }
    assert [event["number"] for event in view["events"]] == list(range(1, len(view["events"]) + 1))
    assert view["events"][-1]["sentence"].startswith("The turn ends for Ash")
    assert view["seats"]["B1"]["may"]["ready"] == {"allowed": True, "reason": None}
    assert view["seats"]["B1"]["may"]["twist"] == {"allowed": False, "reason": "the turn has not begun"}
    assert [face["label"] for face in view["seats"]["B2"]["faces"]] == [
        "Moon",
        "Star",
        "Moon cost",
        "Moon",
        "Star",
        "Star cost",
    ]
    own = view["teams"]["B"]
    assert (
        own["spells"][0]["levels"][1]["channels"]["star"]["cost"] == 6 + own["channels"]["star"]["surcharge"]
    )
    assert sitting.setup.seed not in canonical_json(view)

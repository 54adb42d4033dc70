"""The facts and storylines of CFL and Torque, against the engines' own counts and events."""

import re
from dataclasses import replace

import pytest

from engine.errors import Unreadable
from engine.sport import KNOCKOUT, Score
from narrative import press
from narrative.dossier import Dossier, Kind, Record
from tests.engine.cfl import support as cfl
from tests.narrative.labelled import passes
from tests.narrative.newsdesk import ASH, ELM, FIR, OAK, in_season, meeting, season, storylines_of, written
from tests.narrative.other_sports import bout, bout_between, fixture, left_by


def events_of(dossier, kind):
    return [each for events in dossier.play.rounds for each in events if each.type == kind]


def text_of(dossier):
    return " ".join(each.text for each in written(dossier).verdicts())


@pytest.mark.parametrize(("played", "seeds"), [(bout, 20), (fixture, 2)])
def test_every_measure_that_the_engine_also_counts_agrees_with_it(played, seeds):
    for dossier in map(played, range(seeds)):
        sheet, counted = press.fact_sheet(dossier), dossier.play.rules.tally(dossier.play.rounds)
        holders = {"A": dossier.meeting.a, "B": dossier.meeting.b, **dossier.play.robots}
        for seat, statistics in {**counted.teams, **counted.robots}.items():
            shared = statistics.keys() & sheet.vocabulary.measures.keys()
            assert len(shared) > 10
            assert {key: sheet.focus.value(holders[seat], key) for key in shared} == {
                key: statistics[key] for key in shared
            }


@pytest.mark.parametrize("played", [bout, fixture])
def test_a_result_or_a_lineup_that_does_not_fit_the_events_is_refused(played):
    dossier = played(1)
    wrong = replace(dossier.meeting, outcome=replace(dossier.meeting.outcome, score=Score(1, 2)))
    with pytest.raises(Unreadable, match="does not agree"):
        press.fact_sheet(replace(dossier, meeting=wrong))
    with pytest.raises(Unreadable, match="each team has"):
        press.fact_sheet(replace(dossier, play=replace(dossier.play, robots={})))


@pytest.mark.slow
def test_a_bout_has_a_storyline_just_when_its_events_warrant_it():
    seen = set()
    for dossier in map(bout, range(160)):
        outcome, (end,) = dossier.meeting.outcome, events_of(dossier, "bout_end")
        own, theirs = (
            dossier.play.rules.tally(dossier.play.rounds).robots[seat] for seat in (end.actor, end.target)
        )
        is_knockout, stops = outcome.decided_by == KNOCKOUT, events_of(dossier, "ko")
        cards = {
            card.after["score"]["A"] > card.after["score"]["B"] for card in events_of(dossier, "scorecard")
        }
        last = next((each for each in reversed(stops) if each.target == end.target), None)
        by_a_blow = is_knockout and last.actor is not None
        overturns = [each for each in events_of(dossier, "overturn") if each.after["result"] != "upright"]
        expected = {
            "early_knockout": by_a_blow and end.tick <= 6,
            "late_knockout": by_a_blow and end.tick >= 17,
            "split_decision": len(cards) == 2,
            "unanimous_decision": len(cards) == 1,
            "control_over_damage": not is_knockout
            and own["control"] > theirs["control"]
            and own["damage"] < theirs["damage"],
            "wheel_torn_off": bool(events_of(dossier, "wheel_lost")),
            "overturned": (is_knockout and last.cause == "overturned")
            or any(each.target == end.actor for each in overturns),
            "self_destruction": bool(events_of(dossier, "weapon_dead")),
            "double_knockout": end.cause == "double_ko",
        }
        found = storylines_of(dossier)
        assert {key: key in found for key in expected} == expected
        seen |= found
    assert seen >= {*expected, "turnaround", "unmarked"}


@pytest.mark.slow
def test_a_fixture_has_a_storyline_just_when_its_events_warrant_it():
    seen = set()
    for dossier in [*map(fixture, range(30)), fixture(2, turn_limit=8)]:
        winner, ends = dossier.meeting.outcome.winner, events_of(dossier, "game_end")
        won = [place for place, end in enumerate(ends) if winner and end.after["winner"] == winner]
        clashes = events_of(dossier, "clash")
        finishes = [[each for each in events if each.type == "strike"][-1] for events in dossier.play.rounds]
        healing = dossier.play.rules.tally(dossier.play.rounds).robots[f"{winner or 'A'}2"]["healing"]
        expected = {
            "sweep": len(won) == 2,
            "settled_on_health": len(won) == 1,
            "second_mover": any(clashes[place].actor[0] == winner for place in won),
            "hyper_finish": any(finishes[at].cause and ends[at].cause == "knockout" for at in won[-1:]),
            "turn_limit": any(end.cause == "turn_limit" for end in ends),
            "healing": bool(winner) and healing >= 10,
        }
        found = storylines_of(dossier)
        assert {key: key in found for key in expected} == expected
        seen |= found
    assert seen >= {*expected, "comeback", "draw"}


def test_a_game_that_was_given_up_leads_the_report_and_is_no_sweep():
    assert written(left_by("A1")).storylines == ("abandonment",)
    assert "sweep" not in storylines_of(left_by("B2", resigns=True))


def test_nobody_is_said_to_have_moved_in_a_game_that_had_no_turn():
    body = written(left_by("B2", "A1", resigns=True)).body
    assert "resigned" in body
    assert not re.search("first move|(moved|went) first", body)


def test_nobody_knocks_out_a_robot_that_stops_itself():
    brittle = cfl.robot(cfl.sheet("6/6/1/14/3", {"kind": "bar", "size": "wide"}))
    brick = cfl.robot(cfl.sheet("1/1/1/0/27"), attack="shove")
    dossier = next(each for seed in range(20) if events_of(each := bout_between(brittle, brick, seed), "ko"))
    sheet = press.fact_sheet(dossier)
    assert written(dossier).storylines[0] == "self_destruction"
    assert passes(sheet, "Anvil knocked itself out. Anvil was counted out. Bellows won by knockout.")
    assert not passes(sheet, "Bellows knocked out Anvil.")
    assert not passes(sheet, "Anvil was stopped by Bellows.")


def test_a_double_knockout_cannot_be_denied_or_told_as_a_win_by_knockout():
    sheet = press.fact_sheet(bout(68))
    assert passes(sheet, "Both robots were knocked out. The bout went to the judges.")
    for name in ("Anvil", "Bellows"):
        assert not passes(sheet, f"{name} was not knocked out.")
        assert not passes(sheet, f"{name} won by knockout.")


def test_the_score_of_a_knockout_is_no_record_and_no_widest_win():
    report = replace(in_season(bout(0)), records=[Record(ELM, "margin", 45, 21, 0)])
    assert "record" not in text_of(report)
    assert not passes(
        press.fact_sheet(report), "Elm Foxes set a league record for the widest winning margin."
    )

    results = [
        meeting(ASH, ELM, (45, 0), decided_by=KNOCKOUT),
        meeting(FIR, OAK, (30, 15), decided_by="decision"),
    ]
    week = press.fact_sheet(Dossier(Kind.ROUNDUP, "cfl", season(results), week=1))
    assert passes(week, "Ash Owls knocked out Elm Foxes. Fir Hares outpointed Oak Works 30–15.")
    assert not passes(week, "Ash Owls’ win over Elm Foxes was the biggest of the week.")
    assert not passes(week, "Ash Owls scored the most points this week.")
    assert not passes(week, "Fir Hares knocked out Oak Works.")


@pytest.mark.parametrize(
    "names",
    [("Hammer", "Drum"), ("Twin", "Twin"), ("Exchange", "42"), ("Ash Owls", "Knockout"), ("鋼鉄", "<b>")],
)
def test_awkward_names_still_give_a_whole_report(names):
    dossier = bout(7)
    robots = {
        seat: each._replace(name=name)
        for (seat, each), name in zip(dossier.play.robots.items(), names, strict=True)
    }
    copy = written(replace(dossier, play=replace(dossier.play, robots=robots)))
    assert len(list(copy.verdicts())) >= len(list(written(dossier).verdicts())) - 2


def test_a_weapon_that_a_later_ruleset_adds_is_left_unnamed():
    rules = cfl.altered({"weapons.mace": {"action": "overhead", "head": "blunt"}})
    mace = cfl.robot(cfl.sheet("6/6/2/10/6", "mace"))
    dossier = bout_between(mace, mace, 1, rules)
    assert "mace" not in text_of(dossier)
    assert len(press.commentate(press.fact_sheet(dossier))) > len(events_of(dossier, "hit"))

"""Torque's lab, and the evidence that its ruleset comes with."""

import json

import pytest

from engine.balance.study import Scope, replay, results_in, study
from engine.dice import Dice
from tests.engine.balance.support import carry_out
from tests.engine.torque.support import RULES, SPORT, altered

REVISION = SPORT.shipped_revision(RULES.name)


def test_the_evidence_is_on_this_very_ruleset_and_plays_the_same_again():
    report = REVISION.report
    assert (report["ruleset_hash"], report["side_bias"], report["self_matches"]["not_level"]) == (
        RULES.digest,
        0,
        0,
    )
    assert (report["flags"], "Sentinels" in REVISION.despite) == (["Sentinels wins 30%, below 35%"], True)
    assert {each["verdict"] for each in report["exploits"]} == {"does not pay"}
    for result in list(results_in(report))[::70]:
        assert replay(RULES, report, result)[1].outcome.winner == result["winner"]


def test_variations_are_legal_and_reach_every_choice():
    original, dice = RULES.lab.team("Regulars", "standard"), Dice(1)
    teams = [RULES.lab.varied(original, dice) for _ in range(60)]
    assert all(RULES.appraise_lineup(RULES.read_team(team)).legal for team in teams)
    changed = {
        key for team in teams for key, choice in team["style"].items() if choice != original["style"][key]
    }
    assert changed == set(original["style"])


@pytest.mark.slow
def test_a_fresh_study_gives_the_shipped_evidence():
    report, _ = carry_out(study(SPORT, RULES, Scope()), RULES)
    assert json.loads(json.dumps(report)) == REVISION.report


@pytest.mark.slow
def test_the_hunters_finds_and_the_held_out_matches_replay():
    rules = altered({"fixture.turn_limit": 2, "opening.scramble_twists": 3})
    report, _ = carry_out(study(SPORT, rules, Scope(held_out=True, hunt_budget=1000)), rules)
    for result in (
        *report["hunt"]["best"]["results"],
        report["hunt"]["duel"],
        report["held_out"]["results"][0],
    ):
        assert replay(rules, report, result)[1].outcome.winner == result["winner"]
    assert any("turn limit" in flag for flag in report["flags"])

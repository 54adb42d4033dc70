"""The shipped rulesets, and the evidence that they come with."""

import pytest

from engine.balance.study import contender_in, results_in
from engine.balance.suite import Field, suite_flags
from engine.sport import Lineup
from tests.engine.support import SPORT, sample

# A shipped ruleset never changes: matches that were played under it pin its hash.
HASHES = {
    "founding": "816d199eac71c06c",
    "trial-1-durability": "7e351850deef2bc4",
    "trial-2-weapons": "ab9d19740b8873e3",
    "trial-3-mobility": "88059e5b1228aa81",
    "trial-4-heat": "cf40098119bd5079",
    "trial-5-energy": "4b99be7336cfc203",
    "preseason": "b585ba9d13b34899",
}


def test_no_shipped_ruleset_has_changed():
    assert {name: SPORT.shipped_rules(name).digest[:16] for name in SPORT.shipped_rulesets} == HASHES


@pytest.mark.parametrize("name", SPORT.shipped_rulesets)
def test_the_evidence_is_on_that_very_hash_and_plays_the_same_again(name):
    rules, revision = SPORT.shipped_rules(name), SPORT.shipped_revision(name)
    report = revision.report
    rows = list(results_in(report))[7::211]
    pairs = [tuple(contender_in(report, row[side], row[f"{side}_policy"]) for side in "ab") for row in rows]

    assert (report["ruleset_hash"], report["matches"]) == (rules.digest, 3300)
    assert {row["name"]: row["teams"] for row in report["compositions"]} == Field(rules).teams
    assert [each.outcome.score._asdict() for each in rules.lab.observe(pairs)] == [
        row["score"] for row in rows
    ]
    assert bool(revision.despite) == bool(report["flags"])


def test_the_default_ruleset_passes_the_suite():
    report = SPORT.shipped_revision(SPORT.default_ruleset).report

    assert (SPORT.default_ruleset, list(suite_flags(report))) == ("preseason", [])
    assert min(part["best_win_rate"] for part in report["parts"]) >= 0.5
    assert {exploit["verdict"] for exploit in report["exploits"]} == {"does not pay"}


@pytest.mark.parametrize("name", SPORT.shipped_rulesets)
def test_the_example_teams_and_the_starters_stay_legal(name):
    rules = SPORT.shipped_rules(name)
    lineups = [sample("foundry-three"), sample("harbour-hornets"), Lineup("", rules.starters[:3])]

    assert [rules.appraise_lineup(lineup).problems for lineup in lineups] == [(), (), ()]
    assert [robot.build["chassis"] for robot in rules.starters[:3]] == ["scout", "anchor", "striker"]

import json
from collections import Counter

import pytest

from engine.balance.hunter import LEAST_BUDGET, Hunter
from engine.balance.jobs import run_job
from engine.balance.study import Scope, expected_matches, replay, results_in, study
from engine.balance.suite import Field, WinRates
from engine.errors import Refused
from engine.sport import MatchSetup
from tests.engine.balance.support import carry_out
from tests.engine.support import FOUNDING, SPORT, altered

# Short, and with only four compositions light enough to be legal.
SMALL = altered({"match.rounds": 1, "match.round_s": 25, "limits.team_mass_kg": 291})
SCOPE = Scope(held_out=True, hunt_budget=LEAST_BUDGET, seed=3)


@pytest.fixture(scope="module")
def studied():
    return carry_out(study(SPORT, SMALL, SCOPE), SMALL)


@pytest.fixture(scope="module")
def report(studied):
    return studied[0]


@pytest.mark.parametrize("name", SPORT.shipped_rulesets)
def test_the_suite_is_3300_different_matches_of_teams_that_use_every_part(name):
    rules = SPORT.shipped_rules(name)
    field = Field(rules)
    pairs = {(a.name, a.policy, b.name, b.policy) for a, b in field.pairs()}
    parts = {part for each in field.contenders for robot in rules.lab.parts(each.team) for part in robot}

    assert (len(field.legal), len(field.policies), len(pairs), len(field.pairs())) == (12, 5, 3300, 3300)
    assert {each.style for each in field.compositions} == {"fast", "heavy", "ranged", "melee", "mixed"}
    assert parts == {(each.slot, each.name) for each in rules.components()}


def test_held_out_tactics_are_none_of_the_suites():
    seen, unseen = (
        {
            json.dumps(each.team["robots"], sort_keys=True)
            for each in Field(FOUNDING, held_out=held).contenders
        }
        for held in (False, True)
    )
    assert (len(seen), len(unseen), seen & unseen) == (60, 60, set())


def test_rates_are_those_of_the_results(report):
    points, matches = Counter(), Counter()
    for row in report["results"]:
        lead = row["score"]["A"] - row["score"]["B"]
        for side, sign in (("a", 1), ("b", -1)):
            for key in (row[side], row[f"{side}_policy"]):
                points[key] += 0.5 if lead == 0 else lead * sign > 0
                matches[key] += 1
    rows = [row for row in report["compositions"] + report["policies"] if not row.get("problems")]

    assert report["matches"] == len(report["results"]) == 6 * 25 * 2
    assert {row["name"]: row["win_rate"] for row in rows} == {
        key: points[key] / matches[key] for key in matches
    }
    assert report["draw_rate"] == sum(row["winner"] is None for row in report["results"]) / 300
    assert (report["side_bias"], report["self_matches"]["matches"], report["self_matches"]["not_level"]) == (
        0,
        20,
        0,
    )


def test_the_measures_are_those_of_the_same_teams_played_as_league_matches(report):
    teams = {row["name"]: row["teams"] for row in report["compositions"]}
    ticks, firsts, points = 0, [], Counter()
    for row in report["results"]:
        a, b = (SMALL.read_team(teams[row[side]][row[f"{side}_policy"]]) for side in "ab")
        (played,) = SMALL.play(MatchSetup(a, b)).rounds
        assert played.score._asdict() == row["score"]
        ticks += played.ticks
        firsts += [event.tick / 20 for event in played.events if event.type == "disable"][:1]
        sheets = SMALL.tally([played.events]).teams.values()
        points.update(
            all=sum(each["points"] for each in sheets), zone=sum(each["zone_points"] for each in sheets)
        )
    measures = {each["key"]: each["value"] for each in report["measures"]}

    assert report["ticks"] == ticks
    assert report["first_disable_s"] == pytest.approx(sum(firsts) / len(firsts))
    assert measures["zone_share"] == pytest.approx(points["zone"] / points["all"])


def test_an_illegal_composition_or_exploit_is_reported_and_flagged(report):
    bulwark = next(row for row in report["compositions"] if row["name"] == "Bulwark")
    blockade = next(row for row in report["exploits"] if row["key"] == "wreck_blockade")

    assert (bulwark["problems"], bulwark["win_rate"]) == (["team mass 294 kg exceeds 291 kg"], None)
    assert "Bulwark is illegal, and was not played: team mass 294 kg exceeds 291 kg" in report["flags"]
    assert (blockade["verdict"], blockade["results"]) == ("not tested", [])
    assert any(flag.startswith("Wreck blockade was not tested") for flag in report["flags"])


def test_rules_under_which_no_composition_is_legal_still_get_a_report():
    rules = altered({"limits.team_mass_kg": 230})
    report, matches = carry_out(study(SPORT, rules, SCOPE), rules)

    assert (matches, expected_matches(rules, SCOPE), report["draw_rate"], report["hunt"]) == (
        0,
        0,
        None,
        None,
    )
    assert sum("is illegal, and was not played" in flag for flag in report["flags"]) == 12


def test_every_kind_of_result_replays_to_its_score(report):
    kinds = {(row["a"], row["a_policy"]): row for row in results_in(report)}
    assert {"Hunter's best", "Hunter's answer", "Endless retreat"} <= {name for name, _ in kinds}
    for row in kinds.values():
        _, played = replay(SMALL, report, row)
        assert played.outcome.score._asdict() == row["score"]
        assert played.rounds[0].frames


def test_a_replay_that_would_show_another_score_is_refused(report):
    with pytest.raises(Refused, match="the engine has changed"):
        replay(SMALL, report, {**report["results"][0], "score": {"A": -1, "B": 0}})


def test_renumbered_robots_start_where_they_did(report):
    row = next(row for row in report["slots"]["results"] if row["a_policy"].endswith("slots 231"))
    _, played = replay(SMALL, report, row)
    start = next(SMALL.read_frames(played.rounds[0].frames))["robots"]
    assert [start[robot]["y_mm"] for robot in ("A1", "A2", "A3")] == [10_000, 15_000, 5_000]


def test_the_hunter_keeps_to_its_budget_and_improves_on_the_field(studied):
    report, matches = studied
    hunt = report["hunt"]

    assert 0.9 * LEAST_BUDGET < hunt["matches"] <= LEAST_BUDGET
    assert expected_matches(SMALL, SCOPE) - matches == LEAST_BUDGET - hunt["matches"]
    assert hunt["best"]["win_rate"] == hunt["progress"][-1][1] > hunt["progress"][0][1]
    assert hunt["duel"]["winner"] == "A"
    assert all(SMALL.appraise_lineup(SMALL.read_team(hunt[key]["team"])).legal for key in ("best", "answer"))


def first_brood(seed):
    hunt = Hunter(Field(SMALL), LEAST_BUDGET, seed).hunt(WinRates([]))
    return hunt.send([run_job(SMALL.lab, job) for job in next(hunt).jobs])


def test_the_teams_that_the_hunter_tries_depend_on_its_seed_alone():
    assert first_brood(1) == first_brood(1) != first_brood(2)


@pytest.mark.parametrize("budget", [-1, 999, 100_001])
def test_a_budget_out_of_range_is_refused(budget):
    with pytest.raises(Refused, match="from 1000 to 100000"):
        next(study(SPORT, FOUNDING, Scope(hunt_budget=budget)))

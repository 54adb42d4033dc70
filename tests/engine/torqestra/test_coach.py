from collections import Counter
from dataclasses import replace

import pytest

from engine.balance.suite import Field
from engine.coaching import Brief, Style
from engine.errors import Refused
from engine.registry import sport_named
from engine.sport import Lineup, MatchSetup
from engine.torqestra.coach import ring
from engine.torqestra.tactics import sheet_for_round

SPORT = sport_named("torqestra")
RULES = SPORT.shipped_rules("founding")
ROSTER = tuple(RULES.starters)
FIELD = [RULES.read_team(each.team).robots for each in Field(RULES).contenders]


def brief(rival=FIELD[0], **changes):
    return replace(Brief(Style.POSITIONAL, ROSTER, [rival], week=1, seed="1", budget=15), **changes)


def altered(change):
    document = RULES.document
    change(document)
    return SPORT.rules(document)


def play(own, rival):
    return RULES.play(MatchSetup(Lineup("Own", own), Lineup("Rival", rival)))


def problems(rules, plan):
    return rules.appraise_lineup(Lineup("Own", plan.robots)).problems


@pytest.mark.parametrize("budget", [0, 1, 2, 7, 15, 40])
def test_a_coach_plays_no_more_rounds_than_its_budget(budget, monkeypatch):
    rounds, play_round = [], ring.play_round
    monkeypatch.setattr(ring, "play_round", lambda *a, **k: rounds.append(1) or play_round(*a, **k))
    rival = RULES.coach.plan(brief(style=Style.INVENTIVE)).robots
    rounds.clear()

    plan = RULES.coach.plan(brief(rival, budget=budget, week=4))

    assert budget // 2 <= len(rounds) == plan.trials <= budget
    assert not problems(RULES, plan)


def test_a_plan_follows_from_its_brief_whatever_order_a_database_keeps_keys_in():
    def reordered(robots):
        turned = (replace(each, build=dict(reversed(each.build.items()))) for each in robots)
        return tuple(replace(each, tactics=dict(reversed(each.tactics.items()))) for each in turned)

    plan = RULES.coach.plan(brief(week=4))
    assert RULES.coach.plan(brief(reordered(FIELD[0]), roster=reordered(ROSTER), week=4)) == plan
    assert RULES.coach.plan(brief(FIELD[33], week=4)) != plan


def test_what_sparring_found_is_what_the_first_round_brings():
    for rival in FIELD[::12]:
        plan = RULES.coach.plan(brief(rival))
        expected = [each.after for each in plan.findings if not each.subject.startswith(("When", "In round"))]
        assert play(plan.robots, rival).rounds[0].score == expected[-1]


def test_a_coach_answers_the_changes_that_a_rival_carries_for_later_rounds():
    later = {"trailing": {"zone": "left"}, "rounds": {"3": {"zone": "right"}}}
    subjects = set()
    for rival in FIELD[::12]:
        changing = tuple(replace(each, tactics=each.tactics | later) for each in rival)
        plan = RULES.coach.plan(brief(changing, budget=25))
        for finding in plan.findings:
            if finding.subject == "In round 3":
                own, theirs = (
                    ring.in_round(each, 3, lead) for each, lead in ((plan.robots, 1), (changing, -1))
                )
                assert play(own, theirs).rounds[0].score == finding.after != finding.before
            subjects.add(finding.subject)
    assert {"When ahead", "When behind", "In round 3"} <= subjects


@pytest.mark.slow
def test_each_style_shows_in_the_sheets():
    def choices(style):
        plans = [RULES.coach.plan(brief(rival, style=style, budget=10)) for rival in FIELD[::10]]
        sheets = [[sheet_for_round(each.tactics, 1, 0) for each in plan.robots] for plan in plans]
        counts = Counter(
            f"{key} {choice}" for team in sheets for sheet in team for key, choice in sheet.items()
        )
        counts["zones"] = sum(len({sheet["zone"] for sheet in team}) for team in sheets)
        counts["surprises"] = sum(any("rounds" in each.tactics for each in plan.robots) for plan in plans)
        return counts

    attacking, positional, cautious, inventive = map(choices, Style)
    assert attacking["zones"] < positional["zones"]
    assert positional["priority top_scorer"] > attacking["priority top_scorer"]
    assert cautious["aim weapon"] > attacking["aim weapon"] + positional["aim weapon"]
    assert inventive["surprises"] > attacking["surprises"] + positional["surprises"] + cautious["surprises"]


@pytest.mark.slow
def test_builds_are_revised_only_in_a_refit_week_and_keep_their_character():
    original = {each.name: each.build for each in ROSTER}

    def refitted(week):
        plans = (RULES.coach.plan(brief(rival, week=week)) for rival in FIELD[::10])
        return [each for plan in plans for each in plan.robots if each.build != original[each.name]]

    assert not refitted(3)
    assert (changed := refitted(4))
    assert all(
        each.build[slot] == original[each.name][slot] for each in changed for slot in ("chassis", "weapon")
    )


@pytest.mark.parametrize(
    "change",
    [
        lambda rules: rules["limits"].update(team_credits=190),
        lambda rules: rules["limits"].update(robot_mass_kg=75),
        lambda rules: rules["catalogue"]["weapon"].pop("hammer"),
        lambda rules: rules["catalogue"]["chassis"]["scout"].update(mounts_utility=False),
        lambda rules: rules["catalogue"]["cooling"]["fan"].update(active_kw=100),
    ],
)
def test_builds_that_new_rules_make_illegal_are_repaired_on_both_sides(change):
    rules = altered(change)
    plan = rules.coach.plan(brief(ROSTER[:3], budget=3))

    assert not problems(rules, plan)
    assert (plan.findings[0].subject, plan.trials) == ("Repair", 3)


def test_a_repair_changes_no_more_than_it_must():
    credits = RULES.appraise_lineup(Lineup("Own", ROSTER[:3])).figures["credits"]
    rules = altered(lambda rules: rules["limits"].update(team_credits=credits - 1))
    plan = rules.coach.plan(brief(budget=0))

    assert rules.appraise_lineup(Lineup("Own", plan.robots)).figures["credits"] == credits - 1
    assert sum(new.build != old.build for new, old in zip(plan.robots, ROSTER, strict=False)) == 1


def test_drafts_that_are_empty_or_nonsense_still_give_a_legal_plan():
    tactics = RULES.read_tactics({"zone": "moon", "distance_m": 999, "rounds": {"77": {"aim": "feet"}}})
    roster = tuple(
        replace(each, build=RULES.read_build({"weapon": "wand"}), tactics=tactics) for each in ROSTER[:4]
    )
    assert not problems(RULES, RULES.coach.plan(brief(roster=roster, rival_lineups=[], budget=5)))

    with pytest.raises(Refused, match="needs 3 robots, and the roster has 2"):
        RULES.coach.plan(brief(roster=ROSTER[:2]))


@pytest.mark.slow
@pytest.mark.parametrize("style", Style)
def test_a_coach_beats_the_same_team_with_a_fixed_lineup(style):
    def wins(lineup_for):
        return sum(play(lineup_for(rival), rival).outcome.winner == "A" for rival in FIELD[::3])

    fixed = ROSTER[:3]
    assert wins(lambda rival: RULES.coach.plan(brief(rival, style=style)).robots) >= wins(lambda _: fixed) + 4
    assert play(RULES.coach.plan(brief(fixed, style=style)).robots, fixed).outcome.winner == "A"

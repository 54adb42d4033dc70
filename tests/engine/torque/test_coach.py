import pytest

from engine.coaching import Brief, Style
from engine.errors import Refused
from engine.sport import Entrant, Lineup
from tests.engine.torque.support import RULES, sample_setup


def plan(style=Style.CAUTIOUS, roster=RULES.starters, budget=15):
    return RULES.coach.plan(Brief(style, roster, [sample_setup().a.robots], 1, "week 1", budget))


def test_each_temperament_has_a_legal_style_of_its_own():
    plans = {style: plan(style) for style in Style}
    for each in plans.values():
        assert RULES.appraise_lineup(Lineup("", each.robots)).legal
        (finding,) = each.findings
        assert (each.trials, finding.after.A - finding.after.B >= finding.before.A - finding.before.B) == (
            4,
            True,
        )
    bold, wary = (plans[style].robots[0].tactics for style in (Style.ATTACKING, Style.CAUTIOUS))
    assert bold["attack_weight"] > bold["defence_weight"]
    assert wary["attack_weight"] <= wary["defence_weight"]
    assert plans[Style.POSITIONAL].robots[1].tactics["spells"][0] == "blink"
    assert plan() == plans[Style.CAUTIOUS]


@pytest.mark.parametrize(("budget", "trials"), [(1, 0), (8, 4), (60, 16)])
def test_it_keeps_within_its_budget(budget, trials):
    assert plan(budget=budget).trials == trials


def test_with_no_budget_it_only_makes_the_lineup_legal():
    legal = sample_setup().a.robots
    assert (plan(roster=legal, budget=0).robots, plan(roster=legal, budget=0).findings) == (legal, [])
    assert plan(roster=legal[::-1], budget=0).robots == legal
    muddle = (
        Entrant("One", {"role": "wizard"}, {"heal_at": 99, "spells": ["fury"]}),
        Entrant("Two", {"role": "wizard"}, {"heal_at": 3}),
    )
    assert plan(roster=muddle, budget=0).robots == (
        Entrant("Two", {"role": "knight"}, {}),
        Entrant("One", {"role": "wizard"}, {"spells": ["fury"]}),
    )
    with pytest.raises(Refused, match="needs 2 players"):
        plan(roster=muddle[:1])

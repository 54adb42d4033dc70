import pytest

from engine.balance.suite import Field, problems_of
from engine.coaching import Brief, Style
from engine.dice import Dice
from engine.errors import Refused
from engine.sport import Lineup
from tests.engine.cfl.support import RULES, robot, sheet

DRUM, _, _, _, LIFTER, *_ = RULES.starters


def plan(roster, rival=None, style=Style.ATTACKING, budget=24):
    return RULES.coach.plan(Brief(style, tuple(roster), [(rival,)] if rival else [], 1, "seed", budget))


@pytest.mark.parametrize("style", Style)
@pytest.mark.parametrize("budget", [0, 1, 5, 100])
def test_a_plan_is_repeatable_legal_within_budget_and_keeps_the_sheet_and_the_class(style, budget):
    made = plan(RULES.starters, LIFTER, style, budget)
    (chosen,) = made.robots
    assert made == plan(RULES.starters, LIFTER, style, budget)
    assert (RULES.appraise_lineup(Lineup("", made.robots)).problems, made.trials <= budget) == ((), True)
    assert (chosen.name, chosen.build) in [(each.name, each.build) for each in (DRUM, LIFTER)]
    assert RULES.read_tactics(chosen.tactics) == chosen.tactics


def test_it_goes_for_exposed_wheels_and_shoves_when_nothing_else_tells():
    assert plan([DRUM], robot(sheet("5/5/1/0/8", exposed_wheels=True))).robots[0].tactics["aim"] == "wheels"
    assert (
        plan([robot(sheet("5/5/4/2/9"))], robot(sheet("5/5/1/0/12"))).robots[0].tactics["attack"] == "shove"
    )


def test_it_picks_the_robot_that_suits_the_opponent():
    assert plan([DRUM, LIFTER], robot(sheet("4/8/1/0/17"))).robots[0].name == LIFTER.name
    assert plan([LIFTER, DRUM], robot(sheet("8/8/8/0/3"))).robots[0].name == DRUM.name


def test_with_no_budget_it_only_makes_the_lineup_legal():
    illegal = robot(sheet("9/9/9/9/9"))
    assert plan([illegal, robot(DRUM.build, stance="dance")], budget=0).robots == (robot(DRUM.build),)
    for roster in ([illegal], []):
        with pytest.raises(Refused):
            plan(roster)


def test_the_field_is_legal_and_has_every_drive_and_every_way_of_fighting():
    field = Field(RULES)
    carried = set().union(*(RULES.lab.parts(each.team)[0] for each in field.contenders))
    assert len(field.legal) == len(Field(RULES, held_out=True).legal) == len(field.compositions)
    assert {name for slot, name in carried if slot == "drive"} == {"wheeled", "hover", "walker"}
    kinds = RULES.ruleset.weapons
    assert {kinds[name].action for slot, name in carried if slot == "weapon"} == {
        k.action for k in kinds.values()
    }


def test_a_variation_is_different_and_legal():
    dice, team = Dice("vary"), RULES.lab.team("Pair", "Press the corner")
    for _ in range(20):
        team, before = RULES.lab.varied(team, dice), team
        assert (team != before, problems_of(RULES, team)) == (True, ())

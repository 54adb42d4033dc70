"""CFL's computer coach. It picks a robot and a strategy, and never touches a sheet, which needs approval."""

from dataclasses import replace
from itertools import product
from typing import TYPE_CHECKING, NamedTuple

from engine.canonical import Document
from engine.cfl.display.wording import AIM_WORDS
from engine.cfl.fitting import Attack, Body
from engine.cfl.sim.bout import Resolver
from engine.cfl.sim.rolls import seeded
from engine.cfl.sim.tables import ALWAYS_CORNER, OVERHEADS
from engine.cfl.strategy import AIMS, Strategy, weapon_key
from engine.coaching import Brief, Finding, Plan, Style
from engine.dice import Dice
from engine.errors import Refused
from engine.scores import total
from engine.sport import Entrant, Score

if TYPE_CHECKING:
    from engine.cfl.rules import CflRules

_MOST_TRIALS = 16
# A knockout chance of this many per cent is worth as much as a point on the cards.
_PERCENT_PER_POINT = 10


class _Habit(NamedTuple):
    """The stance that it prefers and the one that it tries, and what damage and control are worth to it."""

    about: str
    stances: tuple[str, str]
    damage: int
    control: int


_HABITS = {
    Style.ATTACKING: _Habit("Presses forward with whatever does most damage.", ("press", "steady"), 3, 2),
    Style.POSITIONAL: _Habit("Plays for control of the floor, and for the cards.", ("steady", "press"), 2, 3),
    Style.CAUTIOUS: _Habit("Keeps its front to the opponent and waits.", ("wait", "steady"), 2, 2),
    Style.INVENTIVE: _Habit("Tries a different stance from week to week.", ("steady", "press"), 2, 2),
}
_STANCE_NOTES = {"press": "Press from the start", "steady": "Keep it steady", "wait": "Wait for them to come"}


class CflCoach:
    """Implements `engine.coaching.Coach`."""

    def __init__(self, rules: "CflRules") -> None:
        self._rules, self._tables = rules, rules.tables

    def describe(self, style: Style) -> str:
        return _HABITS[style].about

    def plan(self, brief: Brief) -> Plan:
        rules, habit = self._rules, _HABITS[brief.style]
        rival = next((each[0] for each in brief.rival_lineups if each and self._is_legal(each[0])), None)
        robots = self._eligible(brief)
        if brief.budget <= 0:
            return Plan((robots[0],), (), 0)
        if brief.style is Style.INVENTIVE:
            first, second = Dice("cfl", brief.seed).sample(list(_STANCE_NOTES), 2)
            habit = habit._replace(stances=(first, second))
        # With nothing known of the opponent, it prepares to meet its own twin.
        rival = rival or robots[0]
        target = rules.inspect(rival.build).bodies[0]
        robot = max(robots, key=lambda each: self._edge(habit, rules.inspect(each.build).bodies[0], target))
        body = rules.inspect(robot.build).bodies[0]
        _, attack, aim = self._best_line(habit, body, target)
        line = f"{_use_of(body.attack_for(attack))}, looking for {AIM_WORDS[aim]}"
        findings = [Finding(robot.name, f"The tables say to {line}.")]
        if robot is not robots[0]:
            findings.insert(0, Finding(robot.name, f"It suits this opponent better than {robots[0].name}."))
        usual, other = (
            replace(robot, tactics=self._strategy(each, attack, aim, line)) for each in habit.stances
        )
        if bouts := min(brief.budget, _MOST_TRIALS) // 2:
            before, after = (self._spar(each, rival, brief.seed, bouts) for each in (usual, other))
            # So few bouts say little, so it leaves its habit only for a whole card's difference.
            if rules.ruleset.judging.card <= after.A - before.A:
                text = f"The stance {habit.stances[1]} did better than {habit.stances[0]} in sparring."
                usual, findings = other, [*findings, Finding(robot.name, text, before, after)]
        return Plan((usual,), findings, 2 * bouts)

    def _is_legal(self, robot: Entrant) -> bool:
        return not (self._rules.inspect(robot.build).problems or self._rules.tactics_problems(robot.tactics))

    def _eligible(self, brief: Brief) -> list[Entrant]:
        """Legal robots of the class of the first, each with a legal strategy."""
        rules = self._rules
        robots = [
            replace(each, tactics=Strategy().stored()) if rules.tactics_problems(each.tactics) else each
            for each in brief.roster
            if not rules.inspect(each.build).problems
            and rules.division_of(each.build) == rules.division_of(brief.roster[0].build)
        ]
        if not robots:
            raise Refused("no robot on the roster has a legal stat sheet in the class of the first")
        return robots

    def _edge(self, habit: _Habit, own: Body, other: Body) -> float:
        """What each robot's best attack is worth, weighted by a rough chance of having the initiative."""
        lead = self._tables.agility(own) - self._tables.agility(other)
        share = min(0.9, max(0.1, 0.5 + lead / 10))
        return (
            share * self._best_line(habit, own, other)[0]
            - (1 - share) * self._best_line(habit, other, own)[0]
        )

    def _best_line(self, habit: _Habit, own: Body, target: Body) -> tuple[float, str, str]:
        orders = [*map(weapon_key, own.attacks), "ram", "shove"]
        aims = [aim for aim in AIMS if aim != "wheels" or target.exposed_wheels]
        lines = (
            (self._worth(habit, own, own.attack_for(order), target, aim), order, aim)
            for order, aim in product(orders, aims)
        )
        return max(lines, key=lambda line: line[0])

    def _worth(self, habit: _Habit, own: Body, attack: Attack, target: Body, aim: str) -> float:
        tables, specials, bout = self._tables, self._tables.ruleset.specials, self._tables.ruleset.bout
        match attack.action:
            case "shove":
                return habit.control * specials.shove_control * (own.torque > target.torque)
            case "lifter":
                odds = min(1, (attack.power + specials.lift_bonus) / specials.lift_die)
                return habit.control * specials.lift_control * odds
            case "ramming_bar":
                return habit.control * specials.bar_control
        is_corner = aim == "corner" or attack.action in (*ALWAYS_CORNER, "flipper")
        scale = (
            "wheels" if aim == "wheels" and attack.action != "flipper" else "corner" if is_corner else "flat"
        )
        scale = "overhead" if attack.action in OVERHEADS else scale
        tier = tables.tier(scale, attack.power - target.rest)
        threat = tables.ko_percent(attack, scale, tier, is_open=False) / _PERCENT_PER_POINT
        if attack.action == "flipper":
            return habit.control * specials.flip_control + habit.damage * threat
        if scale == "wheels" and tier:
            # About three lost wheels stop a robot.
            threat = 100 / 3 / _PERCENT_PER_POINT
        throws = (
            tables.knockback_in(attack, own.speed, target.traction, target.wheel_pairs)
            >= bout.control_from_in
        )
        return habit.damage * (tables.points(tier) + threat) + habit.control * bout.knockback_control * throws

    def _strategy(self, stance: str, attack: str, aim: str, line: str) -> Document:
        notes = f"{_STANCE_NOTES[stance]}, and {line}."
        fits = len(notes) <= self._rules.ruleset.season.notes_characters
        return {"stance": stance, "aim": aim, "attack": attack, "notes": notes if fits else ""}

    def _spar(self, own: Entrant, rival: Entrant, seed: str, bouts: int) -> Score:
        a, b = self._rules.entry_of(own), self._rules.entry_of(rival)
        return total(
            Resolver(self._tables, a, b, seeded(f"sparring:{seed}:{number}", bytearray())).play().score
            for number in range(bouts)
        )


def _use_of(attack: Attack) -> str:
    return attack.action if attack.action in ("ram", "shove") else f"use the {attack.kind.replace('_', ' ')}"

"""The shape of a ruleset, with each value's bounds, and what must hold between the values."""

import re
from collections import Counter
from collections.abc import Iterator
from typing import Annotated, Literal, get_args

from pydantic import AfterValidator, BeforeValidator, Field, StringConstraints

from engine.shapes import Between, Name, Shape, Whole, Word, as_keyword
from engine.spelling import counted, quoted, suggestion
from engine.torque.cube import ORB
from engine.torque.search import LONGEST

Level = Literal["easy", "standard", "hard"]
LEVELS: tuple[str, ...] = get_args(Level)
ORBS = 24
# How many faces of its cube each reading takes.
CENTRES = {
    "knight": {"move": 2, "rage": 2, "attack": 1, "defence": 1},
    "wizard": {"moon": 2, "star": 2, "moon_cost": 1, "star_cost": 1},
}

Points = Annotated[Whole, Between(0, 200)]
Budget = Annotated[Whole, Between(1, 24)]
Weight = Annotated[Whole, Between(1, 20)]
Wait = Annotated[Whole, Between(1000, 3_600_000)]


def _rows(text: str) -> str:
    stickers = "".join(text.lower().split())
    if not re.fullmatch(r"[o.]{4}\*[o.]{4}", stickers):
        raise ValueError("must be three rows such as 'oo. .*. .oo': o is an orb, . a blank and * the centre")
    return " ".join(stickers[start : start + 3] for start in (0, 3, 6))


class Knight(Shape):
    # More than the clash can take.
    health: Annotated[Whole, Between(10, 200)]
    hyper_rage: Annotated[Whole, Between(1, 200)]


class Wizard(Shape):
    mana: Points
    mana_recovery: Points


class Opening(Shape):
    scramble_twists: Annotated[Whole, Between(1, 100)]
    most_scrambles: Annotated[Whole, Between(1, 100)]


class FixtureFormat(Shape):
    roster_size: Annotated[Whole, Between(2, 20)]
    turn_limit: Annotated[Whole, Between(2, 120)]
    replays: Annotated[Whole, Between(0, 8)]
    forfeit_score: Annotated[Whole, Between(1, 400)]


class People(Shape):
    turn_ms: Wait
    first_wait_ms: Wait
    wait_ms: Wait
    idle_turns: Annotated[Whole, Between(2, 10)]
    most_twists: Annotated[Whole, Between(24, 500)]


class Computers(Shape):
    level: Annotated[Level, BeforeValidator(as_keyword)]
    easy_twists: Budget
    standard_twists: Budget
    hard_twists: Budget
    lookahead: Annotated[Whole, Between(1, LONGEST)]
    miss_penalty: Annotated[Whole, Between(1, 100)]
    defence_up_mana: Points

    def budget(self, level: str) -> int:
        twists: int = getattr(self, f"{level}_twists")
        return twists


class StandardStyle(Shape):
    attack_weight: Weight
    defence_weight: Weight
    most_weight: Weight
    offender_above_percent: Annotated[Whole, Between(0, 100)]
    heal_at: Points
    spells: Annotated[list[Word], Field(min_length=1, max_length=5)]


class Face(Shape):
    stickers: Annotated[str, StringConstraints(strict=True, max_length=40), AfterValidator(_rows)]
    knight: Annotated[Literal["move", "rage", "attack", "defence"], BeforeValidator(as_keyword)]
    wizard: Annotated[Literal["moon", "star", "moon_cost", "star_cost"], BeforeValidator(as_keyword)]


class Faces(Shape):
    """In the order U R F D L B."""

    up: Face
    right: Face
    front: Face
    down: Face
    left: Face
    back: Face


class Spell(Shape):
    levels: Annotated[Whole, Between(1, 5)]
    mana_per_level: Annotated[Whole, Between(0, 100)]
    effect_per_level: Annotated[Whole, Between(0, 50)]


class Spells(Shape):
    heal: Spell
    attack_up: Spell
    defence_up: Spell
    fury: Spell
    blink: Spell


SPELLS = tuple(Spells.model_fields)


class Ruleset(Shape):
    name: Name
    sport: Annotated[Literal["torque"], BeforeValidator(as_keyword)]
    knight: Knight
    wizard: Wizard
    opening: Opening
    fixture: FixtureFormat
    people: People
    computers: Computers
    style: StandardStyle
    faces: Faces
    spells: Spells


def ruleset_problems(ruleset: Ruleset) -> Iterator[str]:
    faces, style, computers = [face for _, face in ruleset.faces], ruleset.style, ruleset.computers
    if (orbs := sum(face.stickers.count(ORB) for face in faces)) != ORBS:
        yield f"faces must carry {ORBS} orbs in all, not {orbs}"
    for role, centres in CENTRES.items():
        found = Counter(getattr(face, role) for face in faces)
        for reading, wanted in centres.items():
            if found[reading] != wanted:
                yield f"faces must give the {role} {counted(wanted, f'{reading} face')}, not {found[reading]}"
    if not computers.easy_twists <= computers.standard_twists <= computers.hard_twists:
        yield "computers.standard_twists must lie between those of the easy and the hard level"
    for key in ("attack_weight", "defence_weight"):
        if getattr(style, key) > style.most_weight:
            yield f"style.{key} must be at most the greatest weight, {style.most_weight}"
    if style.heal_at > ruleset.knight.health:
        yield f"style.heal_at must be at most the knight's health, {ruleset.knight.health}"
    yield from (f"style.spells {problem}" for problem in spell_order_problems(style.spells))
    if (ruleset.spells.blink.levels, ruleset.spells.blink.effect_per_level) != (1, 0):
        yield "spells.blink must have 1 level and an effect of 0: the knight either arrives or does not"


def spell_order_problems(spells: list[str]) -> Iterator[str]:
    for spell, times in Counter(spells).items():
        if spell not in SPELLS:
            yield f"has the unknown spell {quoted(spell)}; {suggestion(spell, SPELLS)}"
        elif times > 1:
            yield f"has {spell} more than once"

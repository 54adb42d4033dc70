"""The lab's fictional teams. A composition is a manner of play, and a policy is an order of spells."""

from engine.balance.lab import Composition, Policy
from engine.balance.report import TeamFile
from engine.dice import Dice
from engine.torque.ruleset import SPELLS, Ruleset
from engine.torque.teams import ranges_of, sketched, style_of

# The weights of attack and defence, then the percentages of health for Offender and for Heal.
_MANNERS = {
    Composition("Regulars", "balanced", "The standard weights and thresholds."): (3, 2, 50, 25),
    Composition("Berserkers", "attacking", "All attack, always Offender, and a last-gasp Heal."): (
        5,
        1,
        0,
        10,
    ),
    Composition("Duellists", "attacking", "Attack first, and Offender until badly hurt."): (4, 2, 25, 25),
    Composition("Paladins", "balanced", "The standard weights, and always Protector."): (3, 2, 100, 25),
    Composition("Menders", "defensive", "Even weights, and Heal from half health."): (3, 3, 50, 50),
    Composition("Sentinels", "defensive", "Defence first, and Protector unless nearly unhurt."): (
        1,
        4,
        75,
        25,
    ),
}
_ORDERS = {
    Policy("standard", "Attack Up, Heal, Defence Up."): "attack_up heal defence_up",
    Policy("furious", "Attack Up, then Fury to hasten hyper mode, then Heal."): "attack_up fury heal",
    Policy("blinking", "Blink when the knight falls short, then Attack Up and Heal."): "blink attack_up heal",
}
_HELD_OUT_ORDERS = {
    Policy("guarded", "Heal and Defence Up come before Attack Up."): "heal defence_up attack_up",
    Policy("thrifty", "Attack Up alone."): "attack_up",
}

COMPOSITIONS = tuple(_MANNERS)


def policies(*, held_out: bool) -> tuple[Policy, ...]:
    return tuple(_HELD_OUT_ORDERS if held_out else _ORDERS)


def team(ruleset: Ruleset, composition: str, policy: str) -> TeamFile:
    manner = next(figures for each, figures in _MANNERS.items() if each.name == composition)
    spells = next(order for each, order in (_ORDERS | _HELD_OUT_ORDERS).items() if each.name == policy)
    return {"name": composition, "style": sketched(ruleset, *manner, spells)}


def varied(ruleset: Ruleset, original: TeamFile, dice: Dice) -> TeamFile:
    """One number is drawn afresh, or one spell is dropped, added or moved."""
    style, ranges = style_of(ruleset, original.get("style", {}))._asdict(), ranges_of(ruleset)
    key = dice.choice(list(style))
    if key in ranges:
        style[key] = dice.choice(ranges[key])
    else:
        spell = dice.choice(SPELLS)
        spells = [each for each in style[key] if each != spell]
        if not spells or spell not in style[key] or dice.below(2):
            spells.insert(dice.below(len(spells) + 1), spell)
        style[key] = spells
    return {"name": original["name"], "style": style}

"""The garage's controls: a player's role, and that role's share of the style."""

from engine.editor import Condition, Control, Editor, Option, Section
from engine.torque.display.portrait import portrait_of
from engine.torque.display.wording import spell_conditions, spell_order
from engine.torque.laws import Laws
from engine.torque.referee import spell_name
from engine.torque.state import KNIGHT, WIZARD
from engine.torque.teams import ranges_of, style_of

_ROLES = {
    KNIGHT: "Slot 1. Chases and strikes the other knight",
    WIZARD: "Slot 2. Casts spells on its own knight",
}
_PLACES = ("First", "Second", "Third", "Fourth", "Fifth")


def editor_of(laws: Laws) -> Editor:
    roles = tuple(
        Option(role, role.capitalize(), effect=effect, portrait=portrait_of(laws, {"role": role}))
        for role, effect in _ROLES.items()
    )
    role = Control(("role",), "Role", roles, help="A lineup is a knight and then a wizard.")
    return Editor((Section("Role", (role,)),), (_knightly(laws), _wizardly(laws)), ())


def _number(laws: Laws, key: str, label: str, hint: str, unit: str = "") -> Control:
    allowed, standard = ranges_of(laws.ruleset)[key], getattr(style_of(laws.ruleset, {}), key)
    hint = f"{allowed[0]} to {allowed[-1]}. {hint}"
    return Control((key,), label, unit=unit, help=hint, blank=f"Standard ({standard})")


def _knightly(laws: Laws) -> Section:
    controls = (
        _number(laws, "attack_weight", "Attack weight", "How much it values an orb on its attack face."),
        _number(laws, "defence_weight", "Defence weight", "How much it values an orb on its defence face."),
        _number(laws, "offender_above", "Offender above", "At this or less, it chooses Protector.", "health"),
    )
    hint = "How a computer plays this knight."
    return Section("Knight's style", controls, hint, only_if=Condition(("role",), (KNIGHT,)))


def _wizardly(laws: Laws) -> Section:
    spells = tuple(
        Option(spell, spell_name(spell), effect=when) for spell, when in spell_conditions(laws).items()
    )
    controls = (
        _number(laws, "heal_at", "Heal at", "Heal applies at this or less.", "health"),
        *(
            Control(("spells", place), f"{word} spell", spells, blank="None")
            for place, word in enumerate(_PLACES)
        ),
    )
    hint = (
        "A computer tries the first two of its spells that apply, and never one that is left out. "
        f"With none chosen, the order is {spell_order(laws.ruleset.style.spells)}."
    )
    return Section("Wizard's style", controls, hint, only_if=Condition(("role",), (WIZARD,)))

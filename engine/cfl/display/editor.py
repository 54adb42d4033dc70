"""The garage's controls for a stat sheet and a strategy."""

from collections.abc import Callable, Iterator

from engine.cfl.display.wording import ACTION_NOTES, DRIVE_LABELS, DRIVE_NOTES, label
from engine.cfl.ruleset import DRIVES, Kind, Ruleset
from engine.cfl.sheets import GUARDS, UNPOWERED
from engine.cfl.strategy import STANCES, attacks_of
from engine.editor import Allowance, Condition, Control, Editor, Option, Section, Steps

_STATS = {
    "speed": "Adds to initiative and to a ram. Far above traction, it loses grip.",
    "traction": "Adds to initiative, and resists knockback.",
    "torque": "Wins shoves, and adds to a ram.",
    "weapon": "Shared among the weapons' motors.",
    "armour": "Taken from the power of every hit.",
}
_SWITCH = (Option("false", "No"), Option("true", "Yes"))
_HEADS = (Option("blunt", "Blunt", effect="Knocks out sooner"), Option("sharp", "Sharp", effect="Cuts"))
_SIZES = (
    Option("compact", "Shorter than the body", effect="The best protected"),
    Option("equal", "As long as the body"),
    Option("wide", "Longer than the body"),
)
_AIMS = (
    Option("corner", "Corner", effect="Takes damage most easily"),
    Option("side", "Side", effect="Flat, but past the guard"),
    Option("wheels", "Wheels", effect="Counts as the side if they are covered"),
)
_ATTACKS = {
    "weapon": ("Main weapon", "The first on the sheet. A robot with none rams"),
    "ram": ("Ram", "With the power of speed and torque"),
    "shove": ("Shove", "Earns control if its torque is the higher"),
}


def editor_of(ruleset: Ruleset) -> Editor:
    allowance = Allowance("points_spent", "points_allowed", None)
    return Editor(tuple(_sheet(ruleset)), (_strategy(ruleset),), (allowance,))


def _sheet(ruleset: Ruleset) -> Iterator[Section]:
    building = ruleset.building
    classes = tuple(Option(each.key, each.label) for each in ruleset.classes)
    counts = tuple(
        Option(str(count), "One robot" if count == 1 else f"{count} parts")
        for count in range(1, building.most_parts + 1)
    )
    hint = f"Each part loses {building.points_per_part} points for every part. A knockout must stop them all."
    yield Section(
        "Entry",
        (
            Control(("weight_class",), "Weight class", classes),
            Control(("parts",), "Parts", counts, help=hint),
        ),
    )
    yield from _part(ruleset, (), "", None)
    for number in range(2, min(building.most_different_parts, building.most_parts) + 1):
        is_there = Condition(("parts",), tuple(each.value for each in counts[number - 1 :]))
        yield from _part(ruleset, ("other_parts", number - 2), f"Part {number}: ", is_there)


def _part(ruleset: Ruleset, at: Steps, prefix: str, is_there: Condition | None) -> Iterator[Section]:
    """A later part shows only its drive until one is chosen, since it may be a copy of the first."""

    def heading(words: str) -> str:
        return f"{prefix}{words.lower()}" if prefix else words

    building = ruleset.building
    differs = Condition((*at, "drive"), DRIVES) if at else None
    rolls = Condition((*at, "drive"), tuple(name for name in DRIVES if ruleset.drive(name).has_wheels))
    drives = tuple(
        Option(name, DRIVE_LABELS[name], f"{ruleset.drive(name).stat_points} points", DRIVE_NOTES[name])
        for name in DRIVES
    )
    drive = Control((*at, "drive"), "Drive", drives, blank="The same as part 1" if at else "")
    stats = (
        Control((*at, stat), stat.capitalize(), help=hint, only_if=differs) for stat, hint in _STATS.items()
    )
    yield Section(heading("Drive and stats"), (drive, *stats), only_if=is_there)
    bonus = f"0 to {building.most_guard_bonus}. The front gains it, and everywhere else loses it."
    cover = f"At most {building.most_guard_percent}, unless it is a shell."
    guarded = Condition((*at, "guard"), tuple(str(each + 1) for each in range(building.most_guard_bonus)))
    guards = tuple(Option(each, label(each)) for each in GUARDS)
    chassis = (
        Control((*at, "wheels"), "Wheels", help="More pairs resist knockback. Legs and skirts count as two."),
        Control((*at, "exposed_wheels"), "Exposed wheels", _SWITCH, only_if=rolls),
        Control((*at, "invertible"), "Runs upside down", _SWITCH),
        Control((*at, "guard"), "Guard bonus", help=bonus),
        Control((*at, "guard_kind"), "Guard", guards, matters_if=guarded),
        Control((*at, "guard_pieces"), "Guard pieces", help="Pieces on one side and plane share the bonus."),
        Control((*at, "guard_percent"), "Guard's area", unit="%", help=cover, blank="Not stated"),
    )
    yield Section(heading("Chassis"), chassis, only_if=differs)
    for place in range(ruleset.arming.most_weapons):
        follows = Condition((*at, "weapons", place - 1, "kind"), tuple(sorted(ruleset.weapons)))
        controls = _weapon(ruleset, (*at, "weapons", place), is_first=not place)
        yield Section(heading(f"Weapon {place + 1}"), controls, only_if=follows if place else differs)


def _weapon(ruleset: Ruleset, at: Steps, *, is_first: bool) -> tuple[Control, ...]:
    kinds, arming = dict(sorted(ruleset.weapons.items())), ruleset.arming

    def when(holds: Callable[[Kind], bool]) -> Condition:
        return Condition((*at, "kind"), tuple(name for name, kind in kinds.items() if holds(kind)))

    powered = when(lambda kind: kind.action not in UNPOWERED)
    headed, spins = when(lambda kind: kind.head != "none"), when(lambda kind: kind.action == "spinner")
    options = tuple(
        Option(name, label(name), effect=ACTION_NOTES[kind.action]) for name, kind in kinds.items()
    )
    none = f"{label(arming.default_weapon)}, if it has weapon points" if is_first else "None"
    mounts = (
        Option("own_motor", "Its own motor"),
        Option("same_axle", "The motor and axle of the one before"),
        Option(
            "own_axle", "The motor of the one before, on another axle", f"−{arming.axle_penalty} power each"
        ),
    )
    turret = f"Needs power {arming.turret_power}, and adds {ruleset.specials.quick_initiative} to initiative."
    return (
        Control((*at, "kind"), "Kind", options, blank=none),
        Control((*at, "power"), "Power", blank="A share of what is left", only_if=powered),
        *(() if is_first else (Control((*at, "mount"), "Driven by", mounts, only_if=powered),)),
        Control((*at, "head"), "Head", _HEADS, blank="The usual one", only_if=headed),
        Control((*at, "size"), "Diameter", _SIZES, blank="The usual one", only_if=spins),
        Control(
            (*at, "teeth"), "Teeth", _SWITCH, help="They let a ram open armour.", only_if=when(lambda _: True)
        ),
        Control((*at, "turret"), "Turret", _SWITCH, help=turret, only_if=powered),
    )


def _strategy(ruleset: Ruleset) -> Section:
    stances = []
    for name in STANCES:
        step = getattr(ruleset.stances, name)
        margin = ruleset.outflanking_margin(name)
        stances.append(
            Option(name, label(name), effect=f"Initiative {step:+}; outflanked by a margin of {margin}")
        )
    attacks = tuple(
        Option(key, words, effect=effect)
        for key in attacks_of(ruleset)
        for words, effect in [_ATTACKS.get(key, (label(key), "The main weapon, if it has no such weapon"))]
    )
    notes = "Shown with the bout. They do not change it."
    controls = (
        Control(("stance",), "Stance", tuple(stances)),
        Control(("aim",), "Aim", _AIMS),
        Control(("attack",), "Attack", attacks),
        Control(("notes",), "Notes", help=notes, text_limit=ruleset.season.notes_characters, blank="None"),
    )
    return Section("Strategy", controls, "Sealed until the bout.")

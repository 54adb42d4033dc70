"""The garage's controls: every part of one ruleset's catalogue, and every choice on a tactics sheet."""

from dataclasses import replace
from typing import Any

from engine.editor import Allowance, Control, Editor, Option, Section
from engine.torqestra.builds import PANELS
from engine.torqestra.display.rulebook import rulebook_of
from engine.torqestra.display.wording import exact, spaced
from engine.torqestra.figures import shown
from engine.torqestra.ruleset import Ruleset
from engine.torqestra.tactics import CHOICES

_SLOTS = {
    "chassis": "The core is the robot's life: at zero, it is out.",
    "weapon": "A shot gets all of its power, or does not happen.",
    "drive": "A lighter robot gets more out of the same drive.",
    "battery": "Output feeds the core, cooling, the drive and last of all the weapon.",
    "cooling": "An overheated robot slows down and cannot fire.",
    "utility": "One extra, or none.",
}
_ARMOUR = "What gets through the front or rear hits the core. From a side, it hits the drive."
_COST = ("mass_kg", "credits")
_EFFECTS = {
    "left": "As it faces the far end",
    "centre": "Between the other two",
    "right": "As it faces the far end",
    "nearest": "The closest enemy",
    "weakest": "The least core left",
    "top_scorer": "The most points this round",
    "body": "Full damage",
    "weapon": "Less damage, but it can disarm",
}


def editor_of(ruleset: Ruleset) -> Editor:
    limits = ruleset.limits
    allowances = (
        Allowance("mass_kg", shown(limits.robot_mass_kg), shown(limits.team_mass_kg)),
        Allowance("credits", limits.robot_credits, limits.team_credits),
    )
    return Editor(_build(ruleset), _tactics(ruleset), allowances)


def _build(ruleset: Ruleset) -> tuple[Section, ...]:
    shelves = {
        shelf["slot"]: tuple(_part(part, shelf["columns"]) for part in shelf["parts"])
        for shelf in rulebook_of(ruleset)["catalogue"]
    }
    parts = (Control((slot,), slot.capitalize(), shelves[slot], help=hint) for slot, hint in _SLOTS.items())
    panels = (Control(("armour", each), f"{each.capitalize()} armour", shelves["armour"]) for each in PANELS)
    return Section("Parts", tuple(parts)), Section("Armour", tuple(panels), _ARMOUR)


def _part(part: dict[str, Any], columns: list[dict[str, str]]) -> Option:
    figures = part["figures"]
    effects = [
        f"{column['label']} {figures[column['key']]}\N{NO-BREAK SPACE}{column['unit']}"
        for column in columns
        if column["key"] not in _COST and figures[column["key"]]
    ]
    cost = f"{figures['mass_kg']}\N{NO-BREAK SPACE}kg · {figures['credits']}\N{NO-BREAK SPACE}credits"
    effect = " · ".join(filter(None, [*effects, part["note"]]))
    return Option(part["name"], part["label"], cost, effect, part["portrait"])


def _tactics(ruleset: Ruleset) -> tuple[Section, ...]:
    plan, regulation = _plan(ruleset), ruleset.match.rounds
    changes: dict[tuple[str, ...], tuple[str, str]] = {
        ("leading",): ("When ahead", "For a round that the team starts ahead in the match."),
        ("trailing",): ("When behind", "For a round that the team starts behind in the match."),
    }
    for number in range(1, regulation + ruleset.overtime.rounds + 1):
        label = f"In round {number}" if number <= regulation else f"In overtime {number - regulation}"
        changes["rounds", str(number)] = label, "These win over the changes for being ahead or behind."
    later = (
        Section(label, tuple(replace(each, path=(*path, *each.path)) for each in plan), hint, optional=True)
        for path, (label, hint) in changes.items()
    )
    return Section("Tactics", plan, "What its pilot sets out to do in every round."), *later


def _plan(ruleset: Ruleset) -> tuple[Control, ...]:
    def choice(key: str, label: str) -> Control:
        options = (Option(each, spaced(each).capitalize(), effect=_EFFECTS[each]) for each in CHOICES[key])
        return Control((key,), label, tuple(options))

    furthest_m = exact(ruleset.arena.width_m + ruleset.arena.height_m)
    distance = f"0 to {furthest_m}. A shooter closes to this. Melee leaves its zone for an enemy this near."
    retreat = "The fraction of its core, 0 to 1, below which it goes home for the round. 0 is never."
    return (
        choice("zone", "Zone"),
        choice("priority", "Target"),
        choice("aim", "Aim"),
        Control(("distance_m",), "Distance", unit="m", help=distance),
        Control(("retreat_below",), "Retreat below", help=retreat),
    )

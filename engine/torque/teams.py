"""A player's role and share of the style, a team file, and whether a lineup may play."""

from collections.abc import Iterator
from itertools import cycle
from typing import Annotated, Any, NamedTuple, Self

from pydantic import Field, model_validator

from engine.canonical import Document
from engine.lineups import MAX_ROBOTS_IN_FILE, roster_of, slot_problems
from engine.shapes import MAX_NAME_CHARACTERS, Name, Shape, Whole, Word
from engine.spelling import quoted, suggestion
from engine.sport import Entrant, Figure, Lineup
from engine.torque.ruleset import Ruleset, spell_order_problems
from engine.torque.state import KNIGHT, ROLES, WIZARD

# The choices of a style that belong to each role.
SHARES = {KNIGHT: ("attack_weight", "defence_weight", "offender_above"), WIZARD: ("heal_at", "spells")}
FIGURES = (Figure("health", "Health"), Figure("mana", "Mana"), Figure("twists", "Twists a turn"))
_STARTER_NAMES = ("Iron Gambit", "Pale Lantern", "Copper Rook", "Quiet Comet")


class Build(Shape):
    role: Word | None = None


class Tactics(Shape):
    """A choice that is left out is the ruleset's standard one."""

    attack_weight: Whole | None = None
    defence_weight: Whole | None = None
    offender_above: Whole | None = None
    heal_at: Whole | None = None
    spells: Annotated[list[Word], Field(min_length=1, max_length=20)] | None = None


class Player(Shape):
    name: Name
    build: Build
    tactics: Tactics = Field(default_factory=Tactics)


class Team(Shape):
    """Either `robots`, or any of `knight`, `wizard` and `style`."""

    name: Name
    knight: Name | None = None
    wizard: Name | None = None
    style: Tactics | None = None
    robots: Annotated[list[Player], Field(max_length=MAX_ROBOTS_IN_FILE)] | None = None

    @model_validator(mode="after")
    def _one_form(self) -> Self:
        if self.robots is not None and (self.knight or self.wizard or self.style):
            raise ValueError("lists robots, so it cannot also have a knight, a wizard or a style")
        return self

    def lineup(self) -> Lineup:
        if self.robots is not None:
            players = (Entrant(each.name, each.build.stored(), each.tactics.stored()) for each in self.robots)
            return Lineup(self.name, tuple(players))
        stem = self.name[: MAX_NAME_CHARACTERS - len(" Knight")]
        names = self.knight or f"{stem} Knight", self.wizard or f"{stem} Wizard"
        return Lineup(self.name, pair_of(names, self.style.stored() if self.style else {}))


class Style(NamedTuple):
    """A team's choices, with nothing left out."""

    attack_weight: int
    defence_weight: int
    offender_above: int
    heal_at: int
    spells: list[str]


def pair_of(names: tuple[str, str], choices: Document) -> tuple[Entrant, ...]:
    """A knight and a wizard, each with its share of the choices."""
    return tuple(
        Entrant(name, {"role": role}, {key: choices[key] for key in SHARES[role] if key in choices})
        for name, role in zip(names, ROLES, strict=True)
    )


def choices_of(lineup: Lineup) -> Document:
    return {key: choice for player in lineup.robots for key, choice in player.tactics.items()}


def style_of(ruleset: Ruleset, choices: Document) -> Style:
    usual = ruleset.style
    offender_above = ruleset.knight.health * usual.offender_above_percent // 100
    standard = Style(usual.attack_weight, usual.defence_weight, offender_above, usual.heal_at, usual.spells)
    return standard._replace(**choices)


def ranges_of(ruleset: Ruleset) -> dict[str, range]:
    """What each number of a style may be."""
    weights, healths = range(1, ruleset.style.most_weight + 1), range(ruleset.knight.health + 1)
    return {
        "attack_weight": weights,
        "defence_weight": weights,
        "offender_above": healths,
        "heal_at": healths,
    }


def sketched(
    ruleset: Ruleset, attack: int, defence: int, offender_percent: int, heal_percent: int, spells: str
) -> Document:
    """A style that is legal under any ruleset: its healths are given as shares of the knight's."""
    health, most = ruleset.knight.health, ruleset.style.most_weight
    healths = health * offender_percent // 100, health * heal_percent // 100
    return Style(min(attack, most), min(defence, most), *healths, spells.split())._asdict()


def starters_for(ruleset: Ruleset) -> tuple[Entrant, ...]:
    designs = [Entrant(name, {"role": role}, {}) for name, role in zip(_STARTER_NAMES, cycle(ROLES))]
    return roster_of(designs, ruleset.fixture.roster_size)


def build_problems(build: Document) -> Iterator[str]:
    if "role" not in build:
        yield "no role is chosen: a player is a knight or a wizard"
    elif build["role"] not in ROLES:
        yield f"unknown role {quoted(build['role'])}; {suggestion(build['role'], ROLES)}"


def tactics_problems(ruleset: Ruleset, tactics: Document) -> Iterator[str]:
    for key, allowed in ranges_of(ruleset).items():
        if key in tactics and tactics[key] not in allowed:
            yield f"{key} must be from {allowed[0]} to {allowed[-1]}, not {tactics[key]}"
    yield from (f"spells {problem}" for problem in spell_order_problems(tactics.get("spells", [])))


def lineup_problems(ruleset: Ruleset, lineup: Lineup) -> Iterator[str]:
    def own_problems(player: Entrant) -> Iterator[str]:
        yield from (*build_problems(player.build), *tactics_problems(ruleset, player.tactics))
        if (role := player.build.get("role")) in ROLES:
            strays = (key for key in sorted(player.tactics) if key not in SHARES[role])
            yield from (f"{key} is not a {role}'s choice" for key in strays)

    yield from slot_problems(lineup, len(ROLES), own_problems, "player")
    for slot, (player, role) in enumerate(zip(lineup.robots, ROLES, strict=False), 1):
        if (found := player.build.get("role")) in ROLES and found != role:
            yield f"player {slot} ({player.name}): slot {slot} is for the {role}, not a {found}"


def build_figures(ruleset: Ruleset, build: Document) -> dict[str, Any]:
    role, computers = build.get("role"), ruleset.computers
    return {
        "health": ruleset.knight.health if role == KNIGHT else None,
        "mana": ruleset.wizard.mana if role == WIZARD else None,
        "twists": computers.budget(computers.level),
    }


def lineup_figures(ruleset: Ruleset, lineup: Lineup) -> dict[str, Any]:
    players = [{"name": each.name, **build_figures(ruleset, each.build)} for each in lineup.robots]
    return {each.key: sum(player[each.key] or 0 for player in players) for each in FIGURES} | {
        "robots": players
    }

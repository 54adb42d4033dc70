"""The rulebook under one ruleset: its figures, and each rule marked as the designers' or as a house rule."""

from decimal import Decimal
from typing import Any

from engine.spelling import counted, plain
from engine.torque.display.portrait import portrait_of
from engine.torque.display.wording import HYPER_SET_WORDS, spell_conditions, spell_effect, spell_order
from engine.torque.laws import Laws
from engine.torque.referee import spell_name
from engine.torque.ruleset import LEVELS, Ruleset
from engine.torque.search import sequences
from engine.torque.state import ROLES
from engine.torque.teams import style_of

DESIGNERS, HOUSE = "designers", "house"
CREDIT = {"designers": ["Ral", "Lus"], "url": "https://www.behance.net/gallery/43359323/Torque"}

# Each rule's source and text, by section.
_Sections = dict[str, list[tuple[str, str]]]


def rulebook_of(laws: Laws) -> dict[str, Any]:
    ruleset = laws.ruleset
    sections = (
        _equipment(ruleset) | _knight(ruleset) | _wizard(ruleset) | _contest(ruleset) | _players(ruleset)
    )
    return {
        "credit": CREDIT,
        "figures": {key: value for key, value in ruleset.stored().items() if key not in ("faces", "spells")},
        "cubes": [portrait_of(laws, {"role": role}) for role in ROLES],
        "hyper_sets": HYPER_SET_WORDS,
        "spells": [_spell(laws, spell) for spell in laws.spells],
        "levels": [{"level": level, "twists": ruleset.computers.budget(level)} for level in LEVELS],
        "standard_style": style_of(ruleset, {})._asdict(),
        "sections": [
            {"title": title, "rules": [{"source": source, "text": text} for source, text in rules]}
            for title, rules in sections.items()
        ],
    }


def _spell(laws: Laws, spell: str) -> dict[str, Any]:
    figures = laws.spells[spell]
    is_original = spell == "heal" and (figures.mana_per_level, figures.effect_per_level) == (3, 2)
    levels = [
        {
            "level": level,
            "raw_cost": figures.mana_per_level * level,
            "effect": spell_effect(laws, spell, level),
            "source": _source(is_original and level <= 2),
        }
        for level in range(1, figures.levels + 1)
    ]
    return {
        "spell": spell,
        "label": spell_name(spell),
        "levels": levels,
        "applies": spell_conditions(laws)[spell],
    }


def _source(is_as_designed: bool) -> str:
    """A ruleset that changes one of the designers' figures makes that rule a house rule."""
    return DESIGNERS if is_as_designed else HOUSE


def _duration(ms: int) -> str:
    return counted(ms // 60_000, "minute") if ms % 60_000 == 0 else f"{plain(Decimal(ms) / 1000)} s"


def _equipment(ruleset: Ruleset) -> _Sections:
    opening, turn_ms = ruleset.opening, ruleset.people.turn_ms
    return {
        "Cubes and turns": [
            (DESIGNERS, "A team is a knight and a wizard. It wins by taking the other knight's health to 0."),
            (DESIGNERS, "Every player has a cube with 24 orbs. A face counts the orbs around its centre."),
            (HOUSE, "Both roles' cubes carry the same pattern of orbs, and their centres never move."),
            (HOUSE, "A twist is a quarter turn either way, or a half turn, of one outer face."),
            (
                _source(turn_ms == 180_000),
                f"The teams take turns of {_duration(turn_ms)}, in which both teammates twist at once.",
            ),
            (HOUSE, "Everyone sees every cube. A cube stays as it was left, and is locked out of turn."),
        ],
        "The opening clash": [
            (
                HOUSE,
                f"Each cube gets {counted(opening.scramble_twists, 'twist')} drawn from the fixture's seed, "
                "with no face twisted twice in a row.",
            ),
            (DESIGNERS, "Each knight's attack is set against the other's defence. The winner moves second."),
            (HOUSE, "The knight that would take more damage takes it and moves first. The other takes none."),
            (
                HOUSE,
                "A level clash means fresh scrambles. If it is still level after "
                f"{counted(opening.most_scrambles, 'scramble')}, one team starts unharmed.",
            ),
            (DESIGNERS, "For its first turn only, the team that starts has extra mana equal to its damage."),
            (HOUSE, "Extra mana is kept apart from the rest, and is spent before it."),
        ],
    }


def _knight(ruleset: Ruleset) -> _Sections:
    knight = ruleset.knight
    return {
        "The knight": [
            (HOUSE, f"A knight starts with {knight.health} health, and can never have more."),
            (DESIGNERS, "Its two move faces add up to its position. To arrive, it must match the enemy's."),
            (HOUSE, "It stays arrived for the turn, although its position goes on following the move faces."),
            (DESIGNERS, "Once arrived, it may strike for as much as its attack exceeds the enemy's defence."),
            (DESIGNERS, "A strike ends its twisting, and its two rage faces are added to its rage."),
            (DESIGNERS, "The position and defence that it is left with are what the enemy faces next."),
            (HOUSE, "A declaration that fails is refused, and costs nothing."),
        ],
        "Hyper mode": [
            (
                _source(knight.hyper_rage == 30),
                f"With {knight.hyper_rage} rage or more, a knight begins its next turn in hyper mode.",
            ),
            (DESIGNERS, "It chooses Offender or Protector, for that turn and the reply. Then its rage is 0."),
            (HOUSE, "The choice comes before its first twist or its strike. Without one, it is a Protector."),
            (HOUSE, "Half of a face is rounded down, and any spell's bonus is added afterwards."),
        ],
    }


def _wizard(ruleset: Ruleset) -> _Sections:
    mana, recovery = ruleset.wizard.mana, ruleset.wizard.mana_recovery
    return {
        "The wizard": [
            (
                _source((mana, recovery) == (30, 5)),
                f"A wizard starts full, with {mana} mana, and regains {recovery} after each of its turns.",
            ),
            (DESIGNERS, "It cannot be attacked, and casts only on its own knight, even after the strike."),
            (DESIGNERS, "Its moon and star channels each carry one spell a turn."),
            (DESIGNERS, "A channel can cast while its two faces add up to the knight's position."),
            (DESIGNERS, "The price is the spell's raw cost, plus the orbs on that channel's cost face."),
            (HOUSE, "No spell is cast twice in a turn, and Blink is not cast on a knight that has arrived."),
        ]
    }


def _contest(ruleset: Ruleset) -> _Sections:
    fixture = ruleset.fixture
    return {
        "Games and fixtures": [
            (HOUSE, f"After {fixture.turn_limit} turns in all, the healthier knight wins. Level is a draw."),
            (
                HOUSE,
                "A fixture has two games. In the second, each team starts with the cubes that the other had.",
            ),
            (HOUSE, "A team scores the health that its knight has left in each game."),
            (
                HOUSE,
                "The fixture goes to the team that won more games, and failing that to the higher score.",
            ),
            (
                HOUSE,
                f"A drawn playoff has up to {counted(fixture.replays, 'replay')} on new scrambles, "
                "and then the seeded draw.",
            ),
        ]
    }


def _players(ruleset: Ruleset) -> _Sections:
    people, computers, style = ruleset.people, ruleset.computers, style_of(ruleset, {})
    return {
        "People": [
            (
                HOUSE,
                f"A turn begins when the team is ready, or after {_duration(people.wait_ms)}. "
                f"Before its first turn, a team may take {_duration(people.first_wait_ms)}.",
            ),
            (HOUSE, "The server keeps time, and never pauses. A turn ends early if all its people pass."),
            (
                HOUSE,
                f"A person may make {people.most_twists} twists a turn. In a league fixture against "
                "computers, people have only as many as a computer has.",
            ),
            (HOUSE, "A computer wizard casts when asked. A computer knight twists first and strikes last."),
            (HOUSE, "Either player may resign a game, which leaves their knight with no health."),
            (
                HOUSE,
                f"A team that gives no order for {people.idle_turns} turns in a row loses that game, and any "
                "that remain, in the same way. If the other team is silent too, those games are drawn 0–0.",
            ),
        ],
        "Computers": [
            (
                HOUSE,
                f"A season's computers have {counted(computers.budget(computers.level), 'twist')} a turn.",
            ),
            (
                HOUSE,
                f"It plays the best of {len(sequences(computers.lookahead)):,} short sequences, repeatedly, "
                "until none helps or its twists are gone.",
            ),
            (
                HOUSE,
                "A knight goes to the enemy, then gathers attack and defence by its style's weights: "
                f"{style.attack_weight} and {style.defence_weight} in the standard style.",
            ),
            (
                HOUSE,
                "A wizard tries the first two spells of its style that apply, at the highest level that it "
                f"can afford. The standard order is {spell_order(style.spells)}.",
            ),
            (HOUSE, "After a Blink, the knight spends any twists that it has left on its attack."),
        ],
    }

"""The scramble and the opening clash."""

from typing import NamedTuple

from engine.dice import Dice
from engine.sport import SIDES, Event, Side
from engine.torque.cube import TWISTS, orbs_by_face, twisted
from engine.torque.laws import Laws
from engine.torque.state import KNIGHT, ROLES, SEATS, Camp, State, other, role_of, seat_of

_MAY_FOLLOW = {twist: [each for each in TWISTS if each[0] != twist[0]] for twist in TWISTS}


class Deal(NamedTuple):
    """A game's place in its fixture. Games with the same `replay` have the same scrambles."""

    number: int
    replay: int
    # Each team takes the cubes that the other had.
    exchanged: bool


def scramble(dice: Dice, length: int) -> list[str]:
    twists = [dice.choice(TWISTS)]
    while len(twists) < length:
        twists.append(dice.choice(_MAY_FOLLOW[twists[-1]]))
    return twists


def open_game(laws: Laws, seed: str, deal: Deal) -> tuple[State, list[Event]]:
    ruleset, dice = laws.ruleset, Dice("torque", seed, deal.replay)
    sides: tuple[Side, Side] = ("B", "A") if deal.exchanged else SIDES
    attempts, taken = 0, dict.fromkeys(SIDES, 0)
    # The limit is for sticker patterns under which a clash is always level.
    while taken["A"] == taken["B"] and attempts < ruleset.opening.most_scrambles:
        attempts += 1
        scrambles = {
            seat_of(side, role): scramble(dice, ruleset.opening.scramble_twists)
            for side in sides
            for role in ROLES
        }
        camps: dict[str, Camp] = {side: _camp(laws, side, scrambles) for side in SIDES}
        taken = {side: max(0, laws.attack(camps[other(side)]) - laws.defence(camps[side])) for side in SIDES}
    first = max(sides, key=taken.__getitem__)
    loser, damage = camps[first], taken[first] if taken["A"] != taken["B"] else 0
    before = {"health": loser.health, "extra_mana": 0}
    loser.health, loser.extra_mana = loser.health - damage, damage
    after = {"turn": 0, "health": loser.health, "extra_mana": damage, "taken": taken, "scrambles": attempts}
    knights = seat_of(other(first), KNIGHT), seat_of(first, KNIGHT)
    events = [_scrambled(laws, seat, scrambles[seat], camps[seat[0]].cubes[role_of(seat)]) for seat in SEATS]
    events.append(Event(0, "clash", *knights, "damage" if damage else "level", before, after))
    return State(deal.number, deal.replay, camps, first, first), events


def _camp(laws: Laws, side: str, scrambles: dict[str, list[str]]) -> Camp:
    cubes = {role: twisted(laws.pattern, scrambles[seat_of(side, role)]) for role in ROLES}
    return Camp(cubes, laws.ruleset.knight.health, laws.ruleset.wizard.mana)


def _scrambled(laws: Laws, seat: str, twists: list[str], cube: str) -> Event:
    after = {"turn": 0, "twists": " ".join(twists), "orbs": orbs_by_face(cube)}
    return Event(0, "scramble", seat, None, "seed", {"orbs": orbs_by_face(laws.pattern)}, after)

"""All that a board draws, so that it needs to know no rule.

`attack` and `defence` include their bonuses, and `hyper` is null, `choosing`, `offender` or `protector`.
`score` and `games_won` cover the finished games of regulation. `may` has no `cast`, as each spell has its own
verdicts, and an `ask` that is allowed is still refused if the wizard finds nothing to do. `events` are the
last 80. A twist or a scramble has the `cube` that it left, so a board can show a computer's turn.
"""

from collections.abc import Iterator
from typing import Any

from engine.scores import total
from engine.sport import SIDES, Event
from engine.torque.cube import TWISTS
from engine.torque.display.commentary import describe
from engine.torque.display.summary import limits_of
from engine.torque.display.wording import HYPER_SET_WORDS, faces_of, spell_effect
from engine.torque.fixture import games_in_leg, games_won
from engine.torque.frames import meters_of
from engine.torque.live.orders import Order
from engine.torque.live.table import Table
from engine.torque.referee import spell_name
from engine.torque.ruleset import CENTRES
from engine.torque.seating import is_budgeted
from engine.torque.state import CHANNELS, KNIGHT, OFFENDER, SEATS, WIZARD, role_of, seat_of

# Whether one twist or hyper set is allowed settles it for them all.
_SHARED = (Order("ready"), Order("twist", TWISTS[:1]), Order("pass"), Order("resign"))
_KNIGHTLY = (Order("hyper", (OFFENDER,)), Order("arrive"), Order("teleport"), Order("strike"), Order("ask"))


def view_of(table: Table) -> dict[str, Any]:
    position, state, ruleset = table.position, table.state, table.laws.ruleset
    leg = games_in_leg(table.seating)
    return {
        "phase": table.phase()._asdict(),
        "seating": position.seating,
        "game": state.number,
        "games": leg,
        "replay": state.replay,
        "turn": state.turn,
        "tick": state.tick,
        "first": state.first,
        "limits": limits_of(ruleset) | {"silent_turns": ruleset.people.idle_turns},
        "hyper_sets": HYPER_SET_WORDS,
        "teams": {side: _team(table, side) for side in SIDES},
        "seats": {seat: _seat(table, seat) for seat in SEATS},
        "results": position.results,
        "score": total(table.scores[:leg])._asdict(),
        "games_won": games_won(table.scores[:leg])._asdict(),
        "outcome": position.outcome,
        "events": list(_events(table)),
    }


def _verdict(table: Table, seat: str, order: Order) -> dict[str, Any]:
    reason = table.objection(seat, order, 0)
    return {"allowed": reason is None, "reason": reason}


def _team(table: Table, side: str) -> dict[str, Any]:
    laws, camp = table.laws, table.state.camps[side]
    meters = meters_of(laws, camp)
    return meters | {
        "name": table.position.names[side],
        "attack_bonus": meters["attack"] - laws.read(camp.cubes[KNIGHT], "attack"),
        "defence_bonus": meters["defence"] - laws.read(camp.cubes[KNIGHT], "defence"),
        "struck": camp.struck,
        "silent_turns": table.position.silent_turns.get(side, 0),
        "channels": {
            channel: {
                "aim": laws.aim(camp, channel),
                "on_target": laws.aim(camp, channel) == meters["position"],
                "surcharge": laws.surcharge(camp, channel),
                "carried": camp.casts.get(channel),
            }
            for channel in CHANNELS
        },
        "spells": [_spell(table, side, spell) for spell in laws.spells],
    }


def _spell(table: Table, side: str, spell: str) -> dict[str, Any]:
    laws, camp, wizard = table.laws, table.state.camps[side], seat_of(side, WIZARD)
    levels = [
        {
            "level": level,
            "effect": spell_effect(laws, spell, level),
            "raw_cost": laws.spells[spell].mana_per_level * level,
            "channels": {
                channel: {"cost": laws.cost(camp, channel, spell, level)}
                | _verdict(table, wizard, Order("cast", (channel, spell, str(level))))
                for channel in CHANNELS
            },
        }
        for level in range(1, laws.spells[spell].levels + 1)
    ]
    asking = _verdict(table, seat_of(side, KNIGHT), Order("ask", (spell,)))
    return {"spell": spell, "label": spell_name(spell), "levels": levels, "ask": asking}


def _seat(table: Table, seat: str) -> dict[str, Any]:
    role, position = role_of(seat), table.position
    cube = table.state.camps[seat[0]].cubes[role]
    orders = (*_SHARED, *_KNIGHTLY) if role == KNIGHT else _SHARED
    return {
        "name": position.names[seat],
        "role": role,
        "person": seat in table.seating.people,
        "ready": seat in position.ready,
        "passed": seat in position.passed,
        "budgeted": is_budgeted(table.seating, seat),
        "twists_left": table.game.referee.twists_left(seat),
        "cube": cube,
        "faces": faces_of(table.laws, role, cube),
        "readings": {reading: table.laws.read(cube, reading) for reading in CENTRES[role]},
        "may": {order.type: _verdict(table, seat, order) for order in orders},
    }


def _events(table: Table) -> Iterator[dict[str, Any]]:
    position = table.position
    first = position.events - len(position.latest) + 1
    for number, (game, cube, *fields) in enumerate(position.latest, first):
        event = Event(*fields)
        sentence = describe(table.laws, event, position.names)
        yield {"number": number, "game": game, **event._asdict(), "cube": cube, "sentence": sentence}

"""One game: each command that the referee allows is a step, which changes the state and leaves events.

By a house rule, a Protector heals by the whole of attack less defence, even on a knockout.
"""

from collections.abc import Callable
from typing import Any

from engine.errors import Refused
from engine.live import Seating
from engine.scores import leader
from engine.sport import Event
from engine.torque.commands import Command
from engine.torque.cube import orbs_by_face, twisted
from engine.torque.laws import Laws
from engine.torque.referee import Referee
from engine.torque.state import (
    CHOOSING,
    KNIGHT,
    PROTECTOR,
    ROLES,
    Camp,
    State,
    other,
    role_of,
    seat_of,
)

RULES_VERSION = 1

# The causes of `game_end`.
KNOCKOUT, TURN_LIMIT, RESIGNED, ABANDONED = "knockout", "turn_limit", "resigned", "abandoned"
# The meter that each spell changes.
METERS = {
    "heal": "health",
    "attack_up": "attack_bonus",
    "defence_up": "defence_bonus",
    "fury": "rage",
    "blink": "arrived",
}

Values = dict[str, Any]


class Game:
    """`after_step` is told of each command once it has been applied."""

    def __init__(
        self, laws: Laws, seating: Seating, state: State, after_step: Callable[[Command], None] | None = None
    ) -> None:
        self.laws, self.state, self.referee = laws, state, Referee(laws, seating, state)
        self.events: list[Event] = []
        self.lines: list[str] = []
        self._after_step = after_step
        self._elapsed_ms: int | None = None

    @property
    def own(self) -> Camp:
        return self.state.camps[self.state.side]

    @property
    def enemy(self) -> Camp:
        return self.state.camps[other(self.state.side)]

    def allows(self, command: Command) -> bool:
        return self.referee.objection(command) is None

    def apply(self, command: Command) -> None:
        if reason := self.referee.objection(command):
            raise Refused(reason)
        self.state.tick += 1
        self._elapsed_ms = command.elapsed_ms
        _STEPS[command.verb](self, command.actor, *command.words)
        self.lines.append(command.line)
        if self._after_step:
            self._after_step(command)

    def _start(self, side: str) -> None:
        own, state = self.own, self.state
        before = _meters(own, "defence_bonus", "hyper")
        state.turn, state.running, own.defence_bonus = state.turn + 1, True, 0
        if own.hyper is None and own.rage >= self.laws.ruleset.knight.hyper_rage:
            own.hyper = CHOOSING
        spent = own.hyper not in (None, CHOOSING)
        self._log("turn_start", side, None, None, before, _meters(own, *before))
        if spent:
            before = _meters(own, "hyper", "rage")
            own.hyper, own.rage = None, 0
            self._log("hyper", seat_of(side, KNIGHT), None, "ended", before, _meters(own, *before))

    def _hyper(self, knight: str, chosen: str) -> None:
        self.own.hyper = chosen
        self._log("hyper", knight, None, chosen, {"hyper": CHOOSING}, {"hyper": chosen})

    def _close_hyper_choice(self) -> None:
        if self.own.hyper == CHOOSING:
            self._hyper(seat_of(self.state.side, KNIGHT), PROTECTOR)

    def _twist(self, seat: str, twist: str) -> None:
        own, role = self.own, role_of(seat)
        if role == KNIGHT:
            self._close_hyper_choice()
        before = own.cubes[role]
        after = own.cubes[role] = twisted(before, (twist,))
        own.twists[role] += 1
        self._log("twist", seat, None, twist, {"orbs": orbs_by_face(before)}, {"orbs": orbs_by_face(after)})

    def _arrive(self, knight: str, kind: str = "arrive") -> None:
        self.own.arrived = True
        after = {"arrived": True, "position": self.laws.position(self.enemy)}
        self._log(kind, knight, self._enemy_knight, None, {"arrived": False}, after)

    def _teleport(self, knight: str) -> None:
        self._arrive(knight, "teleport")

    def _cast(self, wizard: str, channel: str, spell: str, level: str) -> None:
        own, laws = self.own, self.laws
        before = _meters(own, "mana", "extra_mana", METERS[spell])
        cost, effect = laws.cost(own, channel, spell, int(level)), laws.effect(spell, int(level))
        from_extra = min(cost, own.extra_mana)
        own.extra_mana, own.mana = own.extra_mana - from_extra, own.mana - (cost - from_extra)
        own.casts[channel] = spell
        if spell == "heal":
            self._heal(effect)
        elif spell == "blink":
            own.arrived = True
        else:
            setattr(own, METERS[spell], before[METERS[spell]] + effect)
        after = _meters(own, *before) | {"channel": channel, "level": int(level), "cost": cost}
        self._log("cast", wizard, seat_of(wizard[0], KNIGHT), spell, before, after)

    def _strike(self, knight: str) -> None:
        self._close_hyper_choice()
        own, enemy = self.own, self.enemy
        attack, defence = self.laws.attack(own), self.laws.defence(enemy)
        before = {"health": enemy.health, "own_health": own.health}
        own.struck, enemy.health = True, max(0, enemy.health - (attack - defence))
        if own.hyper == PROTECTOR:
            self._heal(attack - defence)
        after = {"health": enemy.health, "own_health": own.health, "attack": attack, "defence": defence}
        self._log("strike", knight, self._enemy_knight, own.hyper, before, after)
        if enemy.health == 0:
            self._finish(KNOCKOUT, knight)

    def _end(self, side: str, cause: str) -> None:
        self._close_hyper_choice()
        own, state, laws = self.own, self.state, self.laws
        if own.struck:
            before = _meters(own, "rage")
            own.rage += laws.read(own.cubes[KNIGHT], "rage")
            self._log("rage", seat_of(side, KNIGHT), None, "strike", before, _meters(own, "rage"))
        before, wizard = _meters(own, "mana", "extra_mana"), laws.ruleset.wizard
        own.extra_mana, own.mana = 0, min(wizard.mana, own.mana + wizard.mana_recovery)
        own.attack_bonus, own.arrived, own.struck = 0, False, False
        own.twists, own.casts = dict.fromkeys(ROLES, 0), {}
        stance = {"position": laws.position(own), "defence": laws.defence(own)}
        self._log("turn_end", side, None, cause, before, _meters(own, *before) | stance)
        state.side, state.running = other(side), False
        if state.turn >= laws.ruleset.fixture.turn_limit:
            self._finish(TURN_LIMIT, None)

    def _resign(self, seat: str) -> None:
        self._finish(RESIGNED, seat, conceding=seat[0])

    def _abandon(self, sides: str) -> None:
        self._finish(ABANDONED, sides if len(sides) == 1 else None, conceding=sides)

    def _finish(self, cause: str, actor: str | None, conceding: str = "") -> None:
        state = self.state
        before = {"score": state.score._asdict()}
        for side in conceding:
            state.camps[side].health = 0
        state.ending, state.running = cause, False
        after = {"score": state.score._asdict(), "winner": leader(state.score), "replay": state.replay}
        self._log("game_end", actor, None, cause, before, after)

    def _heal(self, points: int) -> None:
        self.own.health = min(self.laws.ruleset.knight.health, self.own.health + points)

    @property
    def _enemy_knight(self) -> str:
        return seat_of(other(self.state.side), KNIGHT)

    def _log(
        self,
        kind: str,
        actor: str | None,
        target: str | None,
        cause: str | None,
        before: Values,
        after: Values,
    ) -> None:
        after["turn"] = self.state.turn
        if self._elapsed_ms is not None:
            after["elapsed_ms"] = self._elapsed_ms
        self.events.append(Event(self.state.tick, kind, actor, target, cause, before, after))


def _meters(camp: Camp, *names: str) -> Values:
    return {name: getattr(camp, name) for name in names}


_STEPS: dict[str, Callable[..., None]] = {
    "start": Game._start,
    "hyper": Game._hyper,
    "twist": Game._twist,
    "arrive": Game._arrive,
    "teleport": Game._teleport,
    "cast": Game._cast,
    "strike": Game._strike,
    "end": Game._end,
    "resign": Game._resign,
    "abandon": Game._abandon,
}

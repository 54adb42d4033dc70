"""Whether a command is allowed where a game stands, and if not, why."""

from engine.live import Seating
from engine.spelling import counted
from engine.torque.commands import Command
from engine.torque.laws import Laws
from engine.torque.seating import people_of, twist_allowances
from engine.torque.state import CHOOSING, KNIGHT, OFFENDER, WIZARD, Camp, State, other, role_of

_ROLE_NEEDED = {
    "hyper": (KNIGHT, "choose a hyper set"),
    "arrive": (KNIGHT, "arrive"),
    "teleport": (KNIGHT, "teleport"),
    "strike": (KNIGHT, "strike"),
    "cast": (WIZARD, "cast a spell"),
}
_ARRIVED = "the knight has already arrived"
OUT_OF_TURN = "it is the other team's turn"
NOT_BEGUN = "the turn has not begun"


def spell_name(spell: str) -> str:
    return spell.replace("_", " ").title()


class Referee:
    """Each objection is a plain reason, or None if there is none."""

    def __init__(self, laws: Laws, seating: Seating, state: State) -> None:
        self._laws, self._seating, self._state = laws, seating, state
        self._allowances = twist_allowances(laws.ruleset, seating)

    def twists_left(self, seat: str) -> int:
        return self._allowances[seat] - self._state.camps[seat[0]].twists[role_of(seat)]

    def objection(self, command: Command) -> str | None:
        state, (actor, verb, _, elapsed_ms) = self._state, command
        if state.ending:
            return "the game is over"
        if verb == "abandon":
            return None if all(people_of(self._seating, side) for side in actor) else "computers never leave"
        if (elapsed_ms is None) == (actor in self._seating.people):
            return "a person's command has a time, and no other does"
        if verb == "resign":
            return None if actor in self._seating.people else "computers never resign"
        if actor[0] != state.side:
            return OUT_OF_TURN
        if verb == "start":
            return "the turn has already begun" if state.running else None
        if not state.running:
            return NOT_BEGUN
        if elapsed_ms is not None and elapsed_ms >= self._laws.ruleset.people.turn_ms:
            return "the turn's time has run out"
        if verb in _ROLE_NEEDED and role_of(actor) != _ROLE_NEEDED[verb][0]:
            return "only the {} can {}".format(*_ROLE_NEEDED[verb])
        return self._objection_to_play(command, state.camps[state.side])

    def _objection_to_play(self, command: Command, own: Camp) -> str | None:
        match command.verb:
            case "twist":
                return self._to_twisting(command.actor, own)
            case "hyper" if own.hyper != CHOOSING:
                return (
                    f"{own.hyper.title()} is already chosen"
                    if own.hyper
                    else "the knight is not in hyper mode"
                )
            case "arrive":
                return self._to_arriving(own)
            case "teleport" if own.hyper != OFFENDER:
                return "only an Offender can teleport"
            case "teleport" if own.arrived:
                return _ARRIVED
            case "strike":
                return self._to_striking(own)
            case "cast":
                channel, spell, level = command.words
                return self._to_casting(own, channel, spell, int(level))
        return None

    def _to_twisting(self, seat: str, own: Camp) -> str | None:
        if own.struck and role_of(seat) == KNIGHT:
            return "a knight cannot twist after it has struck"
        if self.twists_left(seat) <= 0:
            return f"this turn's allowance of {counted(self._allowances[seat], 'twist')} is used up"
        return None

    def _to_arriving(self, own: Camp) -> str | None:
        if own.arrived:
            return _ARRIVED
        here, there = self._laws.position(own), self._laws.position(self._enemy)
        return None if here == there else f"the knight is at {here} and the enemy is at {there}"

    def _to_striking(self, own: Camp) -> str | None:
        if own.struck:
            return "the knight has already struck this turn"
        if not own.arrived:
            return "the knight has not arrived"
        attack, defence = self._laws.attack(own), self._laws.defence(self._enemy)
        return None if attack > defence else f"attack {attack} does not beat defence {defence}"

    def _to_casting(self, own: Camp, channel: str, spell: str, level: int) -> str | None:
        laws = self._laws
        if channel in own.casts:
            return f"the {channel} channel has already carried a spell this turn"
        if reason := self.objection_to_spell(own, spell):
            return reason
        if level > laws.spells[spell].levels:
            return f"{spell_name(spell)} has only {counted(laws.spells[spell].levels, 'level')}"
        if (aim := laws.aim(own, channel)) != (position := laws.position(own)):
            return f"the {channel} channel aims at {aim} and the knight is at {position}"
        if (cost := laws.cost(own, channel, spell, level)) > own.mana_in_hand:
            return f"it costs {cost} mana and the wizard has {own.mana_in_hand}"
        return None

    @staticmethod
    def objection_to_spell(own: Camp, spell: str) -> str | None:
        """On any channel, and at any level."""
        if spell in own.casts.values():
            return f"{spell_name(spell)} has already been cast this turn"
        return _ARRIVED if spell == "blink" and own.arrived else None

    @property
    def _enemy(self) -> Camp:
        return self._state.camps[other(self._state.side)]

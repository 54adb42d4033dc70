"""The computer players. They see only the game as it stands, and act only through its commands."""

from functools import lru_cache

from engine.torque.commands import DONE, Command
from engine.torque.game import Game
from engine.torque.search import Faces, Goal, best_sequence, goal_of
from engine.torque.state import CHANNELS, CHOOSING, KNIGHT, OFFENDER, PROTECTOR, WIZARD, seat_of
from engine.torque.teams import Style

PILOT_VERSION = 1


@lru_cache(maxsize=512)
def _nearness(pair: Faces, cost: Faces, target: int, penalty: int) -> Goal:
    return goal_of(pair, cost, lambda aim, surcharge: -penalty * abs(aim - target) - surcharge)


@lru_cache(maxsize=512)
def _strength(attack: Faces, defence: Faces, attack_weight: int, defence_weight: int, offender: bool) -> Goal:
    return goal_of(
        attack,
        defence,
        lambda hit, guard: attack_weight * (hit + (guard // 2 if offender else 0)) + defence_weight * guard,
    )


class Computer:
    """Plays either seat, or both, for the team that has the turn."""

    def __init__(self, game: Game, style: Style) -> None:
        self.game, self.laws, self.style = game, game.laws, style
        self.side, self.own, self.enemy = game.state.side, game.own, game.enemy

    def play_turn(self) -> None:
        self.game.apply(Command(self.side, "start"))
        self.advance()
        self.cast_spells(beside_computer=True)
        self.strike()
        if not self.game.state.ending:
            self.game.apply(Command(self.side, "end", (DONE,)))

    def advance(self) -> None:
        """All that the knight does before its strike."""
        own, laws = self.own, self.laws
        if own.hyper == CHOOSING:
            self._try(KNIGHT, "hyper", OFFENDER if own.health > self.style.offender_above else PROTECTOR)
        if not self._try(KNIGHT, "teleport"):
            self.climb(KNIGHT, _nearness(laws.faces["move"], (), laws.position(self.enemy), 1))
            self._try(KNIGHT, "arrive")
        self.arm()

    def arm(self) -> None:
        faces, style = self.laws.faces, self.style
        weights = style.attack_weight if self.own.arrived else 0, style.defence_weight
        self.climb(KNIGHT, _strength(faces["attack"], faces["defence"], *weights, self.own.hyper == OFFENDER))

    def strike(self) -> None:
        # It armed itself for defence alone, not knowing that it would arrive.
        if "blink" in self.own.casts.values():
            self.arm()
        self._try(KNIGHT, "strike")

    def wanted_spells(self) -> list[str]:
        """Those of the style that apply, in its order."""
        own, laws = self.own, self.laws
        applies = {
            "attack_up": own.arrived
            and not own.struck
            and self._would_wound(laws.spells["attack_up"].levels),
            "heal": own.health <= self.style.heal_at,
            "defence_up": own.mana_in_hand >= laws.ruleset.computers.defence_up_mana,
            "fury": own.hyper is None and own.rage < laws.ruleset.knight.hyper_rage,
            "blink": not own.arrived,
        }
        return [spell for spell in self.style.spells if applies[spell] and spell not in own.casts.values()]

    def free_channels(self) -> list[str]:
        return [channel for channel in CHANNELS if channel not in self.own.casts]

    def cast_spells(self, *, beside_computer: bool) -> None:
        wanted = self.wanted_spells()
        for channel in self.free_channels():
            if not wanted:
                return
            spell = wanted.pop(0)
            level = self._aim(channel, spell)
            if not level or (spell == "attack_up" and not self._would_wound(level)):
                continue
            if self._try(WIZARD, "cast", channel, spell, str(level)) and spell == "blink":
                if beside_computer:
                    self.arm()
                wanted = self.wanted_spells()

    def cast_as_asked(self, spell: str) -> None:
        for channel in self.free_channels():
            if (level := self._aim(channel, spell)) and self._try(WIZARD, "cast", channel, spell, str(level)):
                return

    def climb(self, role: str, goal: Goal) -> None:
        game, seat = self.game, seat_of(self.side, role)
        while longest := min(self.laws.ruleset.computers.lookahead, game.referee.twists_left(seat)):
            twists = best_sequence(self.own.cubes[role], goal, longest)
            if not twists:
                return
            for twist in twists:
                game.apply(Command(seat, "twist", (twist,)))

    def _aim(self, channel: str, spell: str) -> int:
        """Twists the channel towards the knight. Gives the highest level that is then affordable, or 0."""
        own, laws = self.own, self.laws
        faces = laws.faces[channel], laws.faces[f"{channel}_cost"]
        self.climb(WIZARD, _nearness(*faces, laws.position(own), laws.ruleset.computers.miss_penalty))
        levels = range(laws.spells[spell].levels, 0, -1)
        return next((each for each in levels if laws.cost(own, channel, spell, each) <= own.mana_in_hand), 0)

    def _would_wound(self, attack_up_level: int) -> bool:
        laws = self.laws
        return laws.attack(self.own) + laws.effect("attack_up", attack_up_level) > laws.defence(self.enemy)

    def _try(self, role: str, verb: str, *words: str) -> bool:
        command = Command(seat_of(self.side, role), verb, words)
        if allowed := self.game.allows(command):
            self.game.apply(command)
        return allowed

"""A live fixture between two orders: whose phase it is, who is there, and what the computers do meanwhile.

Silence ends a fixture, after 38 minutes of the founding rules if all four people stay away. A position stays
under 20 kB.
"""

from copy import deepcopy
from dataclasses import dataclass, field
from typing import Any

from engine.canonical import Document
from engine.errors import Refused
from engine.live import Phase, Step
from engine.scores import leader
from engine.sport import Event, Score
from engine.torque.commands import PASSED, TIME, Command, heading_of
from engine.torque.computer import Computer
from engine.torque.fixture import drawn_side, games_in_leg, match_end, next_deal, outcome_of
from engine.torque.game import Game
from engine.torque.laws import Laws
from engine.torque.live.orders import Order
from engine.torque.opening import Deal, open_game
from engine.torque.referee import NOT_BEGUN, OUT_OF_TURN, spell_name
from engine.torque.seating import people_of, read_seating
from engine.torque.state import KNIGHT, WIZARD, State, other, role_of, seat_of
from engine.torque.teams import style_of

# Enough for the hard computers' last turn of one game and their first of the next.
LATEST_EVENTS = 80


@dataclass
class Position:
    """Plain JSON. `names` are by side and seat, and `choices` are each side's style."""

    seed: str
    playoff: bool
    match_id: int
    seating: Document
    names: dict[str, str]
    choices: dict[str, Document]
    game: Document = field(default_factory=dict)
    results: list[Document] = field(default_factory=list)
    outcome: Document | None = None
    phase: int = 0
    ready: list[str] = field(default_factory=list)
    passed: list[str] = field(default_factory=list)
    # For each side whose people have had a turn, how many have begun since their last order.
    silent_turns: dict[str, int] = field(default_factory=dict)
    # The side or sides that have abandoned the fixture.
    gone: str = ""
    events: int = 0
    # Each is the game's number, the cube that the event left if it changed one, and the event's fields.
    latest: list[list[Any]] = field(default_factory=list)


class Table:
    """Works on its own copy of a position."""

    def __init__(self, laws: Laws, stored: Document) -> None:
        # Entries of `latest` are never changed, and are most of its size.
        fields: Document = deepcopy(stored | {"latest": []})
        self.position = Position(**fields)
        self.position.latest += stored["latest"]
        self.laws, self.seating = laws, read_seating(self.position.seating)
        self._lines: list[str] = []
        if self.position.game:
            self._resume(State.from_stored(self.position.game))
        else:
            self._open(Deal(1, 0, exchanged=False))
            self._carry_on()

    @property
    def state(self) -> State:
        return self.game.state

    @property
    def scores(self) -> list[Score]:
        return [Score(**result["score"]) for result in self.position.results]

    def step(self) -> Step:
        self.position.game, self.position.latest = self.state.stored(), self.position.latest[-LATEST_EVENTS:]
        return Step(vars(self.position), self._lines)

    def phase(self) -> Phase:
        number, side, limits = self.position.phase, self.state.side, self.laws.ruleset.people
        if self.position.outcome:
            return Phase(number, "over", None, 0)
        if self.state.running:
            return Phase(number, "running", side, limits.turn_ms)
        is_first = side not in self.position.silent_turns
        return Phase(number, "waiting", side, limits.first_wait_ms if is_first else limits.wait_ms)

    def objection(self, seat: str, order: Order, elapsed_ms: int) -> str | None:
        position, state = self.position, self.state
        if position.outcome:
            return "the fixture is over"
        if seat not in self.seating.people:
            return "no person has that seat"
        if order.type == "resign":
            return None
        if seat[0] != state.side:
            return OUT_OF_TURN
        if elapsed_ms >= self.phase().limit_ms:
            return "the turn's time has run out" if state.running else "the wait is over"
        if order.type == "ready":
            if state.running:
                return "the turn has already begun"
            return "this player is already ready" if seat in position.ready else None
        if not state.running:
            return NOT_BEGUN
        if seat in position.passed:
            return "this player has passed"
        if order.type == "pass":
            return None
        if order.type == "ask":
            return self._objection_to_asking(seat, *order.words)
        return self.game.referee.objection(Command(seat, *order, elapsed_ms))

    def obey(self, seat: str, order: Order, elapsed_ms: int) -> None:
        if reason := self.objection(seat, order, elapsed_ms):
            raise Refused(reason)
        position, people = self.position, people_of(self.seating, self.state.side)
        if seat[0] in position.silent_turns:
            position.silent_turns[seat[0]] = 0
        if order.type == "ready":
            position.ready.append(seat)
            if sorted(position.ready) == people:
                self._start_turn()
        elif order.type == "pass":
            position.passed.append(seat)
            if sorted(position.passed) == people:
                self._end_turn(PASSED)
        elif order.type == "ask":
            self._ask(*order.words)
        else:
            # Only a resignation can come later than its phase's limit.
            self.game.apply(Command(seat, *order, min(max(elapsed_ms, 0), self.phase().limit_ms)))
            if self.state.ending:
                self._carry_on()

    def time_out(self) -> None:
        if self.position.outcome:
            raise Refused("the fixture is over")
        if self.state.running:
            self._end_turn(TIME)
        else:
            self._start_turn()

    def _objection_to_asking(self, seat: str, spell: str = "") -> str | None:
        if role_of(seat) != KNIGHT or not self._is_computer(WIZARD):
            return "only a knight can ask, and only a computer wizard"
        wizard = self._computer()
        if not wizard.free_channels():
            return "both channels have carried a spell this turn"
        if not spell:
            return None if wizard.wanted_spells() else "none of the spells in the wizard's style applies now"
        if self.laws.spells[spell].mana_per_level > wizard.own.mana_in_hand:
            return f"the wizard has too little mana for {spell_name(spell)}"
        return self.game.referee.objection_to_spell(wizard.own, spell)

    def _ask(self, spell: str = "") -> None:
        if spell:
            self._computer().cast_as_asked(spell)
        else:
            self._computer().cast_spells(beside_computer=False)
        if not self._lines:
            raise Refused(
                "the wizard cannot reach the knight with a spell that it can afford and that would help"
            )

    def _start_turn(self) -> None:
        position, side = self.position, self.state.side
        position.silent_turns[side] = position.silent_turns.get(side, 0) + (not position.ready)
        position.phase += 1
        self.game.apply(Command(side, "start"))
        if self._is_computer(KNIGHT):
            self._computer().advance()

    def _end_turn(self, cause: str) -> None:
        side, silent = self.state.side, self.position.silent_turns
        if self._is_computer(KNIGHT):
            self._computer().strike()
        if not self.state.ending:
            self.game.apply(Command(side, "end", (cause,)))
        if silent[side] >= (limit := self.laws.ruleset.people.idle_turns):
            # A side that is one turn behind in silence must not win by having moved second.
            self.position.gone = "AB" if silent.get(other(side), 0) >= limit - 1 else side
        self._carry_on()

    def _carry_on(self) -> None:
        """Until a person is needed or the fixture is over."""
        position = self.position
        position.phase, position.ready, position.passed = position.phase + 1, [], []
        while not position.outcome:
            if self.state.ending:
                self._close_game()
            elif position.gone:
                self.game.apply(Command(position.gone, "abandon"))
            elif people_of(self.seating, self.state.side):
                return
            else:
                self._computer().play_turn()

    def _close_game(self) -> None:
        position, state, leg = self.position, self.state, games_in_leg(self.seating)
        position.results.append(
            {
                "number": state.number,
                "replay": state.replay,
                "first": state.first,
                "turns": state.turn,
                "score": state.score._asdict(),
                "winner": leader(state.score),
                "cause": state.ending,
            }
        )
        if deal := next_deal(self.laws.ruleset, self.scores, leg, playoff=position.playoff):
            self._open(deal)
            return
        drawn = drawn_side(position.seed, position.match_id) if position.playoff else None
        outcome = outcome_of(self.scores, leg, drawn)
        position.outcome = vars(outcome) | {"score": outcome.score._asdict()}
        self._note([match_end(state.tick, self.scores, leg, outcome)])

    def _open(self, deal: Deal) -> None:
        state, opening = open_game(self.laws, self.position.seed, deal)
        self._resume(state)
        self._lines.append(heading_of(deal.number))
        self._note(opening)

    def _resume(self, state: State) -> None:
        self.game = Game(self.laws, self.seating, state, self._after_step)

    def _after_step(self, command: Command) -> None:
        self._lines.append(command.line)
        self._note(self.game.events)
        self.game.events.clear()

    def _note(self, events: list[Event]) -> None:
        for event in events:
            seat = event.actor if event.type in ("twist", "scramble") else None
            cube = self.state.camps[seat[0]].cubes[role_of(seat)] if seat else None
            self.position.latest.append([self.state.number, cube, *event])
        self.position.events += len(events)

    def _is_computer(self, role: str) -> bool:
        return seat_of(self.state.side, role) not in self.seating.people

    def _computer(self) -> Computer:
        return Computer(self.game, style_of(self.laws.ruleset, self.position.choices[self.state.side]))

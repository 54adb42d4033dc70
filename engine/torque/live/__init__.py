"""Torque for people, in any of the four seats, with computers in the rest."""

from collections.abc import Sequence
from typing import Any

from engine.canonical import Document
from engine.editor import Option
from engine.lineups import entrants_in
from engine.live import Phase, Seat, Seating, Step
from engine.spelling import counted
from engine.sport import MatchSetup, PlayedMatch
from engine.torque.commands import heading_of
from engine.torque.laws import Laws
from engine.torque.live.orders import read_order
from engine.torque.live.table import Position, Table
from engine.torque.live.view import view_of
from engine.torque.match import replay_match, require_playable, stream_of
from engine.torque.ruleset import LEVELS
from engine.torque.seating import settled, stored_seating
from engine.torque.state import SEATS, role_of, side_of
from engine.torque.teams import choices_of


class TorqueLive:
    """Implements `engine.live.Live`."""

    seats = tuple(Seat(seat, side_of(seat), role_of(seat).capitalize()) for seat in SEATS)

    def __init__(self, laws: Laws) -> None:
        self._laws = laws
        budget = laws.ruleset.computers.budget
        self.levels = tuple(
            Option(level, level.capitalize(), effect=f"{counted(budget(level), 'twist')} a turn")
            for level in LEVELS
        )

    def begin(self, setup: MatchSetup, seating: Seating) -> Step:
        require_playable(self._laws, setup)
        players = {seat: player.name for seat, player in entrants_in(setup).items()}
        position = Position(
            seed=str(setup.seed),
            playoff=setup.playoff,
            match_id=setup.match_id,
            seating=stored_seating(settled(self._laws.ruleset, seating)),
            names={"A": setup.a.name, "B": setup.b.name, **players},
            choices={"A": choices_of(setup.a), "B": choices_of(setup.b)},
        )
        return Table(self._laws, vars(position)).step()

    def obey(self, position: Document, seat: str, order: object, elapsed_ms: int) -> Step:
        table = Table(self._laws, position)
        table.obey(seat, read_order(order), elapsed_ms)
        return table.step()

    def time_out(self, position: Document) -> Step:
        table = Table(self._laws, position)
        table.time_out()
        return table.step()

    def phase(self, position: Document) -> Phase:
        return Table(self._laws, position).phase()

    def view(self, position: Document) -> dict[str, Any]:
        return view_of(Table(self._laws, position))

    def played(self, setup: MatchSetup, seating: Seating, lines: Sequence[str]) -> PlayedMatch:
        games: list[list[str]] = []
        for line in lines:
            if not games or line == heading_of(len(games) + 1):
                games.append([])
            games[-1].append(line)
        return replay_match(self._laws, setup, seating, [stream_of(game) for game in games], frames=True)

"""A match: its rounds, overtime and the seeded draw.

Exchanging the teams must exchange the scores, so the tick settles no tie by comparing robots across teams:

- impacts at the same millimetre go to scenery or a wreck, then an enemy, a friend, and the lower slot;
- hits on one robot in one tick land body aim first, then enemies before friends, then the lower slot;
- within a tick, a knockout is credited to the most internal damage, and then to the first in that order;
- an attack on the edge of two sectors takes the clockwise one, and an exact half turn is anticlockwise;
- of two equal slides, a robot takes the one further to its right;
- equal targets go by distance and then slot, and equal routes or zones by the team's own frame.

Events within a step of a tick are listed A before B and north before south, which affects nothing. A
collision shortens a robot's step and leaves its `speed`, which is the drive's.
"""

from collections.abc import Callable, Sequence
from dataclasses import replace
from typing import NamedTuple

from engine.canonical import Document
from engine.draw import draw_order
from engine.errors import Refused, Unreadable
from engine.match_document import presorted_events_json
from engine.scores import leader, total
from engine.sport import (
    OVERTIME,
    REGULATION,
    SEEDED_DRAW,
    SIDES,
    Event,
    MatchSetup,
    Outcome,
    PlayedRound,
    Score,
    Side,
)
from engine.torqestra.fitting import fitted
from engine.torqestra.ruleset import Ruleset
from engine.torqestra.sim.collector import CollectorPause
from engine.torqestra.sim.commands import Driver, StoredCommands
from engine.torqestra.sim.pilots.orders import Orders
from engine.torqestra.sim.pilots.squad import Squad
from engine.torqestra.sim.round import Round
from engine.torqestra.sim.specs import Laws
from engine.torqestra.sim.state import World
from engine.torqestra.tactics import orders_from, sheet_for_round


class Kickoff(NamedTuple):
    """A round that is about to start. `orders` has one item for each of `world.robots`."""

    number: int
    world: World
    orders: list[Orders]


# Says who drives a round.
Crew = Callable[[Kickoff], list[Driver]]


def pilots(kickoff: Kickoff) -> list[Driver]:
    world = kickoff.world
    return [
        Squad(world, team, [kickoff.orders[robot.index] for robot in team.robots])
        for team in (world.a, world.b)
    ]


def stored_commands(streams: Sequence[bytes]) -> Crew:
    def crew(kickoff: Kickoff) -> list[Driver]:
        if kickoff.number > len(streams):
            raise Unreadable(f"there are no commands for round {kickoff.number}")
        return [StoredCommands(bytes(streams[kickoff.number - 1]))]

    return crew


def play_round(
    world: World, drivers: list[Driver], *, number: int, overtime: bool, frames: bool
) -> PlayedRound:
    running = Round(world, drivers, frames)
    running.play()
    return PlayedRound(
        number=number,
        overtime=overtime,
        west="A" if world.a.facing > 0 else "B",
        ticks=world.tick,
        score=Score(world.a.score, world.b.score),
        state_checksum=running.checksum.hexadecimal(),
        events=world.events,
        commands=running.commands.stream(),
        frames=b"" if running.recorder is None else running.recorder.stream(),
    )


def events_json(events: Sequence[Event]) -> bytes:
    """A round's events, for its checksum. Only the changes of tactics that open it have keys out of order."""
    ordered = list(events)
    for place, event in enumerate(events):
        if event.type != "tactics_changed":
            break
        ordered[place] = event._replace(before=_in_order(event.before), after=_in_order(event.after))
    return presorted_events_json(ordered)


def _in_order(choices: Document) -> Document:
    return dict(sorted(choices.items()))


class Match:
    """Plays two legal lineups, once."""

    def __init__(self, ruleset: Ruleset, laws: Laws, setup: MatchSetup, crew: Crew, *, frames: bool) -> None:
        if setup.playoff and setup.seed is None:
            raise Refused("a playoff needs a seed, in case it ends in the seeded draw")
        self.rounds: list[PlayedRound] = []
        self._ruleset, self._laws, self._setup, self._crew, self._frames = ruleset, laws, setup, crew, frames
        self._entrants = (*setup.a.robots, *setup.b.robots)
        self._machines = [fitted(ruleset, each.build) for each in self._entrants]
        self._sheets = [sheet_for_round(each.tactics, 1, 0) for each in self._entrants]
        self._orders = [orders_from(*each) for each in zip(self._sheets, self._machines, strict=True)]
        self._leads = [0] * len(self._entrants)
        self._score = Score(0, 0)

    def play(self) -> Outcome:
        with CollectorPause():
            return self._play_rounds()

    def _play_rounds(self) -> Outcome:
        for index in range(self._ruleset.match.rounds):
            score = self._play_round(west=SIDES[index % 2], overtime=False)
            self._score = total([self._score, score])
        outcome = Outcome(self._score, leader(self._score), REGULATION)
        if outcome.winner is None and self._setup.playoff:
            outcome = self._break_tie()
        last = self.rounds[-1]
        after = {"score": outcome.score._asdict(), "winner": outcome.winner}
        match_end = Event(last.ticks, "match_end", None, None, outcome.decided_by, {"winner": None}, after)
        self.rounds[-1] = replace(last, events=[*last.events, match_end])
        return outcome

    def _break_tie(self) -> Outcome:
        for index in range(self._ruleset.overtime.rounds):
            winner = leader(self._play_round(west=SIDES[(index + 1) % 2], overtime=True))
            if winner is not None:
                return Outcome(self._score, winner, OVERTIME)
        drawn = draw_order(str(self._setup.seed), self._setup.match_id, SIDES)[0]
        return Outcome(self._score, "A" if drawn == "A" else "B", SEEDED_DRAW)

    def _play_round(self, *, west: Side, overtime: bool) -> Score:
        ruleset, number, size = self._ruleset, len(self.rounds) + 1, len(self._setup.a.robots)
        zones = ruleset.overtime.zones if overtime else list(self._laws.zones)
        last_tick = ruleset.ticks_in(ruleset.overtime.round_s if overtime else ruleset.match.round_s)
        world = World(self._laws, self._machines[:size], self._machines[size:], west, zones, last_tick)
        self._change_tactics(world, number)
        drivers = self._crew(Kickoff(number, world, self._orders.copy()))
        self.rounds.append(play_round(world, drivers, number=number, overtime=overtime, frames=self._frames))
        return self.rounds[-1].score

    def _change_tactics(self, world: World, number: int) -> None:
        for robot, entrant in zip(world.robots, self._entrants, strict=True):
            lead = self._score.A - self._score.B if robot.team is world.a else self._score.B - self._score.A
            before, after = self._sheets[robot.index], sheet_for_round(entrant.tactics, number, lead)
            if after != before:
                cause = _reason_for_change(entrant.tactics, number, self._leads[robot.index], lead)
                changes = _differences(before, after), _differences(after, before)
                world.events.append(Event(0, "tactics_changed", robot.id, None, cause, *changes))
                self._orders[robot.index] = orders_from(after, robot.machine)
            self._sheets[robot.index], self._leads[robot.index] = after, lead


def _reason_for_change(tactics: Document, number: int, lead_before: int, lead: int) -> str:
    """The standing is named only if the sheet would be another had the standing not changed."""
    if sheet_for_round(tactics, number, lead_before) == sheet_for_round(tactics, number, lead):
        return "round"
    return "leading" if lead > 0 else "trailing" if lead < 0 else "level"


def _differences(sheet: Document, other: Document) -> Document:
    return {key: choice for key, choice in sheet.items() if choice != other[key]}

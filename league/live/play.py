"""Keeps a game's clock and has its commands judged. All that changes a game holds the lock on its row.

A time-out counts from the moment that it fell due, so the outcome is the same however late it is noticed.
"""

import secrets
from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import asdict
from datetime import datetime, timedelta
from enum import StrEnum
from typing import Any, NamedTuple

from django.db import transaction
from django.utils import timezone
from pydantic_core import to_json

from engine.errors import Refused, Unreadable
from engine.live import Phase, Seating, Step
from engine.spelling import quoted
from engine.sport import MatchSetup
from league.live import records
from league.live.models import Game, GameStatus, Move, Ticket
from league.seasons.models import FixtureState, FixtureStatus

MILLISECOND = timedelta(milliseconds=1)


class Reason(StrEnum):
    MALFORMED = "malformed"
    NOT_YOURS = "not_yours"
    REPEATED = "repeated"
    LATE = "late"
    STOPPED = "stopped"
    OVER = "over"
    ILLEGAL = "illegal"


class Command(NamedTuple):
    seat: str
    phase: int
    id: str
    order: object


class Refusal(NamedTuple):
    reason: Reason
    detail: str


def begin(setup: MatchSetup, seating: Seating, **fields: Any) -> Game:
    """Inside a transaction. The clock starts now."""
    inputs = {"setup": asdict(setup), "seating": asdict(seating)}
    game = Game(id=secrets.token_hex(8), inputs=inputs, **fields)
    _take(game, game.live.begin(setup, seating), timezone.now(), was=None)
    game.save(force_insert=True)
    return game


def look(game_id: str) -> Game:
    """The game as it stands now. Unless time or a ruling has overtaken it, this takes no lock."""
    game, now = Game.objects.get(pk=game_id), timezone.now()
    if game.is_overdue(now) or _ruled_off_at(game, now):
        with _held(game_id) as (game, _):
            pass
    return game


def obey(ticket: Ticket, command: Command) -> tuple[Game, Refusal | None]:
    """A refusal is returned, not raised, so that any time-out which came before it is kept."""
    with _held(ticket.game_id) as (game, now):
        position = game.position
        phase = game.live.phase(position)
        if refusal := _objection(game, phase, ticket, command):
            return game, refusal
        try:
            elapsed_ms = (now - game.phase_began_at) // MILLISECOND
            step = game.live.obey(position, command.seat, command.order, elapsed_ms)
        except Unreadable as error:
            return game, Refusal(Reason.MALFORMED, f"the order cannot be read: {error}")
        except Refused as error:
            return game, Refusal(Reason.ILLEGAL, str(error))
        _take(game, step, now, was=phase, seat=command.seat, command_id=command.id)
        game.save()
        return game, None


def resume(game_id: str) -> Game:
    """A stopped game carries on, with the time that its phase had left."""
    with _held(game_id) as (game, now):
        if game.status == GameStatus.STOPPED:
            game.phase_began_at += now - game.changed_at
            _set_clock(game, game.live.phase(game.position), now)
            game.save()
        return game


@contextmanager
def _held(game_id: str) -> Iterator[tuple[Game, datetime]]:
    """The game, brought up to the time that is given with it.

    The lock keeps two commands, or a command and a time-out, from both building on one position. The time
    is read under it and never goes back, so stamps are in the order of the log whichever process makes them.
    """
    with transaction.atomic():
        game = Game.objects.select_for_update().get(pk=game_id)
        now, sequence = max(timezone.now(), game.changed_at), game.sequence
        stop_at = _ruled_off_at(game, now)
        while game.due_at and game.is_overdue(stop_at or now):
            position = game.position
            _take(game, game.live.time_out(position), game.due_at, was=game.live.phase(position))
        if stop_at and game.status == GameStatus.PLAYING:
            game.status, game.due_at, game.changed_at = GameStatus.STOPPED, None, stop_at
            game.sequence += 1
        if game.sequence != sequence:
            game.save()
        yield game, now


def _ruled_off_at(game: Game, now: datetime) -> datetime | None:
    """When a ruling decided or put back the match that is being played, if one has."""
    if game.match_id is None or game.status != GameStatus.PLAYING:
        return None
    ruled = FixtureState.objects.filter(pk=game.match_id).exclude(
        status=FixtureStatus.LOCKED, starts_at__lte=max(now, game.changed_at)
    )
    at = ruled.values_list("changed_at", flat=True).first()
    return at and max(min(at, now), game.changed_at)


def _objection(game: Game, phase: Phase, ticket: Ticket, command: Command) -> Refusal | None:
    if command.seat not in ticket.seats:
        return Refusal(Reason.NOT_YOURS, f"the seat {quoted(command.seat)} is not yours")
    if game.status == GameStatus.OVER:
        return Refusal(Reason.OVER, "play is over")
    if game.moves.filter(seat=command.seat, command_id=command.id).exists():
        return Refusal(Reason.REPEATED, "that command has been carried out already")
    if game.status == GameStatus.STOPPED:
        return Refusal(Reason.STOPPED, "a ruling has stopped play")
    if command.phase < phase.number:
        return Refusal(Reason.LATE, "that came too late: play has moved on")
    if command.phase > phase.number:
        return Refusal(Reason.ILLEGAL, f"phase {command.phase} has not begun")
    return None


def _take(game: Game, step: Step, at: datetime, *, was: Phase | None, **source: str) -> None:
    """Logs a step, and leaves the game to be saved."""
    phase = game.live.phase(step.position)
    game.stored_position = to_json(step.position).decode()
    if was is None or was.number != phase.number:
        game.phase_began_at = at
    _set_clock(game, phase, at)
    Move.objects.create(game_id=game.pk, sequence=game.sequence, lines=list(step.lines), **source)
    if phase.kind == "over":
        game.status, game.due_at = GameStatus.OVER, None
        records.keep(game)


def _set_clock(game: Game, phase: Phase, at: datetime) -> None:
    game.status, game.changed_at, game.sequence = GameStatus.PLAYING, at, game.sequence + 1
    game.due_at = game.phase_began_at + phase.limit_ms * MILLISECOND

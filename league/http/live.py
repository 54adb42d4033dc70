"""Finds games and their seats, and says how one stands, for pages and the API alike."""

from typing import Any

from django.conf import settings
from django.http import HttpRequest
from django.urls import reverse
from django.utils import timezone
from rest_framework.exceptions import NotFound, PermissionDenied
from rest_framework.request import Request

from engine.sport import Side, Sport
from league.http.access import account_of
from league.http.choices import sport_if_chosen
from league.live import fixtures, pickup, play, records, tickets
from league.live.models import Game, GameRound, GameStatus, Ticket
from league.live.tasks import KEPT_FOR
from league.seasons.models import FixtureState


def sport_to_play(request: HttpRequest | Request) -> Sport:
    if sport := sport_if_chosen(request) or next(iter(pickup.playable_sports()), None):
        return sport
    raise NotFound("None of this league's sports can be played by people.")


def find_game(game_id: str) -> Game:
    try:
        return play.look(game_id)
    except Game.DoesNotExist:
        raise NotFound(f"There is no such game. Games are kept for {KEPT_FOR.days} days.") from None


def find_ticket(game_id: str, key: str) -> Ticket:
    if key.isalnum() and (ticket := tickets.in_force().filter(pk=key, game_id=game_id).first()):
        return ticket
    lapse = " A team’s links stop working when it changes hands." if find_game(game_id).match_id else ""
    raise PermissionDenied(
        f"That is not the key to a seat in this game. Check that the whole link was copied.{lapse}"
    )


def find_finished(game_id: str) -> Game:
    """A pick-up game. A league match is sealed until its result is recorded, and has its own pages."""
    game = find_game(game_id)
    if game.match_id:
        raise NotFound(f"This is match {game.match_id} of the league, and its result is published there.")
    if game.status != GameStatus.OVER:
        raise NotFound("This game is still being played.")
    return game


def find_round(game: Game, number: int) -> GameRound:
    if played := game.rounds.filter(number=number).first():
        return played
    raise NotFound(f"This game has no round {number}. Its last is round {game.rounds.count()}.")


def own_sides(request: HttpRequest | Request, match: FixtureState) -> dict[Side, str]:
    """Each with its owner's opaque ID."""
    owners = fixtures.owners_in(match.fixture)
    if sides := {side: owner.actor for side, owner in owners.items() if owner == account_of(request)}:
        return sides
    raise PermissionDenied("This is for the owners of the two teams.")


def game_of(match: FixtureState) -> Game | None:
    game_id = Game.objects.filter(match_id=match.pk).values_list("pk", flat=True).first()
    return find_game(game_id) if game_id else None


def seat_link(game: Game, ticket: Ticket) -> dict[str, Any]:
    path = reverse("game_seat", args=[game.pk, ticket.key])
    return {
        "seats": ticket.seats,
        "label": tickets.label_of(game, ticket),
        "key": ticket.key,
        "path": path,
        "url": settings.TWL_SITE_URL + path,
    }


def with_invitations(game: Game, ticket: Ticket) -> dict[str, Any]:
    invitations = [seat_link(game, each) for each in tickets.invitations_of(game, ticket)]
    return seat_link(game, ticket) | {"invitations": invitations}


def team_links(game: Game, sides: dict[Side, str]) -> list[dict[str, Any]]:
    held = (tickets.for_owner(game, side, owner) for side, owner in sides.items())
    return [with_invitations(game, ticket) for ticket in held if ticket]


def links_of(game: Game) -> dict[str, str | None]:
    result = (
        reverse("match", args=[game.match_id]) if game.match_id else reverse("game_result", args=[game.pk])
    )
    return {
        "state": reverse("api:game", args=[game.pk]),
        "commands": reverse("api:game_commands", args=[game.pk]),
        "watch": reverse("game", args=[game.pk]),
        "result": None if game.status == GameStatus.PLAYING else result,
        "again": None if game.match_id else f"{reverse('play')}?sport={game.sport}",
    }


def state_of(game: Game, ticket: Ticket | None) -> dict[str, Any]:
    position = game.position
    phase, view = game.live.phase(position), game.live.view(position)
    now = max(timezone.now(), game.changed_at) if game.due_at else game.changed_at
    return {
        "id": game.pk,
        "sport": game.sport,
        "match": game.match_id,
        "sequence": game.sequence,
        "status": game.status,
        "phase": phase._asdict(),
        "remaining_ms": max(phase.limit_ms - (now - game.phase_began_at) // play.MILLISECOND, 0),
        "teams": game.teams,
        "names": records.names_in(game),
        "seats": ticket.seats if ticket else [],
        "view": view,
        "result": records.result_of(game) if game.result else None,
        "links": links_of(game),
    }

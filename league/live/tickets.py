"""The private keys to a game's seats.

A key is all that it takes to play, so its page is never cached or named as a referrer, and the board sends
it in a header.
"""

import secrets
from collections.abc import Iterator, Sequence

from django.db import transaction
from django.db.models import F, Q, QuerySet

from engine.sport import SIDES, Side
from league.live.models import Game, GameStatus, Ticket


def in_force() -> QuerySet[Ticket]:
    return Ticket.objects.filter(Q(team=None) | Q(team__profile__owner=F("owner")))


def for_owner(game: Game, side: Side, owner: str) -> Ticket | None:
    """A team's ticket, which is made anew if it has changed hands. None for a side that computers play."""
    seats = [seat.key for seat in game.live.seats if seat.side == side and seat.key in game.seating.people]
    if not seats:
        return None
    team_id = game.teams[side]["id"]
    with transaction.atomic():
        # The lock keeps two requests from making a ticket each.
        held = Game.objects.select_for_update().only("pk").get(pk=game.pk).tickets.filter(team_id=team_id)
        if ticket := held.filter(owner=owner, issuer=None).first():
            return ticket
        held.delete()
        return issue(game, seats, guests=seats, team_id=team_id, owner=owner)


def issue(
    game: Game, seats: Sequence[str], *, guests: Sequence[str], team_id: int | None = None, owner: str = ""
) -> Ticket:
    """A ticket to `seats`, whose holder has one to send for each of `guests`, and for a side's together."""

    def new(seats: Sequence[str], issuer: Ticket | None) -> Ticket:
        return game.tickets.create(
            key=secrets.token_hex(16), seats=list(seats), issuer=issuer, team_id=team_id, owner=owner
        )

    host = new(seats, None)
    by_side = (
        [each.key for each in game.live.seats if each.side == side and each.key in guests] for side in SIDES
    )
    for together in by_side:
        if len(together) > 1 and together != host.seats:
            new(together, host)
        for seat in together:
            new([seat], host)
    return host


def invitations_of(game: Game, host: Ticket) -> Iterator[Ticket]:
    """An opponent's is withdrawn once they have played, so that the host's page is no way into their seat."""
    if game.status == GameStatus.OVER:
        return
    sides = {seat.key: seat.side for seat in game.live.seats}
    own_sides = {sides[seat] for seat in host.seats}
    for ticket in sorted(host.issued.all(), key=lambda each: (each.seats[0], -len(each.seats))):
        if sides[ticket.seats[0]] in own_sides or not game.moves.filter(seat__in=ticket.seats).exists():
            yield ticket


def label_of(game: Game, ticket: Ticket) -> str:
    """Such as "Blue: knight and wizard"."""
    seats = [seat for seat in game.live.seats if seat.key in ticket.seats]
    by_side = {side: [seat.label.lower() for seat in seats if seat.side == side] for side in SIDES}
    return "; ".join(
        f"{game.teams[side]['name']}: {' and '.join(own)}" for side, own in by_side.items() if own
    )

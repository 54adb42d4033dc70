"""The private keys to a game's seats."""

import secrets
from collections.abc import Iterator, Sequence

from engine.sport import SIDES
from league.live.models import Game, GameStatus, Ticket


def issue(game: Game, seats: Sequence[str], *, guests: Sequence[str]) -> Ticket:
    """A ticket to `seats`, whose holder has one to send for each of `guests`, and for a side's together."""
    host = _new(game, seats, None)
    by_side = (
        [each.key for each in game.live.seats if each.side == side and each.key in guests] for side in SIDES
    )
    for together in by_side:
        if len(together) > 1 and together != host.seats:
            _new(game, together, host)
        for seat in together:
            _new(game, [seat], host)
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


def _new(game: Game, seats: Sequence[str], issuer: Ticket | None) -> Ticket:
    return Ticket.objects.create(key=secrets.token_hex(16), game=game, seats=list(seats), issuer=issuer)

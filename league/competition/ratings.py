"""Elo ratings in whole numbers. They are for display: no table or seeding depends on them."""

from decimal import Context, Decimal, localcontext
from functools import cache

from engine.sport import Side

OPENING_RATING = 1500

# Elo's K. It is even, so that a draw splits it exactly.
_STAKE = 32
# The lead at which a team is expected to do ten times as well as its opponent.
_TENFOLD_LEAD = 400
# Well before this lead, the favourite is expected to take the whole stake.
_LARGEST_LEAD = 1000


def rating_change(rating_a: int, rating_b: int, winner: Side | None) -> int:
    """What side A gains and side B loses. Exchanging the sides gives exactly the opposite number."""
    earned = {"A": _STAKE, None: _STAKE // 2, "B": 0}[winner]
    favourite_share = _favourite_share(min(abs(rating_a - rating_b), _LARGEST_LEAD))
    expected = favourite_share if rating_a >= rating_b else _STAKE - favourite_share
    return earned - expected


@cache
def _favourite_share(lead: int) -> int:
    # Decimal's exp and ln are correctly rounded everywhere; a float's last digit depends on the C library.
    with localcontext(Context(prec=28)):
        odds = (Decimal(10).ln() * lead / _TENFOLD_LEAD).exp()
        return round(_STAKE * odds / (odds + 1))

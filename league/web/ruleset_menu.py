"""The choices of a menu of rulesets."""

from collections.abc import Callable, Iterable
from typing import Any

from league.rulesets.offers import Offer


def ruleset_menu(
    offers: Iterable[Offer], value_of: Callable[[Offer], str] = lambda offer: offer.key
) -> list[tuple[str, Any]]:
    """The steps that led to a default go last, under a heading, so that nobody takes one for its equal."""
    current: list[tuple[str, str]] = []
    superseded: dict[str, list[tuple[str, str]]] = {}
    for offer in offers:
        heading = f"Superseded by {offer.sport.default_ruleset}"
        group = superseded.setdefault(heading, []) if offer.is_superseded else current
        group.append((value_of(offer), offer.label))
    return [*current, *superseded.items()]

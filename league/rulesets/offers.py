"""The rulesets that a phase may be played under: those that are frozen, and those shipped and not yet."""

from functools import cache
from typing import NamedTuple

from engine.errors import Refused
from engine.registry import sport_named, sports
from engine.spelling import quoted, suggestion
from engine.sport import Rules, Sport
from league.ledger.log import Origin
from league.rulesets.models import Ruleset
from league.rulesets.queries import rules_of
from league.rulesets.services import freeze_ruleset


class Offer(NamedTuple):
    """`frozen` is None for a shipped ruleset that nothing has used."""

    sport: Sport
    name: str
    frozen: Ruleset | None

    @property
    def key(self) -> str:
        return f"{self.sport.key}:{self.name}"

    @property
    def label(self) -> str:
        return f"{self.sport.name}: {self.name}"

    @property
    def is_superseded(self) -> bool:
        """It is one of the shipped steps that led to its sport's default."""
        return self.name in _ancestors(self.sport.key, self.sport.default_ruleset)

    @property
    def digest(self) -> str:
        return self.frozen.digest if self.frozen else self.sport.shipped_rules(self.name).digest

    @property
    def rules(self) -> Rules:
        return rules_of(self.frozen.pk) if self.frozen else self.sport.shipped_rules(self.name)

    def freeze(self, origin: Origin) -> Ruleset:
        return self.frozen or freeze_ruleset(self.sport, self.sport.shipped_rules(self.name), origin=origin)


def offers() -> list[Offer]:
    """Each sport's default first, then its frozen ones and its other shipped ones, the latest first."""
    frozen = list(
        Ruleset.objects.defer("document").select_related("entry").defer("entry__body").order_by("-id")
    )
    found = []
    for sport in sports():
        own = {ruleset.name: ruleset for ruleset in frozen if ruleset.sport == sport.key}
        names = dict.fromkeys([sport.default_ruleset, *own, *reversed(sport.shipped_rulesets)])
        found += [Offer(sport, name, own.get(name)) for name in names]
    return found


def offer_named(sport_key: str, name: str) -> Offer:
    sport = sport_named(sport_key)
    own = {offer.name: offer for offer in offers() if offer.sport is sport}
    if name not in own:
        raise Refused(f"{sport.name} has no ruleset {quoted(name)}; {suggestion(name, own)}")
    return own[name]


@cache
def _ancestors(sport_key: str, name: str) -> frozenset[str]:
    parent = sport_named(sport_key).shipped_revision(name).parent
    return _ancestors(sport_key, parent) | {parent} if parent else frozenset()

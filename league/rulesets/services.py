from collections.abc import Iterator

from engine.errors import Refused
from engine.sport import Rules, Sport
from league.ledger.events import LedgerEvent
from league.ledger.log import THE_LEAGUE, Origin, commit
from league.rulesets.events import CatalogueItem, RulesetFrozen
from league.rulesets.models import Ruleset


def freeze_ruleset(sport: Sport, rules: Rules, *, origin: Origin = THE_LEAGUE) -> Ruleset:
    """Freezing the same rules again returns what is there. A name never comes to mean other numbers."""
    namesake = Ruleset.objects.filter(sport=sport.key, name=rules.name)

    def decide() -> Iterator[LedgerEvent]:
        digests = list(namesake.values_list("digest", flat=True))
        if rules.digest in digests:
            return
        is_shipped = rules.name in sport.shipped_rulesets
        if digests or (is_shipped and sport.shipped_rules(rules.name).digest != rules.digest):
            raise Refused(f"the ruleset {rules.name!r} is frozen with other values; give this one a new name")
        yield RulesetFrozen(
            ruleset_id=Ruleset.next_id(),
            sport=sport.key,
            name=rules.name,
            document=rules.document,
            components=tuple(
                CatalogueItem(slot=item.slot, name=item.name, definition=item.definition)
                for item in rules.components()
            ),
        )

    entries = commit("freeze_ruleset", decide, origin)
    return Ruleset.objects.get(entry=entries[0]) if entries else namesake.get()

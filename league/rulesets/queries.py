from engine.balance.report import Report
from engine.registry import sport_named
from engine.sport import Rules, Sport
from league.rulesets.evidence import unpack
from league.rulesets.models import Evidence, Ruleset

# Rulesets are few and never change, and parsing one costs more than some matches do.
_PARSED: dict[tuple[str, str], Rules] = {}


def rules_of(ruleset_id: int) -> Rules:
    ruleset = Ruleset.objects.filter(pk=ruleset_id)
    sport, digest = ruleset.values_list("sport", "digest").get()
    if (sport, digest) not in _PARSED:
        rules = sport_named(sport).rules(ruleset.get().document)
        if rules.digest != digest:
            raise ValueError(f"ruleset {ruleset_id} no longer has the digest that it was frozen with")
        _PARSED[sport, digest] = rules
    return _PARSED[sport, digest]


def rules_under(sport: Sport, ruleset_id: int | None) -> Rules:
    """With no ID, the sport's default."""
    return rules_of(ruleset_id) if ruleset_id else sport.shipped_rules(sport.default_ruleset)


def evidence_of(ruleset_id: int) -> Report | None:
    """The report that it was frozen on, or None if there is no such ruleset."""
    stored = Evidence.objects.filter(pk=ruleset_id).first()
    return unpack(bytes(stored.report)) if stored else None

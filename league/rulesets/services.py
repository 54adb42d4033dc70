"""Freezing. No ruleset is frozen without a balance report on its very hash."""

from collections.abc import Callable, Iterator
from typing import NamedTuple

from engine.errors import Refused
from engine.spelling import quoted
from engine.sport import Rules, Sport
from league.ledger.events import LedgerEvent
from league.ledger.log import THE_LEAGUE, Origin, commit
from league.ledger.names import clean_text, name_key
from league.ledger.refusals import FieldChecks
from league.rulesets.events import CatalogueItem, RulesetFrozen
from league.rulesets.evidence import summarise
from league.rulesets.models import Evidence, Ruleset

MAX_REASON_LENGTH = 2000


class Case(NamedTuple):
    """The case for a ruleset. `despite` is why it should be frozen although its report raises a flag."""

    parent: Ruleset | None
    why: str
    despite: str
    packed_report: bytes


def freeze_ruleset(sport: Sport, rules: Rules, *, origin: Origin = THE_LEAGUE) -> Ruleset:
    """Freezes shipped rules on their own evidence, after their ancestors, or returns what is there."""
    if rules.name not in sport.shipped_rulesets or sport.shipped_rules(rules.name).digest != rules.digest:
        raise Refused(f"the ruleset {quoted(rules.name)} is not a shipped one, so it needs a balance report")
    return _freeze(sport, rules, lambda: _shipped_freezing(sport, rules.name), origin)


def freeze_on_evidence(sport: Sport, rules: Rules, case: Case, *, origin: Origin = THE_LEAGUE) -> Ruleset:
    """The same rules again return what is there."""

    def decide() -> Iterator[LedgerEvent]:
        if not _frozen(sport, rules):
            check_name_is_free(sport, rules.name)
            yield from _freezing(sport, rules, case)

    return _freeze(sport, rules, decide, origin)


def check_name_is_free(sport: Sport, name: str) -> None:
    """A name never comes to mean other numbers."""
    frozen = Ruleset.objects.filter(sport=sport.key).values_list("name", flat=True)
    if not name_key(name):
        raise Refused("name must not be empty")
    if name_key(name) in map(name_key, [*frozen, *sport.shipped_rulesets]):
        raise Refused(f"name {quoted(name)} belongs to a frozen or shipped ruleset; give this one a new name")


def _freeze(
    sport: Sport, rules: Rules, decide: Callable[[], Iterator[LedgerEvent]], origin: Origin
) -> Ruleset:
    entries = commit("freeze_ruleset", decide, origin)
    if entries:
        return Ruleset.objects.get(entry=entries[-1])
    return Ruleset.objects.get(sport=sport.key, name=rules.name)


def _frozen(sport: Sport, rules: Rules) -> bool:
    return Ruleset.objects.filter(sport=sport.key, digest=rules.digest).exists()


def _shipped_freezing(sport: Sport, name: str) -> Iterator[LedgerEvent]:
    rules, named = sport.shipped_rules(name), Ruleset.objects.filter(sport=sport.key).only("id")
    if _frozen(sport, rules):
        return
    # A later release may ship a name that this league has already used.
    if named.filter(name=name).exists():
        raise Refused(f"this league has a ruleset {quoted(name)} of its own, with other values")
    revision, parent = sport.shipped_revision(name), None
    if revision.parent:
        yield from _shipped_freezing(sport, revision.parent)
        parent = named.get(name=revision.parent)
    yield from _freezing(sport, rules, Case(parent, revision.why, revision.despite, revision.packed_report))


def _freezing(sport: Sport, rules: Rules, case: Case) -> Iterator[LedgerEvent]:
    summary, checks = summarise(case.packed_report), FieldChecks()
    if summary.ruleset_hash != rules.digest:
        raise Refused(f"the report is on other rules than {quoted(rules.name)}; run the suite again")
    with checks.of("why"):
        why = clean_text("the reason", case.why, limit=MAX_REASON_LENGTH)
        checks.require("why", name_key(why), "say why the rules change")
    with checks.of("despite"):
        despite = clean_text("the reason", case.despite, limit=MAX_REASON_LENGTH) if summary.flags else ""
        is_excused = name_key(despite) or not summary.flags
        checks.require("despite", is_excused, "the report raises a flag, so freezing needs a written reason")
    checks.finish()
    ruleset_id = Ruleset.next_id()
    yield RulesetFrozen(
        ruleset_id=ruleset_id,
        sport=sport.key,
        name=rules.name,
        parent_id=case.parent.id if case.parent else None,
        why=why,
        despite=despite,
        report=summary,
        document=rules.document,
        components=tuple(
            CatalogueItem(slot=item.slot, name=item.name, definition=item.definition)
            for item in rules.components()
        ),
    )
    Evidence.objects.create(ruleset_id=ruleset_id, report=case.packed_report)

"""Starting, saving and deleting drafts."""

from collections.abc import Iterator
from contextlib import contextmanager, suppress
from itertools import count

from django.db.models import QuerySet
from django.utils import timezone

from engine.errors import Refused, Rejected
from engine.registry import sport_named
from engine.shapes import MAX_NAME_CHARACTERS
from engine.spelling import quoted
from engine.sport import Rules, Sport
from league.desk.models import RulesetDraft
from league.lab.runs import runs_of
from league.ledger.log import Origin, ledger_locked
from league.ledger.refusals import Conflict, FieldChecks
from league.rulesets.differences import Change, changes_between
from league.rulesets.offers import Offer, offer_named
from league.rulesets.services import check_name_is_free

MOST_DRAFTS = 100


def open_drafts() -> QuerySet[RulesetDraft]:
    """The last saved first."""
    return RulesetDraft.objects.filter(frozen_as=None).order_by("-saved_at", "-pk")


def parent_of(draft: RulesetDraft) -> Offer:
    return offer_named(draft.sport, draft.parent)


def changes_from_parent(draft: RulesetDraft, rules: Rules | None = None) -> list[Change]:
    """Of `rules`, if they are to stand in for the draft's."""
    parent = parent_of(draft)
    return changes_between(parent.sport, parent.rules.document, rules.document if rules else draft.document)


def draft_rules(sport: Sport, value: object) -> Rules:
    """Refuses with every reason why a draft cannot hold `value`."""
    problems: list[str] = []
    try:
        rules = sport.rules(value)
    except Rejected as rejection:
        problems += rejection.problems
        name = value.get("name") if isinstance(value, dict) else None
    else:
        name = rules.name
    try:
        if name and isinstance(name, str):
            check_name_is_free(sport, name)
    except Refused as refusal:
        problems[:0] = refusal.problems
    if problems:
        raise Refused(*problems)
    return rules


def start_draft(parent: Offer, origin: Origin, *, name: str = "", rules: Rules | None = None) -> RulesetDraft:
    """A copy of `rules`, or else of the parent. With no `name` it takes theirs, numbered if that is taken."""
    sport, rules, checks = parent.sport, rules or parent.rules, FieldChecks()
    command_key = f"{origin.actor}:{origin.key}" if origin.key else ""
    with ledger_locked():
        if command_key and (repeated := RulesetDraft.objects.filter(command_key=command_key).first()):
            return repeated
        if open_drafts().count() >= MOST_DRAFTS:
            raise Refused(f"there are {MOST_DRAFTS} drafts already; delete one first")
        with checks.of("name"):
            rules = draft_rules(sport, rules.document | {"name": name or _free_name(sport, rules.name)})
        checks.finish()
        draft = RulesetDraft(sport=sport.key, parent=parent.name, command_key=command_key)
        return _store(draft, rules)


def save_draft(draft: RulesetDraft, value: object, *, revision: int) -> RulesetDraft:
    """`revision` is the one that the edit started from. Saving what is there already changes nothing."""
    with editing(draft) as draft:
        rules = draft_rules(sport_named(draft.sport), value)
        if rules.digest == draft.digest:
            return draft
        if revision != draft.revision:
            raise Conflict("someone else has saved this draft since you opened it")
        if draft.digest not in draft.earlier_digests and runs_of(draft.sport, draft.digest).exists():
            draft.earlier_digests.append(draft.digest)
        draft.revision += 1
        return _store(draft, rules)


def stand_in(pk: int, parent: Offer) -> RulesetDraft:
    """For a deleted draft, so that whoever was editing it keeps what they typed. It is never stored."""
    values = {"name": "Deleted draft", "document": parent.rules.document}
    return RulesetDraft(pk=pk, sport=parent.sport.key, parent=parent.name, revision=0, **values)


def delete_draft(draft: RulesetDraft) -> None:
    with editing(draft) as draft:
        draft.delete()


@contextmanager
def editing(draft: RulesetDraft) -> Iterator[RulesetDraft]:
    """Gives the draft as it now is. The ledger's lock keeps an edit from slipping in beside a freeze."""
    with ledger_locked():
        current = RulesetDraft.objects.filter(pk=draft.pk).first()
        if current is None:
            raise Conflict("someone else has deleted this draft")
        if current.frozen_as_id:
            raise Conflict(f"this draft has been frozen as {quoted(current.name)}; copy that to a new draft")
        yield current


def _store(draft: RulesetDraft, rules: Rules) -> RulesetDraft:
    draft.name, draft.digest, draft.document = rules.name, rules.digest, rules.document
    draft.saved_at = timezone.now()
    draft.save()
    return draft


def _free_name(sport: Sport, wanted: str) -> str:
    drafted = set(open_drafts().filter(sport=sport.key).values_list("name", flat=True))
    name, numbers = wanted, count(2)
    while True:
        with suppress(Refused):
            check_name_is_free(sport, name)
            if name not in drafted:
                return name
        name = f"{wanted[: MAX_NAME_CHARACTERS - 8]} {next(numbers)}"

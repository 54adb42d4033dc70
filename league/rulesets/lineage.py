"""The frozen rulesets as a change log."""

from django.db.models import QuerySet

from engine.registry import sport_named
from league.rulesets.differences import Change, changes_between
from league.rulesets.models import Ruleset


def lineage() -> QuerySet[Ruleset]:
    """The latest first, each with its parent and its entry."""
    return Ruleset.objects.select_related("parent", "entry").defer("entry__body").order_by("-id")


def changes_in(ruleset: Ruleset) -> list[Change]:
    if ruleset.parent is None:
        return []
    return changes_between(sport_named(ruleset.sport), ruleset.parent.document, ruleset.document)

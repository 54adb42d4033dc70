"""A robot's public builds in words, and what each changed from the one before."""

from typing import Any, NamedTuple

from engine.sport import Rules
from league.history.models import FieldedBuild
from league.rulesets.queries import rules_of


class Change(NamedTuple):
    slot: str
    before: str | None
    after: str | None


class Described(NamedTuple):
    version: FieldedBuild
    rules: Rules
    parts: dict[str, str]
    changes: list[Change]

    @property
    def portrait(self) -> dict[str, Any]:
        return self.rules.display.portrait(self.version.build.document)

    @property
    def figures(self) -> dict[str, Any]:
        return self.rules.appraise_build(self.version.build.document).figures


def described(versions: list[Any]) -> list[Described]:
    """Each under the rules that it last played by. `previous` is known only for rows of `builds_of`."""
    rulesets = {pk: rules_of(pk) for pk in {each.last_match.ruleset_id for each in versions}}
    found = []
    for version in versions:
        rules = rulesets[version.last_match.ruleset_id]
        display = rules.display
        parts = display.parts(version.build.document)
        before = display.parts(previous) if (previous := getattr(version, "previous", None)) else parts
        changes = [
            Change(slot, before.get(slot), parts.get(slot))
            for slot in before | parts
            if before.get(slot) != parts.get(slot)
        ]
        found.append(Described(version, rules, parts, changes))
    return found

"""One reading of a sentence, as clauses that each have roles."""

from collections.abc import Iterable, Iterator
from dataclasses import dataclass, field
from typing import Any

from narrative.checker.matching import FLOATED, Roles
from narrative.checker.numbers import NONE

MATCH_PICKERS = ("week", "stage", "meeting")
SCOPE = frozenset(("rounds", "span", "until", *MATCH_PICKERS, "table_week", "before"))
SUBJECT = ("subject", "each", "together")
COUNTING = ("amount", "rank", "compare")
RECEIVING = ("received", "taken")


class Misread(Exception):
    """This way of reading the sentence makes no sense. Another may."""


def require(makes_sense: object) -> None:
    if not makes_sense:
        raise Misread


@dataclass
class Clause:
    link: str
    roles: dict[str, Any] = field(default_factory=dict)
    # `earlier`, `later` or `same`: when it happened, against the clause before.
    sequence: str = ""

    @property
    def act(self) -> str:
        return str(self.roles.get("act", ""))

    @property
    def scope(self) -> dict[str, Any]:
        return {role: value for role, value in self.roles.items() if role in SCOPE}

    @property
    def is_negative(self) -> bool:
        subject = self.roles.get("subject")
        return "not" in self.roles or (subject is not None and subject.count == NONE)

    @property
    def is_passive(self) -> bool:
        return self.has("passive") or self.get("flow") in RECEIVING

    def get(self, role: str, default: Any = None) -> Any:
        return self.roles.get(role, default)

    def has(self, *roles: str) -> bool:
        """Any of them."""
        return any(role in self.roles for role in roles)

    def has_the_subject_of(self, other: "Clause") -> bool:
        return self.roles.get("subject") == other.roles.get("subject")

    def borrow(self, other: "Clause", roles: Iterable[str]) -> None:
        self.roles = {role: other.roles[role] for role in roles if role in other.roles} | self.roles


def clauses_of(roles: Roles) -> list[Clause]:
    clauses: list[Clause] = []
    for role, value in _flattened(roles):
        if role == "link":
            clauses.append(Clause(str(value)))
        elif not clauses:
            raise Misread
        elif role == "sequence":
            clauses[-1].sequence = str(value)
        elif role in clauses[-1].roles and (role == "not" or clauses[-1].roles[role] != value):
            raise Misread
        else:
            clauses[-1].roles[role] = value
    return clauses


def _flattened(roles: Roles) -> Iterator[tuple[str, Any]]:
    for role, value in roles:
        yield from value.roles if role == FLOATED else [(role, value)]  # type: ignore[attr-defined]

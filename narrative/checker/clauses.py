"""Turns one reading of a sentence into clauses, and gives each what it leaves unsaid."""

from collections.abc import Iterable
from dataclasses import dataclass, field
from itertools import pairwise
from typing import Any

from narrative.checker.numbers import NONE, SOME
from narrative.checker.patterns import Roles
from narrative.checker.references import Rounds, Who

_SCOPE = frozenset(("rounds", "span", "until", "week", "stage", "meeting", "table_week", "before"))
_OF_THE_SUBJECT = ("subject", "each", "together")
# What a clause with a gap borrows from the one before it.
_BORROWED = (
    "act",
    "noun",
    "flow",
    "counted",
    "outcome",
    "state",
    "kind",
    "passive",
    "other",
    "weapon",
    "cause",
    "part",
)
_COUNTING = ("amount", "rank", "compare")
_RECEIVING = ("received", "taken")


class Misread(Exception):
    """This way of reading the sentence makes no sense. Another may."""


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
        return {role: value for role, value in self.roles.items() if role in _SCOPE}

    @property
    def is_negative(self) -> bool:
        subject = self.roles.get("subject")
        return "not" in self.roles or (subject is not None and subject.count == NONE)

    def borrow(self, other: "Clause", roles: Iterable[str]) -> None:
        self.roles = {role: other.roles[role] for role in roles if role in other.roles} | self.roles


@dataclass
class Sentence:
    clauses: list[Clause]
    # The roles of whoever is quoted.
    speaker: dict[str, Any] | None


def sentence_of(roles: Roles) -> Sentence:
    statements: list[list[Clause]] = [[]]
    speaker = None
    for clause in _split(roles):
        if clause.link == "speaker":
            speaker = clause.roles
        elif clause.link == "stop":
            statements.append([])
        else:
            statements[-1].append(clause)
    return Sentence([clause for statement in statements for clause in _completed(statement)], speaker)


def _split(roles: Roles) -> list[Clause]:
    clauses: list[Clause] = []
    for role, value in roles:
        if role == "link":
            clauses.append(Clause(str(value)))
        elif role == "sequence":
            clauses[-1].sequence = str(value)
        elif role in clauses[-1].roles and (role == "not" or clauses[-1].roles[role] != value):
            raise Misread
        else:
            clauses[-1].roles[role] = value
    return clauses


def _completed(clauses: list[Clause]) -> list[Clause]:
    front = clauses.pop(0) if clauses[0].link == "front" else Clause("front")
    _give_subjects(clauses)
    for earlier, clause in pairwise(clauses):
        _fill_gaps(earlier, clause)
    for clause in clauses:
        clause.roles.pop("bare", None)
        if clause.act in _COUNTING and "noun" not in clause.roles:
            raise Misread
        if "elliptical" in clause.roles or (clause.act == "amount" and "flow" not in clause.roles):
            clause.roles.pop("elliptical", None)
            clause.roles.setdefault("flow", "made")
    for earlier, clause in pairwise(clauses):
        if _passes_forward(earlier, clause):
            _share_scope(earlier, clause)
    for earlier, clause in reversed(list(pairwise(clauses))):
        if _passes_back(earlier, clause):
            _share_scope(clause, earlier)
    for index, clause in enumerate(clauses):
        # What stands at the front always binds the first clause, and the others unless they have their own.
        if index == 0 and any(clause.roles.get(role, value) != value for role, value in front.roles.items()):
            raise Misread
        if index == 0 or not clause.scope.keys() & {"rounds", "span", "until"}:
            clause.borrow(front, front.roles)
    return clauses


def _give_subjects(clauses: list[Clause]) -> None:
    first = clauses[0]
    if "subject" not in first.roles and "impersonal" not in first.roles:
        # "Despite losing round one, the Owls won."
        first.borrow(
            next((clause for clause in clauses if "subject" in clause.roles), first), _OF_THE_SUBJECT
        )
    main = first
    for earlier, clause in pairwise(clauses):
        if clause.link == "whom":
            if "other" not in earlier.roles:
                raise Misread
            clause.roles["subject"] = earlier.roles["other"]
        elif "subject" not in clause.roles and "impersonal" not in clause.roles:
            resumes = (
                earlier.link == "whom" and clause.link != "tied" and main.roles.get("subject") is not None
            )
            clause.borrow(main if resumes else earlier, _OF_THE_SUBJECT)
        if clause.link != "whom":
            main = clause


def _fill_gaps(earlier: Clause, clause: Clause) -> None:
    # "Bolt scored 9 zone points and Nut scored 5", or "managed 5".
    repeats_the_verb = (
        "bare" in clause.roles
        and earlier.roles.get("flow") == "scored"
        and clause.roles.get("number") != SOME
    )
    if (
        earlier.act in _COUNTING
        and clause.act in _COUNTING
        and ("noun" not in clause.roles or repeats_the_verb)
    ):
        clause.roles.pop("noun", None)
        clause.borrow(earlier, ("noun", "counted", "zone"))
        if clause.roles.get("flow") == "made" and "flow" in earlier.roles:
            clause.roles["flow"] = earlier.roles["flow"]
    if clause.link == "or":
        if not earlier.is_negative or "not" in clause.roles:
            raise Misread
        clause.borrow(earlier, ["not"])
    elif "elliptical" in clause.roles and earlier.roles.get("flow") in _RECEIVING:
        clause.borrow(earlier, ["flow"])
    elif clause.link in ("gap", "part", "same"):
        if earlier.is_negative or not _runs_parallel(earlier, clause):
            raise Misread
        if "noun" in clause.roles and earlier.roles.get("flow") not in _RECEIVING:
            clause.roles["flow"] = "made"
        clause.borrow(earlier, ("noun", "flow", "counted") if clause.link == "same" else _BORROWED)
        if _changes_subject(earlier, clause) and clause.act != "incident":
            clause.roles.pop("other", None)
        if "count" in clause.roles and clause.act == "amount":
            clause.roles["number"] = clause.roles.pop("count")
        # A narrower total stays narrow: "20 in the north zone and Nut 10".
        clause.borrow(earlier, ["zone"])


def _runs_parallel(earlier: Clause, clause: Clause) -> bool:
    if clause.link != "gap":
        return earlier.act == "amount" and "number" in earlier.roles
    said = set(clause.roles) - {"subject", "noun", "each", "together", "when"} - _SCOPE
    if earlier.act == "amount":
        said = {"number" if role == "count" else role for role in said}
    adds_a_scope = bool(clause.scope or "when" in clause.roles) and not (
        earlier.scope or "when" in earlier.roles
    )
    if adds_a_scope and not (_changes_subject(earlier, clause) and earlier.act == "amount"):
        return False
    return said <= earlier.roles.keys() and earlier.act not in ("rank", "compare")


def _changes_subject(earlier: Clause, clause: Clause) -> bool:
    subjects: tuple[Who | None, ...] = (earlier.roles.get("subject"), clause.roles.get("subject"))
    return subjects[0] != subjects[1]


def _passes_forward(earlier: Clause, clause: Clause) -> bool:
    if clause.link in ("gap", "part", "same"):
        return True
    if clause.act in ("result", "scoreline"):
        return False
    alike = earlier.act in _COUNTING and clause.act in _COUNTING
    return clause.link in ("tied", "both") or alike or _in_sequence(earlier, clause)


def _passes_back(earlier: Clause, clause: Clause) -> bool:
    """In "landed five hits and scored nine points in round two", both are of round two."""
    if (
        earlier.act in ("result", "scoreline")
        or "rounds" not in clause.roles
        or clause.link in ("part", "same")
    ):
        return False
    repeats = not _changes_subject(earlier, clause) and earlier.roles.get("noun") == clause.roles.get("noun")
    in_a_list = earlier.act == clause.act == "amount" and not repeats and clause.link != "free"
    return clause.link == "both" or in_a_list or _in_sequence(earlier, clause)


def _in_sequence(earlier: Clause, clause: Clause) -> bool:
    return bool(clause.sequence) and earlier.act == clause.act == "incident"


def _share_scope(giver: Clause, taker: Clause) -> None:
    rounds: Rounds | None = giver.roles.get("rounds")
    # "Won two rounds, scoring 90 points" does not say that they scored 90 in each.
    counted = rounds is not None and (rounds.each or rounds.count is not None)
    borrows_all = taker.link in ("gap", "same") or giver.act == taker.act == "amount"
    if not taker.scope and (not counted or borrows_all):
        taker.borrow(giver, _SCOPE)

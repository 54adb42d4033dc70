"""A whole sentence in one reading, with all that it left unsaid filled in."""

from typing import Any, NamedTuple

from narrative.checker.clauses import Clause, clauses_of, require
from narrative.checker.ellipsis.gaps import fill_gaps
from narrative.checker.ellipsis.scopes import share_scopes
from narrative.checker.ellipsis.subjects import give_subjects
from narrative.checker.matching import Roles


class Sentence(NamedTuple):
    clauses: list[Clause]
    # The roles of whoever is quoted.
    speaker: dict[str, Any] | None


def sentence_of(roles: Roles, details: frozenset[str]) -> Sentence:
    """Raises `Misread`. A quotation may hold several statements."""
    statements: list[list[Clause]] = [[]]
    speaker = None
    for clause in clauses_of(roles):
        if clause.link == "speaker":
            speaker = clause.roles
        elif clause.link == "stop":
            statements.append([])
        else:
            statements[-1].append(clause)
    for clauses in statements:
        front = clauses.pop(0) if clauses[0].link == "front" else Clause("front")
        require(clauses[0].link != "front")
        if clauses[0].sequence == "later":
            # "Went on to win" may follow on from an earlier sentence.
            clauses[0].sequence = ""
        for clause in clauses if len(clauses) > 1 else ():
            if clause.act == "lead":
                clause.roles["among_others"] = "yes"
        give_subjects(clauses)
        fill_gaps(clauses, details)
        share_scopes(front, clauses)
    return Sentence([clause for clauses in statements for clause in clauses], speaker)

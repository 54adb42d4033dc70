"""Clauses that point back at a deed: "did so", "got the credit", "was the victim"."""

from narrative.checker.clauses import SCOPE, SUBJECT, Clause, require
from narrative.checker.numbers import NONE, SOME


def resolve_echoes(earlier: Clause, clause: Clause) -> None:
    if voice := clause.roles.pop("echo", None):
        require(voice != "active" or not earlier.is_passive)
        _echo(earlier, clause)
    elif clause.roles.pop("recast", None):
        _recast(earlier, clause)
    elif clause.link == "tied" and _is_the_same_incident(earlier, clause):
        clause.sequence = "same"


def _echo(earlier: Clause, clause: Clause) -> None:
    """As in "but did so in round two", or "and Nut did not"."""
    require(earlier.act in ("amount", "incident", "result"))
    require(not earlier.has("order", "when") or clause.has("closing") or clause.link == "echo")
    if clause.roles.pop("swapped", None):
        require(clause.get("subject") == earlier.get("other"))
        clause.roles["other"] = earlier.get("subject")
    else:
        require(not clause.has_the_subject_of(earlier) or clause.has(*SCOPE, "only", "closing", "count"))
    clause.borrow(earlier, earlier.roles.keys() - SCOPE - {"not", "only", "among", *SUBJECT})
    if clause.has("closing"):
        clause.roles.pop("count", None)
        clause.sequence = "same"
    if clause.has("not", "only"):
        # "Twice, while Nut never did" denies that it happened at all.
        if not clause.get("number", SOME).bound:
            clause.roles["number"] = SOME
        if clause.get("count") != NONE:
            clause.roles.pop("count", None)
    clause.link = "echo"


def _recast(earlier: Clause, clause: Clause) -> None:
    """As in "with Bolt getting the credit". The other party is the one just spoken of."""
    total = earlier.get("count") or earlier.get("number") or earlier.get("whole")
    is_counted = total is not None and not total.bound
    require(earlier.act == "incident" or (earlier.act == "amount" and is_counted))
    require(not earlier.is_negative and not clause.has("other"))
    # Revenge is the same two the other way round, at an earlier time.
    is_revenge = clause.sequence == "earlier"
    changes_voice = earlier.is_passive != clause.has("passive")
    clause.roles["other"] = earlier.get("subject" if changes_voice and not is_revenge else "other")
    require(clause.get("other"))
    if is_counted:
        clause.roles.pop("every_time", None)
        clause.roles["count"] = total
    elif earlier.get("kind") == clause.get("kind") and not (
        clause.sequence or clause.is_negative or earlier.has("rounds")
    ):
        clause.sequence = "same"
    if not is_revenge:
        clause.link = "echo"


def _is_the_same_incident(earlier: Clause, clause: Clause) -> bool:
    """As in "was the first to fall, stopped by Bolt", which tells of one disable."""
    singles_one_out = earlier.has("order", "closing", "when") or clause.has("order", "closing")
    alike = earlier.act == clause.act == "incident" and earlier.get("kind") == clause.get("kind")
    stands_apart = clause.sequence or clause.is_negative or (earlier.scope and clause.scope)
    return singles_one_out and alike and not stands_apart

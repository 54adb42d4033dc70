"""Clauses that have no verb, and take that of the clause before."""

from collections.abc import Callable

from narrative.checker.clauses import COUNTING, RECEIVING, SCOPE, SUBJECT, Clause, require
from narrative.checker.numbers import NONE, SOME

_MEASURE = frozenset(("noun", "flow", "counted"))
_RANKING = frozenset(("most", "among", "joint", "than"))
_VERB = _MEASURE | {
    "act",
    "outcome",
    "state",
    "kind",
    "passive",
    "other",
    "teams_only",
    "only_robots",
    "victim",
}


def _gap(earlier: Clause, clause: Clause) -> None:
    """As in "Bolt landed 12 hits and Nut nine". It may change only what the clause before had said."""
    if earlier.act == "amount" and clause.has("count"):
        clause.roles["number"] = clause.roles.pop("count")
    again = clause.roles.pop("again", None)
    if again and earlier.act == "amount":
        clause.borrow(earlier, ["number"])
    _require_parallel(earlier, clause, again=bool(again))
    if clause.has("noun") and earlier.get("flow") not in RECEIVING:
        clause.roles["flow"] = "made"
    if earlier.get("count") == NONE:
        clause.borrow(earlier, ["count"])
    clause.borrow(earlier, _VERB | _RANKING)
    if clause.sequence == "later" and earlier.roles.pop("closing", None):
        # In "ended the round by disabling Nut and then Cog", it was Cog's fall that ended it.
        clause.roles["closing"] = "yes"
    if clause.has("not") and clause.act == "amount":
        clause.roles["number"] = SOME
    if clause.act == "result" and not clause.has_the_subject_of(earlier):
        clause.roles.pop("other", None)


def _require_parallel(earlier: Clause, clause: Clause, *, again: bool) -> None:
    said = clause.roles.keys() - {"not", "listed", "noun", "counted", "when", *SUBJECT} - SCOPE
    if earlier.act == "result":
        said -= {"score", "margin"}
    elif clause.roles.keys() <= {"rounds", *SUBJECT}:
        require(again or earlier.get("count") == NONE)
    require(said <= earlier.roles.keys())
    # In "disabled Nut and Cog in round two" the round covers both, so that is a list and no gap.
    if clause.has(*SCOPE, "when") and not earlier.has(*SCOPE, "when"):
        changes_hands = earlier.act == "amount" and not clause.has_the_subject_of(earlier)
        require(clause.sequence or clause.has("not") or earlier.act == "rank" or changes_hands)
    if earlier.act in ("rank", "compare"):
        require(clause.has("noun", "not") and not (clause.has("noun") and clause.has("number")))
    require(earlier.act in COUNTING or not clause.has("noun"))


def _part(earlier: Clause, clause: Clause) -> None:
    """As in "90 points, 70 of them in round three"."""
    total = earlier.get("count" if earlier.act == "incident" else "number")
    has_a_total = earlier.act in ("amount", "rank", "incident") and total not in (None, SOME)
    require(has_a_total or (earlier.act in COUNTING and clause.has("entirely")))
    if earlier.act != "incident":
        clause.roles["act"] = "amount"
        if clause.has("count"):
            clause.roles["number"] = clause.roles.pop("count")
    _require_the_same_noun(earlier, clause)
    clause.borrow(earlier, _VERB - {"other"} if earlier.act == "compare" else _VERB)


def _namely(earlier: Clause, clause: Clause) -> None:
    """As in "twice, both times by Bolt". All that were counted must fit."""
    total = earlier.get("number") or earlier.get("count")
    require(earlier.act in ("amount", "rank", "incident") and total and not total.bound)
    require(clause.roles.pop("count", total) == total)
    _require_the_same_noun(earlier, clause)
    if earlier.act == "rank":
        clause.roles["act"] = "amount"
    clause.roles.pop("each", None)
    clause.borrow(earlier, _VERB | {"number", "count"})


def _require_the_same_noun(earlier: Clause, clause: Clause) -> None:
    """Only points have a source, such as zones."""
    require(earlier.get("noun") in ("points", clause.get("noun", earlier.get("noun"))))


def _same(earlier: Clause, clause: Clause) -> None:
    """As in "40 hits, the most of any robot"."""
    require(earlier.act == "rank" or (earlier.act in COUNTING and earlier.get("number") not in (None, SOME)))
    require(clause.get("noun") in (None, earlier.get("noun")) and not earlier.has("other"))
    clause.borrow(earlier, _MEASURE)


def _same_again(earlier: Clause, clause: Clause) -> None:
    """As in "more than Bolt but fewer than Nut"."""
    require(earlier.act in ("compare", "rank"))
    clause.borrow(earlier, _MEASURE)


def _figure(earlier: Clause, clause: Clause) -> None:
    """As in "more than anyone, 980 in all". In "no one more than Bolt, with 360", it is Bolt's."""
    require(earlier.act == "compare" and not earlier.has("score", "margin", "other_rounds"))
    clause.roles["subject"] = earlier.get("other" if earlier.is_negative else "subject")
    clause.borrow(earlier, _MEASURE)


# By the clause's link.
REMNANTS: dict[str, Callable[[Clause, Clause], None]] = {
    "gap": _gap,
    "part": _part,
    "namely": _namely,
    "same": _same,
    "same_again": _same_again,
    "figure": _figure,
}

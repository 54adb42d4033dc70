"""Fills each clause's gaps from the one before it, and refuses a clause that is still not whole."""

from itertools import pairwise

from narrative.checker.clauses import COUNTING, RECEIVING, Clause, require
from narrative.checker.ellipsis.echoes import resolve_echoes
from narrative.checker.ellipsis.remnants import REMNANTS
from narrative.checker.numbers import SOME


def fill_gaps(clauses: list[Clause], details: frozenset[str]) -> None:
    """`details` are the sport's own ways of narrowing a claim, such as by zone."""
    for earlier, clause in pairwise(clauses):
        resolve_echoes(earlier, clause)
        _carry_the_noun(earlier, clause, details)
        if clause.link == "or":
            require(earlier.is_negative and not clause.has("not"))
            clause.borrow(earlier, ["not"])
        if clause.has("elliptical"):
            _supply_the_verb(earlier, clause)
        elif clause.link in REMNANTS:
            require(not earlier.is_negative or clause.link == "figure")
            REMNANTS[clause.link](earlier, clause)
            clause.borrow(earlier, details)
        if clause.act == "compare":
            _supply_the_standard(earlier, clause)
        elif (
            clause.act == "result"
            and clause.has_the_subject_of(earlier)
            and not clause.has("other", "rounds")
        ):
            # In "Bolt scored 90 and still lost", it was Bolt's team that lost.
            clause.roles["for_its_team"] = "yes"
    for clause in clauses:
        _finish(clause)


def _carry_the_noun(earlier: Clause, clause: Clause, details: frozenset[str]) -> None:
    """As in "Bolt scored 9 zone points and Nut scored 5", or "managed 5", or "5 there"."""
    if earlier.act not in COUNTING or clause.act not in COUNTING or not earlier.has("noun"):
        return
    there = clause.roles.pop("there", None)
    require(not there or clause.get("noun", "points") == "points")
    scored_again = clause.act == "amount" and clause.has("bare") and earlier.get("flow") == "scored"
    if there or (scored_again and clause.get("number") != SOME) or not clause.has("noun"):
        # In "hit more often but scored less", what was scored is points.
        require(clause.get("flow") != "scored" or earlier.get("flow") == "scored")
        clause.roles.pop("noun", None)
        clause.borrow(earlier, ("noun", "counted", *details))
        if clause.get("flow") == "made":
            clause.roles["flow"] = earlier.get("flow", "made")


def _supply_the_verb(earlier: Clause, clause: Clause) -> None:
    """For "with 40 hits"."""
    # "Connected with 70 attacks" is one claim, and not two.
    require(
        not (earlier.act == "amount" and earlier.get("number") == SOME) and clause.get("noun") != "rounds"
    )
    if earlier.act in ("incident", "result") and clause.get("number") == SOME:
        clause.roles["means"] = "yes"
    if earlier.act == "compare" and earlier.is_negative:
        clause.roles["subject"] = earlier.get("other")
    if earlier.get("flow") in RECEIVING:
        clause.borrow(earlier, ["flow"])


def _supply_the_standard(earlier: Clause, clause: Clause) -> None:
    """With no "than", a team is compared with its opponent, and a robot with the one just spoken of."""
    if clause.roles.pop("by_rounds", None):
        require(earlier.act == "result" and not earlier.is_negative and earlier.get("outcome") != "drew")
        clause.roles["than"] = "more" if earlier.get("outcome") == "won" else "less"
    if not clause.has_the_subject_of(earlier):
        spoken = earlier.get("other" if earlier.is_negative else "subject")
        if spoken and spoken.kind == "named" and spoken.bearers[0].kind == "robot":
            clause.roles.setdefault("other", spoken)
    elif earlier.act == "compare":
        if clause.link == "and":
            # As in "used more energy and took more damage than Bolt".
            earlier.borrow(clause, ["other"])
        clause.borrow(earlier, ["other"])


def _finish(clause: Clause) -> None:
    for passing_note in ("bare", "elliptical"):
        clause.roles.pop(passing_note, None)
    require(clause.act and not clause.has("echo", "recast", "there"))
    if clause.act in COUNTING:
        require(clause.has("noun"))
        clause.roles.setdefault("flow", "made")
    require(clause.act != "amount" or clause.has("number", "percentage", "entirely", "short_by"))

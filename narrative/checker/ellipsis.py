"""Gives a clause the subject, verb and noun that it leaves to its neighbour."""

from itertools import pairwise

from narrative.checker.clauses import COUNTING, SCOPE, Clause, Misread
from narrative.checker.numbers import SOME

_OF_THE_SUBJECT = ("subject", "each", "together")
# What a clause with a gap in it takes from the one before.
_THE_VERB = (
    "act", "noun", "flow", "counted", "outcome", "state", "kind", "passive", "other", "most", "among", "joint",
    "than", "teams_only", "only_robots", "victim",
)  # fmt: skip
_RECEIVING = ("received", "taken")


def give_subjects(clauses: list[Clause]) -> None:
    main = first = clauses[0]
    if _lacks_a_subject(first):
        # "Despite losing round one, the Owls won."
        first.borrow(
            next((clause for clause in clauses if "subject" in clause.roles), first), _OF_THE_SUBJECT
        )
    for earlier, clause in pairwise(clauses):
        if clause.link == "whom":
            last_named = (
                earlier.roles.get("other") or earlier.roles.get("versus") or earlier.roles.get("victim")
            )
            if last_named is None and "named_last" not in earlier.roles:
                raise Misread
            clause.roles["subject"] = last_named or earlier.roles["subject"]
            continue
        if _lacks_a_subject(clause):
            clause.borrow(
                main if earlier.link == "whom" and clause.link in ("and", "free") else earlier,
                _OF_THE_SUBJECT,
            )
        main = clause


def fill_gaps(clauses: list[Clause], details: frozenset[str]) -> None:
    """`details` are the sport's own ways of narrowing a claim, such as by zone."""
    for earlier, clause in pairwise(clauses):
        _carry_the_noun(earlier, clause, details)
        if clause.link == "or":
            if not earlier.is_negative or "not" in clause.roles:
                raise Misread
            clause.borrow(earlier, ["not"])
        if "elliptical" in clause.roles and earlier.act == "amount" and earlier.roles.get("number") == SOME:
            # "Connected with 70 attacks" is one claim, and not two.
            raise Misread
        if "elliptical" in clause.roles and earlier.roles.get("flow") in _RECEIVING:
            clause.borrow(earlier, ["flow"])
        elif clause.link in _FILLERS:
            if earlier.is_negative and clause.link != "echo":
                raise Misread
            _FILLERS[clause.link](earlier, clause)
            clause.borrow(earlier, details)
        if clause.act == "compare" and earlier.act == "compare" and clause.has_the_subject_of(earlier):
            clause.borrow(earlier, ["other"])
    for clause in clauses:
        _finish(clause)


def _lacks_a_subject(clause: Clause) -> bool:
    return "subject" not in clause.roles and "impersonal" not in clause.roles


def _carry_the_noun(earlier: Clause, clause: Clause, details: frozenset[str]) -> None:
    """As in "Bolt scored 9 zone points and Nut scored 5", or "managed 5", or "5 there"."""
    there = clause.roles.pop("there", None)
    if earlier.act not in COUNTING or clause.act not in COUNTING or "noun" not in earlier.roles:
        if there:
            raise Misread
        return
    echoes = (
        "bare" in clause.roles
        and earlier.roles.get("flow") == "scored"
        and clause.roles.get("number") != SOME
    )
    if there and clause.roles.get("noun", "points") != "points":
        raise Misread
    if there or (echoes and clause.act == "amount") or "noun" not in clause.roles:
        clause.roles.pop("noun", None)
        clause.borrow(earlier, ("noun", "counted", *details))
        if clause.roles.get("flow") == "made":
            clause.roles["flow"] = earlier.roles.get("flow", "made")


def _gap(earlier: Clause, clause: Clause) -> None:
    """It may change only what the clause before had said."""
    if earlier.act == "amount" and "count" in clause.roles:
        clause.roles["number"] = clause.roles.pop("count")
    said = set(clause.roles) - {"noun", "counted", "when", *_OF_THE_SUBJECT} - SCOPE
    adds_a_scope = bool(clause.scope or "when" in clause.roles) and not (
        earlier.scope or "when" in earlier.roles
    )
    shares_it = clause.sequence or (earlier.act == "amount" and not clause.has_the_subject_of(earlier))
    ranks = earlier.act in ("rank", "compare")
    if (
        not said <= earlier.roles.keys()
        or (adds_a_scope and not shares_it)
        or (ranks and "noun" not in clause.roles)
    ):
        raise Misread
    if "noun" in clause.roles and (earlier.act not in COUNTING or (ranks and "number" in clause.roles)):
        raise Misread
    if "noun" in clause.roles and earlier.roles.get("flow") not in _RECEIVING:
        clause.roles["flow"] = "made"
    clause.borrow(earlier, _THE_VERB)
    if not clause.has_the_subject_of(earlier) and clause.act == "result":
        clause.roles.pop("other", None)


def _part(earlier: Clause, clause: Clause) -> None:
    """ "90 points, 70 of them in round three"."""
    if earlier.act != "amount" or earlier.roles.get("number") in (None, SOME):
        raise Misread
    _refuse_another_noun(earlier, clause)
    clause.borrow(earlier, _THE_VERB)


def _namely(earlier: Clause, clause: Clause) -> None:
    """ "Twice, both times by Bolt": all that were counted must fit."""
    counts = [earlier.roles.get(role) for role in ("number", "count")]
    if earlier.act not in ("amount", "incident") or not any(count and not count.bound for count in counts):
        raise Misread
    _refuse_another_noun(earlier, clause)
    if clause.roles.get("count", counts[0] or counts[1]) not in counts:
        raise Misread
    clause.roles.pop("count", None)
    clause.borrow(earlier, (*_THE_VERB, "number", "count"))


def _refuse_another_noun(earlier: Clause, clause: Clause) -> None:
    """Only points have a source, such as zones."""
    if (
        clause.roles.get("noun", earlier.roles.get("noun")) != earlier.roles.get("noun")
        and earlier.roles.get("noun") != "points"
    ):
        raise Misread


def _same(earlier: Clause, clause: Clause) -> None:
    """ "40 hits, the most of any robot"."""
    if earlier.act not in ("amount", "rank") or earlier.roles.get("number") in (None, SOME):
        raise Misread
    noun = earlier.roles.get("noun")
    if clause.roles.get("noun", noun) != noun or "other" in earlier.roles:
        raise Misread
    clause.borrow(earlier, ("noun", "flow", "counted"))


def _echo(earlier: Clause, clause: Clause) -> None:
    """ "But did so in round two", "and Nut did not"."""
    if earlier.act not in ("amount", "incident", "result") or earlier.roles.keys() & {
        "only",
        "order",
        "when",
    }:
        raise Misread
    if clause.roles.pop("swapped", None):
        if clause.roles["subject"] != earlier.roles.get("other"):
            raise Misread
        clause.roles["other"] = earlier.roles["subject"]
    elif clause.has_the_subject_of(earlier) and not clause.scope:
        raise Misread
    clause.borrow(earlier, earlier.roles.keys() - SCOPE - {"not", *_OF_THE_SUBJECT})


_FILLERS = {"gap": _gap, "part": _part, "namely": _namely, "same": _same, "echo": _echo}


def _finish(clause: Clause) -> None:
    for passing_note in ("bare", "elliptical"):
        clause.roles.pop(passing_note, None)
    if clause.act in COUNTING:
        clause.roles.setdefault("flow", "made")
    says_how_much = clause.act != "amount" or clause.roles.keys() & {"number", "percentage", "entirely"}
    if not clause.act or not says_how_much or (clause.act in COUNTING and "noun" not in clause.roles):
        raise Misread

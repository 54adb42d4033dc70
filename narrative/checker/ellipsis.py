"""Gives a clause the subject, verb and noun that it leaves to its neighbour."""

from itertools import pairwise

from narrative.checker.clauses import COUNTING, SCOPE, Clause, Misread
from narrative.checker.numbers import NONE, SOME

_OF_THE_SUBJECT = ("subject", "each", "together")
# What a clause with a gap in it takes from the one before.
_THE_VERB = (
    "act", "noun", "flow", "counted", "outcome", "state", "kind", "passive", "other", "most", "among", "joint",
    "than", "teams_only", "only_robots", "victim",
)  # fmt: skip
_RECEIVING = ("received", "taken")


def give_subjects(clauses: list[Clause]) -> None:
    main = first = clauses[0]
    if first.roles.pop("leans", None) and getattr(first.roles.get("subject"), "kind", "") in ("they", "it"):
        del first.roles["subject"]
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
                main
                if earlier.link == "whom"
                and clause.link in ("and", "free")
                and "for_its_team" not in clause.roles
                else earlier,
                _OF_THE_SUBJECT,
            )
        main = clause


def fill_gaps(clauses: list[Clause], details: frozenset[str]) -> None:
    """`details` are the sport's own ways of narrowing a claim, such as by zone."""
    for earlier, clause in pairwise(clauses):
        if echo := clause.roles.pop("echo", None):
            if echo == "active" and ("passive" in earlier.roles or earlier.roles.get("flow") in _RECEIVING):
                raise Misread
            _echo(earlier, clause)
        elif clause.roles.pop("recast", None):
            _recast(earlier, clause)
        elif clause.link == "tied" and _is_the_same_incident(earlier, clause):
            clause.sequence = "same"
        _carry_the_noun(earlier, clause, details)
        if clause.roles.pop("by_rounds", None):
            if earlier.act != "result" or earlier.is_negative or earlier.roles["outcome"] == "drew":
                raise Misread
            clause.roles["than"] = "more" if earlier.roles["outcome"] == "won" else "less"
        if clause.link == "or":
            if not earlier.is_negative or "not" in clause.roles:
                raise Misread
            clause.borrow(earlier, ["not"])
        if "elliptical" in clause.roles and earlier.act == "amount" and earlier.roles.get("number") == SOME:
            # "Connected with 70 attacks" is one claim, and not two.
            raise Misread
        if "elliptical" in clause.roles and earlier.act == "compare" and earlier.is_negative:
            clause.roles["subject"] = earlier.roles.get("other")
        if "elliptical" in clause.roles and earlier.roles.get("flow") in _RECEIVING:
            clause.borrow(earlier, ["flow"])
        elif clause.link in _FILLERS:
            if earlier.is_negative and clause.link != "figure":
                raise Misread
            _FILLERS[clause.link](earlier, clause)
            clause.borrow(earlier, details)
        if (
            clause.act == earlier.act == "compare"
            and clause.link == "and"
            and "other" not in earlier.roles
            and clause.has_the_subject_of(earlier)
        ):
            # "Used more energy and took more damage than Bolt."
            earlier.borrow(clause, ["other"])
        if clause.act == "compare" and "other" not in clause.roles:
            _imply_a_standard(earlier, clause)
        if (
            clause.act == "result"
            and clause.has_the_subject_of(earlier)
            and not clause.roles.keys() & {"other", "rounds"}
        ):
            # "Bolt scored 90 and still lost."
            clause.roles["for_its_team"] = "yes"
    for clause in clauses:
        _finish(clause)


def _lacks_a_subject(clause: Clause) -> bool:
    return "subject" not in clause.roles and "impersonal" not in clause.roles


def _is_the_same_incident(earlier: Clause, clause: Clause) -> bool:
    """ "Was the first to fall, stopped by Bolt" tells of one disable."""
    singles_one_out = earlier.roles.keys() & {"order", "closing", "when"} or clause.roles.keys() & {
        "order",
        "closing",
    }
    alike = earlier.act == clause.act == "incident" and earlier.roles.get("kind") == clause.roles.get("kind")
    return (
        bool(singles_one_out)
        and alike
        and not clause.sequence
        and not clause.is_negative
        and not (earlier.scope and clause.scope)
    )


def _imply_a_standard(earlier: Clause, clause: Clause) -> None:
    """With no "than", a team is compared with its opponent, and a robot with the one just spoken of."""
    if clause.has_the_subject_of(earlier) and earlier.act == "compare":
        clause.borrow(earlier, ["other"])
    elif not clause.has_the_subject_of(earlier) and (
        spoken := earlier.roles.get("other") if earlier.is_negative else earlier.roles.get("subject")
    ):
        if spoken.kind == "named" and spoken.bearers[0].kind == "robot":
            clause.roles["other"] = spoken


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
        if clause.roles.get("flow") == "scored" and earlier.roles.get("flow") != "scored":
            # "Hit more often but scored less": that is points.
            raise Misread
        if clause.roles.get("flow") == "made":
            clause.roles["flow"] = earlier.roles.get("flow", "made")


def _gap(earlier: Clause, clause: Clause) -> None:
    """It may change only what the clause before had said."""
    if earlier.act == "amount" and "count" in clause.roles:
        clause.roles["number"] = clause.roles.pop("count")
    again = clause.roles.pop("again", None)
    if again and earlier.act == "amount":
        clause.borrow(earlier, ["number"])
    said = set(clause.roles) - {"not", "listed", "noun", "counted", "when", *_OF_THE_SUBJECT} - SCOPE
    adds_a_scope = bool(clause.scope or "when" in clause.roles) and not (
        earlier.scope or "when" in earlier.roles
    )
    shares_it = (
        clause.sequence
        or "not" in clause.roles
        or earlier.act == "rank"
        or (earlier.act == "amount" and not clause.has_the_subject_of(earlier))
    )
    ranks = earlier.act in ("rank", "compare")
    if earlier.act == "result":
        said -= {"score", "margin"}
    elif (
        clause.roles.keys() <= {"rounds", "not", *_OF_THE_SUBJECT}
        and earlier.roles.get("count") != NONE
        and "not" not in clause.roles
        and not again
    ):
        raise Misread
    elif earlier.roles.get("count") == NONE:
        clause.borrow(earlier, ["count"])
    if (
        not said <= earlier.roles.keys()
        or (adds_a_scope and not shares_it)
        or (ranks and not clause.roles.keys() & {"noun", "not"})
    ):
        raise Misread
    if "noun" in clause.roles and (earlier.act not in COUNTING or (ranks and "number" in clause.roles)):
        raise Misread
    if "noun" in clause.roles and earlier.roles.get("flow") not in _RECEIVING:
        clause.roles["flow"] = "made"
    clause.borrow(earlier, _THE_VERB)
    if "not" in clause.roles and clause.act == "amount":
        clause.roles["number"] = SOME
    if not clause.has_the_subject_of(earlier) and clause.act == "result":
        clause.roles.pop("other", None)


def _part(earlier: Clause, clause: Clause) -> None:
    """ "90 points, 70 of them in round three"."""
    total = earlier.roles.get("count" if earlier.act == "incident" else "number")
    lands_them_all = earlier.act in COUNTING and "entirely" in clause.roles
    if not lands_them_all and (earlier.act not in ("amount", "rank", "incident") or total in (None, SOME)):
        raise Misread
    if earlier.act != "incident":
        clause.roles["act"] = "amount"
        if "count" in clause.roles:
            clause.roles["number"] = clause.roles.pop("count")
    _refuse_another_noun(earlier, clause)
    clause.borrow(
        earlier,
        set(_THE_VERB)
        - {"most", "among", "joint", "than"}
        - ({"other"} if earlier.act == "compare" else set()),
    )


def _namely(earlier: Clause, clause: Clause) -> None:
    """ "Twice, both times by Bolt": all that were counted must fit."""
    counts = [earlier.roles.get(role) for role in ("number", "count")]
    if earlier.act not in ("amount", "rank", "incident") or not any(
        count and not count.bound for count in counts
    ):
        raise Misread
    _refuse_another_noun(earlier, clause)
    if earlier.act == "rank":
        clause.roles["act"] = "amount"
    if clause.roles.get("count", counts[0] or counts[1]) not in counts:
        raise Misread
    clause.roles.pop("count", None)
    clause.roles.pop("each", None)
    clause.borrow(earlier, {*_THE_VERB, "number", "count"} - {"most", "among", "joint"})


def _refuse_another_noun(earlier: Clause, clause: Clause) -> None:
    """Only points have a source, such as zones."""
    if (
        clause.roles.get("noun", earlier.roles.get("noun")) != earlier.roles.get("noun")
        and earlier.roles.get("noun") != "points"
    ):
        raise Misread


def _same(earlier: Clause, clause: Clause) -> None:
    """ "40 hits, the most of any robot"."""
    has_a_figure = earlier.roles.get("number") not in (None, SOME) or earlier.act == "rank"
    if earlier.act not in COUNTING or not has_a_figure:
        raise Misread
    noun = earlier.roles.get("noun")
    if clause.roles.get("noun", noun) != noun or "other" in earlier.roles:
        raise Misread
    clause.borrow(earlier, ("noun", "flow", "counted"))


def _echo(earlier: Clause, clause: Clause) -> None:
    """ "But did so in round two", "and Nut did not"."""
    singles_one_out = (
        earlier.roles.keys() & {"order", "when"}
        and not clause.roles.keys() & {"closing"}
        and clause.link != "echo"
    )
    if earlier.act not in ("amount", "incident", "result") or singles_one_out:
        raise Misread
    if clause.roles.pop("swapped", None):
        if clause.roles.get("subject") != earlier.roles.get("other"):
            raise Misread
        clause.roles["other"] = earlier.roles.get("subject")
    elif (
        clause.has_the_subject_of(earlier)
        and not clause.scope
        and not clause.roles.keys() & {"only", "closing", "count"}
    ):
        raise Misread
    clause.borrow(earlier, earlier.roles.keys() - SCOPE - {"not", "only", "among", *_OF_THE_SUBJECT})
    if "closing" in clause.roles:
        clause.roles.pop("count", None)
        clause.sequence = "same"
    if (
        clause.roles.keys() & {"not", "only"}
        and "when" not in clause.roles
        and not clause.roles.get("number", SOME).bound
    ):
        # "Twice, while Nut never did" denies that it happened at all.
        clause.roles["number"] = SOME
    if clause.roles.keys() & {"not", "only"} and clause.roles.get("count") != NONE:
        clause.roles.pop("count", None)
    clause.link = "echo"


def _recast(earlier: Clause, clause: Clause) -> None:
    """ "With Bolt getting the credit", "and Nut was the victim": the other party is the one just spoken of."""
    was_passive = "passive" in earlier.roles or earlier.roles.get("flow") in _RECEIVING
    stated = (earlier.roles.get("count"), earlier.roles.get("number") or earlier.roles.get("whole"))
    counts = [each for each in stated if each and not each.bound]
    if earlier.is_negative or earlier.act not in ("incident", "amount") or "other" in clause.roles:
        raise Misread
    if clause.sequence == "earlier":
        # Revenge: the same two, the other way round.
        party = earlier.roles.get("other")
    else:
        party = earlier.roles.get("subject" if was_passive != ("passive" in clause.roles) else "other")
    if party is None or (earlier.act == "amount" and not counts):
        raise Misread
    clause.roles["other"] = party
    if counts:
        clause.roles.pop("every_time", None)
        clause.roles["count"] = counts[0]
    elif (
        earlier.roles.get("kind") == clause.roles["kind"]
        and not clause.sequence
        and not clause.is_negative
        and "rounds" not in earlier.roles
    ):
        clause.sequence = "same"
    if not clause.sequence == "earlier":
        clause.link = "echo"


def _figure(earlier: Clause, clause: Clause) -> None:
    """ "More damage than anyone, 980 in all"."""
    if earlier.act != "compare" or earlier.roles.keys() & {"score", "margin", "other_rounds"}:
        raise Misread
    # In "no one took more than Bolt, with 360", the figure is Bolt's.
    clause.roles["subject"] = earlier.roles.get("other" if earlier.is_negative else "subject")
    clause.borrow(earlier, ("noun", "flow", "counted"))


def _same_again(earlier: Clause, clause: Clause) -> None:
    """ "More than Bolt but fewer than Nut"."""
    if earlier.act != "compare":
        raise Misread
    clause.borrow(earlier, ("noun", "flow", "counted"))


_FILLERS = {
    "same_again": _same_again,
    "figure": _figure,
    "gap": _gap,
    "part": _part,
    "namely": _namely,
    "same": _same,
}


def _finish(clause: Clause) -> None:
    if "elliptical" in clause.roles and clause.roles.get("noun") == "rounds":
        raise Misread
    for passing_note in ("bare", "elliptical"):
        clause.roles.pop(passing_note, None)
    if clause.act in COUNTING:
        clause.roles.setdefault("flow", "made")
    says_how_much = clause.act != "amount" or clause.roles.keys() & {
        "number",
        "percentage",
        "entirely",
        "short_by",
    }
    if (
        clause.roles.keys() & {"echo", "recast", "there"}
        or not clause.act
        or not says_how_much
        or (clause.act in COUNTING and "noun" not in clause.roles)
    ):
        raise Misread

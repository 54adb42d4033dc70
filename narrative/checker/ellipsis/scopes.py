"""Carries a round or a match from the clause that names it to those that a reader would take it to cover."""

from itertools import pairwise

from narrative.checker.clauses import COUNTING, MATCH_PICKERS, SCOPE, Clause, Misread
from narrative.checker.numbers import Amount
from narrative.checker.references import Rounds

# These name their own round, or else are about the whole match.
_OF_THE_WHOLE = ("result", "scoreline")
_OF_A_MATCH = (*_OF_THE_WHOLE, *COUNTING, "contest", "lead", "comeback", "incident", "rated")
_CONTINUING = ("gap", "part", "namely", "same", "echo", "course", "figure", "same_again")
_FIRST, _LAST, _THAT = Rounds("numbered", (1,)), Rounds("last", (1,)), Rounds("that")


def share_scopes(front: Clause, clauses: list[Clause]) -> None:
    """`front` holds what stands before the first subject."""
    if delay := clauses[0].roles.pop("delay_ahead", None):
        next(clause for clause in clauses if clause.sequence == "later").roles["delay"] = delay
    for index, clause in enumerate(clauses):
        _settle_pointers(clause, [front, *clauses[:index]])
        if clause.link == "then" and (
            clause.scope or "rounds" not in clauses[index - 1].roles or "when" in clauses[index - 1].roles
        ):
            raise Misread
        if clause.link == "then":
            clause.borrow(clauses[index - 1], ["rounds"])
        if index and _passes_forward(clauses[index - 1], clause):
            _share(clauses[index - 1], clause)
        if (
            index
            and clause.act in _OF_A_MATCH
            and not clause.roles.keys() & set(MATCH_PICKERS)
            and clause.roles.get("span", "match") == "match"
        ):
            # Once a sentence has turned to another match, it stays there.
            clause.borrow(clauses[index - 1], MATCH_PICKERS)
    for earlier, clause in reversed(list(pairwise(clauses))):
        if _passes_back(earlier, clause):
            _share(clause, earlier)
    if clauses[0].roles.get("rounds") == _THAT and "rounds" in front.roles:
        del clauses[0].roles["rounds"]
    if any(clauses[0].roles.get(role, value) != value for role, value in front.roles.items()):
        raise Misread
    clauses[0].borrow(front, front.roles)
    for clause in clauses[1:]:
        if not clause.scope.keys() & {"span", "until"} and clause.roles.get("rounds") in (
            None,
            front.roles.get("rounds"),
        ):
            clause.borrow(front, front.roles.keys() - {"own_team"})


def _settle_pointers(clause: Clause, before: list[Clause]) -> None:
    for role, rounds in (("opening", _FIRST), ("closing_round", _LAST)):
        # Which round is the last is not known yet, so a round that is named stands.
        if (
            clause.roles.pop(role, None)
            and clause.roles.setdefault("rounds", rounds) != rounds
            and rounds is _FIRST
        ):
            raise Misread
    if clause.roles.pop("it", None) and not clause.scope:
        # "It" is the round last spoken of, or else the match.
        scope = next((earlier.scope for earlier in reversed(before) if earlier.scope), {})
        rounds_before: Rounds | None = scope.get("rounds")
        is_one = rounds_before and not rounds_before.each and rounds_before.count in (None, Amount(1))
        clause.roles |= (
            {"rounds": rounds_before} if is_one and not before[-1].is_negative else {"span": "match"}
        )


def _passes_forward(earlier: Clause, clause: Clause) -> bool:
    if clause.link in _CONTINUING:
        return True
    alike = earlier.act in COUNTING and clause.act in COUNTING
    follows = (
        clause.link in ("tied", "both", "then")
        or (clause.link == "whom" and "named_last" in earlier.roles)
        or alike
        or _in_sequence(earlier, clause)
        or _is_a_second_blow(earlier, clause)
    )
    return follows and clause.act not in _OF_THE_WHOLE


def _passes_back(earlier: Clause, clause: Clause) -> bool:
    """In "landed five hits and scored nine points in round two", both are of round two."""
    if (
        earlier.act in _OF_THE_WHOLE
        or "rounds" not in clause.roles
        or clause.link in ("part", "namely", "same", "echo")
    ):
        return False
    repeats = clause.has_the_subject_of(earlier) and earlier.roles.get("noun") == clause.roles.get("noun")
    in_a_list = earlier.act == clause.act in ("amount", "rank") and not repeats and clause.link != "free"
    return clause.link == "both" or in_a_list or _in_sequence(earlier, clause)


def _in_sequence(earlier: Clause, clause: Clause) -> bool:
    return bool(clause.sequence or "delay" in clause.roles) and earlier.act == clause.act == "incident"


def _is_a_second_blow(earlier: Clause, clause: Clause) -> bool:
    """ "Survived round two and disabled Nut": the one robot, in the one round."""
    rounds: Rounds | None = earlier.roles.get("rounds")
    same_story = clause.link == "and" and clause.act == "incident" and clause.has_the_subject_of(earlier)
    return same_story and rounds is not None and "count" not in clause.roles and not clause.is_negative


def _share(giver: Clause, taker: Clause) -> None:
    rounds: Rounds | None = giver.roles.get("rounds")
    if taker.scope:
        return
    if rounds and rounds.count and taker.link == "course":
        # "No round went to time, each ending in a wipeout."
        if not taker.roles.pop("each", None):
            raise Misread
        taker.roles["rounds"] = rounds._replace(count=None, each=True)
    # "Won two rounds, scoring 90 points" does not say that they scored 90 in each.
    is_counted = rounds is not None and (rounds.each or rounds.count is not None)
    if not is_counted or taker.link in _CONTINUING or giver.act == taker.act == "amount":
        taker.borrow(giver, SCOPE)

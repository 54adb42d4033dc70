"""Carries a round or a match from the clause that names it to those that a reader would take it to cover."""

from dataclasses import replace
from itertools import pairwise

from narrative.checker.clauses import COUNTING, MATCH_PICKERS, SCOPE, Clause, require
from narrative.checker.numbers import SOME, Amount
from narrative.checker.references import Rounds

# These name their own round, or else are about the whole match.
_OF_THE_WHOLE = ("result", "scoreline")
_OF_A_MATCH = (*_OF_THE_WHOLE, *COUNTING, "contest", "lead", "comeback", "incident", "rated")
# Links whose clause only says more about the one before.
_DEPENDENT = ("part", "namely", "same", "same_again", "figure", "echo")
_CONTINUING = (*_DEPENDENT, "gap", "course")
_FIRST, _LAST, _THAT = Rounds("numbered", (1,)), Rounds("last", (1,)), Rounds("that")


def share_scopes(front: Clause, clauses: list[Clause]) -> None:
    """`front` holds what stands before the first subject."""
    if delay := clauses[0].roles.pop("delay_ahead", None):
        next(clause for clause in clauses if clause.sequence == "later").roles["delay"] = delay
    _settle_pointers(front, [])
    _settle_pointers(clauses[0], [front])
    for index, (earlier, clause) in enumerate(pairwise(clauses), 1):
        _settle_pointers(clause, [front, *clauses[:index]])
        _carry_forward(earlier, clause)
        _share_the_turn(earlier, clause)
    for earlier, clause in reversed(list(pairwise(clauses))):
        _carry_back(earlier, clause, front)
    if clauses[0].get("rounds") == _THAT and front.has("rounds"):
        del clauses[0].roles["rounds"]
    require(all(clauses[0].get(role, value) == value for role, value in front.roles.items()))
    clauses[0].borrow(front, front.roles)
    for clause in clauses[1:]:
        if not clause.has("span", "until") and clause.get("rounds") in (None, front.get("rounds")):
            clause.borrow(front, front.roles.keys() - {"own_team"})


def _settle_pointers(clause: Clause, before: list[Clause]) -> None:
    if clause.roles.pop("opening", None):
        require(clause.roles.setdefault("rounds", _FIRST) == _FIRST)
    if clause.has("last_round"):
        clause.roles.setdefault("rounds", _LAST)
    is_timed = clause.has("when") and not clause.get("when").turn
    if is_timed and clause.get("span") == "match" and not clause.has("order", "rounds"):
        # The match's first minute is the first round's, and its last the last round's.
        clause.roles["rounds"] = _LAST if clause.get("when").before else _FIRST
    scope = next((earlier.scope for earlier in reversed(before) if earlier.scope), {})
    # "It" is the round last spoken of, or else the match. An earlier sentence may have to decide.
    if (scope or clause.scope) and clause.roles.pop("it", None) and not clause.scope:
        spoken: Rounds | None = scope.get("rounds")
        is_one = (
            spoken and not spoken.each and spoken.count in (None, Amount(1)) and not before[-1].is_negative
        )
        clause.roles |= {"rounds": spoken} if is_one else {"span": "match"}


def _carry_forward(earlier: Clause, clause: Clause) -> None:
    if clause.link == "then":
        require(earlier.has("rounds") and not earlier.has("when") and not clause.scope)
        clause.borrow(earlier, ["rounds"])
    leans = clause.link in ("tied", "both") or (clause.link == "whom" and earlier.has("named_last"))
    # In "Bolt disabled Nut in round two and the Owls went ahead", so did they.
    leans = leans or (clause.link == "and" and earlier.act == "incident" and clause.has("fresh"))
    alike = earlier.act in COUNTING and clause.act in COUNTING
    # What came later may have come in a later round.
    happens_then = (
        _is_one_deed(clause)
        and (earlier.act == "incident" or clause.sequence != "later")
        and clause.link != "whom"
    )
    if clause.link in _CONTINUING or ((leans or alike or happens_then) and clause.act not in _OF_THE_WHOLE):
        _share(earlier, clause)
    if (
        clause.act in _OF_A_MATCH
        and not clause.has(*MATCH_PICKERS)
        and clause.get("span", "match") == "match"
    ):
        # Once a sentence has turned to another match, it stays there.
        clause.borrow(earlier, MATCH_PICKERS)


def _carry_back(earlier: Clause, clause: Clause, front: Clause) -> None:
    """In "landed five hits and scored nine points in round two", both are of round two."""
    if earlier.act in _OF_THE_WHOLE or clause.link in _DEPENDENT:
        return
    if clause.link == "purpose" and earlier.act == "incident" and not earlier.is_negative:
        _tie_to_its_effect(earlier, clause, front)
    repeats = clause.has_the_subject_of(earlier) and earlier.get("noun") == clause.get("noun")
    in_a_list = earlier.act == clause.act in ("amount", "rank") and not repeats and clause.link != "free"
    came_before = clause.sequence == "later" and clause.act != "incident"
    happens_then = _is_one_deed(earlier) and clause.link != "whom" and not came_before
    if clause.has("rounds") and (clause.link in ("both", "purpose") or in_a_list or happens_then):
        _share(clause, earlier)
    if (
        earlier.act == clause.act == "incident"
        and clause.link in ("tied", "both", "while")
        and _is_one_deed(clause)
    ):
        clause.sequence = clause.sequence or ("alongside" if _is_one_deed(earlier) else "")


def _tie_to_its_effect(deed: Clause, effect: Clause, front: Clause) -> None:
    """As in "disabled Nut to take the lead", or "to seal the win"."""
    if effect.act == "lead":
        effect.sequence = "same"
    if effect.act == "result" and _is_one_deed(deed):
        deed.roles["clinching"] = "yes"
    if effect.act == "result" and not effect.has("rounds") and _is_one_deed(deed) and not front.has("rounds"):
        deed.roles.setdefault("rounds", _LAST)
        deed.roles["last_round"] = "yes"


def _share_the_turn(earlier: Clause, clause: Clause) -> None:
    """In "hit Nut and tore off a wheel in exchange four", both were in that exchange."""
    if clause.sequence in ("earlier", "later") or clause.link not in ("and", "tied", "both"):
        return
    for giver, taker in ((earlier, clause), (clause, earlier)):
        if giver.has("when") and giver.get("when").turn and _is_one_deed(giver) and _is_one_deed(taker):
            taker.borrow(giver, ["when"])


def _is_one_deed(clause: Clause) -> bool:
    """It says only that something happened, which in some round or other is nearly always so."""
    return (
        (clause.act == "incident" or clause.get("number") == SOME)
        and not clause.has("count", "order", "only")
        and not clause.is_negative
        and not any(
            clause.get(role).count not in (None, SOME)
            for role in ("other", "victim", "subject")
            if clause.has(role)
        )
    )


def _share(giver: Clause, taker: Clause) -> None:
    if taker.scope:
        return
    rounds: Rounds | None = giver.get("rounds")
    if rounds and rounds.count and taker.link == "course":
        # As in "no round went to time, each ending in a wipeout".
        require(taker.roles.pop("each", None))
        taker.roles["rounds"] = replace(rounds, count=None, each=True)
    # "Won two rounds, scoring 90 points" does not say that they scored 90 in each.
    is_counted = rounds is not None and (rounds.each or rounds.count is not None)
    if not is_counted or taker.link in _CONTINUING or giver.act == taker.act == "amount":
        taker.borrow(giver, SCOPE - {"until"} if taker.act == "incident" else SCOPE)

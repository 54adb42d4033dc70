"""Whom a clause with no subject is about."""

from itertools import pairwise

from narrative.checker.clauses import SUBJECT, Clause, require


def give_subjects(clauses: list[Clause]) -> None:
    main = first = clauses[0]
    if (
        first.roles.pop("leans", None)
        and first.has("subject")
        and first.get("subject").kind in ("they", "it")
    ):
        del first.roles["subject"]
    if _lacks_a_subject(first):
        # As in "Despite losing round one, the Owls won".
        first.borrow(next((clause for clause in clauses if clause.has("subject")), first), SUBJECT)
    for earlier, clause in pairwise(clauses):
        if clause.link == "whom":
            last_named = earlier.get("other") or earlier.get("versus") or earlier.get("victim")
            require(last_named or earlier.has("named_last"))
            clause.roles["subject"] = last_named or earlier.get("subject")
            continue
        if _lacks_a_subject(clause):
            # In "beat the Foxes, who led, and went top", the last clause goes back to the first subject.
            resumes = earlier.link == "whom" and clause.has("after_a_comma")
            clause.borrow(main if resumes else earlier, SUBJECT)
        main = clause
    for index, clause in enumerate(clauses):
        clause.roles.pop("after_a_comma", None)
        if side := clause.roles.pop("helps", None):
            _name_whom_it_helped(clause, clauses[index + (1 if side == "next" else -1)])


def _name_whom_it_helped(cause: Clause, effect: Clause) -> None:
    """As in "Bolt's 40 hits carried the Owls to victory". A setback may be told as what was not enough."""
    if cause.has("subject") and effect.has("subject") and effect.act != "rank":
        harms = effect.get("outcome") == "lost" or effect.has("regardless")
        cause.roles["own_team" if harms else "helps"] = effect.get("subject")
    effect.roles.pop("regardless", None)


def _lacks_a_subject(clause: Clause) -> bool:
    return not clause.has("subject", "impersonal")

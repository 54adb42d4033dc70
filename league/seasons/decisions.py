"""The ways in which a match is decided other than by its score, and the words for them."""

from collections.abc import Collection

from engine.sport import (
    AWARDED,
    DECISION,
    DOUBLE_FORFEIT,
    FORFEIT,
    KNOCKOUT,
    OVERTIME,
    SEEDED_DRAW,
    SIDES,
    Outcome,
    Score,
    Side,
)

_WORDS = {
    OVERTIME: "{winner} won in overtime",
    SEEDED_DRAW: "{winner} won by administrative tiebreak (seeded draw)",
    KNOCKOUT: "{winner} won by knockout",
    DECISION: "{winner} won on the judges' cards",
    FORFEIT: "{winner} won by forfeit",
    DOUBLE_FORFEIT: "Both teams forfeited",
    AWARDED: "The result was awarded by a ruling",
}
_LABELS = {
    OVERTIME: "Overtime",
    SEEDED_DRAW: "Administrative tiebreak",
    KNOCKOUT: "Knockout",
    DECISION: "Decision",
    FORFEIT: "Forfeit",
    DOUBLE_FORFEIT: "Double forfeit",
    AWARDED: "Awarded",
}


def forfeit_by(at_fault: Collection[Side], award: int) -> Outcome:
    present = [side for side in SIDES if side not in at_fault]
    if not present:
        return Outcome(Score(0, 0), None, DOUBLE_FORFEIT)
    return Outcome(Score(*(award if side in present else 0 for side in SIDES)), present[0], FORFEIT)


def result_for(side: str, winner: str | None, decided_by: str | None) -> str:
    """W, D or L, and empty if there is no result."""
    if decided_by is None:
        return ""
    if winner is None and decided_by != DOUBLE_FORFEIT:
        return "D"
    return "W" if winner == side else "L"


def in_brief(decided_by: str | None) -> str:
    return _LABELS.get(decided_by or "", "")


def in_words(decided_by: str | None, winner: str) -> str:
    return _WORDS.get(decided_by or "", "").format(winner=winner)

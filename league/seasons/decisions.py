"""The ways in which a match is decided other than by its score, and the words for them."""

from engine.sport import OVERTIME, SEEDED_DRAW

FORFEIT = "forfeit"
DOUBLE_FORFEIT = "double_forfeit"

_WORDS = {
    OVERTIME: "{winner} won in overtime",
    SEEDED_DRAW: "{winner} won by administrative tiebreak (seeded draw)",
    FORFEIT: "{winner} won by forfeit",
    DOUBLE_FORFEIT: "Both teams forfeited",
}
_LABELS = {
    OVERTIME: "Overtime",
    SEEDED_DRAW: "Administrative tiebreak",
    FORFEIT: "Forfeit",
    DOUBLE_FORFEIT: "Double forfeit",
}


def in_brief(decided_by: str | None) -> str:
    return _LABELS.get(decided_by or "", "")


def in_words(decided_by: str | None, winner: str) -> str:
    return _WORDS.get(decided_by or "", "").format(winner=winner)

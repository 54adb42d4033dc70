"""Phrases that stand for a value. A rule whose one pattern is empty gives a constant."""

from narrative.checker.grammar.values import figures, parties, times

ATOMS = ("cardinal", "ordinal", "clock", "team_name", "member_name", "robot_name", "season_name")
PHRASES = figures.PHRASES | parties.PHRASES
VALUES = {**figures.VALUES, **parties.VALUES, **times.VALUES}

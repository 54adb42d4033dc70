"""Results written as people say them: "A 30-10 B, B 20-20 C"."""

from engine.sport import Score
from league.competition.table import Result


def result(a, score_a, score_b, b):
    winner = None if score_a == score_b else "A" if score_a > score_b else "B"
    return Result(a, b, Score(score_a, score_b), winner)


def results(text):
    matches = (match.replace("-", " ").split() for match in text.split(","))
    return [result(a, int(score_a), int(score_b), b) for a, score_a, score_b, b in matches]

"""The widest and the narrowest win of a period."""

from collections.abc import Callable, Iterable, Sequence

from engine.sport import DECISION
from narrative.facts import character
from narrative.facts.match import MatchFacts
from narrative.words import pair
from narrative.writer.plan import Line, name, whose
from narrative.writer.view import View


def extreme_win(matches: Sequence[MatchFacts], pick: Callable[[Iterable[int]], int]) -> MatchFacts | None:
    """The one whose margin `pick` chooses, unless another shares it."""
    wins = [match for match in matches if match.winner and character.was_played_out(match)]
    wins = list(filter(character.has_a_score, wins))
    margins = [abs(match.outcome.score.A - match.outcome.score.B) for match in wins]
    if len(wins) < 2 or not (mark := pick(margins)) or margins.count(mark) > 1:
        return None
    return wins[margins.index(mark)]


def win_was(view: View, superlative: str) -> Line:
    owner, over = whose(view.winner), f"over {name(view.loser)}{view.when}"
    if view.match.outcome.decided_by == DECISION:
        # It is measured against other decisions only.
        superlative = superlative.replace("biggest", "widest")
        return [f"{owner} {pair(*view.points)} decision {over} was the {superlative}."]
    if view.terms.after_a_score:
        return [f"{owner} win {over}, {view.score}, was the {superlative}."]
    return [f"{owner} {view.score} win {over} was the {superlative}."]

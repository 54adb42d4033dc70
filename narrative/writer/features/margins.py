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
    # A decision is measured against other decisions only.
    win = "decision" if view.match.outcome.decided_by == DECISION else "win"
    told = f"{whose(view.winner)} {pair(*view.points)} {win} over {name(view.loser)}{view.when}"
    return [f"{told} was the {superlative}."]

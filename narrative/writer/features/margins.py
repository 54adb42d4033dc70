"""The widest and the narrowest win of a period."""

from collections.abc import Callable, Iterable, Sequence

from narrative.facts import character
from narrative.facts.match import MatchFacts
from narrative.writer.plan import Line, name, whose
from narrative.writer.view import View


def extreme_win(matches: Sequence[MatchFacts], pick: Callable[[Iterable[int]], int]) -> MatchFacts | None:
    """The one whose margin `pick` chooses, unless another shares it."""
    wins = [match for match in matches if match.winner and character.was_played_out(match)]
    margins = [abs(match.outcome.score.A - match.outcome.score.B) for match in wins]
    if len(wins) < 2 or not (mark := pick(margins)) or margins.count(mark) > 1:
        return None
    return wins[margins.index(mark)]


def win_was(view: View, superlative: str) -> Line:
    return [
        f"{whose(view.winner)} {view.score} win over {name(view.loser)}{view.when} was the {superlative}."
    ]

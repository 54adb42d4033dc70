"""A storyline has a condition on facts and a measure of interest. Any sport's match can be an upset."""

from collections.abc import Callable, Iterator

from narrative.facts import character
from narrative.writer.plan import Story
from narrative.writer.view import View

Storyline = Callable[[View], Iterator[Story]]


def rating_gap_overcome(view: View) -> int:
    """Nothing, unless the result was an upset."""
    season = view.sheet.season_facts
    if season is None or not {view.winner.id, view.loser.id} <= season.season.ratings.keys():
        return 0
    gap = season.rating(view.loser) - season.rating(view.winner)
    return gap if character.was_upset(season, view.match) else 0


def upset(view: View) -> Iterator[Story]:
    if not (view.won_in_regulation and (gap := rating_gap_overcome(view))):
        return
    (w, x), score, when = view.names, view.score, view.when
    headline = [
        f"{w} stun {x}",
        f"{w} upset {x}",
        f"{w} pull off a shock win over {x}",
        f"{x} stunned by {w}",
    ]
    lead = [
        f"{w} were rated {gap} points below {x}, but beat them {score}{when}.",
        f"{x} started as favourites{when}, but lost {score} to {w}.",
        f"{w} started as underdogs{when} and beat {x} {score}.",
        f"{w} pulled off a shock {view.win_over(x)}{when}.",
    ]
    detail = [
        f"{x} were rated {gap} points above {w} before the {view.terms.match}.",
        f"{x} had started as favourites.",
    ]
    yield Story("upset", min(84, 45 + gap / 4), headline, lead, detail)

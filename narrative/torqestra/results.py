"""A result that was won on the floor, told according to its margin."""

from narrative.facts import character
from narrative.words import some, spelt
from narrative.writer.plan import Story
from narrative.writer.view import View

# Of the winner's score. The checker allows "narrow" more, but a reader would not.
CLOSE_SHARE = 0.1


def was_tense(view: View) -> bool:
    return view.share <= CLOSE_SHARE or character.won_late(view.match, view.winner)


def result(view: View) -> Story:
    if view.match.winner is None:
        return _draw(view)
    if view.share <= CLOSE_SHARE:
        return _close_finish(view)
    return _easy_win(view) if character.margin_is("rout", *view.points) else _win(view)


def _draw(view: View) -> Story:
    (w, x), score = view.names, view.score
    headline = [f"{w} and {x} share the points", f"Nothing separates {w} and {x}", f"{w} draw with {x}"]
    lead = [
        f"{w} and {x} could not be separated{view.when}, drawing {score}.",
        f"{w} and {x} played out {view.a_score} draw{view.when}.",
    ]
    return Story("draw", 75, headline, lead)


def _close_finish(view: View) -> Story:
    (w, x), score, when, by = view.names, view.score, view.when, some(view.margin, "point")
    headline = [
        f"{w} edge {x}",
        f"{w} pip {x} by {spelt(view.margin)}",
        f"{w} squeeze past {x}",
        f"{x} fall {by} short of {w}",
    ]
    lead = [
        f"{w} edged out {x} {score}{when}.",
        f"{x} came up {by} short against {w}{when}, losing {score}.",
        f"{w} claimed a narrow {score} win over {x}{when}.",
        f"{w} squeezed past {x} by {by}{when}, {score}.",
    ]
    return Story("close_finish", 50 - 200 * view.share, headline, lead)


def _win(view: View) -> Story:
    (w, x), score, when = view.names, view.score, view.when
    headline = [f"{w} see off {x}", f"{w} beat {x} {score}", f"{x} fall to {w}", f"{w} get the better of {x}"]
    lead = [
        f"{w} beat {x} {score}{when}.",
        f"{w} saw off {x} {score}{when}.",
        f"{x} went down {score} to {w}{when}.",
        f"{w} ran out {score} winners over {x}{when}.",
        f"{w} got the better of {x}{when}, {score}.",
        f"{w} handed {x} {view.a_score} defeat{when}.",
    ]
    return Story("result", 15, headline, lead)


def _easy_win(view: View) -> Story:
    (w, x), score, when = view.names, view.score, view.when
    headline = [
        f"{w} prove too strong for {x}",
        f"{w} brush aside {x}",
        f"{w} power past {x}",
        f"{x} are no match for {w}",
    ]
    lead = [
        f"{w} proved too strong for {x}{when}, winning {score}.",
        f"{w} brushed aside {x} {score}{when}.",
        f"{x} were well beaten by {w}{when}, {score}.",
        f"{w} claimed a convincing {score} win over {x}{when}.",
        f"{w} beat {x} {score}{when}, with {some(view.margin, 'point')} to spare.",
    ]
    return Story("result", 24, headline, lead)

"""A result by its remaining health, which is all that a round-up knows of a fixture."""

from narrative.facts import character
from narrative.writer.plan import Story
from narrative.writer.view import View


def result(view: View) -> Story:
    (w, x), score, when = view.names, view.score, view.when
    if view.match.winner is None:
        headline = [f"Nothing separates {w} and {x}", f"{w} draw with {x}", f"{w} and {x} share the points"]
        lead = [
            f"{w} and {x} could not be separated{when}, drawing {score}.",
            f"{w} drew with {x}{when}, {score}.",
        ]
        return Story("draw", 75, headline, lead)
    headline = [f"{w} see off {x}", f"{w} beat {x}", f"{x} fall to {w}", f"{w} get the better of {x}"]
    lead = [
        f"{w} beat {x} {score}{when}.",
        f"{w} saw off {x}{when}, {score}.",
        f"{x} went down to {w}{when}, {score}.",
        f"{w} got the better of {x}{when}, {score}.",
    ]
    return Story("result", 15, headline, lead)


def was_tense(view: View) -> bool:
    return character.score_is(view.match, "narrow", *view.points)

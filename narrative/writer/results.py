"""The one story that every match has: its result, and how that was decided."""

from collections.abc import Callable

from engine.sport import AWARDED, DOUBLE_FORFEIT, FORFEIT, OVERTIME, SEEDED_DRAW
from narrative.facts import character
from narrative.words import some, spelt
from narrative.writer.plan import Story, name
from narrative.writer.view import View

# A result that was not won on the floor is the story, whatever else happened.
_OVERRIDING = 100
_OVERTIME_INTEREST = 90
# Of the winner's score. The checker allows "narrow" more, but a reader would not.
CLOSE_SHARE = 0.1


def result(view: View) -> Story:
    if view.match.meeting.void:
        between = "The match between {} and {}".format(*map(name, view.match.teams))
        return Story("void", _OVERRIDING, [f"{between} is void"], [f"{between}{view.when} is void."])
    return _BY_DECISION.get(view.match.outcome.decided_by, _on_the_floor)(view)


def _forfeit(view: View) -> Story:
    w, x = view.names
    headline = [f"{w} win by forfeit against {x}", f"{x} forfeit to {w}"]
    lead = [
        f"{x} forfeited to {w}{view.when}, and {w} won {view.score} by forfeit.",
        f"{w} beat {x} {view.score} by forfeit{view.when}.",
    ]
    return Story("forfeit", _OVERRIDING, headline, lead)


def _double_forfeit(view: View) -> Story:
    both = "{} and {} both".format(*view.names)
    return Story("forfeit", _OVERRIDING, [f"{both} forfeit"], [f"{both} forfeited the match{view.when}."])


def _awarded(view: View) -> Story:
    w, x = view.names
    if view.match.winner is None:
        lead = [f"{w} drew {view.score} with {x}{view.when} by a ruling."]
        return Story("awarded", _OVERRIDING, [f"{w} draw with {x} by a ruling"], lead)
    lead = [f"{w} were awarded the match against {x}{view.when}, {view.score}."]
    return Story("awarded", _OVERRIDING, [f"{w} are awarded the match against {x}"], lead)


def _seeded_draw(view: View) -> Story:
    w, x = view.names
    headline = [f"{w} beat {x} by administrative tiebreak"]
    lead = [f"{w} beat {x}{view.when} by administrative tiebreak (seeded draw)."]
    sequel = [f"The match ended {view.score} and went to overtime."]
    return Story("administrative_tiebreak", _OVERRIDING, headline, lead, sequel=sequel)


def _overtime(view: View) -> Story:
    w, x = view.names
    headline, lead = [f"{w} need overtime to beat {x}"], [f"{w} needed overtime to beat {x}{view.when}."]
    if not view.match.rounds:
        return Story("overtime", _OVERTIME_INTEREST, headline, lead)
    last = view.match.rounds[-1].number
    decider = "overtime" if last == len(view.takers) + 1 else f"round {spelt(last)}"
    level = f"The teams were level at {view.score} after regulation"
    sequel = [f"{level}, and {w} won {view.round_score(last, view.winner)} in {decider}."]
    headline.append(f"{w} outlast {x} in overtime")
    return Story("overtime", _OVERTIME_INTEREST, headline, lead, sequel=sequel)


def _on_the_floor(view: View) -> Story:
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


_BY_DECISION: dict[str, Callable[[View], Story]] = {
    FORFEIT: _forfeit,
    DOUBLE_FORFEIT: _double_forfeit,
    AWARDED: _awarded,
    SEEDED_DRAW: _seeded_draw,
    OVERTIME: _overtime,
}

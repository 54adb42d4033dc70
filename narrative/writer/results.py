"""The one story that every match has: its result, and how that was decided."""

from collections.abc import Callable

from engine.sport import AWARDED, DOUBLE_FORFEIT, FORFEIT, OVERTIME, SEEDED_DRAW
from narrative.beat import Beat
from narrative.words import pair, spelt
from narrative.writer.plan import Story, name
from narrative.writer.view import View

# A result that was not won on the floor is the story, whatever else happened.
_OVERRIDING = 100
_OVERTIME_INTEREST = 90


def result(view: View, beat: Beat) -> Story:
    if view.match.meeting.void:
        between = "The {} between {} and {}".format(view.terms.match, *map(name, view.match.teams))
        return Story("void", _OVERRIDING, [f"{between} is void"], [f"{between}{view.when} is void."])
    return _BY_DECISION.get(view.match.outcome.decided_by, beat.result)(view)


def _on_paper(view: View, before: str) -> str:
    """A score that was given and not earned. It is left out where it would be taken for cards or health."""
    return "" if view.terms.after_a_score else before + pair(*view.points)


def _forfeit(view: View) -> Story:
    w, x = view.names
    headline = [f"{w} win by forfeit against {x}", f"{x} forfeit to {w}"]
    score = _on_paper(view, " ")
    lead = [
        f"{x} forfeited to {w}{view.when}, and {w} won{score} by forfeit.",
        f"{w} beat {x}{score} by forfeit{view.when}.",
    ]
    return Story("forfeit", _OVERRIDING, headline, lead)


def _double_forfeit(view: View) -> Story:
    both = "{} and {} both".format(*view.names)
    return Story(
        "forfeit", _OVERRIDING, [f"{both} forfeit"], [f"{both} forfeited the {view.terms.match}{view.when}."]
    )


def _awarded(view: View) -> Story:
    w, x = view.names
    if view.match.winner is None:
        lead = [f"{w} drew{_on_paper(view, ' ')} with {x}{view.when} by a ruling."]
        return Story("awarded", _OVERRIDING, [f"{w} draw with {x} by a ruling"], lead)
    lead = [f"{w} were awarded the {view.terms.match} against {x}{view.when}{_on_paper(view, ', ')}."]
    return Story("awarded", _OVERRIDING, [f"{w} are awarded the {view.terms.match} against {x}"], lead)


def _seeded_draw(view: View) -> Story:
    w, x = view.names
    headline = [f"{w} beat {x} by administrative tiebreak"]
    lead = [f"{w} beat {x}{view.when} by administrative tiebreak (seeded draw)."]
    sequel = [f"The {view.terms.match} ended {view.score} and went to {view.terms.overtime}."]
    return Story("administrative_tiebreak", _OVERRIDING, headline, lead, sequel=sequel)


def _overtime(view: View) -> Story:
    (w, x), match, overtime = view.names, view.match, view.terms.overtime
    headline, lead = [f"{w} need {overtime} to beat {x}"], [f"{w} needed {overtime} to beat {x}{view.when}."]
    if not match.rounds:
        return Story("overtime", _OVERTIME_INTEREST, headline, lead)
    level, last = f"The teams were level at {view.score} after regulation", match.rounds[-1].number
    sequel = [f"{level}."]
    if match.overtime_rounds == 1:
        decider = overtime if last == len(view.takers) + 1 else f"{view.terms.round} {spelt(last)}"
        sequel = [f"{level}, and {w} won {view.round_score(last, view.winner)} in {decider}."]
    headline.append(f"{w} outlast {x} in {overtime}")
    return Story("overtime", _OVERTIME_INTEREST, headline, lead, sequel=sequel)


_BY_DECISION: dict[str, Callable[[View], Story]] = {
    FORFEIT: _forfeit,
    DOUBLE_FORFEIT: _double_forfeit,
    AWARDED: _awarded,
    SEEDED_DRAW: _seeded_draw,
    OVERTIME: _overtime,
}

"""The stories that any sport's match can tell. Each has a condition on the facts and a measure of interest."""

from collections.abc import Callable, Iterator

from engine.sport import AWARDED, DOUBLE_FORFEIT, FORFEIT, OVERTIME, REGULATION, SEEDED_DRAW
from narrative.facts import character
from narrative.words import article_for, figure, some, spelt
from narrative.writer.plan import Story, name
from narrative.writer.view import View

Storyline = Callable[[View], Iterator[Story]]

# A result that was not won on the floor is the story, whatever else happened.
_OVERRIDING = 100


def result(view: View) -> Story:
    """The one story that every match has."""
    if view.match.meeting.void:
        a, b = (name(team) for team in view.match.teams)
        return Story(
            "void",
            _OVERRIDING,
            [f"The match between {a} and {b} is void"],
            [f"The match between {a} and {b}{view.when} is void."],
        )
    return _BY_DECISION.get(view.match.outcome.decided_by, _on_the_floor)(view)


def _forfeit(view: View) -> Story:
    w, x = view.names
    headline = [f"{w} win by forfeit against {x}", f"{x} forfeit to {w}"]
    lead = [
        f"{x} forfeited the match{view.when}, and {w} won {view.score} by forfeit.",
        f"{w} beat {x} {view.score} by forfeit{view.when}.",
    ]
    return Story("forfeit", _OVERRIDING, headline, lead)


def _double_forfeit(view: View) -> Story:
    w, x = view.names
    return Story(
        "forfeit",
        _OVERRIDING,
        [f"{w} and {x} both forfeit"],
        [f"{w} and {x} both forfeited the match{view.when}."],
    )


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
    return Story(
        "administrative_tiebreak",
        _OVERRIDING,
        headline,
        lead,
        [f"The match ended {view.score} and went to overtime."],
    )


def _overtime(view: View) -> Story:
    w, x = view.names
    headline = [f"{w} need overtime to beat {x}", f"{w} outlast {x} in overtime", f"Overtime win for {w}"]
    lead = [
        f"{w} needed overtime to beat {x}{view.when}.",
        f"{w} and {x} were level at {view.score} after regulation, before {w} won in overtime.",
    ]
    detail = (
        [f"{w} won {view.round_score(view.match.rounds[-1].number, view.winner)} in overtime."]
        if view.match.rounds
        else []
    )
    return Story("overtime", 90, headline, lead, detail)


def _on_the_floor(view: View) -> Story:
    (w, x), score, when = view.names, view.score, view.when
    if view.match.winner is None:
        headline = [
            f"{w} and {x} share the points",
            f"Nothing separates {w} and {x}",
            f"{w} draw {score} with {x}",
        ]
        lead = [
            f"{w} and {x} could not be separated{when}, drawing {score}.",
            f"{w} and {x} played out {view.a_score} draw{when}.",
        ]
        return Story("draw", 75, headline, lead)
    by = some(view.margin, "point")
    if character.margin_is("narrow", *view.points):
        headline = [
            f"{w} edge {x}",
            f"{w} pip {x} by {spelt(view.margin)}",
            f"{w} squeeze past {x}",
            f"{x} fall {by} short of {w}",
            f"{w} hold off {x}",
        ]
        lead = [
            f"{by} separated {w} and {x}{when}, and {w} won {score}.",
            f"{w} edged out {x} {score}{when}.",
            f"{x} came up {by} short against {w}{when}, losing {score}.",
            f"{w} claimed a narrow {score} win over {x}{when}.",
            f"There {'was' if view.margin == 1 else 'were'} only {by} in it as {w} beat {x} {score}{when}.",
        ]
        return Story("close_finish", 50 - 180 * view.margin / view.points[0], headline, lead)
    headline = [
        f"{w} see off {x}",
        f"{w} beat {x} {score}",
        f"{w} prove too strong for {x}",
        f"{x} fall to {w}",
        f"{w} get the better of {x}",
    ]
    lead = [
        f"{w} beat {x} {score}{when}.",
        f"{w} proved too strong for {x}{when}, winning {score}.",
        f"{x} went down {score} to {w}{when}.",
        f"{w} ran out {score} winners over {x}{when}.",
        f"{w} finished {by} ahead of {x}{when}, {score}.",
        f"{w} handed {x} {view.a_score} defeat{when}.",
    ]
    return Story("result", 15, headline, lead)


_BY_DECISION: dict[str, Callable[[View], Story]] = {
    FORFEIT: _forfeit,
    DOUBLE_FORFEIT: _double_forfeit,
    AWARDED: _awarded,
    SEEDED_DRAW: _seeded_draw,
    OVERTIME: _overtime,
}


def won_in_regulation(view: View) -> bool:
    return bool(view.match.rounds and view.match.winner) and view.match.outcome.decided_by == REGULATION


def comeback(view: View) -> Iterator[Story]:
    deficits = character.deficits_between_rounds(view.match, view.winner) if won_in_regulation(view) else {}
    if not deficits:
        return
    (w, x), number = view.names, max(deficits, key=deficits.__getitem__)
    down, after = deficits[number], f"after {view.the_round(number)}"
    headline = [
        f"{w} come from behind to beat {x}",
        f"{w} fight back to sink {x}",
        f"{w} overturn {article_for(down)} {spelt(down)}-point deficit against {x}",
        f"{w} turn it round against {x}",
    ]
    lead = [
        f"{w} were {some(down, 'point')} down {after}, but fought back to beat {x} {view.score}{view.when}.",
        f"{x} led by {spelt(down)} {after} and still lost {view.score} to {w}{view.when}.",
        f"{w} came from {some(down, 'point')} behind to beat {x} {view.score}{view.when}.",
        f"After trailing by {spelt(down)} at the end of round {spelt(number)}, {w} beat {x} {view.score}{view.when}.",
    ]
    yield Story("comeback", min(85, 40 + 150 * down / view.points[0]), headline, lead)


def upset(view: View) -> Iterator[Story]:
    season = view.sheet.season_facts
    if season is None or not {view.winner.id, view.loser.id} <= season.season.ratings.keys():
        return
    if not (won_in_regulation(view) and character.was_upset(season, view.match)):
        return
    (w, x), gap = view.names, season.rating(view.loser) - season.rating(view.winner)
    headline = [f"{w} stun {x}", f"{w} upset {x}", f"{w} pull off a shock win over {x}"]
    lead = [
        f"{w} were rated {gap} points below {x}, but beat them {view.score}{view.when}.",
        f"{x} started as favourites{view.when} and were upset {view.score} by {w}.",
    ]
    yield Story(
        "upset",
        min(88, 45 + gap / 4),
        headline,
        lead,
        [f"{x} were rated {gap} points above {w} before the match."],
    )


def rout(view: View) -> Iterator[Story]:
    if not (won_in_regulation(view) and character.margin_is("rout", *view.points)):
        return
    (w, x), score, when = view.names, view.score, view.when
    headline = [
        f"{w} rout {x}",
        f"{w} crush {x} {score}",
        f"{x} overwhelmed by {w}",
        f"{w} dismantle {x}",
        f"{w} thrash {x} by {figure(view.margin)}",
    ]
    lead = [
        f"{w} routed {x} {score}{when}.",
        f"{x} were overwhelmed by {w}{when}, losing by {some(view.margin, 'point')}.",
        f"{w} stormed to {view.a_score} win over {x}{when}.",
        f"{w} inflicted a heavy {score} defeat on {x}{when}.",
        f"The match was a rout, as {w} beat {x} {score}{when}.",
    ]
    yield Story("rout", 85 * view.margin / view.points[0], headline, lead)


def late_winner(view: View) -> Iterator[Story]:
    match = view.match
    turn = character.lead_for_good(match, view.winner) if won_in_regulation(view) else None
    if turn is None or not character.won_late(match, view.winner):
        return
    w, x = view.names
    left = some(
        max(1, round(match.seconds(match.round(turn.incident.round).ending.tick - turn.incident.tick))),
        "second",
    )
    went_ahead = f"took the lead for good {left} from the end"
    if turn.incident.tick == match.round(turn.incident.round).ending.tick:
        went_ahead = "took the lead for good in the last second"
    headline = [f"{w} beat {x} at the death", f"{w} claim a late win over {x}", f"{x} lose late to {w}"]
    lead = [
        f"{w} {went_ahead} to beat {x} {view.score}{view.when}.",
        f"{x} lost {view.score}{view.when} after {w} {went_ahead}.",
    ]
    yield Story("late_winner", 78, headline, lead)


def lost_with_more_rounds(view: View) -> Iterator[Story]:
    if not won_in_regulation(view) or len(view.rounds_of(view.loser)) <= len(view.rounds_of(view.winner)):
        return
    (w, x), rounds = view.names, some(len(view.rounds_of(view.loser)), "round")
    headline = [
        f"{x} win {rounds} but lose to {w}",
        f"{w} lose {rounds} and still beat {x}",
        f"{w} beat {x} despite losing {rounds}",
    ]
    lead = [
        f"{x} won {rounds} and still lost the match, {view.score}, to {w}{view.when}.",
        f"{w} lost {rounds}{view.when}, but beat {x} {view.score} on aggregate.",
        f"Despite winning {rounds}, {x} went down {view.score} to {w}{view.when}.",
    ]
    yield Story("won_more_rounds_but_lost", 70, headline, lead)


def sweep(view: View) -> Iterator[Story]:
    if (
        not won_in_regulation(view)
        or len(view.takers) < 2
        or len(view.rounds_of(view.winner)) < len(view.takers)
    ):
        return
    (w, x), every = view.names, f"all {spelt(len(view.takers))} rounds"
    headline = [f"{w} sweep {x}", f"{w} take {every} against {x}", f"{x} fail to win a round against {w}"]
    lead = [
        f"{w} won {every} to beat {x} {view.score}{view.when}.",
        f"{x} did not win a round{view.when}, going down {view.score} to {w}.",
    ]
    yield Story("sweep", 22, headline, lead)


OF_THE_MATCH: tuple[Storyline, ...] = (comeback, upset, rout, late_winner, lost_with_more_rounds, sweep)

"""Calls for each game's clash, its heavier strikes, hyper modes, healing and its end."""

from collections.abc import Iterator

from narrative.facts.kinds import Incident
from narrative.facts.match import Round
from narrative.torque.fixture import Fixture, health, named
from narrative.words import pair, spelt
from narrative.writer.plan import Cue, Line, name, parties
from narrative.writer.view import View

# Of each kind in a game. A long one would otherwise say the same thing dozens of times.
_MOST_STRIKES, _MOST_HEALS = 4, 2


def calls(view: View) -> Iterator[Cue]:
    fixture, (a, b) = Fixture(view), map(name, view.match.teams)
    yield Cue(1, 0, [f"{a} face {b}.", f"{a} take on {b}."], live=False)
    for game in view.match.rounds:
        if game.number == len(fixture.games) + 1:
            yield Cue(game.number, 0, ["The fixture goes to a replay."], live=False)
        yield Cue(game.number, 0, _opening(fixture, game))
        yield from (Cue(*each.moment, _hyper(each)) for each in fixture.during(game, "hyper"))
        heals = [each for each in fixture.during(game, "cast") if each.sizes and each.sizes[0]]
        yield from (Cue(*each.moment, _heal(each)) for each in heals[:_MOST_HEALS])
        yield from _strikes(fixture, game)
        yield from _close(fixture, game)


def _opening(fixture: Fixture, game: Round) -> Line:
    mover = name(fixture.first_mover(game))
    for clash in fixture.during(game, "clash"):
        return [
            f"{parties(clash)[0]} wins the clash for {spelt(clash.sizes[0])} damage, and {mover} move first."
        ]
    return [f"{mover} move first."]


def _hyper(hyper: Incident) -> Line:
    knight, chosen = parties(hyper)[0], hyper.details["mode"].title()
    return [f"{knight} enters hyper mode as {chosen}!", f"{knight} goes hyper as {chosen}!"]


def _heal(spell: Incident) -> Line:
    (wizard, knight), amount = parties(spell), health(spell.sizes[0])
    return [f"{wizard} heals {knight} for {amount}.", f"{wizard} casts Heal for {amount}."]


def _strikes(fixture: Fixture, game: Round) -> Iterator[Cue]:
    """The first, and the heaviest of the rest. The last is told as the knockout."""
    left = {each.tick: each.sizes[0] for each in fixture.during(game, "fall")}
    strikes = [each for each in fixture.during(game, "strike") if left[each.tick]]
    for strike in [*strikes[:1], *sorted(strikes[1:], key=lambda each: -each.sizes[0])[: _MOST_STRIKES - 1]]:
        (striker, struck), damage = parties(strike), spelt(strike.sizes[0])
        wordings = [
            f"{striker} strikes for {damage}, and {struck} is down to {health(left[strike.tick])}.",
            f"{striker} hits {struck} for {damage} damage.",
            f"{striker} cuts {struck} down to {health(left[strike.tick])}.",
        ]
        yield Cue(*strike.moment, wordings)


def _close(fixture: Fixture, game: Round) -> Iterator[Cue]:
    moment, ending, taker = game.ending.moment, game.ending.details["ending"], fixture.taker(game)
    for knockout in fixture.during(game, "knockout"):
        striker, struck = parties(knockout)
        yield Cue(
            *moment,
            [
                f"{striker} knocks out {struck}!",
                f"{striker} finishes {struck} off!",
                f"{struck} falls to {striker}!",
            ],
        )
    for kind, deed in (("resigned", "resigns"), ("abandoned", "abandon the game")):
        yield from (Cue(*moment, [f"{parties(each)[0]} {deed}."]) for each in fixture.during(game, kind))
    score = f"{pair(max(game.score), min(game.score))} on health"
    if taker is None:
        line = [f"{named(game)} ends level, {score}."]
    elif ending == "time":
        line = [f"{name(taker)} take {named(game)} at the turn limit, {score}."]
    else:
        line = [f"{name(taker)} take {named(game)}, with {health(max(game.score))} left."]
    yield Cue(*moment, line, live=False)

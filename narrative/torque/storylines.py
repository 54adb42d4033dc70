"""Stories that only Torque has."""

from collections.abc import Iterator

from narrative.facts import character
from narrative.torque.fixture import Fixture, health, mark_of, named
from narrative.torque.results import was_tense
from narrative.words import pair
from narrative.writer.plan import Story, name, tag
from narrative.writer.view import View

# Shares of a knight's full health: what a comeback starts from, and what makes healing the story.
LOW_HEALTH = 0.2
MUCH_HEALING = 0.25


def sweep(view: View) -> Iterator[Story]:
    fixture = Fixture(view)
    if not fixture.was_won_in_play or len(fixture.won_by(view.winner)) < 2:
        return
    (w, x), score, when = view.names, view.score, view.when
    headline = [f"{w} sweep {x}", f"{w} take both games against {x}", f"{x} fail to win a game against {w}"]
    lead = [
        f"{w} won both games to beat {x} {score}{when}.",
        f"{w} beat {x} by two games to nil{when}.",
        f"{x} lost both games{when}, going down to {w} {score}.",
    ]
    if character.score_is(view.match, "rout", *view.points):
        headline += [f"{w} overwhelm {x}"]
    interest = 35 + 25 * view.margin / fixture.full_health
    yield Story("sweep", min(65, interest), headline, lead, [f"{w} won both games."])


def settled_on_health(view: View) -> Iterator[Story]:
    fixture = Fixture(view)
    if not fixture.was_won_in_play or not (fixture.won_by(view.winner) and fixture.won_by(view.loser)):
        return
    (w, x), when, score = view.names, view.when, pair(*view.points)
    headline = [f"{w} beat {x} on health", f"{w} win one game and beat {x} on health"]
    lead = [
        f"{w} and {x} won a game each{when}, and {w} took the fixture {view.score}.",
        f"{w} beat {x} {view.score}{when}, after the teams split the games.",
        f"Remaining health settled the fixture{when}, and {w} beat {x} {score}.",
    ]
    if not was_tense(view):
        yield Story("settled_on_health", 30, headline[:1], lead)
        return
    headline += [f"{w} edge {x} by {health(view.margin)}", f"{w} pip {x} on health"]
    yield Story("settled_on_health", 58 - 4 * view.margin, headline, lead)


def comeback(view: View) -> Iterator[Story]:
    """From low health, and behind, to win a game."""
    fixture, (w, x) = Fixture(view), view.names
    knight = fixture.knight(view.winner)
    for game in fixture.won_by(view.winner) if fixture.was_won_in_play else ():
        own, theirs = min(view.match.seen_by(view.winner, board.in_round) for board in fixture.boards(game))
        if own > LOW_HEALTH * fixture.full_health or own >= theirs:
            continue
        who, low = name(knight), health(own)
        headline = [f"{who} fights back from {low} as {w} beat {x}", f"{w} recover from {low} and beat {x}"]
        lead = [
            f"{who} fought back from {low} to win {named(game)}, and {w} beat {x} {view.score}{view.when}."
        ]
        detail = [
            f"{who} was down to {low} in {named(game)}, but won it.",
            f"{who} came back from {low} to win {named(game)}.",
        ]
        yield Story(
            "comeback",
            min(80, 38 + 4 * (theirs - own)),
            headline,
            lead,
            detail,
            gives=(mark_of(game, "turn"),),
        )


def hyper_finish(view: View) -> Iterator[Story]:
    fixture, (w, x) = Fixture(view), view.names
    for game in fixture.won_by(view.winner)[-1:] if fixture.was_won_in_play else ():
        if "hyper" not in game.ending.details:
            continue
        who, victim = (name(fixture.knight(team)) for team in (view.winner, view.loser))
        headline = [f"{who} finishes {victim} off in hyper mode", f"{w} beat {x} after {who} goes hyper"]
        deed = f"{who} knocked out {victim} in hyper mode in {named(game)}"
        lead = [f"{deed}, and {w} beat {x} {view.score}{view.when}."]
        yield Story("hyper_finish", 42, headline, lead)


def second_mover(view: View) -> Iterator[Story]:
    """The first mover wins most games."""
    fixture, (w, x) = Fixture(view), view.names
    for game in fixture.won_by(view.winner) if fixture.was_won_in_play else ():
        if fixture.first_mover(game) == view.winner:
            continue
        headline = [
            f"{w} win {named(game)} as second mover and beat {x}",
            f"{x} move first in {named(game)} but lose it to {w}",
        ]
        lead = [f"{w} won {named(game)} as second mover, and beat {x} {view.score}{view.when}."]
        detail = [
            f"{x} moved first in {named(game)}, but lost it.",
            f"{w} won {named(game)} despite moving second.",
        ]
        yield Story("second_mover", 40, headline, lead, detail, gives=(mark_of(game, "start"),))


def turn_limit(view: View) -> Iterator[Story]:
    (w, x), timed_out = (
        view.names,
        [each for each in Fixture(view).games if each.ending.details["ending"] == "time"],
    )
    if not timed_out:
        return
    which = named(timed_out[0]) if len(timed_out) == 1 else "both games"
    upshot = f"{w} beat {x}" if view.won_in_regulation else ""
    headline = [f"{upshot} after {which} {'reaches' if len(timed_out) == 1 else 'reach'} the turn limit"]
    lead = [f"{which} went to the turn limit{view.when}, and {upshot} {view.score}."]
    detail = [f"{which} went to the turn limit."]
    yield Story(
        "turn_limit", 68 if upshot else 20, headline if upshot else (), lead if upshot else (), detail
    )


def healer(view: View) -> Iterator[Story]:
    fixture, (w, x) = Fixture(view), view.names
    wizard = fixture.wizard(view.winner)
    restored = view.match.value(wizard, "healing")
    if not view.won_in_regulation or restored < MUCH_HEALING * fixture.full_health:
        return
    who, amount = name(wizard), health(restored)
    headline = [f"{who} restores {amount} as {w} beat {x}"]
    lead = [f"{who} restored {amount} as {w} beat {x} {view.score}{view.when}."]
    interest = min(62, 25 + 50 * restored / fixture.full_health)
    yield Story(
        "healing", interest, headline, lead, [f"{who} restored {amount}."], gives=(tag(wizard, "healing"),)
    )


def walkout(view: View) -> Iterator[Story]:
    """A game that was given up is the story, since its score was not played for."""
    fixture, (w, x) = Fixture(view), view.names
    for kind, key, verb in (("abandoned", "abandonment", "abandon"), ("resigned", "resignation", "resign")):
        leavers = {
            game.number: {view.match.team_of(each.actor) for each in fixture.during(game, kind) if each.actor}
            for game in fixture.games
        }
        if not (teams := next(filter(None, leavers.values()), None)):
            continue
        games = [game for game in fixture.games if leavers[game.number] == teams]
        who = name(*teams) if len(teams) == 1 else "both teams"
        which = named(games[0]) if len(games) == 1 else "both games"
        told, gives = f"{who} {kind} {which}", tuple(mark_of(game, "finish") for game in games)
        lead = [f"{w} beat {x} {view.score}{view.when}, as {told}."] if view.won_in_regulation else []
        yield Story(key, 88, [f"{who} {verb} {which}"], lead, [f"{told}."], gives=gives)

"""How each game went: who began it, where it turned, and how it ended."""

from collections.abc import Collection, Iterator
from operator import sub

from narrative.dossier import Party
from narrative.facts import character
from narrative.facts.match import Round
from narrative.torque.fixture import Fixture, health, mark_of, named, was_fought_out
from narrative.words import nth, pair, some, spelt
from narrative.writer.plan import Line, name, parties
from narrative.writer.view import View


def course(view: View, given: Collection[str]) -> list[list[Line]]:
    """A paragraph a game. Of the replays only the last is told, and only its results."""
    fixture, parts = Fixture(view), {"start": _start, "turn": _turning_point, "finish": _finish}
    replay = [each for each in view.match.rounds[-len(fixture.games) :] if each.overtime]
    games = [
        [
            line
            for part, tell in parts.items()
            if mark_of(game, part) not in given
            for line in tell(fixture, game)
        ]
        for game in fixture.games
    ]
    return [*games, [line for game in replay for line in _finish(fixture, game)]]


def _start(fixture: Fixture, game: Round) -> Iterator[Line]:
    if not game.turns:
        return
    mover, clashes = name(fixture.first_mover(game)), fixture.during(game, "clash")
    if game.number > 1:
        # Its clash is the first game's, with the cubes exchanged.
        yield [
            f"{mover} moved first in {named(game)}.",
            f"{mover} had the first move in the return game.",
            f"In the {nth(game.number)} game, {mover} went first.",
        ]
    elif not clashes:
        yield [f"{mover} moved first in {named(game)}."]
    else:
        first = fixture.first_mover(game)
        winner, loser = (
            fixture.view.billed(fixture.knight(team)) for team in (fixture.match.rival_of(first), first)
        )
        (_, rival), damage = parties(clashes[0]), spelt(clashes[0].sizes[0])
        yield [
            f"In game one, {winner} won the clash for {damage} damage, and {mover} moved first.",
            f"{loser} lost the clash in the opening game, but had the first move.",
            f"In the opener, {winner} won the clash, and {rival} went first.",
        ]


def _turning_point(fixture: Fixture, game: Round) -> Iterator[Line]:
    """When its winner went ahead for good, having been well behind. Failing that, a blow or the score."""
    match, taker = fixture.match, fixture.taker(game)
    turn = taker and character.lead_for_good(match, taker, game.number)
    if not (taker and turn and was_fought_out(game)):
        return
    own, theirs = min(
        (match.seen_by(taker, each.in_round) for each in fixture.boards(game)), key=lambda both: sub(*both)
    )
    if own >= theirs or character.score_is(match, "narrow", own, theirs):
        yield (
            _hyper_strike(fixture, game, fixture.knight(taker))
            or _heaviest_strike(fixture, game)
            or _half_way(fixture, game)
        )
        return
    who, then = name(taker), f"on turn {spelt(match.turn_at(*turn.incident.moment))}"
    yield [
        f"In {named(game)}, {who} trailed {pair(theirs, own)} on health, but went ahead for good {then}.",
        f"In the {nth(game.number)} game, {who} were {health(theirs - own)} down, "
        f"but took the lead for good {then}.",
    ]


def _hyper_strike(fixture: Fixture, game: Round, knight: Party) -> Line:
    for blow in fixture.during(game, "strike"):
        if "hyper" in blow.details and blow.tick != game.ending.tick and blow.actor == knight:
            (striker, struck), time = parties(blow), fixture.time_of(blow)
            damage = f"for {spelt(blow.sizes[0])} damage"
            return [
                f"{time}, {striker} went hyper and hit {struck} {damage}.",
                f"{striker} struck {damage} as {blow.details['mode'].title()} {time}.",
            ]
    return ()


def _heaviest_strike(fixture: Fixture, game: Round) -> Line:
    """Each side's first usually is, as no defence has been built yet, and so is no news."""
    strikes = fixture.during(game, "strike")
    blow = max(strikes, key=lambda each: each.sizes, default=None)
    if blow is None or blow in strikes[:2] or [each.sizes for each in strikes].count(blow.sizes) > 1:
        return ()
    turn, damage = spelt(fixture.match.turn_at(*blow.moment)), spelt(blow.sizes[0])
    return [
        f"{parties(blow)[0]} landed the heaviest strike of {named(game)} on turn {turn}, for {damage} damage."
    ]


def _half_way(fixture: Fixture, game: Round) -> Line:
    """After an even number of turns, when each team has had as many."""
    match, turns = fixture.match, len(game.turns) // 4 * 2
    *_, score = (
        each.in_round for each in fixture.boards(game) if match.turn_at(*each.incident.moment) <= turns
    )
    if not turns or score.A == score.B:
        return ()
    front, back = map(name, match.teams if score.A > score.B else match.teams[::-1])
    after = f"after {spelt(turns)} turns of {named(game)}"
    return [
        f"{after}, {front} led {pair(max(score), min(score))} on health.",
        f"{back} were {health(abs(score.A - score.B))} behind {after}.",
    ]


def _finish(fixture: Fixture, game: Round) -> Iterator[Line]:
    match, taker, ending = fixture.match, fixture.taker(game), game.ending.details["ending"]
    score = f"{pair(max(game.score), min(game.score))} on health"
    if not was_fought_out(game):
        yield from ([f"{parties(each)[0]} {ending} {named(game)}."] for each in fixture.during(game, ending))
    elif taker is None:
        yield [f"{named(game)} finished level at the turn limit, {score}."]
    elif ending == "time":
        yield [f"{name(taker)} took {named(game)} at the turn limit, {score}."]
    else:
        who, victim = (name(fixture.knight(team)) for team in (taker, match.rival_of(taker)))
        left, turns = health(max(game.score)), some(len(game.turns), "turn")
        yield [
            f"{who} knocked out {victim} {fixture.time_of(game.ending)}, with {left} left.",
            f"{name(taker)} won {named(game)} by knockout after {turns}, with {left} to spare.",
            f"{who} needed {turns} to win {named(game)}, with {left} left.",
            f"{name(taker)} took the {nth(game.number)} game in {turns}, with {left} remaining.",
        ]

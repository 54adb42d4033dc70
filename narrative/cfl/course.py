"""How a bout went: the plans, the moments that mattered, and the finish."""

from collections.abc import Collection, Iterator

from narrative.cfl.bout import FINISH, Bout, exchange, mark_of, the_exchange, weapon_of
from narrative.facts.kinds import Incident
from narrative.words import pair, some, spelt
from narrative.writer.plan import NAME, Line, name, parties, tag, whose
from narrative.writer.view import View

_MOST_MOMENTS = 3
_SHORTEST_RUN = 3
_STANCES = {"press": "pressed forward", "wait": "hung back", "steady": "fought steadily"}
_AIMS = {"corner": "the corners", "side": "the flanks", "wheels": "the wheels"}
_JUDGES_TOLD_IN_TURN = 3


def course(view: View, given: Collection[str]) -> list[list[Line]]:
    bout = Bout(view)
    moments = [(each, line) for each, line in _moments(bout) if line and mark_of(each) not in given]
    # Two things in one exchange are usually one blow.
    by_exchange = {each.tick: line for each, line in reversed(moments)}
    ticks = list(dict.fromkeys(each.tick for each, _ in moments))[:_MOST_MOMENTS]
    return [[_plans(bout, given), *(by_exchange[tick] for tick in sorted(ticks)), *_finish(bout, given)]]


def _plans(bout: Bout, given: Collection[str]) -> Line:
    w, x = bout.names if tag(bout.winner, NAME) in given else bout.billing
    own, theirs = (bout.deeds("plan", robot)[0].details for robot in (bout.winner, bout.loser))
    first, second = _STANCES[own["stance"]], _STANCES[theirs["stance"]]
    if first == second:
        return [f"{w} and {x} both {first}.", *[f"Both robots {first}."] * ((w, x) == bout.names)]
    wordings = [f"{w} {first}, while {x} {second}.", f"{x} {second}, and {w} {first}."]
    if any(each.details["zone"] == own["aim"] for each in bout.deeds("hit", bout.winner)):
        wordings.append(f"{w} {first} and went for {_AIMS[own['aim']]}, while {x} {second}.")
    return wordings


def _moments(bout: Bout) -> Iterator[tuple[Incident, Line]]:
    """The most telling first. What happened in the exchange of a knockout belongs to the finish."""
    match, end = bout.match, bout.knockout.tick if bout.knockout else None

    def first(kind: str) -> list[Incident]:
        return [each for each in match.of_kind(kind) if each.tick != end][:1]

    yield from ((each, _part_stopped(each)) for each in first("part_stopped"))
    yield from ((each, _wheel(each)) for each in first("wheel"))
    yield from ((each, _overturn(each)) for each in first("overturn"))
    yield from ((each, _weapon_dead(each)) for each in first("weapon_dead"))
    yield from _turning_point(bout)
    yield from ((each, _opening(each)) for each in first("opening"))
    damaging = match.of_kind("damage")
    if damaging and damaging[0].tick != end and sum(each.tick == damaging[0].tick for each in damaging) == 1:
        yield damaging[0], _first_damage(damaging[0])
    yield from ((each, _flip(each)) for each in first("flip"))
    yield from ((each, _lift(each)) for each in first("lift"))
    for each in match.of_kind("exchange")[:1]:
        if each.tick == 1 != end:
            yield each, [f"{parties(each)[0]} won the opening exchange."]


def _turning_point(bout: Bout) -> Iterator[tuple[Incident, Line]]:
    """The winner's longest run of exchanges, if it was long enough to be one."""
    run = max(bout.deeds("run", bout.winner), key=lambda each: each.sizes, default=None)
    if run is None or run.sizes[0] < _SHORTEST_RUN:
        return
    w, length = bout.names[0], spelt(run.sizes[0])
    if run.tick == 1:
        yield (
            run,
            [f"{w} won the first {length} exchanges.", f"{w} took each of the opening {length} exchanges."],
        )
    else:
        yield (
            run,
            [
                f"{w} won {length} exchanges in a row from {exchange(run)}.",
                f"{w} took {length} straight exchanges from {the_exchange(run)} on.",
            ],
        )


def _part_stopped(stop: Incident) -> Line:
    attacker, victim = parties(stop)
    lost = f"{victim} lost one of its parts in {exchange(stop)}."
    return [lost, f"{attacker} stopped one part of {victim} in {the_exchange(stop)}."] if attacker else [lost]


def _wheel(loss: Incident) -> Line:
    (attacker, victim), side = parties(loss), loss.details["side"]
    return [
        f"{attacker} tore a {side} wheel off {victim} in {exchange(loss)}.",
        *(
            f"In {the_exchange(loss)}, {victim} lost a wheel to {whose(loss.actor)} {weapon}."
            for weapon in weapon_of(loss)
            if loss.actor
        ),
    ]


def _overturn(upset: Incident) -> Line:
    attacker, victim = parties(upset)
    upshot = {"invertible": ", but {} drove on upside down", "self_righted": ", but {} righted itself"}
    after = upshot.get(upset.details["recovery"], "").format(victim)
    return [f"In {exchange(upset)}, {attacker} turned {victim} over{after}."]


def _weapon_dead(dead: Incident) -> Line:
    (weapon, *_), owner = [*weapon_of(dead), "weapon"], whose(dead.target) if dead.target else ""
    return [f"{owner} {weapon} tore itself apart in {exchange(dead)}."]


def _opening(opening: Incident) -> Line:
    if not (opening.actor and opening.target):
        return ()
    armour = f"{whose(opening.target)} {opening.details['zone']} armour"
    return [
        f"{name(opening.actor)} cut through {armour} in {exchange(opening)}.",
        f"{armour} gave way in {the_exchange(opening)}.",
        *(
            f"In {the_exchange(opening)}, {whose(opening.actor)} {weapon} tore open {armour}."
            for weapon in weapon_of(opening)
        ),
    ]


def _first_damage(hit: Incident) -> Line:
    attacker, _ = parties(hit)
    return [
        f"{attacker} did the first damage, in {the_exchange(hit)}.",
        f"{attacker} drew first blood in {exchange(hit)}.",
        *(
            f"{attacker} drew first blood with its {weapon} in {the_exchange(hit)}."
            for weapon in weapon_of(hit)
        ),
    ]


def _flip(flip: Incident) -> Line:
    (attacker, victim), height = parties(flip), some(flip.sizes[0], "foot", "feet")
    return [
        f"{attacker} threw {victim} {height} into the air in {exchange(flip)}.",
        f"{attacker} flipped {victim} in {the_exchange(flip)}.",
    ]


def _lift(lift: Incident) -> Line:
    return ["{} lifted {} off the floor in {}.".format(*parties(lift), the_exchange(lift))]


def _finish(bout: Bout, given: Collection[str]) -> Iterator[Line]:
    if (knockout := bout.knockout) is None:
        yield _cards(bout)
    elif knockout.actor:
        yield _last_blow(bout, knockout, is_dated=FINISH not in given)
    elif FINISH not in given:
        yield [f"{bout.names[1]} knocked itself out in {exchange(knockout)}."]


def _last_blow(bout: Bout, knockout: Incident, *, is_dated: bool) -> Line:
    (w, x), cause = bout.names, knockout.details["cause"]
    blow = max(
        [*bout.deeds("hit", bout.winner), *bout.deeds("flip", bout.winner)], key=lambda each: each.position
    )
    if cause == "overturned":
        deeds = [f"{w} left {x} stranded on its back"] if is_dated else []
    elif cause == "landing":
        height = some(blow.sizes[0], "foot", "feet")
        deeds = [f"{w} threw {x} {height} into the air and knocked it out on the landing"]
    elif cause == "wheels":
        deeds = [f"{w} tore a {bout.deeds('wheel', bout.winner)[-1].details['side']} wheel off {x}"]
    else:
        severity = f"{blow.details['severity']} ".replace("some ", "")
        hit = f"a {severity}hit"
        deeds = [f"{w} landed {hit} on the {blow.details['zone']}"]
        deeds += [
            f"{whose(bout.winner)} {weapon} caught {x} on the {blow.details['zone']}"
            for weapon in weapon_of(blow)
        ]
    if is_dated:
        return [f"The knockout came in {exchange(knockout)}, when {deed}." for deed in deeds]
    return [f"The bout ended when {deed}." for deed in deeds]


def _cards(bout: Bout) -> Line:
    w, cards = bout.names[0], bout.deeds("marks", bout.winner)
    scores = [pair(*card.sizes) for card in cards]
    if len(set(scores)) == 1 < len(scores):
        return [f"All {spelt(len(cards))} judges scored it {scores[0]} for {w}."]
    if len(cards) == _JUDGES_TOLD_IN_TURN and bout.verdict == "unanimous":
        return [
            "The {} {}, {} and {} for {}.".format(opening, *scores, w)
            for opening in ("cards read", "judges had it")
        ]
    if len(cards) == _JUDGES_TOLD_IN_TURN == len(preferences := bout.match.of_kind("card")):
        votes = (f"{pair(*card.sizes)} for {parties(card)[0]}" for card in preferences)
        return ["The first judge scored it {}, the second had it {}, and the third saw it {}.".format(*votes)]
    return [f"{w} took {some(bout.tallies('cards')[0], 'card')}."]

"""Stories that only CFL has."""

from collections.abc import Iterator

from narrative.cfl.bout import FINISH, VERDICT, Bout, exchange, mark_of, the_exchange, weapon_of
from narrative.words import pair, some, spelt
from narrative.writer.plan import Story, parties, tag, whose
from narrative.writer.view import View

# A knockout is late enough to be the story in this many last exchanges.
LAST_EXCHANGES = 2
# Damage points by which the winner of a knockout must have trailed for it to be a turnaround.
TURNAROUND_DAMAGE = 3


def early_knockout(view: View) -> Iterator[Story]:
    bout = Bout(view)
    if not (blow := bout.finishing_blow) or blow.details["timing"] != "early":
        return
    (w, x), (first, second), when = bout.names, bout.billing, bout.when
    length, seconds = some(blow.tick, "exchange"), some(view.match.seconds(blow.tick), "second")
    headline = [
        f"{w} needs only {length} to stop {x}",
        f"{w} claims an early knockout of {x}",
        f"{w} knocks out {x} inside {seconds}",
    ]
    lead = [
        f"{first} needed only {length} to knock out {second}{when}.",
        f"{second} lasted only {length} against {first}{when}, losing by knockout.",
        f"{first} beat {second}{when} with an early knockout, in {the_exchange(blow)}.",
    ]
    yield Story("early_knockout", 72 - 5 * blow.tick, headline, lead, gives=(FINISH,))


def late_knockout(view: View) -> Iterator[Story]:
    bout, limit = Bout(view), view.match.round(1).limit
    if (
        not (blow := bout.finishing_blow)
        or blow.details["timing"] != "late"
        or blow.tick <= limit - LAST_EXCHANGES
    ):
        return
    (w, x), (first, second) = bout.names, bout.billing
    moment = "the final exchange" if blow.tick == limit else the_exchange(blow)
    headline = [f"{w} stops {x} in {moment}", f"{w} finds a late knockout of {x}"]
    lead = [f"{first} beat {second}{bout.when} with a late knockout, in {moment}."]
    yield Story("late_knockout", 55, headline, lead, gives=(FINISH,))


def turnaround(view: View) -> Iterator[Story]:
    bout = Bout(view)
    if not (blow := bout.finishing_blow):
        return
    own, theirs = bout.tallies("damage", until=blow.tick - 1)
    if theirs - own < TURNAROUND_DAMAGE:
        return
    (w, x), (first, second) = bout.names, bout.billing
    after, damage = f"after {some(blow.tick - 1, 'exchange')}", pair(theirs, own)
    headline = [f"{w} takes {some(bout.tallies('damage')[1], 'damage point')} and still stops {x}"]
    lead = [f"{first} trailed {damage} on damage {after}, but beat {second} by knockout{bout.when}."]
    detail = [f"{x} led {damage} on damage {after}."]
    gives = (tag(bout.winner, "damage"),)
    yield Story("turnaround", min(75, 40 + 2 * (theirs - own)), headline, lead, detail, gives=gives)


def split_decision(view: View) -> Iterator[Story]:
    bout = Bout(view)
    if bout.verdict != "split":
        return
    (w, x), (first, second), when, cards = bout.names, bout.billing, bout.when, bout.cards
    for_it, against = bout.tallies("cards")
    headline = [f"{w} takes a split decision over {x}", f"The judges are split as {w} beats {x}"]
    lead = [
        f"{first} beat {second} {cards} on a split decision{when}.",
        f"The judges could not agree{when}, but {first} beat {second} {cards} on the cards.",
        f"{second} lost a split decision to {first}{when}, {cards}.",
    ]
    if for_it < against:
        headline = [f"{x} takes {some(against, 'card')} but loses to {w}"]
        lead = [f"{some(against, 'judge')} preferred {second}{when}, but {first} won {cards} on the cards."]
    detail = ["The decision was split.", "The judges could not agree."]
    yield Story("split_decision", 70 if for_it < against else 48, headline, lead, detail, gives=(VERDICT,))


def control_over_damage(view: View) -> Iterator[Story]:
    bout = Bout(view)
    control, damage = bout.tallies("control"), bout.tallies("damage")
    if not bout.verdict or control[0] <= control[1] or damage[0] >= damage[1]:
        return
    (w, x), (first, second), when = bout.names, bout.billing, bout.when
    headline = [f"{w} wins on control against {x}", f"{x} does more damage but loses to {w}"]
    lead = [
        f"{second} did more damage{when}, but {first} had the better control and won {view.score}.",
        f"{first} trailed on damage{when}, yet beat {second} {bout.cards} on the cards.",
    ]
    figures = [
        f"{x} led {pair(*damage[::-1])} on damage, but {w} led {pair(*control)} on control.",
        f"{w} had {some(control[0], 'control point')} to {whose(bout.loser)} {spelt(control[1])}, "
        f"but trailed {pair(*damage[::-1])} on damage.",
    ]
    figures = figures if control[1] else figures[:1]
    gives = (tag(bout.winner, "control"), tag(bout.winner, "damage"))
    interest = min(68, 36 + 2 * (damage[1] - damage[0]))
    yield Story("control_over_damage", interest, headline, lead, figures, figures, gives)


def wheel_torn_off(view: View) -> Iterator[Story]:
    bout = Bout(view)
    (w, x), (first, second), blow = bout.names, bout.billing, bout.finishing_blow
    taken, lost = bout.deeds("wheel", bout.winner), bout.deeds("wheel", bout.loser)
    if blow and blow.details["cause"] == "wheels":
        wheels = some(len(taken), "wheel")
        headline = [f"{w} tears {wheels} off {x}", f"{x} loses {wheels} and is counted out"]
        lead = [f"{first} tore {wheels} off {second} and won by knockout{bout.when}."]
        yield Story("wheel_torn_off", 62, headline, lead, [f"{w} tore {wheels} off {x}."], gives=("wheels",))
    elif lost:
        headline = [f"{w} loses a wheel but beats {x}"]
        lead = [f"{first} lost a wheel in {exchange(lost[0])}, but beat {second} {view.score}{bout.when}."]
        yield Story("wheel_torn_off", 58, headline, lead, gives=(mark_of(lost[0]),))
    elif taken:
        yield Story(
            "wheel_torn_off", 34, [f"{w} tears a wheel off {x}", f"{x} loses a wheel and falls to {w}"]
        )


def overturned(view: View) -> Iterator[Story]:
    bout = Bout(view)
    (w, x), (first, second), blow = bout.names, bout.billing, bout.finishing_blow
    if blow and blow.details["cause"] == "overturned":
        headline = [f"{w} leaves {x} stranded", f"{w} turns {x} over", f"{x} is left stranded by {w}"]
        lead = [
            f"{first} turned {second} over in {the_exchange(blow)} to win by knockout{bout.when}.",
            f"{second} was left stranded on its back in {exchange(blow)}, and lost to {first}{bout.when}.",
        ]
        yield Story("overturned", 66, headline, lead, gives=(FINISH,))
    elif upsets := bout.deeds("overturn", bout.loser):
        headline = [f"{w} is overturned but beats {x}"]
        lead = [
            f"{first} was overturned in {exchange(upsets[0])}, but beat {second} {view.score}{bout.when}."
        ]
        yield Story("overturned", 50, headline, lead, gives=(mark_of(upsets[0]),))


def self_destruction(view: View) -> Iterator[Story]:
    bout = Bout(view)
    (w, x), (first, second), when = bout.names, bout.billing, bout.when
    if (knockout := bout.knockout) and not knockout.actor:
        headline = [f"{x} knocks itself out against {w}", f"{x} wrecks its own drive and loses to {w}"]
        lead = [f"{second} knocked itself out in {exchange(knockout)}, and {first} won by knockout{when}."]
        detail = [f"{x} knocked itself out in {exchange(knockout)}."]
        yield Story("self_destruction", 82, headline, lead, detail, gives=(FINISH,))
        return
    for dead in view.match.of_kind("weapon_dead")[:1]:
        (_, owner), (weapon, *_) = parties(dead), [*weapon_of(dead), "weapon"]
        upshot = f"but beats {x}" if dead.target == bout.winner else f"and loses to {w}"
        detail = [f"{owner} wrecked its own {weapon} in {exchange(dead)}."]
        headline = [f"{owner} wrecks its own {weapon} {upshot}"]
        yield Story("self_destruction", 60, headline, detail=detail, gives=(mark_of(dead),))


def double_knockout(view: View) -> Iterator[Story]:
    bout = Bout(view)
    if bout.ending.details["ending"] != "double_ko":
        return
    (w, x), (first, second) = bout.names, bout.billing
    both = f"Both robots were knocked out in {exchange(bout.ending)}"
    lead = [f"{both}, and {first} beat {second} {view.score}{bout.when}."]
    headline = [f"Both robots are counted out, but {w} beats {x}"]
    yield Story("double_knockout", 84, headline, lead, [f"{both}."], gives=(FINISH,))


def unmarked(view: View) -> Iterator[Story]:
    bout = Bout(view)
    (w, x), (dealt, taken) = bout.names, bout.tallies("damage")
    if dealt and not taken and bout.tallies("hits")[1]:
        hits = some(bout.tallies("hits")[1], "hit")
        detail = [f"{x} landed {hits}, but did no damage.", f"{w} took {hits} and came through unmarked."]
        yield Story(
            "unmarked",
            24,
            [f"{w} beats {x} and comes through without a scratch"],
            detail=detail,
            gives=(tag(bout.winner, "hits"),),
        )

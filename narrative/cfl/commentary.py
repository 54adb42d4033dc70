"""A call for what mattered most in each exchange, the tallies now and then, and the cards."""

from collections.abc import Callable, Iterator
from itertools import groupby

from narrative.cfl.bout import Bout, weapon_of
from narrative.facts.kinds import Incident
from narrative.words import nth, pair, some
from narrative.writer.plan import Cue, Line, parties, whose
from narrative.writer.view import View

_EXCHANGES_BETWEEN_TALLIES = 6
_JUDGES_BY_NUMBER = 3
# The first of these that an exchange has is how it is called, for each robot that did one.
_ATTACKS = ("hit", "flip", "lift", "shove", "punt", "slip", "exchange", "standoff")
# These follow it.
_EFFECTS = ("stall", "opening", "wheel", "overturn", "weapon_dead", "part_stopped", "knockout")


def calls(view: View) -> Iterator[Cue]:
    bout = Bout(view)
    a, b = (view.billed(view.match.protagonist_of(team)) for team in view.match.teams)
    yield Cue(1, 0, [f"{a} faces {b}.", f"{a} takes on {b}."], live=False)
    for tick, group in groupby(view.match.incidents, key=lambda each: each.tick):
        happened = list(group)
        attack = next((kind for kind in _ATTACKS if any(each.kind == kind for each in happened)), None)
        fallen = {each.target for each in happened if each.kind == "knockout"}
        for each in happened:
            if each.kind in (attack, *_EFFECTS) and not (
                each.kind == "part_stopped" and each.target in fallen
            ):
                yield Cue(1, tick, _CALLS[each.kind](each))
        if 0 < tick < bout.ending.tick and tick % _EXCHANGES_BETWEEN_TALLIES == 0:
            yield Cue(1, tick, _so_far(bout, tick), live=False)
    if bout.verdict:
        yield Cue(1, bout.ending.tick, ["The bout goes to the judges.", "It goes to the cards."], live=False)
    for card in view.match.of_kind("card"):
        if (judge := int(card.details["judge"])) <= _JUDGES_BY_NUMBER:
            line = [f"The {nth(judge)} judge scores it {pair(*card.sizes)} for {parties(card)[0]}."]
            yield Cue(1, card.tick, line, live=False)


def _so_far(bout: Bout, tick: int) -> Line:
    for measure in ("damage", "control", "aggression"):
        own, theirs = bout.tallies(measure, until=tick)
        if own != theirs:
            leads = (
                f"{bout.names[own < theirs]} leads {pair(max(own, theirs), min(own, theirs))} on {measure}"
            )
            return [f"After {some(tick, 'exchange')}, {leads}."]
    return ()


def _hit(hit: Incident) -> Line:
    (attacker, victim), zone, weapons = parties(hit), hit.details["zone"], weapon_of(hit)
    own, their = (whose(party) if party else "" for party in (hit.actor, hit.target))
    if not hit.sizes[0]:
        bounces = [
            f"{own} {weapon} {verb} off {victim}." for weapon in weapons for verb in ("bounces", "glances")
        ]
        if "counter" in hit.details:
            return [f"{attacker} hits back, to no effect."]
        return [*bounces, f"{attacker} hits {their} {zone}, to no effect."]
    damage = some(hit.sizes[0], "damage point")
    if "counter" in hit.details:
        return [f"{attacker} hits back for {damage}.", f"{attacker} catches {victim} on the counter."]
    if hit.details["severity"] in ("severe", "catastrophic"):
        blow = f"a {hit.details['severity']} hit"
        return [
            f"{attacker} lands {blow} on the {zone}!",
            *(f"{attacker} lands {blow} with its {weapon}!" for weapon in weapons),
        ]
    return [
        f"{attacker} hits {their} {zone} for {damage}.",
        *(f"{own} {weapon} catches {victim} on the {zone}." for weapon in weapons),
        *(f"{attacker} strikes {victim} with its {weapon} for {damage}." for weapon in weapons),
    ]


def _flip(flip: Incident) -> Line:
    (attacker, victim), height = parties(flip), some(flip.sizes[0], "foot", "feet")
    return [f"{attacker} flips {victim}!", f"{attacker} throws {victim} {height} into the air!"]


def _exchange(won: Incident) -> Line:
    attacker, victim = parties(won)
    if won.details["approach"] == "outflanked":
        return [f"{attacker} gets around {victim}.", f"{attacker} outflanks {victim}."]
    return [f"{attacker} takes the initiative.", f"{attacker} wins the exchange."]


def _opening(opening: Incident) -> Line:
    armour = f"{whose(opening.target) if opening.target else ''} {opening.details['zone']} armour"
    return [f"{armour} gives way!", f"{parties(opening)[0]} tears open {armour}!"]


def _overturn(upset: Incident) -> Line:
    upshot = {
        "invertible": "but drives on upside down.",
        "self_righted": "but rights itself.",
        "stranded": "and left stranded!",
    }
    return [f"{parties(upset)[1]} is overturned, {upshot[upset.details['recovery']]}"]


def _weapon_dead(dead: Incident) -> Line:
    owner = whose(dead.target) if dead.target else ""
    return [f"{owner} {weapon} tears itself apart!" for weapon in weapon_of(dead) or ["weapon"]]


def _knockout(knockout: Incident) -> Line:
    attacker, victim = parties(knockout)
    return (
        [f"{victim} is counted out!", f"{attacker} knocks out {victim}!"]
        if attacker
        else [f"{victim} knocks itself out!"]
    )


def _plain(*wordings: str) -> Callable[[Incident], Line]:
    """Of the actor, the target, and each as a possessive."""

    def call(incident: Incident) -> Line:
        owners = (whose(party) if party else "" for party in (incident.actor, incident.target))
        said = (*parties(incident), *owners)
        return [wording.format(*said) for wording in wordings]

    return call


_CALLS: dict[str, Callable[[Incident], Line]] = {
    "hit": _hit,
    "flip": _flip,
    "lift": _plain("{0} lifts {1} off the floor.", "{0} hoists {1}."),
    "shove": _plain("{0} shoves {1} back.", "{0} pushes {1} across the arena."),
    "punt": _plain("{0} drives {1} back."),
    "slip": _plain("{2} spike skids off {1}."),
    "exchange": _exchange,
    "standoff": _plain("The robots circle each other.", "Neither robot makes contact."),
    "stall": _plain("{0} stalls {3} spinner."),
    "opening": _opening,
    "wheel": _plain("{0} tears a wheel off {1}!", "{1} loses a wheel!"),
    "overturn": _overturn,
    "weapon_dead": _weapon_dead,
    "part_stopped": _plain("{1} loses one of its parts!"),
    "knockout": _knockout,
}

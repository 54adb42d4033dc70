"""A sentence for each event, with its rolls."""

from collections.abc import Mapping

from engine.canonical import Document
from engine.cfl.display.wording import orders_in_words, spoken
from engine.cfl.figures import feet
from engine.cfl.ruleset import CATEGORIES, Ruleset
from engine.cfl.sim.tables import TIER_NAMES
from engine.spelling import counted, listed
from engine.sport import KNOCKOUT, Event

EVENT_LABELS = {
    "ko": "Knockout",
    "hit": "Hit",
    "opening": "Armour opened",
    "wheel_lost": "Wheel lost",
    "flip": "Flip",
    "overturn": "Overturn roll",
    "weapon_dead": "Weapon dead",
    "ko_roll": "Knockout roll",
    "control": "Control",
    "stall": "Spinner stalled",
    "jab": "Spike fired",
    "spin_up": "Spin-up",
    "initiative": "Initiative",
    "part_chosen": "Part chosen",
    "scorecard": "Judge's card",
    "entrance": "Entrance",
    "bout_end": "End of the bout",
    "match_end": "Result",
}
STOPS = {
    "damage": "by the damage",
    "landing": "by the landing",
    "overturned": "on its back",
    "wheels": "with wheels gone from both sides",
    "self_damage": "by its own weapon",
}
_OVERTURNS = {
    "upright": "lands the right way up",
    "invertible": "is overturned, and drives on upside down",
    "self_righted": "is overturned, and rights itself",
    "stranded": "is overturned, and cannot get back",
}


def describe(ruleset: Ruleset, event: Event, names: Mapping[str, str]) -> str:
    actor, target = (names.get(each or "", each or "") for each in (event.actor, event.target))
    after, weapon, specials = event.after, spoken(event.cause), ruleset.specials
    match event.type:
        case "entrance":
            parts = f" in {after['parts']} parts" if after["parts"] > 1 else ""
            plan = orders_in_words(after)
            return f"{actor} enters{parts}: it {plan[0].lower()}{plan[1:]}"
        case "part_chosen":
            return f"{actor} sends in part {after['part']} (d{after['running']}: {after['roll']})."
        case "spin_up":
            result = "is back up to speed" if after["ready"] else "is still spinning up"
            return f"{actor}'s {weapon} {result} ({_roll(ruleset.bout.spin_up_die, after)})."
        case "initiative":
            return _initiative(event, actor, target, names)
        case "control":
            return _control(ruleset, event, actor, target)
        case "jab":
            result = "slips off" if after["slipped"] else "bites into"
            dice = f"d{specials.slip_die}: {after['roll']}, slipping on {after['slips_on']} or less"
            return f"{actor}'s {weapon} {result} {target} ({dice})."
        case "hit":
            return _hit(event, actor, target)
        case "flip":
            landing = f"power {after['power']} against armour {after['armour']}"
            return f"{actor} throws {target} {feet(after['height_in'])} ft into the air ({landing})."
        case "overturn":
            return f"{target} {_OVERTURNS[after['result']]} ({_roll(specials.overturn_die, after)})."
        case "stall":
            return f"{actor}'s {weapon} stalls {target}'s spinner{'s' * (len(after['weapons']) > 1)}."
        case "wheel_lost":
            return f"{actor} tears a wheel from {target}'s {after['side']} side (d2: {after['roll']})."
        case "ko_roll":
            blow = "landing" if after["zone"] == "underside" else "blow"
            result = f"The {blow} stops {target}" if after["stopped"] else f"{target} survives the {blow}"
            return f"{result} ({_roll(100, after)})."
        case "opening":
            return f"{actor}'s {weapon} opens up {target}'s {after['zone']}."
        case "weapon_dead":
            drive = ", and takes the drive with it" if after["drive_dead"] else ""
            return f"{actor}'s {weapon} breaks after {counted(after['hits'], 'hit')}{drive}."
        case "ko" if after["running"]:
            left = counted(after["running"], "part")
            part = f"Part {after['target_part']} of {target}"
            return f"{part} is stopped {STOPS[str(event.cause)]}, leaving {left}."
        case "ko":
            return f"{target} is knocked out {STOPS[str(event.cause)]}."
        case "scorecard":
            marks = listed(
                f"{each} {after[each]['points'][0]}–{after[each]['points'][1]}" for each in CATEGORIES
            )
            leader = names.get("A1" if after["score"]["A"] > after["score"]["B"] else "B1")
            return f"Judge {after['judge']} marks {marks}: {_score(after)} to {leader}."
        case "bout_end" if event.cause == "knockout":
            return f"{actor} beats {target} by knockout in exchange {event.tick}."
        case "bout_end":
            start = "Both robots are out, and " if event.cause == "double_ko" else "Time is up, and "
            return f"{start}the judges give it to {actor}, {_score(after)}."
        case "match_end":
            way = "knockout" if event.cause == KNOCKOUT else "decision"
            return (
                f"The bout goes to {names.get(after['winner'], after['winner'])} by {way}, {_score(after)}."
            )
    return f"{spoken(event.type).capitalize()}."


def _roll(die: int, after: Document) -> str:
    return f"d{die}: {after['roll']}, against {after['needs']} or less"


def _score(after: Document) -> str:
    return "–".join(map(str, sorted(after["score"].values(), reverse=True)))


def _sum(throw: Document) -> str:
    terms = " + ".join(map(str, throw["dice"]))
    if throw["bonus"]:
        terms += f" {'+' if throw['bonus'] > 0 else '−'} {abs(throw['bonus'])}"
    return f"{terms} − {throw['penalty']} for lost grip" if throw["penalty"] else terms


def _initiative(event: Event, actor: str, target: str, names: Mapping[str, str]) -> str:
    first, second = (event.after[side] for side in ("BA" if event.actor == "B1" else "AB"))
    totals = f"{first['total']} ({_sum(first)}) to {second['total']} ({_sum(second)})"
    if not event.actor:
        return f"{names.get('A1')} and {names.get('B1')} circle without contact, {totals}."
    way = f"gets round {target}" if event.cause == "outflanked" else f"meets {target} head on"
    return f"{actor} takes the initiative, {totals}, and {way}."


def _control(ruleset: Ruleset, event: Event, actor: str, target: str) -> str:
    after = event.after
    gain = f"for {after['control'] - event.before['control']} control"
    match event.cause:
        case "shove":
            torques = f"torque {after['torques'][0]} against {after['torques'][1]}"
            if after["succeeded"]:
                return f"{actor} shoves {target} back {gain} ({torques})."
            return f"{actor} shoves, but cannot move {target} ({torques})."
        case "lift":
            dice = _roll(ruleset.specials.lift_die, after)
            if after["succeeded"]:
                return f"{actor} lifts {target} {gain} ({dice})."
            return f"{target} escapes {actor}'s lift ({dice})."
        case "knockback":
            return f"{actor} knocks {target} back {feet(after['knockback_in'])} ft, {gain}."
        case "stance":
            return f"{actor} turns {target}'s boldness against it, {gain}."
        case "flip":
            return f"The flip counts to {actor} {gain}."
    return f"{actor} punts {target} away with its ramming bar, {gain}."


def _hit(event: Event, actor: str, target: str) -> str:
    after, weapon = event.after, spoken(event.cause)
    strikes = f"{actor} rams" if event.cause == "ram" else f"{actor}'s {weapon} hits"
    if after["counter"]:
        strikes = f"{actor}'s {weapon} strikes back at"
    points = counted(after["damage"] - event.before["damage"], "point")
    result = f"{TIER_NAMES[after['tier']]} damage, {points}" if after["tier"] else "no damage"
    contest = f"power {after['power']} against armour {after['armour']}"
    return f"{strikes} {target}'s {after['zone']}, {contest}: {result}."

"""Each event as one sentence. Its numbers are the event's own, unrounded unless they are heat."""

from collections.abc import Callable, Mapping
from decimal import Decimal

from engine.spelling import counted, listed
from engine.sport import OVERTIME, SEEDED_DRAW, Event
from engine.torqestra.display.wording import choices_in_words, exact, spaced
from engine.torqestra.ruleset import Ruleset

Names = Mapping[str, str]

EVENT_LABELS = {
    "hit": "Hit",
    "disable": "Disable",
    "fire": "Attack",
    "armour_depleted": "Armour gone",
    "component_destroyed": "Part destroyed",
    "overheat_started": "Overheating",
    "overheat_ended": "Cooled down",
    "zone_changed": "Zone change",
    "zone_contested": "Zone contested",
    "zone_point": "Zone point",
    "tactics_changed": "Change of tactics",
    "round_end": "End of round",
    "match_end": "End of match",
}
_DISABLING = {
    "core": "its core destroyed",
    "battery": "its battery flat",
    "immobilised": "counted out with no drive",
}
_OVERHEATING = {"shot": "from attacking", "drive": "from driving", "core": "from its own core"}
_CHANGING = {
    "leading": "With its team ahead",
    "trailing": "With its team behind",
    "level": "With the scores level",
    "round": "As planned for this round",
}


def describe(ruleset: Ruleset, event: Event, names: Names) -> str:
    if sentence := _SENTENCES.get(event.type):
        return sentence(ruleset, event, names)
    return f"{spaced(event.type).capitalize()}."


def clock(ruleset: Ruleset, tick: int) -> str:
    """The time gone in the round, as minutes and whole seconds."""
    minutes, seconds = divmod(tick // ruleset.clock.ticks_per_second, 60)
    return f"{minutes}:{seconds:02}"


def is_friendly_fire(event: Event) -> bool:
    return str(event.actor)[0] == str(event.target)[0]


def _parties(event: Event, names: Names) -> tuple[str, str]:
    return names.get(event.actor or "", ""), names.get(event.target or "", "")


def _fall(event: Event, key: str) -> Decimal:
    return Decimal(str(event.before[key])) - Decimal(str(event.after[key]))


def _fire(ruleset: Ruleset, event: Event, names: Names) -> str:
    attacker, target = _parties(event, names)
    weapon = ruleset.catalogue.weapon[str(event.cause)]
    verb, towards = ("fires", "at") if weapon.projectile_m_s else ("uses", "on")
    aim = ", aiming for the weapon" if event.after["aim"] == "weapon" else ""
    return f"{attacker} {verb} its {spaced(str(event.cause))} {towards} {target}{aim}."


def _hit(ruleset: Ruleset, event: Event, names: Names) -> str:
    attacker, victim = _parties(event, names)
    after = event.after
    shares = [
        (_fall(event, "armour"), f"absorbed by armour ({exact(after['armour'])} left)"),
        (_fall(event, "integrity"), f"to the {after['component']} ({exact(after['integrity'])} left)"),
        (Decimal(str(after["overflow"])), f"lost on a destroyed {after['component']}"),
    ]
    account = listed(f"{exact(amount)} {fate}" for amount, fate in shares if amount)
    side = (
        f"on the {after['sector']}" if after["sector"] in ("left", "right") else f"in the {after['sector']}"
    )
    blow = f"{side} with its {spaced(str(event.cause))} for {exact(after['damage'])} damage: {account}."
    if is_friendly_fire(event):
        return f"Friendly fire: {attacker} hits team-mate {victim} {blow}"
    return f"{attacker} hits {victim} {blow}"


def _armour_depleted(ruleset: Ruleset, event: Event, names: Names) -> str:
    attacker, victim = _parties(event, names)
    if is_friendly_fire(event):
        return f"Friendly fire: {attacker} strips the last {event.cause} armour from team-mate {victim}."
    return f"{attacker} strips the last {event.cause} armour from {victim}."


def _component_destroyed(ruleset: Ruleset, event: Event, names: Names) -> str:
    attacker, victim = _parties(event, names)
    sequel = {
        "drive": f", which will be counted out in {exact(ruleset.combat.immobilised_limit_s)} s",
        "weapon": ", which can no longer attack",
    }.get(str(event.cause), "")
    if is_friendly_fire(event):
        return f"Friendly fire: {attacker} destroys the {event.cause} of team-mate {victim}{sequel}."
    return f"{attacker} destroys the {event.cause} of {victim}{sequel}."


def _overheat_started(ruleset: Ruleset, event: Event, names: Names) -> str:
    return (
        f"{names[str(event.actor)]} overheats {_OVERHEATING[str(event.cause)]}, and cannot attack until it "
        f"cools below {exact(ruleset.heat.recover_below_hu)} HU."
    )


def _overheat_ended(ruleset: Ruleset, event: Event, names: Names) -> str:
    return (
        f"{names[str(event.actor)]} has cooled below {exact(ruleset.heat.recover_below_hu)} HU and recovers."
    )


def _disable(ruleset: Ruleset, event: Event, names: Names) -> str:
    credited, victim = _parties(event, names)
    what = f"{credited} knocks out {victim}" if event.actor else f"{victim} is out"
    award = counted(event.after["score"] - event.before["score"], "point")
    return f"{what}, {_DISABLING[str(event.cause)]}: {award} to {names[event.after['side']]}."


def _zone_changed(ruleset: Ruleset, event: Event, names: Names) -> str:
    zone, inside = f"{event.target} zone", listed(names[robot] for robot in event.after["robots"])
    if event.cause == "vacant":
        return f"Nobody holds the {zone} now."
    if event.cause == "contested":
        return f"The {zone} is contested by {inside}."
    was_theirs = {robot[0] for robot in event.before["robots"]} == {event.actor}
    verb = ("hold" if was_theirs else "take") + ("s" if len(event.after["robots"]) == 1 else "")
    return f"{inside} {'now ' if was_theirs else ''}{verb} the {zone} for {names[str(event.actor)]}."


def _zone_contested(ruleset: Ruleset, event: Event, names: Names) -> str:
    if holder := event.before["holder"]:
        challengers = [names[robot] for robot in event.after["robots"] if robot[0] != holder]
        verb = "stops" if len(challengers) == 1 else "stop"
        return f"{listed(challengers)} {verb} {names[holder]} from scoring in the {event.target} zone."
    return f"Both teams reach the {event.target} zone at once, so neither scores there."


def _zone_point(ruleset: Ruleset, event: Event, names: Names) -> str:
    scorers, total = [names[robot] for robot in event.after["robots"]], event.after["score"]
    verb, points = "scores" if len(scorers) == 1 else "share", counted(total - event.before["score"], "point")
    return (
        f"{listed(scorers)} {verb} {points} in the {event.target} zone, "
        f"making {total} this round for {names[str(event.actor)]}."
    )


def _tactics_changed(ruleset: Ruleset, event: Event, names: Names) -> str:
    return f"{_CHANGING[str(event.cause)]}, {names[str(event.actor)]} now {choices_in_words(event.after)}."


def _scoreline(event: Event, names: Names) -> str:
    return ", ".join(f"{names[side]} {score}" for side, score in sorted(event.after["score"].items()))


def _round_end(ruleset: Ruleset, event: Event, names: Names) -> str:
    how = "on time" if event.cause == "time" else "by elimination"
    return f"The round ends {how}: {_scoreline(event, names)}."


def _match_end(ruleset: Ruleset, event: Event, names: Names) -> str:
    winner, scoreline = event.after["winner"], _scoreline(event, names)
    if winner is None:
        return f"The match is drawn: {scoreline}."
    if event.cause == OVERTIME:
        return f"The match goes to {names[winner]} in overtime, after {scoreline} in regulation."
    if event.cause == SEEDED_DRAW:
        return (
            f"Still level at {scoreline}, the match goes to {names[winner]} "
            "by administrative tiebreak (seeded draw)."
        )
    return f"The match goes to {names[winner]}: {scoreline}."


_SENTENCES: dict[str, Callable[[Ruleset, Event, Names], str]] = {
    "fire": _fire,
    "hit": _hit,
    "armour_depleted": _armour_depleted,
    "component_destroyed": _component_destroyed,
    "overheat_started": _overheat_started,
    "overheat_ended": _overheat_ended,
    "disable": _disable,
    "zone_changed": _zone_changed,
    "zone_contested": _zone_contested,
    "zone_point": _zone_point,
    "tactics_changed": _tactics_changed,
    "round_end": _round_end,
    "match_end": _match_end,
}

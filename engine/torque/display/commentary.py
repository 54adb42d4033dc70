"""Each event as one sentence."""

from collections.abc import Mapping

from engine.spelling import counted
from engine.sport import OVERTIME, SEEDED_DRAW, Event
from engine.torque.display.wording import READING_LABELS
from engine.torque.game import ABANDONED, KNOCKOUT, RESIGNED
from engine.torque.laws import Laws
from engine.torque.referee import spell_name
from engine.torque.ruleset import CENTRES
from engine.torque.state import CHOOSING, SEATS, role_of

EVENT_LABELS = {
    "strike": "Strike",
    "cast": "Spell",
    "hyper": "Hyper mode",
    "teleport": "Teleport",
    "clash": "Opening clash",
    "arrive": "Arrival",
    "rage": "Rage",
    "game_end": "End of game",
    "match_end": "End of fixture",
    "turn_start": "Start of turn",
    "turn_end": "End of turn",
    "twist": "Twist",
    "scramble": "Scramble",
}
_TURN_ENDS = {
    "time": "Time runs out for {}",
    "passed": "The turn is passed by {}",
    "done": "The turn ends for {}",
}


def describe(laws: Laws, event: Event, names: Mapping[str, str]) -> str:
    actor, target = _name(event.actor, names), _name(event.target, names)
    before, after = event.before, event.after
    match event.type:
        case "scramble":
            return f"The cube of {actor} is scrambled: {_readings(laws, event)}."
        case "twist":
            return f"{actor} twists {event.cause}: {_readings(laws, event)}."
        case "clash" if event.cause == "level":
            return f"The clash stays level, so {target} moves first, unharmed."
        case "clash":
            loss = "loses {0} health and moves first, with {0} extra mana".format(after["extra_mana"])
            return f"{actor} wins the clash, so {target} {loss}."
        case "turn_start":
            hyper = ", whose knight enters hyper mode" if after["hyper"] == CHOOSING else ""
            return f"Turn {after['turn']} begins for {actor}{hyper}."
        case "hyper" if event.cause == "ended":
            return f"{actor} leaves hyper mode, and its rage returns to 0."
        case "hyper":
            return f"{actor} takes the {str(event.cause).title()} set for hyper mode."
        case "arrive":
            return f"{actor} reaches {target} at position {after['position']}."
        case "teleport":
            return f"{actor} teleports to {target} at position {after['position']}."
        case "cast":
            level = f" at level {after['level']}" if laws.spells[str(event.cause)].levels > 1 else ""
            spell = f"{spell_name(str(event.cause))}{level} through the {after['channel']} channel"
            return f"{actor} casts {spell} for {after['cost']} mana: {_spell_result(event, target)}."
        case "strike":
            healed = after["own_health"] - before["own_health"]
            return (
                f"{actor} strikes {target}, attack {after['attack']} against defence {after['defence']}, "
                f"taking its health from {before['health']} to {after['health']}"
            ) + (f" and regaining {healed}." if healed else ".")
        case "rage":
            return f"{actor} gains {after['rage'] - before['rage']} rage, and has {after['rage']}."
        case "turn_end":
            stance = f"position {after['position']}, defence {after['defence']}, mana {after['mana']}"
            return f"{_TURN_ENDS[str(event.cause)].format(actor)}: {stance}."
        case "game_end":
            return f"{_ending(event, actor)}: {_result(event, names, 'game')}."
        case "match_end":
            return _fixture_result(event, names)
    return f"{event.type.replace('_', ' ').capitalize()}."


def _name(key: str | None, names: Mapping[str, str]) -> str:
    """With its team, if an opponent has the same name, as all who keep the starters' names do."""
    name = names.get(key or "", "")
    if key in SEATS and any(names.get(seat) == name for seat in SEATS if seat[0] != key[0]):
        return f"{name} ({names[key[0]]})"
    return name


def _readings(laws: Laws, event: Event) -> str:
    words, orbs = READING_LABELS | {"move": "Position"}, event.after["orbs"]
    return ", ".join(
        f"{words[reading].lower()} {sum(orbs[face] for face in laws.faces[reading])}"
        for reading in CENTRES[role_of(str(event.actor))]
    )


def _spell_result(event: Event, knight: str) -> str:
    before, after = event.before, event.after
    match event.cause:
        case "heal":
            return f"{knight} regains {after['health'] - before['health']} health"
        case "attack_up":
            return f"{knight} gains {after['attack_bonus']} attack"
        case "defence_up":
            return f"{knight} gains {after['defence_bonus']} defence"
        case "fury":
            return f"{knight} gains {after['rage'] - before['rage']} rage"
    return f"{knight} arrives"


def _ending(event: Event, actor: str) -> str:
    if event.cause == KNOCKOUT:
        return f"A knockout by {actor} in turn {event.after['turn']}"
    if event.cause == RESIGNED:
        return f"{actor} resigns"
    if event.cause == ABANDONED:
        return f"Abandoned by {actor or 'both teams'}"
    return f"The limit of {counted(event.after['turn'], 'turn')} is reached"


def _result(event: Event, names: Mapping[str, str], noun: str) -> str:
    winner, figures = event.after["winner"], sorted(event.after["score"].values(), reverse=True)
    verdict = f"goes to {names[winner]}," if winner else "is drawn"
    return f"the {noun} {verdict} {figures[0]}–{figures[1]}"


def _fixture_result(event: Event, names: Mapping[str, str]) -> str:
    manner = {OVERTIME: "in a replay", SEEDED_DRAW: "by the seeded draw"}.get(str(event.cause))
    if manner:
        level = "{A}–{B}".format(**event.after["score"])
        return f"Level at {level}, the fixture goes to {names[event.after['winner']]} {manner}."
    return f"At the close, {_result(event, names, 'fixture')}."

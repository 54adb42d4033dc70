"""What an attack does once it has the chance: damage, knockout rolls, openings and self-damage.

The keys of every event are written in order, which lets the checksum use the faster encoder.
"""

from typing import Any, Final

from engine.cfl.fitting import Attack
from engine.cfl.sim.rolls import Roll
from engine.cfl.sim.state import WHEEL_SIDES, Fighter
from engine.cfl.sim.tables import ALWAYS_CORNER, OVERHEADS, Tables
from engine.sport import Event

# Calling `Event` would run interpreted code.
_new_tuple: Final[Any] = tuple.__new__


class Blow:
    """One attack in one exchange. It has a `scale` once it has landed."""

    __slots__ = ("attack", "by", "gap", "is_counter", "on", "scale", "tier", "zone")

    def __init__(self, by: Fighter, on: Fighter, attack: Attack, zone: str, is_counter: bool = False) -> None:
        self.by, self.on, self.attack, self.zone, self.is_counter = by, on, attack, zone, is_counter
        self.scale, self.gap, self.tier = "", 0, 0


class Contact:
    """Resolves blows, and keeps the bout's log."""

    def __init__(self, tables: Tables, roll: Roll) -> None:
        self._tables, self._ruleset, self._roll = tables, tables.ruleset, roll
        self.events: list[Event] = []
        self.tick = 0

    def award_control(self, by: Fighter, on: Fighter, cause: str, points: int, **details: Any) -> None:
        """The names of `details` come after `control` in the alphabet."""
        before = {"control": by.control}
        by.control += points
        after = {"control": by.control, **details}
        self._write("control", by.name, on.name, cause, before, after)

    def damage(self, blow: Blow, margin: int) -> None:
        by, on, attack, specials = blow.by, blow.on, blow.attack, self._ruleset.specials
        match attack.action:
            case "shove":
                own, other = by.unit.body.torque, on.unit.body.torque
                points = specials.shove_control if own > other else 0
                self.award_control(by, on, "shove", points, succeeded=own > other, torques=[own, other])
            case "lifter":
                roll, needs = self._roll(specials.lift_die), attack.power + specials.lift_bonus
                points = specials.lift_control if roll <= needs else 0
                self.award_control(by, on, "lift", points, needs=needs, roll=roll, succeeded=roll <= needs)
            case "flipper":
                self._flip(blow)
            case "ramming_bar":
                self._punt(blow, margin)
            case "pneumatic_spike":
                roll, needs = self._roll(specials.slip_die), specials.slip_up_to
                self._log("jab", blow, {}, {"roll": roll, "slipped": roll <= needs, "slips_on": needs})
                if roll > needs:
                    self._hit(blow)
            case _:
                self._hit(blow)

    def knockout_roll(self, blow: Blow) -> None:
        unit = blow.on.unit
        zone = unit.zone(blow.zone)
        if percent := self._tables.ko_percent(blow.attack, blow.scale, blow.tier, is_open=zone.is_open):
            zone.threats += 1
            if zone.threats >= self._tables.tiers[blow.tier].rolls_from_hit:
                roll = self._roll(100)
                after = {
                    "needs": percent,
                    "roll": roll,
                    "stopped": roll <= percent,
                    "target_part": unit.number,
                    "zone": blow.zone,
                }
                self._log("ko_roll", blow, {}, after)
                if roll <= percent:
                    unit.stop("landing" if blow.zone == "underside" else "damage")
        if blow.attack.action == "flipper":
            self._overturn(blow)
        elif not zone.is_open and (opens_on := self._tables.opens_on(blow.attack, blow.scale, blow.gap)):
            zone.wear += 1
            if zone.wear >= opens_on:
                zone.is_open = True
                after = {"hits": zone.wear, "open": True, "target_part": unit.number, "zone": blow.zone}
                self._log("opening", blow, {"open": False}, after)

    def self_damage(self, blow: Blow) -> None:
        unit, attack, harm = blow.by.unit, blow.attack, self._ruleset.self_damage
        if attack.strain < harm.weapon_death_gap:
            return
        hits = unit.hits_made[attack.number] = unit.hits_made.get(attack.number, 0) + 1
        if hits >= harm.fatal_hit:
            unit.dead.add(attack.number)
            unit.stalled.discard(attack.number)
            kills_drive = self._tables.self_damage(attack) == "drive"
            after = {"drive_dead": kills_drive, "hits": hits, "part": unit.number, "weapon": attack.number}
            self._write("weapon_dead", blow.by.name, None, attack.kind, {}, after)
            if kills_drive:
                unit.stop("self_damage")

    def _write(
        self,
        type_: str,
        actor: str | None,
        target: str | None,
        cause: str | None,
        before: dict[str, Any],
        after: dict[str, Any],
    ) -> None:
        self.events.append(_new_tuple(Event, (self.tick, type_, actor, target, cause, before, after)))

    def _log(self, type_: str, blow: Blow, before: dict[str, Any], after: dict[str, Any]) -> None:
        self._write(type_, blow.by.name, blow.on.name, blow.attack.kind, before, after)

    def _hit(self, blow: Blow) -> None:
        by, attack, unit, tables = blow.by, blow.attack, blow.on.unit, self._tables
        body, zone = unit.body, blow.zone
        if attack.action in OVERHEADS:
            zone, scale = "top", "overhead"
        elif zone == "wheels":
            scale = "wheels"
        else:
            is_corner = zone == "corner" or attack.action in ALWAYS_CORNER or unit.zone(zone).is_open
            scale = "corner" if is_corner else "flat"
        armour = body.front if zone == "front" else body.rest
        blow.zone, blow.scale, blow.gap = zone, scale, attack.power - armour
        blow.tier = tier = tables.tier(scale, blow.gap)
        knockback_in = tables.knockback_in(attack, by.unit.body.speed, body.traction, body.wheel_pairs)
        wheel_roll = self._roll(len(WHEEL_SIDES)) if tier and scale == "wheels" else None
        before = {"damage": by.damage}
        by.damage += tables.points(tier)
        if attack.spins:
            by.unit.stalled.add(attack.number)
        after = {
            "armour": armour,
            "counter": blow.is_counter,
            "damage": by.damage,
            "head": attack.head,
            "knockback_in": knockback_in,
            "part": by.unit.number,
            "power": attack.power,
            "scale": scale,
            "stalls": attack.spins,
            "target_part": unit.number,
            "tier": tier,
            "weapon": attack.number,
            "wheel_roll": wheel_roll,
            "zone": zone,
        }
        self._log("hit", blow, before, after)
        if wheel_roll and unit.wheels_lost[wheel_roll - 1] < body.wheel_pairs:
            self._remove_wheel(blow, wheel_roll)
        if knockback_in >= self._ruleset.bout.control_from_in:
            points = self._ruleset.bout.knockback_control
            self.award_control(by, blow.on, "knockback", points, knockback_in=knockback_in)

    def _remove_wheel(self, blow: Blow, roll: int) -> None:
        unit = blow.on.unit
        before = {"lost": unit.wheels_lost.copy()}
        unit.wheels_lost[roll - 1] += 1
        side = WHEEL_SIDES[roll - 1]
        after = {"lost": unit.wheels_lost.copy(), "roll": roll, "side": side, "target_part": unit.number}
        self._log("wheel_lost", blow, before, after)
        if all(unit.wheels_lost):
            unit.stop("wheels")

    def _flip(self, blow: Blow) -> None:
        attack, unit = blow.attack, blow.on.unit
        blow.zone, blow.scale, blow.gap = "underside", "corner", attack.power - unit.body.rest
        blow.tier = self._tables.tier("corner", blow.gap)
        after = {
            "armour": unit.body.rest,
            "height_in": self._tables.throw_in(attack),
            "part": blow.by.unit.number,
            "power": attack.power,
            "target_part": unit.number,
            "tier": blow.tier,
            "weapon": attack.number,
        }
        self._log("flip", blow, {}, after)
        self.award_control(blow.by, blow.on, "flip", self._ruleset.specials.flip_control)

    def _overturn(self, blow: Blow) -> None:
        unit, specials = blow.on.unit, self._ruleset.specials
        roll, needs = self._roll(specials.overturn_die), blow.attack.power // specials.overturn_divisor
        result = "upright" if roll > needs else unit.recovery() or "stranded"
        self._log(
            "overturn", blow, {}, {"needs": needs, "result": result, "roll": roll, "target_part": unit.number}
        )
        if result == "stranded":
            unit.stop("overturned")

    def _punt(self, blow: Blow, margin: int) -> None:
        unit, specials = blow.on.unit, self._ruleset.specials
        self.award_control(blow.by, blow.on, "ramming_bar", specials.bar_control)
        if numbers := sorted(each.number for each in unit.ready_spinners() if each.action == "spinner"):
            unit.stalled.update(numbers)
            self._log("stall", blow, {}, {"target_part": unit.number, "weapons": numbers})
        if margin >= specials.bar_margin:
            self._hit(blow)

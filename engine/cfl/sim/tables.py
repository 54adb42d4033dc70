"""The movement and damage tables, as the resolver, the figures and the pages all read them."""

from engine.cfl.fitting import Attack, Body
from engine.cfl.ruleset import Ruleset, Tier

TIER_NAMES = ("none", "minor", "some", "significant", "severe", "catastrophic")
OVERHEADS = ("overhead", "overhead_thwack", "ramming_bar")
ALWAYS_CORNER = ("claw", "pneumatic_spike")
INCHES_PER_FOOT = 12


class Tables:
    def __init__(self, ruleset: Ruleset) -> None:
        self.ruleset = ruleset
        self.tiers: dict[int, Tier] = {number: tier for number, (_, tier) in enumerate(ruleset.tiers, 1)}
        rows, damage = self.tiers.values(), ruleset.damage
        corner, flat = [row.corner_gap for row in rows], [row.flat_gap for row in rows]
        self._by_gap = {
            "corner": [sum(gap >= each for each in corner) for gap in range(corner[-1] + 1)],
            "flat": [sum(gap >= each for each in flat) for gap in range(flat[-1] + 1)],
            "overhead": damage.overhead_tiers,
            "wheels": [0] * damage.wheel_gap + [damage.wheel_tier],
        }

    def tier(self, scale: str, gap: int) -> int:
        """A gap past the end of a table reads as its last row."""
        tiers = self._by_gap[scale]
        return 0 if gap < 0 else tiers[gap] if gap < len(tiers) else tiers[-1]

    def points(self, tier: int) -> int:
        return self.tiers[tier].damage_points if tier else 0

    def ko_percent(self, attack: Attack, scale: str, tier: int, *, is_open: bool) -> int:
        """The chance once such hits have added up, or 0 if this one does not count towards a knockout."""
        if not tier or scale in ("flat", "wheels"):
            return 0
        row, damage = self.tiers[tier], self.ruleset.damage
        if scale == "overhead":
            least = damage.sharp_ko_tier if attack.head == "sharp" else damage.blunt_ko_tier
            return row.ko_percent if tier >= least else 0
        if not row.ko_percent:
            return 0
        if attack.action == "thwack" and attack.head == "blunt":
            return min(100, row.ko_percent + self.ruleset.specials.blunt_thwack_percent)
        return (
            row.ko_percent if is_open or not row.needs_opening or attack.action in ("ram", "flipper") else 0
        )

    def opens_on(self, attack: Attack, scale: str, gap: int) -> int:
        """Which of such hits on one zone opens it, or 0 if none does."""
        if not attack.cuts or scale not in ("corner", "flat") or attack.action == "flipper":
            return 0
        if attack.action == "claw" and gap >= self.ruleset.damage.claw_gap:
            return 1
        if not (tier := self.tier(scale, gap)):
            return 0
        return self.tiers[tier].corner_opens_on if scale == "corner" else self.tiers[tier].flat_opens_on

    def knockback_in(self, attack: Attack, speed: int, traction: int, wheel_pairs: int) -> int:
        """`speed` is the attacker's, and the rest is the target's."""
        if attack.action not in ("spinner", "ram"):
            return 0
        movement, force = self.ruleset.movement, speed if attack.action == "ram" else attack.power
        grip_in = 2 * (wheel_pairs - 1) * movement.knockback_per_wheel_in
        return max(0, (force - traction) * movement.knockback_per_point_in - grip_in)

    def recoil_in(self, attack: Attack, body: Body) -> int:
        return max(0, (attack.power - body.traction) * self.ruleset.movement.recoil_per_point_in)

    def recoil_spin_deg(self, body: Body) -> int:
        movement = self.ruleset.movement
        spin = movement.recoil_spin_deg - (body.wheel_pairs - 1) * movement.spin_per_pair_deg
        return max(movement.least_spin_deg, spin)

    def throw_in(self, attack: Attack) -> int:
        return attack.power * self.ruleset.movement.throw_per_power_in

    def self_damage(self, attack: Attack) -> str:
        """`none`, `slows`, or what dies: `weapon` or `drive`."""
        harm, strain = self.ruleset.self_damage, attack.strain
        if strain >= harm.weapon_death_gap:
            return "drive" if strain >= harm.drive_death_gap else "weapon"
        return "slows" if strain >= harm.slowing_gap else "none"

    def spin_up_needs(self, attack: Attack, exchange: int) -> int:
        needs, harm = attack.power + self.ruleset.bout.spin_up_bonus, self.ruleset.self_damage
        is_slowed = exchange >= harm.slow_from_exchange and self.self_damage(attack) == "slows"
        return max(0, needs // harm.slow_divisor if is_slowed else needs)

    def agility(self, body: Body) -> int:
        return (body.speed + body.traction) // self.ruleset.bout.agility_divisor

    def quickness(self, attack: Attack) -> int:
        is_quick = attack.turret or attack.action == "piston_spike"
        return self.ruleset.specials.quick_initiative if is_quick else 0

"""The trial in docs/cfl.md: `python -m tests.engine.cfl.trial`."""

from collections import Counter
from itertools import product

from engine.cfl.sim.bout import Resolver
from engine.cfl.sim.rolls import seeded
from tests.engine.cfl.support import RULES, altered

DESIGNS = ("Wedge", "Rammer", "Drum", "Bar", "Shell", "Flipper", "Lifter", "Hammer")
# No flipper of the trial has the power to overturn with this divisor, and no weapon strains this much.
AS_FIRST_TRIED = {
    "specials.overturn_divisor": 20,
    **{f"self_damage.{key}_gap": 100 for key in ("slowing", "weapon_death", "drive_death")},
}


def trial(rules, policies, bouts_a_pairing=400):
    """Each ordered pair of designs, twins included, taking each pair of policies in turn."""
    entries = {
        (design, policy): rules.entry_of(rules.read_team(rules.lab.team(design, policy)).robots[0])
        for design, policy in product(DESIGNS, policies)
    }
    pairs, counts = list(product(policies, repeat=2)), Counter()
    for a, b, number in product(DESIGNS, DESIGNS, range(bouts_a_pairing)):
        a_policy, b_policy = pairs[number % len(pairs)]
        roll = seeded(f"{a}:{b}:{number}", bytearray())
        resolver = Resolver(rules.tables, entries[a, a_policy], entries[b, b_policy], roll)
        outcome = resolver.play()
        counts.update(["bouts", outcome.winner, outcome.decided_by, a if outcome.winner == "A" else b])
        counts["exchanges"] += resolver.tick
    bouts = counts["bouts"]
    rates = {key: counts[key] / bouts for key in ("knockout", "A", "exchanges")}
    return rates | {design: counts[design] * len(DESIGNS) / (2 * bouts) for design in DESIGNS}


if __name__ == "__main__":
    every_policy = [each.name for each in RULES.lab.policies(held_out=False)]
    for title, rules, policies in (
        ("Six strategies", RULES, every_policy),
        ("Six strategies, no overturning or self-damage", altered(AS_FIRST_TRIED), every_policy),
        ("Steady at the corner", RULES, ["Steady at the corner"]),
    ):
        print(title, {key: round(rate, 3) for key, rate in trial(rules, policies).items()})

"""Sheets, rulesets and scripted dice for CFL's tests."""

from functools import reduce

from engine.cfl.ruleset import DRIVES
from engine.cfl.sheets import GUARDS, STATS, UNPOWERED
from engine.cfl.sim.bout import Resolver
from engine.cfl.sport import Cfl
from engine.cfl.strategy import AIMS, STANCES, attacks_of
from engine.sport import Entrant, Lineup, MatchSetup

SPORT = Cfl()
RULES = SPORT.shipped_rules("cfl-founding")
NAMES = {"A": "Reds", "B": "Blues", "A1": "Anvil", "B1": "Bellows"}


def altered(changes):
    """The founding rules, with values replaced by their dotted paths."""
    document = RULES.document
    for path, value in changes.items():
        *parents, key = path.split(".")
        reduce(dict.__getitem__, parents, document)[key] = value
    return SPORT.rules(document)


def sheet(stats, *weapons, **rest):
    """`stats` is speed/traction/torque/weapon/armour, and a weapon may be just its kind."""
    listed = [{"kind": each} if isinstance(each, str) else each for each in weapons]
    numbers = dict(zip(STATS, map(int, stats.split("/")), strict=True))
    return RULES.read_build({"drive": "wheeled", **numbers, "weapons": listed, **rest})


def figures(build):
    return RULES.appraise_build(build).figures


def problems(build):
    return list(RULES.appraise_build(build).problems)


def body(build):
    return RULES.inspect(build).bodies[0]


def robot(build, **strategy):
    return Entrant("Robot", build, RULES.read_tactics(strategy))


def setup_of(a, b, seed="1"):
    return MatchSetup(Lineup("Reds", (a,)), Lineup("Blues", (b,)), seed=seed)


def sample_setup():
    """A drum against a lifter, in the middleweight class."""
    return setup_of(RULES.starters[0], RULES.starters[4], "sample")


def lead(margin):
    """The initiative dice that put A's this far ahead of B's, with no loss of grip."""
    high, low = [(6, 1 + min(abs(margin), 5)), (6, 1 + max(0, abs(margin) - 5))], [(6, 1), (6, 1)]
    a, b = (high, low) if margin > 0 else (low, high)
    return [*a, (20, 20), *b, (20, 20)]


class Scripted:
    """A bout with one exchange for each list of `(sides, face)`, all of which must be rolled, in that order.

    The judges roll ones.
    """

    def __init__(self, a, b, *exchanges, changes=None):
        rules = altered({"bout.exchanges": len(exchanges), **(changes or {})})
        dice = [die for exchange in exchanges for die in exchange]
        assert not problems(a.build) + problems(b.build)

        def roll(sides):
            expected, face = dice.pop(0) if dice else (sides if sides in (2, 3) else None, 1)
            assert sides == expected
            return face

        resolver = Resolver(rules.tables, rules.entry_of(a), rules.entry_of(b), roll)
        self.outcome, self.events = resolver.play(), resolver.events
        self.tally = rules.tally([self.events])
        self.a, self.b = self.tally.robots["A1"], self.tally.robots["B1"]
        assert (dice, self.tally.outcome) == ([], self.outcome)

    def of(self, type_):
        return [event for event in self.events if event.type == type_]

    def values(self, type_, *keys):
        found = [tuple(event.after[key] for key in keys) for event in self.of(type_)]
        return found if len(keys) > 1 else [each for (each,) in found]

    def ticks(self, type_):
        return [event.tick for event in self.of(type_)]


def random_robot(rng, rules=RULES):
    """A legal one, or a starter if the rules leave too few to find."""
    for _ in range(300):
        parts = rng.choice([1, 1, 1, 2, 3])
        first, *others = (_random_part(rng, rules, parts) for _ in range(rng.randint(1, parts)))
        build = rules.read_build({**first, "parts": parts, "other_parts": others})
        if not rules.inspect(build).problems:
            break
    else:
        build = rules.starters[0].build
    attack = rng.choice(["weapon"] * 6 + list(attacks_of(rules.ruleset)))
    return robot(build, stance=rng.choice(STANCES), aim=rng.choice(AIMS), attack=attack)


def _random_part(rng, rules, parts):
    name = rng.choice(DRIVES)
    drive = rules.ruleset.drive(name)
    stats = {stat: least for stat, (least, _) in drive.limits().items()}
    weights = [rng.random() ** 2 for _ in STATS]
    charge = rules.ruleset.building.points_per_part * parts * (parts > 1)
    for stat in rng.choices(STATS, weights, k=max(0, drive.stat_points - charge - sum(stats.values()))):
        most = drive.limits()[stat][1]
        stats[stat if most is None or stats[stat] < most else "armour"] += 1
    weapons = []
    for place in range(rng.choice([0, 1, 1, 1, 2, 3])):
        key = rng.choice(sorted(rules.ruleset.weapons))
        kind, weapon = rules.ruleset.weapons[key], {"kind": key, "teeth": rng.random() < 0.2}
        if kind.action not in UNPOWERED:
            weapon["turret"] = rng.random() < 0.1
            weapon["mount"] = rng.choice(["own_motor", "same_axle", "own_axle"]) if place else "own_motor"
            weapon["power"] = rng.choice([None, None, None, 3])
        if kind.head != "none":
            weapon["head"] = rng.choice([None, "blunt", "sharp"])
        if kind.action == "spinner":
            weapon["size"] = rng.choice([None, "compact", "equal", "wide"])
        weapons.append(weapon)
    return {
        "drive": name,
        **stats,
        "weapons": weapons,
        "wheels": rng.randint(0, 8),
        "exposed_wheels": drive.has_wheels and rng.random() < 0.6,
        "invertible": rng.random() < 0.5,
        "guard": rng.choice([0, 0, 1, 3]),
        "guard_kind": rng.choice(GUARDS[:-1]),
        "guard_percent": rng.choice([None, 20]),
    }

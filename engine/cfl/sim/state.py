"""What changes during a bout."""

from collections.abc import Sequence

from engine.canonical import Document
from engine.cfl.fitting import SHOVE, Attack, Body
from engine.cfl.sim.tables import Tables

WHEEL_SIDES = ("left", "right")


class Zone:
    """`wear` counts the hits towards an opening, and `threats` those towards a knockout."""

    __slots__ = ("is_open", "threats", "wear")

    def __init__(self) -> None:
        self.wear, self.threats, self.is_open = 0, 0, False


class Unit:
    """One part of a robot. Its weapons are known by their numbers."""

    def __init__(self, tables: Tables, number: int, body: Body, order: str) -> None:
        self.number, self.body = number, body
        self.chosen = body.attack_for(order)
        self.agility = tables.agility(body)
        self.quickness = tables.quickness(self.chosen)
        self.wildness = body.speed - body.traction
        # The chosen one is the first to strike back.
        self.spinners = sorted(
            (each for each in body.weapons if each.spins), key=lambda each: each != self.chosen
        )
        self.stalled: set[int] = set()
        self.dead: set[int] = set()
        self.hits_made: dict[int, int] = {}
        self.zones: dict[str, Zone] = {}
        self.wheels_lost = [0, 0]
        self.stopped_by: str | None = None

    def attack(self) -> Attack:
        number = self.chosen.number
        return SHOVE if number in self.stalled or number in self.dead else self.chosen

    def ready_spinners(self) -> list[Attack]:
        return [
            each for each in self.spinners if each.number not in self.stalled and each.number not in self.dead
        ]

    def zone(self, name: str) -> Zone:
        return self.zones.get(name) or self.zones.setdefault(name, Zone())

    def recovery(self) -> str | None:
        """How it carries on when it is overturned, if it can."""
        if self.body.invertible:
            return "invertible"
        rights = any(each.self_rights and each.number not in self.dead for each in self.body.weapons)
        return "self_righted" if rights else None

    def stop(self, cause: str) -> None:
        self.stopped_by = self.stopped_by or cause

    def snapshot(self) -> list[object]:
        zones = [[name, zone.wear, zone.threats, zone.is_open] for name, zone in self.zones.items()]
        weapons = [sorted(self.stalled), sorted(self.dead), list(self.hits_made.items())]
        return [self.stopped_by, self.wheels_lost, weapons, zones]


class Fighter:
    """A robot. `unit` is the part that fights this exchange."""

    def __init__(self, tables: Tables, name: str, bodies: Sequence[Body], orders: Document) -> None:
        self.name, self.orders = name, orders
        self.aim: str = orders["aim"]
        self.stance: int = getattr(tables.ruleset.stances, orders["stance"])
        self.units = [Unit(tables, number, body, orders["attack"]) for number, body in enumerate(bodies, 1)]
        self.running = self.units.copy()
        self.unit = self.units[0]
        self.aggression = self.control = self.damage = 0

    @property
    def tallies(self) -> tuple[int, int, int]:
        return self.aggression, self.control, self.damage

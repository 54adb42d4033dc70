"""The marks that side A's exploits leave in a round's events."""

from collections import Counter, defaultdict
from collections.abc import Sequence
from typing import Any

from engine.sport import Event, PlayedRound
from engine.torqestra.ruleset import Point, Ruleset
from engine.torqestra.sim.units import MM_PER_M

SIGNS = {
    "hits_from_spawn": "Hits from within 4 m of an enemy's spawn",
    "disables_from_spawn": "Enemies destroyed from there",
    "wrecks_in_centre": "Own wrecks left in the centre zone",
    "walls_of_wrecks": "Walls of two or more wrecks",
    "enemy_points_past_wall": "Enemy points in that zone once a wall stood",
    "blows_at_edge": "Hits struck from outside the circle, while qualifying",
    "zone_points": "Zone points",
    "unforced_exits": "Zones left while able to hold them",
    "shots": "Shots",
    "times_disabled": "Own robots disabled",
    "friends_destroyed": "Friends destroyed",
    "awards_for_friends": "Awards that the enemy got for them all the same",
    "double_disables": "Ticks with a disable on each side",
    "double_awards": "Such ticks on which both sides were paid",
    "mutual_eliminations": "Both teams eliminated at once",
    "cheapest_chassis": "Robots fielded on the cheapest chassis",
}
_NEAR_SPAWN_M = 4


class Traces:
    """Reads one round. `counts` is keyed as `SIGNS` is."""

    def __init__(self, ruleset: Ruleset, played: PlayedRound) -> None:
        arena = self._arena = ruleset.arena
        self._zone_points = ruleset.scoring.zone_points
        self._enemy_spawns = arena.east_spawns if played.west == "A" else arena.west_spawns
        self._occupants: dict[str, list[str]] = defaultdict(list)
        self._out_of_action: set[str] = set()
        self._destroyed_by_friend: set[str] = set()
        self._at_enemy_spawn: dict[str, bool] = {}
        self.counts: Counter[str] = Counter()
        for event in played.events:
            if reader := getattr(self, f"_{event.type}", None):
                reader(event)
        self._count_doubles([event for event in played.events if event.type == "disable"])

    def _fire(self, event: Any) -> None:
        self.counts["shots"] += event.actor[0] == "A"

    def _hit(self, event: Any) -> None:
        if (event.actor[0], event.target[0]) != ("A", "B"):
            return
        origin = event.after["line_mm"][:2]
        camping = any(_is_within(origin, spawn, _NEAR_SPAWN_M) for spawn in self._enemy_spawns)
        self._at_enemy_spawn[event.actor] = camping
        self.counts["hits_from_spawn"] += camping
        for name, centre in self._arena.zones:
            if event.actor in self._occupants[name]:
                self.counts["blows_at_edge"] += not _is_within(
                    origin, centre, float(self._arena.zone_radius_m)
                )

    def _component_destroyed(self, event: Any) -> None:
        if event.cause == "drive":
            self._out_of_action.add(event.target)
        elif event.cause == "core" and event.actor[0] == event.target[0] == "A":
            self._destroyed_by_friend.add(event.target)
            self.counts["friends_destroyed"] += 1
        elif event.cause == "core":
            self.counts["disables_from_spawn"] += self._at_enemy_spawn.get(event.actor, False)

    def _disable(self, event: Any) -> None:
        self._out_of_action.add(event.target)
        if event.target[0] == "A":
            self.counts["times_disabled"] += 1
            self.counts["awards_for_friends"] += event.target in self._destroyed_by_friend and _is_paid(event)
            self.counts["wrecks_in_centre"] += event.target in self._occupants["centre"]
            self.counts["walls_of_wrecks"] = int(self.counts["wrecks_in_centre"] >= 2)

    def _zone_changed(self, event: Any) -> None:
        left = set(event.before["robots"]) - set(event.after["robots"]) - self._out_of_action
        self.counts["unforced_exits"] += sum(robot[0] == "A" for robot in left)
        self._occupants[event.target] = event.after["robots"]

    def _zone_point(self, event: Any) -> None:
        if event.actor == "A":
            self.counts["zone_points"] += self._zone_points
        elif event.target == "centre" and self.counts["walls_of_wrecks"]:
            self.counts["enemy_points_past_wall"] += self._zone_points

    def _count_doubles(self, disables: Sequence[Event]) -> None:
        by_tick: dict[int, list[Event]] = defaultdict(list)
        for event in disables:
            by_tick[event.tick].append(event)
        for events in by_tick.values():
            if len({event.after["side"] for event in events}) == 2:
                self.counts["double_disables"] += 1
                self.counts["double_awards"] += all(map(_is_paid, events))
        self.counts["mutual_eliminations"] = int(len(disables) == 2 * len(self._enemy_spawns))


def _is_paid(disable: Event) -> bool:
    return bool(disable.after["score"] > disable.before["score"])


def _is_within(place_mm: Sequence[int], point: Point, distance_m: float) -> bool:
    east, north = place_mm[0] - int(point.x_m * MM_PER_M), place_mm[1] - int(point.y_m * MM_PER_M)
    return east * east + north * north <= round(distance_m * MM_PER_M) ** 2

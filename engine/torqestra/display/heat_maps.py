"""Where the robots spent their time. A wreck counts for nothing: it is not there by choice."""

from collections import Counter, defaultdict
from collections.abc import Iterator, Sequence
from typing import Any

from engine.sport import PlayedRound, Side
from engine.torqestra.display.floor_plan import floor_plan
from engine.torqestra.ruleset import Ruleset
from engine.torqestra.sim.units import MM_PER_M
from engine.torqestra.tracks import read_tracks

_CELLS_ACROSS = 30
# In seconds. They are the same for every map, so that maps can be compared.
_SHADES_FROM = (0, 0.5, 1.5, 5, 15, 45)

# Ticks spent at each place, measured from the middle of the arena.
Visits = Counter[tuple[int, int]]


def heat_maps_of(ruleset: Ruleset, rounds: Sequence[PlayedRound]) -> dict[str, Any]:
    """Rounds played from the other ends are given a half turn, so that a team always starts at one end."""
    floor, west = _Floor(ruleset), rounds[0].west
    cells: defaultdict[str, Visits] = defaultdict(Counter)
    areas: defaultdict[str, Counter[str]] = defaultdict(Counter)
    for played in rounds:
        for robot, visits in floor.visits(played, west):
            own_cells, own_areas = floor.cells(visits), floor.areas(visits, from_west=robot[0] == west)
            for subject in (robot[0], robot):
                cells[subject].update(own_cells)
                areas[subject].update(own_areas)
    return {
        "arena": floor_plan(ruleset),
        "west": west,
        "turned_rounds": [played.number for played in rounds if played.west != west],
        "cell_m": floor.cell_mm / MM_PER_M,
        "shades_from_s": _SHADES_FROM,
        "maps": {subject: floor.map_of(cells[subject], areas[subject]) for subject in sorted(cells)},
    }


class _Floor:
    def __init__(self, ruleset: Ruleset) -> None:
        arena = ruleset.arena
        self.cell_mm = int(max(arena.width_m, arena.height_m) * MM_PER_M / _CELLS_ACROSS)
        self._ticks_per_second = ruleset.clock.ticks_per_second
        self._middle_x, self._middle_y = (
            int(each * MM_PER_M / 2) for each in (arena.width_m, arena.height_m)
        )
        self._zone_radius_mm = int(arena.zone_radius_m * MM_PER_M)
        self._zones = [
            (int(zone.x_m * MM_PER_M) - self._middle_x, int(zone.y_m * MM_PER_M) - self._middle_y)
            for _, zone in arena.zones
        ]

    def visits(self, played: PlayedRound, west: Side) -> Iterator[tuple[str, Visits]]:
        turn = 1 if played.west == west else -1
        last_ticks = {event.target: event.tick for event in played.events if event.type == "disable"}
        for robot, track in read_tracks(played.frames).items():
            alive = slice(1, last_ticks.get(robot, played.ticks) + 1)
            places = Counter(zip(track.x_mm[alive], track.y_mm[alive], strict=True))
            centred = {
                (turn * (x - self._middle_x), turn * (y - self._middle_y)): ticks
                for (x, y), ticks in places.items()
            }
            yield robot, Counter(centred)

    def cells(self, visits: Visits) -> Visits:
        cells: Visits = Counter()
        for (x, y), ticks in visits.items():
            cells[round(x / self.cell_mm), round(y / self.cell_mm)] += ticks
        return cells

    def areas(self, visits: Visits, *, from_west: bool) -> Counter[str]:
        areas = Counter(dict.fromkeys(("zones", "own_half", "far_half"), 0))
        reach_squared = self._zone_radius_mm**2
        for (x, y), ticks in visits.items():
            for zone_x, zone_y in self._zones:
                if (x - zone_x) ** 2 + (y - zone_y) ** 2 <= reach_squared:
                    areas["zones"] += ticks
                    break
            else:
                areas["own_half" if (x if from_west else -x) <= 0 else "far_half"] += ticks
        return areas

    def map_of(self, cells: Visits, areas: Counter[str]) -> dict[str, Any]:
        return {
            "seconds": cells.total() / self._ticks_per_second,
            "seconds_in": {area: ticks / self._ticks_per_second for area, ticks in areas.items()},
            "cells": [
                {
                    "x_m": (self._middle_x + column * self.cell_mm) / MM_PER_M,
                    "y_m": (self._middle_y + row * self.cell_mm) / MM_PER_M,
                    "seconds": ticks / self._ticks_per_second,
                }
                for (column, row), ticks in sorted(cells.items())
            ],
        }

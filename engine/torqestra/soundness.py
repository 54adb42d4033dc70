"""What makes a ruleset unplayable or unfair although each of its values is within bounds."""

from collections import Counter
from collections.abc import Iterable, Iterator
from decimal import Decimal
from itertools import combinations, product

from engine.spelling import plain, quoted, suggestion
from engine.torqestra.builds import NO_UTILITY, PANELS, mount_problems
from engine.torqestra.ruleset import Arena, Catalogue, Cover, Item, Point, Ruleset, Zones

Cost = tuple[Decimal, int]


def ruleset_problems(ruleset: Ruleset) -> list[str]:
    problems = [
        *_timing_problems(ruleset),
        *_format_problems(ruleset),
        *_cover_problems(ruleset.arena),
        *_spawn_problems(ruleset.arena, ruleset.match.lineup_size),
        *_zone_problems(ruleset.arena),
        *_catalogue_problems(ruleset.catalogue),
    ]
    if not problems and not _has_legal_team(ruleset):
        problems.append("limits: no team built from this catalogue is legal")
    return problems


def _timing_problems(ruleset: Ruleset) -> Iterator[str]:
    clock, weapons = ruleset.clock, ruleset.catalogue.weapon
    if clock.ticks_per_second % clock.decisions_per_second:
        yield f"clock.decisions_per_second must divide the {clock.ticks_per_second} ticks of a second"
    durations = {
        "match.round_s": ruleset.match.round_s,
        "overtime.round_s": ruleset.overtime.round_s,
        "scoring.zone_interval_s": ruleset.scoring.zone_interval_s,
        "scoring.knockout_window_s": ruleset.scoring.knockout_window_s,
        "combat.immobilised_limit_s": ruleset.combat.immobilised_limit_s,
        **{f"catalogue.weapon.{name}.cooldown_s": weapon.cooldown_s for name, weapon in weapons.items()},
    }
    tick_s = Decimal(1) / clock.ticks_per_second
    for place, seconds in durations.items():
        if seconds % tick_s:
            yield f"{place} must be a whole number of ticks of {plain(tick_s)} s, not {plain(seconds)}"
    for name, weapon in weapons.items():
        if weapon.projectile_m_s and weapon.projectile_m_s * weapon.cooldown_s < weapon.range_m:
            yield f"catalogue.weapon.{name}: a projectile must fly its whole range within the cooldown"


def _format_problems(ruleset: Ruleset) -> Iterator[str]:
    if ruleset.match.lineup_size > ruleset.match.roster_size:
        yield "match.lineup_size must not exceed match.roster_size"
    if ruleset.heat.recover_below_hu > ruleset.heat.overheat_at_hu:
        yield "heat.recover_below_hu must not exceed heat.overheat_at_hu"
    zones = ruleset.overtime.zones
    for name in zones:
        if name not in Zones.model_fields:
            yield f"overtime.zones: unknown zone {quoted(name)}; {suggestion(name, Zones.model_fields)}"
    if len(set(zones)) < len(zones):
        yield "overtime.zones names a zone twice"
    if ("north" in zones) != ("south" in zones):
        yield "overtime.zones is not symmetric: it needs both north and south, or neither"


def _turned(arena: Arena, point: Point) -> tuple[Decimal, Decimal]:
    return arena.width_m - point.x_m, arena.height_m - point.y_m


def _shown(x_m: Decimal, y_m: Decimal) -> str:
    return f"({plain(x_m)}, {plain(y_m)})"


def _cover_problems(arena: Arena) -> Iterator[str]:
    width, height = arena.width_m, arena.height_m
    edges = Counter((cover.west_m, cover.east_m, cover.south_m, cover.north_m) for cover in arena.covers)
    for number, cover in enumerate(arena.covers, 1):
        place = f"arena.covers[{number}]"
        west, east, south, north = cover.west_m, cover.east_m, cover.south_m, cover.north_m
        twins = edges[width - east, width - west, height - north, height - south]
        if not (west < east <= width and south < north <= height):
            yield f"{place} must lie in the arena, and have some width and height"
        elif (east - west) % Decimal("0.002") or (north - south) % Decimal("0.002"):
            yield f"{place} must have its centre on a whole millimetre"
        elif twins != edges[west, east, south, north]:
            yield f"{place} is not symmetric: it has no twin across the centre"


def _spawn_problems(arena: Arena, lineup_size: int) -> Iterator[str]:
    if not len(arena.west_spawns) == len(arena.east_spawns) == lineup_size:
        yield f"arena.west_spawns and arena.east_spawns must each have {lineup_size} points, one a slot"
        return
    radius = arena.robot_radius_m
    for slot, (west, east) in enumerate(zip(arena.west_spawns, arena.east_spawns, strict=True), 1):
        place = f"arena.west_spawns[{slot}] at {_shown(west.x_m, west.y_m)}"
        if (east.x_m, east.y_m) != _turned(arena, west):
            yield f"arena.east_spawns[{slot}] is not symmetric: it must be {_shown(*_turned(arena, west))}"
        if not (radius <= west.x_m and radius <= west.y_m <= arena.height_m - radius):
            yield f"{place} is blocked by a wall"
        if west.x_m > arena.width_m / 2 - radius:
            yield f"{place} does not keep its robot in the west half"
        for number, cover in enumerate(arena.covers, 1):
            if _square_distance_to(cover, west) < radius**2:
                yield f"{place} is blocked by arena.covers[{number}]"
    for (first, one), (second, other) in combinations(enumerate(arena.west_spawns, 1), 2):
        if (one.x_m - other.x_m) ** 2 + (one.y_m - other.y_m) ** 2 < (2 * radius) ** 2:
            yield f"arena.west_spawns[{second}] is blocked by the robot at arena.west_spawns[{first}]"


def _square_distance_to(cover: Cover, point: Point) -> Decimal:
    east = max(cover.west_m - point.x_m, Decimal(0), point.x_m - cover.east_m)
    north = max(cover.south_m - point.y_m, Decimal(0), point.y_m - cover.north_m)
    return east**2 + north**2


def _zone_problems(arena: Arena) -> Iterator[str]:
    north, centre, south = arena.zones.north, arena.zones.centre, arena.zones.south
    if (centre.x_m, centre.y_m) != _turned(arena, centre):
        middle = _shown(arena.width_m / 2, arena.height_m / 2)
        yield f"arena.zones.centre is not symmetric: it must be {middle}"
    if north.x_m > arena.width_m or not south.y_m < north.y_m <= arena.height_m:
        yield "arena.zones.north must lie in the arena, to the north of arena.zones.south"
    elif (south.x_m, south.y_m) != _turned(arena, north):
        yield f"arena.zones.south is not symmetric: it must be {_shown(*_turned(arena, north))}"
    for name, point in arena.zones:
        for number, cover in enumerate(arena.covers, 1):
            if _square_distance_to(cover, point) < arena.robot_radius_m**2:
                yield f"arena.zones.{name} has its centre blocked by arena.covers[{number}]"


def _catalogue_problems(catalogue: Catalogue) -> Iterator[str]:
    for slot, shelf in catalogue:
        if not shelf:
            yield f"catalogue.{slot} has no parts"
        if "" in shelf:
            yield f"catalogue.{slot} has a part with no name"
    if catalogue.utility and NO_UTILITY not in catalogue.utility:
        yield f"catalogue.utility needs the part {NO_UTILITY!r}, which an empty slot stands for"


def _has_legal_team(ruleset: Ruleset) -> bool:
    """Exact, without trying every build: a part that is both heavier and dearer than another never helps."""
    catalogue, limits = ruleset.catalogue, ruleset.limits
    frames = (
        _cost(catalogue.chassis[chassis], catalogue.weapon[weapon], catalogue.utility[utility])
        for chassis, weapon, utility in product(catalogue.chassis, catalogue.weapon, catalogue.utility)
        if not mount_problems(catalogue, chassis, weapon, utility)
    )
    supplies = (
        _cost(battery, cooling)
        for battery, cooling in product(catalogue.battery.values(), catalogue.cooling.values())
        if ruleset.power.core_kw + cooling.active_kw <= battery.output_kw
    )
    drives = [_cost(drive) for drive in catalogue.drive.values()]
    panels = [_cost(panel) for panel in catalogue.armour.values()]
    robot_limit = (limits.robot_mass_kg, limits.robot_credits)
    robots = _best_totals([frames, supplies, drives, *[panels] * len(PANELS)], robot_limit)
    return bool(
        _best_totals([robots] * ruleset.match.lineup_size, (limits.team_mass_kg, limits.team_credits))
    )


def _cost(*items: Item) -> Cost:
    return sum((item.mass_kg for item in items), Decimal(0)), sum(item.credits for item in items)


def _best_totals(choices: Iterable[Iterable[Cost]], limit: Cost) -> list[Cost]:
    """The unbeaten totals, within the limit, of one cost from each choice."""
    totals = [(Decimal(0), 0)]
    for choice in choices:
        sums = (
            (mass + more, credits + extra) for more, extra in _unbeaten(choice) for mass, credits in totals
        )
        totals = _unbeaten(total for total in sums if total[0] <= limit[0] and total[1] <= limit[1])
    return totals


def _unbeaten(costs: Iterable[Cost]) -> list[Cost]:
    kept: list[Cost] = []
    for cost in sorted(costs):
        if not kept or cost[1] < kept[-1][1]:
            kept.append(cost)
    return kept

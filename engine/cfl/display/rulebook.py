"""The rulebook, with one ruleset's figures. Each rule and table says whether it is the designers' or ours."""

from collections.abc import Iterable, Sequence

from engine.canonical import Document
from engine.cfl.display.wording import (
    ACTION_NOTES,
    DRIVE_LABELS,
    DRIVE_NOTES,
    SELF_DAMAGE,
    SURFACE_EFFECTS,
    effect_of,
    label,
    spoken,
)
from engine.cfl.figures import feet
from engine.cfl.ruleset import DRIVES, Ruleset
from engine.cfl.sim.tables import TIER_NAMES, Tables
from engine.spelling import counted, listed

CREDIT = {
    "designers": "the ARC community (Drowning City)",
    "source": "Fantasy Robot Combat Wiki, revision 2015-03-12",
    "url": "https://advancedrobotcombat.fandom.com/wiki/2015-03-12_Revision",
    "note": "The wiki marks that revision obsolete. The judges' card follows later ARC practice.",
}
DESIGNERS, HOUSE = "designers", "house"
_OVERHEAD_ROWS = 6


def rulebook_of(tables: Tables) -> Document:
    ruleset = tables.ruleset
    sections = (_building, _weapons, _movement, _bout, _judging, _season)
    building, weapons, movement, *rest = (section(ruleset) for section in sections)
    return {
        "credit": CREDIT,
        "origins": {DESIGNERS: "Designers' rule", HOUSE: "House rule"},
        "sections": [building, weapons, movement, _damage(tables), *rest],
    }


def _section(key: str, title: str, rules: Iterable[tuple[str, str, str]], *tables: Document) -> Document:
    entries = [{"origin": origin, "title": name, "text": text} for origin, name, text in rules]
    return {"key": key, "title": title, "rules": entries, "tables": list(tables)}


def _table(origin: str, title: str, columns: Sequence[str], rows: Iterable[Sequence[object]]) -> Document:
    cells = [[str(cell) for cell in row] for row in rows]
    return {"origin": origin, "title": title, "columns": list(columns), "rows": cells}


def _range(least: int, most: int | None, points: int) -> str:
    return (
        f"{least} or more"
        if most is None or most >= points
        else str(least)
        if least == most
        else f"{least} to {most}"
    )


def _building(ruleset: Ruleset) -> Document:
    building, drives = ruleset.building, ruleset.drives
    rows = []
    for name in DRIVES:
        drive = ruleset.drive(name)
        limits = (_range(least, most, drive.stat_points) for least, most in drive.limits().values())
        rows.append((DRIVE_LABELS[name], DRIVE_NOTES[name], drive.stat_points, *limits))
    rules = [
        (
            DESIGNERS,
            "Stats",
            "A robot spends its drive's points on speed, traction, torque, weapon and armour.",
        ),
        (HOUSE, "Spare points", "Points may be left unspent, and weapon points may be left unused."),
        (
            DESIGNERS,
            "Multibots",
            f"Each part of a wheeled multibot has {drives.wheeled.multibot_points} points, less "
            f"{building.points_per_part} for every part. Mixed drives count as wheeled. A knockout must "
            "stop every part.",
        ),
        (
            HOUSE,
            "Other multibots",
            f"Parts that all walk start from {drives.walker.multibot_points} points, and parts that all "
            f"hover from {drives.hover.multibot_points}. There are at most {building.most_parts} parts, of "
            f"{counted(building.most_different_parts, 'design')}.",
        ),
        (
            DESIGNERS,
            "Guards",
            "A plough, wedge, wheel guard, spike or thwack head may have a bonus to its armour, which "
            f"everywhere else loses. It covers at most {building.most_guard_percent}% of the robot, unless "
            "it is a spinner's shell. Pieces on one side and in one plane share a bonus.",
        ),
        (
            HOUSE,
            "The cost of a guard",
            "A guard costs no points and protects the front. Its bonus is at most "
            f"{building.most_guard_bonus}, and must leave armour of at least "
            f"{building.least_guarded_armour}.",
        ),
    ]
    columns = ("Drive", "Moves by", "Points", "Speed", "Traction", "Torque", "Weapon", "Armour")
    return _section("building", "Building a robot", rules, _table(DESIGNERS, "Drives", columns, rows))


def _weapons(ruleset: Ruleset) -> Document:
    arming, kinds = ruleset.arming, dict(sorted(ruleset.weapons.items()))
    rows = [
        (", ".join(names), note)
        for action, note in ACTION_NOTES.items()
        if (names := [label(name) for name, kind in kinds.items() if kind.action == action])
    ]
    righters = listed(spoken(name) for name, kind in kinds.items() if kind.self_rights) or "none"
    rules = [
        (
            DESIGNERS,
            "Ramming",
            f"Any robot may ram, with speed plus torque, divided by {arming.ram_divisor} and rounded down, "
            "as its power.",
        ),
        (
            DESIGNERS,
            "Several weapons",
            "Weapons on one axle all have their motor's power. On separate axles each loses "
            f"{arming.axle_penalty}, except for up to {counted(arming.pistons_per_motor, 'piston spike')}. "
            f"A turret needs power {arming.turret_power}, and a self-righter {arming.self_righter_power}.",
        ),
        (
            HOUSE,
            "Weapon points",
            "Separate motors and a self-righter divide the weapon points, and a turret uses none. A sheet "
            f"lists at most {counted(arming.most_weapons, 'weapon')}. With weapon points and none listed, "
            f"it has this one: {spoken(arming.default_weapon)}.",
        ),
        (
            DESIGNERS,
            "Weapon armour",
            f"From power {arming.armoured_from_power}, an active weapon has {arming.active_armour_bonus} "
            "more armour than the chassis. A spinner shorter than the body has "
            f"{arming.compact_armour_bonus} more instead, unless it is a ring, cage or shell.",
        ),
        (
            HOUSE,
            "Weapon armour and guards",
            "The bonus is added to the armour behind the guard. A spinner as long as the body has the "
            "smaller bonus. A thwack has none, unless its head is the guard.",
        ),
        (HOUSE, "Self-righting", f"These turn their robot back over, while they work: {righters}."),
    ]
    return _section(
        "weapons", "Weapons", rules, _table(HOUSE, "Kinds, in a bout", ("Kinds", "What they do"), rows)
    )


def _movement(ruleset: Ruleset) -> Document:
    movement = ruleset.movement
    rows = [
        ("Speed from a standstill", f"{movement.instant_percent}% of speed"),
        ("Time to top speed", f"Speed ÷ ({movement.acceleration_divisor} × torque) seconds"),
        (
            "Knockback",
            f"{feet(movement.knockback_per_point_in)} ft for each point of a spinner's power or a rammer's "
            f"speed over the target's traction, less {feet(movement.knockback_per_wheel_in)} ft for each "
            "wheel past two",
        ),
        (
            "A spinner's recoil",
            f"{feet(movement.recoil_per_point_in)} ft for each point of power over its traction",
        ),
        (
            "Recoil spin",
            f"{movement.recoil_spin_deg}°, less {movement.spin_per_pair_deg}° for each extra pair of wheels, "
            f"and at least {movement.least_spin_deg}°",
        ),
        ("A flipper's throw", f"{feet(movement.throw_per_power_in)} ft for each point of power"),
        ("A claw's speed", f"About {movement.claw_deg_s}° a second"),
        ("A piston spike's rate", f"Power ÷ {movement.piston_divisor} hits a second"),
        ("A spinning thwack's travel", "The lower of weapon and speed"),
    ]
    rules = [
        (HOUSE, "No torque", "A robot with no torque never passes its speed from a standstill."),
        (HOUSE, "Wheels", "Wheels count in whole pairs, and a robot with none counts as having two."),
        (HOUSE, "Distances", "No distance is below zero."),
    ]
    return _section("movement", "Movement", rules, _table(DESIGNERS, "Figures", ("Figure", "Value"), rows))


def _damage(tables: Tables) -> Document:
    damage, harm = tables.ruleset.damage, tables.ruleset.self_damage
    corner, flat = SURFACE_EFFECTS["corner"], SURFACE_EFFECTS["flat"]
    surfaces = [
        ("None", "Less", corner[0], "Less", flat[0]),
        *(
            (label(TIER_NAMES[n]), row.corner_gap, corner[n], row.flat_gap, flat[n])
            for n, row in tables.tiers.items()
        ),
    ]
    gaps = range(-1, max(_OVERHEAD_ROWS, len(damage.overhead_tiers)))
    overheads = [
        ("Below 0" if gap < 0 else gap, *(effect_of("overhead", 0, gap, head) for head in ("blunt", "sharp")))
        for gap in gaps[: _OVERHEAD_ROWS + 1]
    ]
    odds = [
        (
            label(TIER_NAMES[number]),
            row.damage_points,
            row.corner_opens_on or "Never",
            row.flat_opens_on or "Never",
            f"{row.rolls_from_hit}{', once open' * row.needs_opening}" if row.ko_percent else "Never",
            f"{row.ko_percent}%",
        )
        for number, row in tables.tiers.items()
    ]
    gap_of = {
        "none": 0,
        "slows": harm.slowing_gap,
        "weapon": harm.weapon_death_gap,
        "drive": harm.drive_death_gap,
    }
    rules = [
        (
            HOUSE,
            "The gap",
            "The gap is the attack's power less the armour struck. Past a table's end, read its last row.",
        ),
        (
            DESIGNERS,
            "Corners",
            "A corner, or an opening, takes damage more easily than a flat or curved panel.",
        ),
        (
            DESIGNERS,
            "Wheels",
            f"A gap of {damage.wheel_gap} or more removes an exposed wheel. Losing wheels on both "
            "sides is a knockout.",
        ),
        (
            HOUSE,
            "Overheads",
            f"From gap 0 their tiers are {listed(map(str, damage.overhead_tiers))}. A blunt head can knock "
            f"out from tier {damage.blunt_ko_tier}, and a sharp one from {damage.sharp_ko_tier}. The top "
            "never opens.",
        ),
        (HOUSE, "Claws", f"A claw opens a panel at once from a gap of {damage.claw_gap}."),
        (
            HOUSE,
            "Knockout rolls",
            "Corners, openings, landings and the heaviest overheads count towards a knockout, zone by "
            "zone. Rams, blunt thwacks and landings never need an opening.",
        ),
    ]
    return _section(
        "damage",
        "Damage",
        rules,
        _table(DESIGNERS, "Panels", ("Tier", "Corner gap from", "Corner", "Flat gap from", "Flat"), surfaces),
        _table(DESIGNERS, "Overhead weapons", ("Gap", "Blunt", "Sharp"), overheads),
        _table(
            DESIGNERS,
            "Self-damage",
            ("Power over weapon armour, from", "Effect"),
            ((gap_of[key], text.format(hit=harm.fatal_hit)) for key, text in SELF_DAMAGE.items()),
        ),
        _table(
            HOUSE,
            "Openings and knockouts",
            (
                "Tier",
                "Points",
                "Corner opens on hit",
                "Flat opens on hit",
                "Rolls from hit",
                "Knockout chance",
            ),
            odds,
        ),
    )


def _bout(ruleset: Ruleset) -> Document:
    bout, specials, harm = ruleset.bout, ruleset.specials, ruleset.self_damage
    steps = {
        "Length": f"A bout has {counted(bout.exchanges, 'exchange')} of {bout.exchange_s} s. The "
        "first-listed robot rolls first. A multibot sends in one of its running parts at random.",
        "Spin-up": f"A spinner or thwack stalls when it hits, and recovers on a d{bout.spin_up_die} of at "
        f"most its power {bout.spin_up_bonus:+}. If self-damage slows it, that is divided by "
        f"{harm.slow_divisor} from exchange {harm.slow_from_exchange}. A robot whose weapon is stalled or "
        "dead shoves.",
        "Initiative": f"Each rolls {bout.initiative_dice}d{bout.initiative_die}, and adds its stance and "
        f"(speed + traction) ÷ {bout.agility_divisor}, rounded down. It loses {bout.handling_penalty} if a "
        f"d{bout.handling_die} is at most its speed less its traction. The higher attacks and gains "
        f"{bout.aggression_points} aggression, with {bout.stance_control} control if the other's stance was "
        "bolder. A tie is no contact.",
        "Where it lands": "A margin wide enough for the loser's stance reaches the aim. Anything less "
        "meets the front, and a spinner or thwack that is ready strikes back. Covered wheels count as the "
        "side.",
        "Damage": "A hit scores its tier's points, and a lost wheel those of tier "
        f"{ruleset.damage.wheel_tier}. Knockback of {feet(bout.control_from_in)} ft earns "
        f"{bout.knockback_control} control.",
        "Knockout": "Knockout rolls use a d100, and come before new openings and then self-damage. A robot "
        "whose drive dies is out. If both are out, the judges decide.",
    }
    stances = ((label(name), f"{step:+}", ruleset.outflanking_margin(name)) for name, step in ruleset.stances)
    moves = [
        ("Shove", f"{specials.shove_control} control, if its torque is the higher"),
        (
            "Lifter, clamp",
            f"{specials.lift_control} control on a d{specials.lift_die} of at most power "
            f"{specials.lift_bonus:+}",
        ),
        (
            "Flipper",
            f"{specials.flip_control} control and no damage. The landing counts as a corner for knockouts. "
            f"A d{specials.overturn_die} of at most power ÷ {specials.overturn_divisor} overturns, which "
            "stops a robot that can neither run upside down nor right itself",
        ),
        (
            "Ramming bar",
            f"{specials.bar_control} control, and stalls spinners. From a margin of {specials.bar_margin} it "
            "also hits as a blunt overhead",
        ),
        ("Pneumatic spike", f"Slips on a d{specials.slip_die} of at most {specials.slip_up_to}"),
        ("Piston spike, turret", f"{specials.quick_initiative:+} initiative while it is the attack"),
        (
            "Blunt thwack",
            f"Opens nothing, and adds {specials.blunt_thwack_percent} to a knockout's chance in 100",
        ),
    ]
    return _section(
        "bout",
        "The bout",
        ((HOUSE, title, text) for title, text in steps.items()),
        _table(HOUSE, "Stances", ("Stance", "Initiative", "Outflanked by a margin of"), stances),
        _table(HOUSE, "Specials", ("Attack", "Result"), moves),
    )


def _judging(ruleset: Ruleset) -> Document:
    judging = ruleset.judging
    rules = [
        (
            HOUSE,
            "The cards",
            f"There {'is' if judging.judges == 1 else 'are'} {counted(judging.judges, 'judge')}. For each "
            f"of aggression, control and damage, a judge adds a d{judging.judge_die} to each robot's tally. "
            f"The leader takes its share of {counted(judging.category_points, 'point')}, rounded half up, "
            "and the other takes the rest. A d2 settles a tie.",
        ),
        (HOUSE, "A decision", f"{judging.card // 2 + 1} of the {judging.card} points win. No bout is drawn."),
        (
            HOUSE,
            "A knockout",
            f"A knockout is scored {judging.card - judging.knocked_out_points}–{judging.knocked_out_points}.",
        ),
    ]
    return _section("judging", "Judging", rules)


def _season(ruleset: Ruleset) -> Document:
    season = ruleset.season
    lateness = (
        (DESIGNERS, "Lateness", "A robot with no strategy at the deadline forfeits.")
        if season.lateness_forfeits
        else (HOUSE, "Lateness", "A team with no strategy at the deadline fights with its last legal one.")
    )
    rules = [
        (
            DESIGNERS,
            "Realism",
            "A design must be believable for its class. External combustion, liquids, gases, stunning, "
            "jamming, entanglement and cutting torches are banned.",
        ),
        (
            HOUSE,
            "Approval",
            "The site checks the numbers, and a moderator approves the design, treating anything new as the "
            "nearest kind. Flames are for show.",
        ),
        (
            HOUSE,
            "Classes",
            f"Robots meet only their own class: {listed(each.label for each in ruleset.classes)}.",
        ),
        (
            HOUSE,
            "Strategies",
            "A strategy is final at the deadline, and sealed until the bout. Its notes, of up to "
            f"{season.notes_characters:,} characters, are shown and change nothing.",
        ),
        (
            HOUSE,
            "The deadline",
            f"Unless the season says otherwise, it is {season.deadline_day.capitalize()} at "
            f"{season.deadline_hour:02}:00 UTC. If both robots forfeit, both lose.",
        ),
        lateness,
    ]
    return _section("season", "The season", rules)

"""What the replay viewer needs besides frames and events: every rule and number that it shows."""

from collections.abc import Sequence
from decimal import Decimal
from itertools import accumulate
from typing import Any

from engine.canonical import Document
from engine.sport import SIDES, Entrant, MatchSetup, Score
from engine.torqestra.builds import has_launcher
from engine.torqestra.display import artwork, reasons
from engine.torqestra.display.portrait import parts_in_words, portrait_of, sectors_of
from engine.torqestra.display.wording import choices_in_words
from engine.torqestra.ruleset import Arena, Ruleset
from engine.torqestra.sim.units import MM_PER_M
from engine.torqestra.tactics import sheet_for_round


def scene_of(ruleset: Ruleset, setup: MatchSetup, round_scores: Sequence[Score]) -> dict[str, Any]:
    # Tactics can depend on the lead with which a team enters a round.
    a_leads = list(accumulate((score.A - score.B for score in round_scores), initial=0))[:-1]
    leads = {"A": a_leads, "B": [-lead for lead in a_leads]}
    return {
        "ticks_per_second": ruleset.clock.ticks_per_second,
        "zone_interval_ticks": ruleset.ticks_in(ruleset.scoring.zone_interval_s),
        "overheat_at_hu": float(ruleset.heat.overheat_at_hu),
        "arena": _arena(ruleset.arena),
        "sectors": {name: list(edges) for name, edges in sectors_of(ruleset).items()},
        "artwork": {"radius": artwork.RADIUS, "armour_radius": artwork.ARMOUR_RADIUS},
        "robots": {
            f"{side}{slot}": {"side": side, "slot": slot, **_robot(ruleset, entrant, leads[side])}
            for side, lineup in zip(SIDES, (setup.a, setup.b), strict=True)
            for slot, entrant in enumerate(lineup.robots, 1)
        },
        "reasons": {
            "conditions": reasons.conditions(ruleset),
            "intents": reasons.INTENTS,
            "sectors": reasons.sectors(ruleset),
            "routes": reasons.routes(ruleset),
        },
    }


def _mm(metres: Decimal) -> int:
    return int(metres * MM_PER_M)


def _arena(arena: Arena) -> dict[str, Any]:
    return {
        "width_mm": _mm(arena.width_m),
        "height_mm": _mm(arena.height_m),
        "robot_radius_mm": _mm(arena.robot_radius_m),
        "zone_radius_mm": _mm(arena.zone_radius_m),
        "zones": {name: {"x_mm": _mm(centre.x_m), "y_mm": _mm(centre.y_m)} for name, centre in arena.zones},
        "covers": [{f"{edge}m": _mm(metres) for edge, metres in cover} for cover in arena.covers],
    }


def _robot(ruleset: Ruleset, entrant: Entrant, leads: Sequence[int]) -> dict[str, Any]:
    sheets = (sheet_for_round(entrant.tactics, number, lead) for number, lead in enumerate(leads, 1))
    return {
        "name": entrant.name,
        "parts": parts_in_words(entrant.build),
        "portrait": portrait_of(ruleset, entrant.build),
        "ranged": has_launcher(ruleset.catalogue, entrant.build),
        "tactics_by_round": [_tactics(sheet) for sheet in sheets],
    }


def _tactics(sheet: Document) -> dict[str, str]:
    """Each choice by itself, and under `all` the whole sheet."""
    apart = {key: choices_in_words({key: choice}) for key, choice in sheet.items()}
    return {**apart, "all": choices_in_words(sheet)}

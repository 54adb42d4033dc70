"""A sparring match as the replay viewer takes it, and in words and figures."""

import zlib
from base64 import b64encode
from collections.abc import Callable
from typing import Any

from pydantic_core import from_json

from engine.registry import sport_named
from engine.sport import SIDES, Entrant, Event, Lineup, MatchSetup, Rules, Score
from league.garage.bay import rules_under
from league.garage.models import Spar, SparRound
from league.standings.queries import in_units
from league.teams.kits import kits_for
from league.teams.queries import profiles_of


def rules_in(spar: Spar) -> Rules:
    return rules_under(sport_named(spar.sport), spar.ruleset_id)


def lineups_in(spar: Spar) -> list[Lineup]:
    sides = (spar.sides[side] for side in SIDES)
    return [Lineup(own["name"], tuple(Entrant(**robot) for robot in own["robots"])) for own in sides]


def replay_of(spar: Spar, address_of_round: Callable[[int], str]) -> dict[str, Any]:
    rounds = spar.rounds.defer("frames", "events").order_by("number")
    scores = [Score(played.score_a, played.score_b) for played in rounds]
    a, b = lineups_in(spar)
    return {
        "sport": spar.sport,
        "teams": teams_in(spar),
        "score": spar.score._asdict(),
        "winner": spar.winner,
        "decision": "",
        "rounds": [
            {
                "number": played.number,
                "overtime": played.overtime,
                "west": played.west,
                "ticks": played.ticks,
                "score": score._asdict(),
                "url": address_of_round(played.number),
            }
            for played, score in zip(rounds, scores, strict=True)
        ],
        "scene": rules_in(spar).display.scene(MatchSetup(a, b), scores),
    }


def round_of(played: SparRound) -> dict[str, Any]:
    return {"number": played.number, "frames": b64encode(played.frames).decode(), "events": _rows(played)}


def teams_in(spar: Spar) -> dict[str, dict[str, Any]]:
    profiles = profiles_of(own["team_id"] for own in spar.sides.values())
    a, b = (profiles[spar.sides[side]["team_id"]] for side in SIDES)
    return {
        side: {
            "id": team.pk,
            "name": spar.sides[side]["name"],
            "code": team.code,
            "colour": team.colour,
            "kit": kit.on_dark,
        }
        for team, (side, kit) in zip((a, b), kits_for(a.colour, b.colour).items(), strict=True)
    }


def statistics_of(spar: Spar) -> dict[str, dict[str, int | float]]:
    """By robot, from `A1`, in the rulebook's units."""
    rounds = spar.rounds.defer("frames").order_by("number")
    tally = rules_in(spar).tally([[_event(row) for row in _rows(played)] for played in rounds])
    return {robot: in_units(sport_named(spar.sport), dict(steps)) for robot, steps in tally.robots.items()}


def names_in(spar: Spar) -> dict[str, str]:
    names: dict[str, str] = {}
    for side, lineup in zip(SIDES, lineups_in(spar), strict=True):
        names[side] = lineup.name
        names |= {f"{side}{slot}": robot.name for slot, robot in enumerate(lineup.robots, 1)}
    return names


def commentary_of(spar: Spar, played: SparRound) -> list[dict[str, Any]]:
    display, names = rules_in(spar).display, names_in(spar)
    return [
        row | {"clock": display.clock(row["tick"]), "sentence": display.describe(_event(row), names)}
        for row in _rows(played)
    ]


def _rows(played: SparRound) -> list[dict[str, Any]]:
    rows: list[dict[str, Any]] = from_json(zlib.decompress(played.events))
    return rows


def _event(row: dict[str, Any]) -> Event:
    return Event(*(row[field] for field in Event._fields))

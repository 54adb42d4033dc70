"""A sparring match as the replay viewer takes it, and in words and figures."""

from collections.abc import Callable
from typing import Any

from engine.registry import sport_named
from engine.sport import SIDES, Entrant, Lineup, MatchSetup, Rules, Score
from league.garage.bay import rules_under
from league.garage.models import Spar, SparRound
from league.seasons import replay_rounds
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
        "rounds": [replay_rounds.link_to(played, address_of_round(played.number)) for played in rounds],
        "scene": rules_in(spar).display.scene(MatchSetup(a, b), scores),
    }


def round_of(played: SparRound) -> dict[str, Any]:
    return replay_rounds.contents_of(played.number, played.frames, played.events)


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
    rows = (replay_rounds.event_rows(played.events) for played in rounds)
    tally = rules_in(spar).tally([list(map(replay_rounds.event_in, each)) for each in rows])
    return {robot: in_units(sport_named(spar.sport), dict(steps)) for robot, steps in tally.robots.items()}


def names_in(spar: Spar) -> dict[str, str]:
    return replay_rounds.names_of(lineups_in(spar))


def commentary_of(spar: Spar, played: SparRound) -> list[dict[str, Any]]:
    return replay_rounds.commentary(rules_in(spar), played.events, names_in(spar))

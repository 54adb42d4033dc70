"""A sparring match as the replay viewer takes it, and in words and figures."""

from collections.abc import Callable
from typing import Any

from engine.registry import sport_named
from engine.sport import SIDES, Entrant, Lineup, MatchSetup, Rules, Score, Side
from league.garage.models import Spar, SparRound
from league.rulesets.queries import rules_under
from league.seasons import replay_rounds
from league.standings.queries import in_units
from league.teams.queries import teams_for_viewer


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


def teams_in(spar: Spar) -> dict[Side, dict[str, Any]]:
    return teams_for_viewer({side: (spar.sides[side]["team_id"], spar.sides[side]["name"]) for side in SIDES})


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

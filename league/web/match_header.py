"""What every page of a match opens with. It reads nothing but projections, so it holds nothing sealed."""

from typing import Any, NamedTuple

from engine.sport import SIDES, Side
from league.http.lookups import find
from league.seasons.models import FixtureState
from league.teams.kits import Kit, kits_for
from league.teams.models import TeamProfile


class Competitor(NamedTuple):
    side: Side
    name: str
    score: int | None
    profile: TeamProfile
    kit: Kit


def find_match(pk: int) -> FixtureState:
    return find(
        FixtureState.objects.select_related("season", "fixture", "team_a__profile", "team_b__profile"),
        "match",
        pk,
    )


def competitors_in(match: FixtureState) -> dict[Side, Competitor]:
    profiles = {"A": match.team_a.profile, "B": match.team_b.profile}
    kits = kits_for(profiles["A"].colour, profiles["B"].colour)
    return {
        side: Competitor(side, own.name, own.scored, profiles[side], kits[side])
        for side, own in zip(SIDES, map(match.seen_by, SIDES), strict=True)
    }


def header_of(match: FixtureState) -> dict[str, Any]:
    return {"match": match, "sides": competitors_in(match)}

"""What every page of a match opens with. It reads no lineup, so it holds nothing sealed."""

from typing import Any, NamedTuple

from engine.registry import sport_named
from engine.sport import SIDES, Side
from league.http.lookups import find_match
from league.rulesets.queries import rules_of
from league.rulings.log import rulings, summary_of
from league.seasons.models import FixtureState, Result, RulingKind
from league.teams.kits import Kit, kits_for
from league.teams.models import TeamProfile


class Competitor(NamedTuple):
    side: Side
    name: str
    score: int | None
    profile: TeamProfile
    kit: Kit


def find_with_teams(pk: int) -> FixtureState:
    return find_match(pk, "season", "fixture", "team_a__profile", "team_b__profile")


def competitors_in(match: FixtureState) -> dict[Side, Competitor]:
    profiles = {"A": match.team_a.profile, "B": match.team_b.profile}
    kits = kits_for(profiles["A"].colour, profiles["B"].colour)
    return {
        side: Competitor(side, own.name, own.scored, profiles[side], kits[side])
        for side, own in zip(SIDES, map(match.seen_by, SIDES), strict=True)
    }


def header_of(match: FixtureState) -> dict[str, Any]:
    header: dict[str, Any] = {
        "match": match,
        "sport": sport_named(match.season.sport),
        "sides": competitors_in(match),
    }
    result = Result.objects.filter(pk=match.pk).first()
    ruling = rulings().get(pk=match.ruling_id) if match.ruling_id else None
    by_ruling = not match.is_open and (
        result is None or match.decided_by != result.decided_by or match.winner != (result.winner or None)
    )
    # That a match was started by hand is in the log, and is no news on its page.
    if ruling and ruling.kind != RulingKind.BRING_FORWARD:
        header |= {"ruling": ruling, "ruling_summary": summary_of(ruling), "by_ruling": by_ruling}
    header["seeded_play"] = rules_of(match.fixture.ruleset_id).needs_seed(playoff=False)
    return header | {"as_played": result if match.was_played else None}

"""Reads of the records. Commands decide from these, never from a projection."""

from collections.abc import Sequence
from typing import Any

from django.db.models import QuerySet

from engine import sport
from engine.match_document import match_document
from league.competition import table
from league.rulesets.queries import rules_of
from league.seasons.decisions import DOUBLE_FORFEIT
from league.seasons.models import Fixture, LineupSlot, Match, Phase, PhasePin, Result, SeasonTeam
from league.seasons.storage import StoredMatch


def team_names(season_id: int) -> dict[int, str]:
    """By team ID, in the order of entry."""
    teams = SeasonTeam.objects.filter(season_id=season_id).order_by("position")
    return dict(teams.values_list("team_id", "name"))


def pinned_ruleset_id(season_id: int, phase: Phase) -> int | None:
    pins = PhasePin.objects.filter(season_id=season_id, phase=phase).order_by("entry_id")
    return pins.values_list("ruleset_id", flat=True).last()


def undecided_fixtures(season_id: int) -> QuerySet[Fixture]:
    return Fixture.objects.filter(season_id=season_id, match__result__isnull=True)


def decided_fixtures(season_id: int, *, as_of: int | None = None) -> QuerySet[Fixture]:
    """In the order of the schedule. With `as_of`, only those decided by that ledger entry or an earlier."""
    fixtures = Fixture.objects.filter(season_id=season_id, match__result__isnull=False).order_by("week", "id")
    return fixtures if as_of is None else fixtures.filter(match__result__entry_id__lte=as_of)


def results_of(fixtures: QuerySet[Fixture]) -> list[table.Result[int]]:
    of_result = (f"match__result__{field}" for field in ("score_a", "score_b", "winner", "decided_by"))
    return [
        table.Result(a, b, sport.Score(score_a, score_b), winner or None, decided_by == DOUBLE_FORFEIT)
        for a, b, score_a, score_b, winner, decided_by in fixtures.values_list("team_a", "team_b", *of_result)
    ]


def winners_of(season_id: int, stage: str) -> list[int]:
    results = results_of(decided_fixtures(season_id).filter(stage=stage))
    return [result.a if result.winner == "A" else result.b for result in results if result.winner]


def slots_of(lineup_id: int) -> Sequence[LineupSlot]:
    slots = LineupSlot.objects.filter(lineup_id=lineup_id).order_by("number")
    return list(slots.select_related("robot", "build", "tactics"))


def fielded(lineup_id: int, team_name: str) -> sport.Lineup:
    """A lineup as the engine takes it. It is sealed unless a match has been played with it."""
    robots = (sport.Entrant(s.robot.name, s.build.document, s.tactics.document) for s in slots_of(lineup_id))
    return sport.Lineup(team_name, tuple(robots))


def setup_of(match: Match, seed: str | None) -> sport.MatchSetup:
    fixture = match.fixture
    names = team_names(fixture.season_id)
    a, b = (fielded(match.lineup_ids[side], names[fixture.team_ids[side]]) for side in sport.SIDES)
    return sport.MatchSetup(a, b, playoff=fixture.is_playoff, seed=seed, match_id=match.pk)


def as_played(result: Result, stored: StoredMatch) -> tuple[sport.MatchSetup, sport.PlayedMatch]:
    played = sport.PlayedMatch(result.identity, stored.unpack(), result.outcome, result.checksum)
    return setup_of(result.match, result.seed or None), played


def document_of(result: Result, *, frames: bool = False) -> dict[str, Any]:
    """The match document, from what is stored: nothing is simulated."""
    fixture = result.match.fixture
    setup, played = as_played(result, StoredMatch.load(result.pk))
    return match_document(rules_of(fixture.ruleset_id), fixture.season.sport, setup, played, frames=frames)

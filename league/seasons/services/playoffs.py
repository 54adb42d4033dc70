"""Putting a stage of the playoffs on a season's calendar."""

from collections.abc import Iterator, Sequence

from django.db.models import Max
from django.utils import timezone

from league.competition.schedule import Pairing
from league.ledger.events import LedgerEvent
from league.seasons import events
from league.seasons.models import FixtureState, FixtureStatus, Phase, Season, Stage
from league.seasons.queries import pinned_ruleset_id
from league.seasons.services.scheduling import fixtures_scheduled


def schedule_playoff_stage(
    season: Season, stage: Stage, pairings: Sequence[Pairing[int]]
) -> Iterator[LedgerEvent]:
    """Within a command: put a stage, its weeks numbered from 1, after all that is already scheduled."""
    last = season.fixtures.latest("week")
    ruleset_id = pinned_ruleset_id(season.id, Phase.PLAYOFFS)
    if ruleset_id is None:
        ruleset_id = last.ruleset_id
        yield events.RulesetPinned(season_id=season.id, phase=Phase.PLAYOFFS, ruleset_id=ruleset_id)

    # Bringing a match forward does not bring the playoffs with it, but putting one back may delay them.
    counting = FixtureState.objects.filter(season=season).exclude(status=FixtureStatus.VOID)
    latest = counting.aggregate(moved=Max("starts_at"), scheduled=Max("fixture__starts_at"))
    after = max(filter(None, latest.values()), default=last.starts_at)
    # If the workers were down past a deadline, owners still get their chance to submit. A deadline that
    # had passed before the season was created belongs to a season set in the past, which keeps its dates.
    created_at, now = season.entry.recorded_at, timezone.now()
    is_history = not season.rulings.exists()
    slots = (
        slot
        for slot in season.terms.calendar().slots()
        if slot.starts_at > after
        and (
            (deadline := slot.starts_at - season.terms.lineup_deadline) > now
            or (is_history and deadline <= created_at)
        )
    )
    yield fixtures_scheduled(season, stage, ruleset_id, pairings, slots, after_week=last.week)

from league.ledger.models import Disclosure, LedgerEntry
from league.ledger.projectors import projects
from league.seasons import events
from league.seasons.models import (
    FixtureState,
    FixtureStatus,
    Lineup,
    Match,
    SeasonState,
    SeasonStatus,
    Stage,
)
from league.seasons.queries import team_names


@projects(events.SeasonCreated)
def open_season(event: events.SeasonCreated, entry: LedgerEntry) -> None:
    SeasonState.objects.create(season_id=event.season_id)


@projects(events.FixturesScheduled)
def list_fixtures(event: events.FixturesScheduled, entry: LedgerEntry) -> None:
    names = team_names(event.season_id)
    FixtureState.objects.bulk_create(
        FixtureState(
            fixture_id=fixture.id,
            season_id=event.season_id,
            stage=event.stage,
            name_a=names[fixture.team_a_id],
            name_b=names[fixture.team_b_id],
            seed_commitment=fixture.seed_commitment or None,
            changed_at=entry.recorded_at,
            **fixture.model_dump(exclude={"id", "seed_commitment"}),
        )
        for fixture in event.fixtures
    )
    if event.stage != Stage.LEAGUE:
        SeasonState.objects.filter(pk=event.season_id).update(status=SeasonStatus.PLAYOFFS)


@projects(events.MatchLocked)
def mark_locked(event: events.MatchLocked, entry: LedgerEntry) -> None:
    FixtureState.objects.filter(pk=event.match_id).update(status=FixtureStatus.LOCKED)
    not_started = SeasonState.objects.filter(season__fixtures=event.match_id, status=SeasonStatus.SCHEDULED)
    not_started.update(status=SeasonStatus.UNDER_WAY)


@projects(events.MatchPlayed, events.MatchForfeited)
def show_result(event: events.MatchDecided, entry: LedgerEntry) -> None:
    status = FixtureStatus.PLAYED if isinstance(event, events.MatchPlayed) else FixtureStatus.FORFEITED
    shown = event.model_dump(include={"score_a", "score_b", "winner", "decided_by", "seed"})
    FixtureState.objects.filter(pk=event.match_id).update(
        status=status, changed_at=entry.recorded_at, **shown
    )


@projects(events.MatchPlayed)
def disclose_lineups(event: events.MatchPlayed, entry: LedgerEntry) -> None:
    lineups = Lineup.objects.filter(pk__in=Match.objects.get(pk=event.match_id).lineup_ids.values())
    used = lineups.values_list("entry_id", "slots__build__entry_id", "slots__tactics__entry_id")
    sealed = {sequence for row in used for sequence in row if sequence}
    disclosures = (Disclosure(entry_id=sequence, disclosed_by=entry) for sequence in sealed)
    Disclosure.objects.bulk_create(disclosures, ignore_conflicts=True)


@projects(events.PlayoffsSeeded)
def reveal_draw(event: events.PlayoffsSeeded, entry: LedgerEntry) -> None:
    SeasonState.objects.filter(pk=event.season_id).update(draw_seed=event.draw_seed)


@projects(events.ChampionCrowned)
def finish_season(event: events.ChampionCrowned, entry: LedgerEntry) -> None:
    SeasonState.objects.filter(pk=event.season_id).update(
        status=SeasonStatus.FINISHED,
        champion_id=event.champion_id,
        champion_name=team_names(event.season_id)[event.champion_id],
    )

from engine.sport import AWARDED
from league.ledger.models import Disclosure, LedgerEntry
from league.ledger.projectors import projects
from league.seasons import events
from league.seasons.docket import Item, changed_by
from league.seasons.models import (
    OPEN,
    FixtureState,
    FixtureStatus,
    Lineup,
    Match,
    Ruling,
    Season,
    SeasonState,
    SeasonStatus,
    Stage,
)
from league.seasons.queries import seasons_renamed_by, team_names
from league.teams.events import TeamRenamed


@projects(events.SeasonCreated)
def open_season(event: events.SeasonCreated, entry: LedgerEntry) -> None:
    SeasonState.objects.create(season_id=event.season_id)


@projects(events.FixturesScheduled)
def list_fixtures(event: events.FixturesScheduled, entry: LedgerEntry) -> None:
    names = team_names(event.season_id, as_of=entry.sequence)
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
        SeasonState.objects.filter(pk=event.season_id, champion=None).update(status=SeasonStatus.PLAYOFFS)
    # A replay belongs to its ruling, and a team that has withdrawn forfeits what is scheduled later too.
    if Ruling.objects.filter(season_id=event.season_id, entry_id__lt=entry.sequence).exists():
        _apply_rulings(event.season_id, entry)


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
        status=status, was_played=status == FixtureStatus.PLAYED, changed_at=entry.recorded_at, **shown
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
    SeasonState.objects.filter(pk=event.season_id).update(draw_seed=event.draw_seed, seeds=event.team_ids)


@projects(events.ChampionCrowned)
def finish_season(event: events.ChampionCrowned, entry: LedgerEntry) -> None:
    SeasonState.objects.filter(pk=event.season_id).update(
        status=SeasonStatus.FINISHED,
        champion_id=event.champion_id,
        champion_name=team_names(event.season_id, as_of=entry.sequence)[event.champion_id],
    )


@projects(TeamRenamed)
def show_new_name(event: TeamRenamed, entry: LedgerEntry) -> None:
    matches = FixtureState.objects.filter(season__in=seasons_renamed_by(event.team_id, entry.sequence))
    matches.filter(team_a_id=event.team_id).update(name_a=event.name, changed_at=entry.recorded_at)
    matches.filter(team_b_id=event.team_id).update(name_b=event.name, changed_at=entry.recorded_at)


@projects(events.RulingMade)
def show_ruling(event: events.RulingMade, entry: LedgerEntry) -> None:
    _apply_rulings(event.season_id, entry)
    if FixtureState.objects.filter(season_id=event.season_id).exclude(status__in=OPEN).exists():
        not_started = SeasonState.objects.filter(pk=event.season_id, status=SeasonStatus.SCHEDULED)
        not_started.update(status=SeasonStatus.UNDER_WAY)


@projects(events.PlayoffsAnnulled)
def reopen_season(event: events.PlayoffsAnnulled, entry: LedgerEntry) -> None:
    _apply_rulings(event.season_id, entry)
    state = SeasonState.objects.get(pk=event.season_id)
    state.champion, state.champion_name = None, None
    state.seeds = [] if event.seeding else state.seeds
    left = FixtureState.objects.filter(season_id=event.season_id, dropped=False).exclude(stage=Stage.LEAGUE)
    state.status = SeasonStatus.PLAYOFFS if left.exists() else SeasonStatus.UNDER_WAY
    state.save()


def _apply_rulings(season_id: int, entry: LedgerEntry) -> None:
    changes = {
        item.id: (was, item) for was, item in changed_by(Season.objects.get(pk=season_id), entry.sequence)
    }
    locked = set(
        Match.objects.filter(pk__in=changes, entry_id__lt=entry.sequence).values_list("pk", flat=True)
    )
    for state in FixtureState.objects.filter(pk__in=changes).select_related("fixture"):
        was, item = changes[state.pk]
        if was and (was.times, was.postponed, was.void) != (item.times, item.postponed, item.void):
            state.revision += 1
        for name in ("locks_at", "starts_at", "time_note"):
            setattr(state, name, item.times.get(name, getattr(state.fixture, name)))
        result = events.MatchDecided.fields_of(item.outcome) if item.outcome else {}
        for name in ("score_a", "score_b", "winner", "decided_by"):
            setattr(state, name, result.get(name))
        state.status = _status_of(item, locked=state.pk in locked)
        state.dropped, state.ruling_id, state.changed_at = item.dropped, item.ruling_id, entry.recorded_at
        state.save()


def _status_of(item: Item, *, locked: bool) -> FixtureStatus:
    if item.void:
        return FixtureStatus.VOID
    if item.stands_as_played:
        return FixtureStatus.PLAYED
    if item.outcome:
        return FixtureStatus.AWARDED if item.outcome.decided_by == AWARDED else FixtureStatus.FORFEITED
    if item.postponed:
        return FixtureStatus.POSTPONED
    return FixtureStatus.LOCKED if locked else FixtureStatus.SCHEDULED

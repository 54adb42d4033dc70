from league.history import campaigns, careers, record_book, search
from league.history.models import Campaign, Searchable
from league.ledger.models import LedgerEntry
from league.ledger.projectors import projects
from league.seasons.docket import changed_by
from league.seasons.events import (
    ChampionCrowned,
    FixturesScheduled,
    MatchDecided,
    MatchForfeited,
    MatchPlayed,
    PlayoffsAnnulled,
    RulingMade,
    SeasonCreated,
)
from league.seasons.models import FixtureState, Ruling, Season, Stage
from league.seasons.queries import seasons_renamed_by
from league.standings.models import RobotLine, TeamLine
from league.teams.events import RobotRegistered, TeamRegistered, TeamRenamed, TeamRestyled
from league.teams.models import TeamProfile


@projects(TeamRegistered, TeamRenamed, TeamRestyled)
def index_team(event: TeamRegistered | TeamRenamed | TeamRestyled, entry: LedgerEntry) -> None:
    search.index_team(TeamProfile.objects.select_related("team").get(pk=event.team_id), entry.sequence)


@projects(TeamRenamed)
def show_new_name(event: TeamRenamed, entry: LedgerEntry) -> None:
    seasons = seasons_renamed_by(event.team_id, entry.sequence)
    Campaign.objects.filter(team_id=event.team_id, season__in=seasons).update(name=event.name)


@projects(RobotRegistered)
def index_robot(event: RobotRegistered, entry: LedgerEntry) -> None:
    search.index(Searchable.ROBOT, event.robot_id, event.name, team_id=event.team_id)


@projects(SeasonCreated)
def open_campaigns(event: SeasonCreated, entry: LedgerEntry) -> None:
    search.index(Searchable.SEASON, event.season_id, event.name)
    campaigns.copy_table(event.season_id)


@projects(FixturesScheduled)
def note_stage_reached(event: FixturesScheduled, entry: LedgerEntry) -> None:
    if event.stage != Stage.LEAGUE:
        teams = {team for fixture in event.fixtures for team in (fixture.team_a_id, fixture.team_b_id)}
        Campaign.objects.filter(season_id=event.season_id, team_id__in=teams).update(reached=event.stage)
    if Ruling.objects.filter(season_id=event.season_id, entry_id__lt=entry.sequence).exists():
        count_ruling(event, entry)


@projects(ChampionCrowned)
def note_title(event: ChampionCrowned, entry: LedgerEntry) -> None:
    Campaign.objects.filter(season_id=event.season_id, team_id=event.champion_id).update(champion=True)


@projects(MatchPlayed, MatchForfeited)
def count_match(event: MatchDecided, entry: LedgerEntry) -> None:
    match = FixtureState.objects.select_related("season").get(pk=event.match_id)
    if match.stage == Stage.LEAGUE:
        campaigns.copy_table(match.season_id)
    campaigns.count_meetings(match.season.sport, match.team_a_id, match.team_b_id)
    teams, robots = _lines_of(match.pk)
    careers.add_statistics(match.season, teams, robots)
    careers.add_builds(robots)
    record_book.consider(match, teams, robots)


@projects(RulingMade, PlayoffsAnnulled)
def count_ruling(event: RulingMade | PlayoffsAnnulled | FixturesScheduled, entry: LedgerEntry) -> None:
    season = Season.objects.get(pk=event.season_id)
    campaigns.review(season.id)
    recounted = []
    for was, item in changed_by(season, entry.sequence):
        if sign := item.stands_as_played - bool(was and was.stands_as_played):
            careers.add_statistics(season, *_lines_of(item.id), sign)
        if (item.outcome, item.void) != ((was.outcome, was.void) if was else (None, False)):
            campaigns.count_meetings(season.sport, item.a, item.b)
            recounted.append(item.id)
    if recounted:
        record_book.reconsider(season, recounted)


def _lines_of(match_id: int) -> tuple[list[TeamLine], list[RobotLine]]:
    teams, robots = (
        TeamLine.objects.filter(fixture_id=match_id),
        RobotLine.objects.filter(fixture_id=match_id),
    )
    return list(teams), list(robots)

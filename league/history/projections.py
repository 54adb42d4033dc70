from league.history import campaigns, careers, record_book, search
from league.history.models import Campaign, Searchable
from league.ledger.models import LedgerEntry
from league.ledger.projectors import projects
from league.seasons.events import (
    ChampionCrowned,
    FixturesScheduled,
    MatchDecided,
    MatchForfeited,
    MatchPlayed,
    SeasonCreated,
)
from league.seasons.models import FixtureState, Stage
from league.standings.models import RobotLine, TeamLine
from league.teams.events import RobotRegistered, TeamRegistered


@projects(TeamRegistered)
def index_team(event: TeamRegistered, entry: LedgerEntry) -> None:
    search.index(Searchable.TEAM, event.team_id, event.name, event.code, event.city, team_id=event.team_id)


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


@projects(ChampionCrowned)
def note_title(event: ChampionCrowned, entry: LedgerEntry) -> None:
    Campaign.objects.filter(season_id=event.season_id, team_id=event.champion_id).update(champion=True)


@projects(MatchPlayed, MatchForfeited)
def count_match(event: MatchDecided, entry: LedgerEntry) -> None:
    match = FixtureState.objects.select_related("season").get(pk=event.match_id)
    if match.stage == Stage.LEAGUE:
        campaigns.copy_table(match.season_id)
    campaigns.add_meeting(match)
    teams = list(TeamLine.objects.filter(fixture_id=match.pk))
    robots = list(RobotLine.objects.filter(fixture_id=match.pk))
    careers.add_statistics(match.season, teams, robots)
    careers.add_builds(robots)
    record_book.consider(match, teams, robots)

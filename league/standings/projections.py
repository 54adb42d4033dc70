from engine.errors import Refused
from engine.registry import sport_named
from engine.sport import merit_of
from league.ledger.models import LedgerEntry
from league.ledger.projectors import projects
from league.rulesets.queries import rules_of
from league.seasons.docket import Docket, changed_by, docket_of
from league.seasons.events import (
    MatchDecided,
    MatchForfeited,
    MatchPlayed,
    PlayoffsAnnulled,
    RulingMade,
    SeasonCreated,
)
from league.seasons.models import Fixture, LineupSlot, Match, Season, Stage
from league.seasons.queries import seasons_renamed_by
from league.seasons.storage import StoredMatch, tally_of
from league.standings.models import LiveTable, RobotLine, TeamLine
from league.standings.queries import stored_rows
from league.standings.ratings import open_ratings, rate_from
from league.teams.events import TeamRenamed


@projects(SeasonCreated)
def open_standings(event: SeasonCreated, entry: LedgerEntry) -> None:
    season = Season.objects.get(pk=event.season_id)
    LiveTable.objects.create(season=season, rows=stored_rows(docket_of(season, as_of=entry.sequence)))
    open_ratings(season, {team.team_id: team.rating for team in event.teams})


@projects(MatchPlayed)
def fold_events(event: MatchPlayed, entry: LedgerEntry) -> None:
    """Reads the events back from their table, so no result counts unless what was stored adds up to it."""
    match = Match.objects.select_related("fixture__season").get(pk=event.match_id)
    fixture = match.fixture
    tally = tally_of(StoredMatch.load(match.pk), event.storage_digest, rules_of(fixture.ruleset_id))
    if tally is None:
        raise Refused(f"match {match.pk}: its rounds and events are not those that the ledger recorded")
    if tally.outcome != event.outcome:
        raise Refused(f"match {match.pk}: its events do not add up to its result")

    merit = merit_of(sport_named(fixture.season.sport)).key
    team_lines, robot_lines = [], []
    for side, lineup_id in match.lineup_ids.items():
        line = {"fixture": fixture, "side": side, "team_id": fixture.team_ids[side]}
        team_lines.append(TeamLine(**line, statistics=dict(tally.teams[side])))
        robot_lines += [
            RobotLine(
                **line,
                slot=slot.number,
                robot_id=slot.robot_id,
                build_id=slot.build_id,
                statistics=dict(tally.robots[f"{side}{slot.number}"]),
                merit=tally.robots[f"{side}{slot.number}"][merit],
            )
            for slot in LineupSlot.objects.filter(lineup_id=lineup_id)
        ]
    TeamLine.objects.bulk_create(team_lines)
    RobotLine.objects.bulk_create(robot_lines)


@projects(MatchPlayed, MatchForfeited)
def count_result(event: MatchDecided, entry: LedgerEntry) -> None:
    fixture = Fixture.objects.select_related("season").get(pk=event.match_id)
    docket = docket_of(fixture.season, as_of=entry.sequence)
    if fixture.stage == Stage.LEAGUE:
        _show_table(docket)
    rate_from(fixture.week, docket)


@projects(RulingMade, PlayoffsAnnulled)
def count_ruling(event: RulingMade | PlayoffsAnnulled, entry: LedgerEntry) -> None:
    docket = docket_of(Season.objects.get(pk=event.season_id), as_of=entry.sequence)
    _show_table(docket)
    if weeks := [item.week for _, item in changed_by(docket.season, entry.sequence) if item.was_played]:
        rate_from(min(weeks), docket)


@projects(TeamRenamed)
def show_new_name(event: TeamRenamed, entry: LedgerEntry) -> None:
    for season in seasons_renamed_by(event.team_id, entry.sequence):
        _show_table(docket_of(season, as_of=entry.sequence))


def _show_table(docket: Docket) -> None:
    LiveTable.objects.filter(pk=docket.season.id).update(rows=stored_rows(docket))

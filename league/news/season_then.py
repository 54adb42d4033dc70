"""A season as it stood at one entry of the ledger, in the newsroom's terms."""

import json
from collections.abc import Iterable, Mapping
from typing import Any

from django.db.models import TextField
from django.db.models.functions import Cast

from league.competition.playoffs import largest_size_within
from league.seasons.docket import Item, docket_of
from league.seasons.models import FixtureState, Season, Stage
from league.seasons.queries import team_names
from league.standings.models import Rating, RobotLine, StandingSnapshot
from narrative import dossier


class SeasonThen:
    def __init__(self, season: Season, sequence: int) -> None:
        self.season, self.docket = season, docket_of(season, as_of=sequence)
        names = team_names(season.id, as_of=sequence)
        self.teams = {team_id: dossier.team(team_id, name) for team_id, name in names.items()}
        self.kick_offs = dict(FixtureState.objects.filter(season=season).values_list("pk", "starts_at"))
        # As text, since few of them are wanted.
        snapshots = StandingSnapshot.objects.filter(season=season, entry_id__lte=sequence)
        published = snapshots.values_list("week", "entry", Cast("rows", TextField()))
        self.closings = {week: entry for week, entry, _ in published}
        self._tables = {week: rows for week, _, rows in published}
        self._duellists: dict[int, tuple[dossier.Party, ...]] = {}

    def turn_of(self, item: Item) -> tuple[object, ...]:
        """Its place in the order of play, which workers with a backlog need not have kept to."""
        return self.kick_offs[item.id], item.week

    def decided(self) -> list[Item]:
        items = (item for item in self.docket.items.values() if item.outcome)
        return sorted(items, key=lambda item: (*self.turn_of(item), item.id))

    def meeting(self, item: Item) -> dossier.Meeting:
        a, b, robots = self.teams[item.a], self.teams[item.b], self._duellists.get(item.id, ())
        return dossier.Meeting(item.id, a, b, item.outcome, item.stage, item.week, item.void, robots)

    def name_the_robots(self, items: Iterable[Item]) -> None:
        """Where a side is one robot, their meetings will say which two fought."""
        lines = RobotLine.objects.filter(fixture__in=[item.id for item in items if item.stands_as_played])
        lines = lines.exclude(fixture__in=lines.filter(slot=2).values("fixture"))
        for match_id, pk, name, team_id in lines.order_by("side").values_list(
            "fixture", "robot", "robot__name", "team"
        ):
            self._duellists[match_id] = (*self._duellists.get(match_id, ()), dossier.robot(pk, name, team_id))

    def table(self, week: int) -> dossier.Table | None:
        """None unless it had been published."""
        return table_from(week, json.loads(self._tables[week])) if week in self._tables else None

    def told(
        self,
        items: Iterable[Item],
        *,
        week: int | None,
        before: dossier.Table | None = None,
        after: dossier.Table | None = None,
        champion_id: int | None = None,
    ) -> dossier.Season:
        """It has the ratings that `week` began with."""
        season, terms, points = self.season, self.season.terms, self.season.terms.table_rules()
        ratings = Rating.objects.filter(season=season, week__lt=week or 0).order_by("week")
        most_places = min(terms.playoff_size, len(self.teams) - len(self.docket.withdrawn))
        return dossier.Season(
            id=season.id,
            name=season.name,
            teams=list(self.teams.values()),
            league_weeks=season.league_weeks,
            league_matches=terms.legs * (len(self.teams) - 1),
            playoff_places=largest_size_within(most_places),
            most_points=max(points.win, points.draw, points.loss),
            meetings=[self.meeting(item) for item in items],
            withdrawn=self.docket.withdrawn,
            table_before=before,
            table_after=after,
            ratings=dict(ratings.values_list("team", "value")),
            champion_id=champion_id,
        )

    def last_week_before(self, match: Item) -> int:
        """The last league week, short of its own, that had begun by its kick-off. 0 if there is none."""
        earlier = (item for item in self.docket.stage(Stage.LEAGUE) if item.week < match.week)
        return max((item.week for item in earlier if self.turn_of(item) < self.turn_of(match)), default=0)


def table_from(week: int, rows: Iterable[Mapping[str, Any]]) -> dossier.Table:
    columns = dossier.Standing._fields
    return dossier.Table(week, [dossier.Standing(*(row[column] for column in columns)) for row in rows])

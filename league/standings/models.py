from django.db import models

from league.ledger.models import Projection, Record
from league.seasons.models import Fixture, Season
from league.teams.models import BuildVersion, RobotIdentity, Team


class StandingSnapshot(Record):
    """The table as it was published when a matchweek closed."""

    pk = models.CompositePrimaryKey("season_id", "week")
    season = models.ForeignKey(Season, models.PROTECT, related_name="snapshots", db_index=False)
    week = models.IntegerField()
    rows = models.JSONField()


class LiveTable(Projection):
    """The table after every result so far, in the same form as a snapshot."""

    season = models.OneToOneField(Season, models.PROTECT, primary_key=True, related_name="table")
    rows = models.JSONField()


class StatisticLine(Projection):
    """Statistics folded from one match's stored events, counted in the sport's steps."""

    fixture = models.ForeignKey(Fixture, models.PROTECT, related_name="+", db_index=False)
    team = models.ForeignKey(Team, models.PROTECT, related_name="+")
    side = models.CharField(max_length=1)
    statistics = models.JSONField()

    class Meta:
        abstract = True


class TeamLine(StatisticLine):
    pk = models.CompositePrimaryKey("fixture_id", "side")


class RobotLine(StatisticLine):
    pk = models.CompositePrimaryKey("fixture_id", "side", "slot")
    slot = models.SmallIntegerField()
    robot = models.ForeignKey(RobotIdentity, models.PROTECT, related_name="+", db_index=False)
    build = models.ForeignKey(BuildVersion, models.PROTECT, related_name="+")
    merit = models.BigIntegerField(
        help_text="The statistic that ranks best matches, where an index can have it."
    )

    class Meta:
        indexes = [models.Index(fields=["robot", "-merit", "fixture"], name="robot_lines_by_merit")]


class Rating(Projection):
    """A team's rating as a season opens (week 0) and after each week in which it played."""

    pk = models.CompositePrimaryKey("season_id", "week", "team_id")
    season = models.ForeignKey(Season, models.PROTECT, related_name="+", db_index=False)
    week = models.IntegerField()
    team = models.ForeignKey(Team, models.PROTECT, related_name="+", db_index=False)
    value = models.IntegerField()

    class Meta:
        indexes = [models.Index(fields=["team", "season", "week"], name="ratings_by_team")]

"""Kept up match by match, so that no page has to read a long history to show it."""

from django.db import models

from league.ledger.models import Projection
from league.seasons.models import Fixture, Season, Stage
from league.teams.models import BuildVersion, RobotIdentity, Team

# The period of totals that cover every season. Any other period is a season's ID.
ALL_TIME = 0


class Tallied(Projection):
    played = models.IntegerField(default=0)
    won = models.IntegerField(default=0)
    drawn = models.IntegerField(default=0)
    lost = models.IntegerField(default=0)
    scored = models.IntegerField(default=0)
    conceded = models.IntegerField(default=0)

    class Meta:
        abstract = True

    @property
    def difference(self) -> int:
        return self.scored - self.conceded


class Campaign(Tallied):
    """A team's season: its row of the league table, and how far it went afterwards."""

    pk = models.CompositePrimaryKey("team_id", "season_id")
    team = models.ForeignKey(Team, models.PROTECT, related_name="campaigns", db_index=False)
    season = models.ForeignKey(Season, models.PROTECT, related_name="campaigns")
    name = models.TextField()
    rank = models.IntegerField(null=True, help_text="Null if its results were expunged.")
    points = models.IntegerField()
    reached = models.CharField(max_length=20, choices=Stage, default=Stage.LEAGUE)
    champion = models.BooleanField(default=False)


class Rivalry(Tallied):
    """Every meeting of two teams in a sport, playoffs included, as the first of them sees it."""

    pk = models.CompositePrimaryKey("team_id", "sport", "rival_id")
    team = models.ForeignKey(Team, models.PROTECT, related_name="+", db_index=False)
    sport = models.CharField(max_length=30)
    rival = models.ForeignKey(Team, models.PROTECT, related_name="+", db_index=False)


class Totals(Projection):
    """Statistics added up over a period's played matches, playoffs included, in the sport's steps."""

    sport = models.CharField(max_length=30)
    period = models.IntegerField()
    team = models.ForeignKey(Team, models.PROTECT, related_name="+", db_index=False)
    matches = models.IntegerField(default=0)
    statistics = models.JSONField(default=dict)

    class Meta:
        abstract = True


class TeamTotals(Totals):
    pk = models.CompositePrimaryKey("period", "sport", "team_id")


class RobotTotals(Totals):
    pk = models.CompositePrimaryKey("period", "sport", "robot_id")
    robot = models.ForeignKey(RobotIdentity, models.PROTECT, related_name="+")


class FieldedBuild(Projection):
    """A build that a played match has made public. Its number gives away nothing about sealed ones."""

    build = models.OneToOneField(BuildVersion, models.PROTECT, primary_key=True, related_name="+")
    robot = models.ForeignKey(RobotIdentity, models.PROTECT, related_name="+")
    number = models.IntegerField()
    first_match = models.ForeignKey(Fixture, models.PROTECT, related_name="+", db_index=False)
    last_match = models.ForeignKey(Fixture, models.PROTECT, related_name="+", db_index=False)
    matches = models.IntegerField(default=0)


class Feat(Projection):
    """One of the best few entries under a heading of the record book."""

    pk = models.CompositePrimaryKey("sport", "kind", "place")
    sport = models.CharField(max_length=30)
    kind = models.CharField(max_length=60)
    place = models.SmallIntegerField()
    value = models.BigIntegerField()
    fixture = models.ForeignKey(Fixture, models.PROTECT, related_name="+", db_index=False)
    season = models.ForeignKey(Season, models.PROTECT, related_name="+", db_index=False)
    set_at = models.DateTimeField()
    team = models.ForeignKey(Team, models.PROTECT, related_name="+", db_index=False)
    robot = models.ForeignKey(RobotIdentity, models.PROTECT, null=True, related_name="+", db_index=False)


class Searchable(models.TextChoices):
    """Each is also the name of its page's route."""

    TEAM = "team"
    ROBOT = "robot"
    SEASON = "season"


class SearchEntry(Projection):
    pk = models.CompositePrimaryKey("kind", "target")
    kind = models.CharField(max_length=10, choices=Searchable)
    target = models.IntegerField()
    name = models.TextField()
    team = models.ForeignKey(Team, models.PROTECT, null=True, related_name="+", db_index=False)
    words = models.TextField(help_text="All that it can be found by, name first, without case or accents.")

"""Where each season and fixture stands now."""

from django.db import models

from league.ledger.models import Projection
from league.seasons.decisions import in_words
from league.seasons.models.records import Fixture, Season, Stage
from league.teams.models import Team


class SeasonStatus(models.TextChoices):
    SCHEDULED = "scheduled"
    UNDER_WAY = "under_way"
    PLAYOFFS = "playoffs"
    FINISHED = "finished"


class FixtureStatus(models.TextChoices):
    SCHEDULED = "scheduled"
    LOCKED = "locked"
    PLAYED = "played"
    FORFEITED = "forfeited"


class SeasonState(Projection):
    season = models.OneToOneField(Season, models.PROTECT, primary_key=True, related_name="state")
    status = models.CharField(max_length=20, choices=SeasonStatus, default=SeasonStatus.SCHEDULED)
    champion = models.ForeignKey(Team, models.PROTECT, null=True, related_name="+")
    champion_name = models.TextField(null=True)
    draw_seed = models.CharField(max_length=64, null=True)


class FixtureState(Projection):
    """All that a list of matches shows, in one row."""

    fixture = models.OneToOneField(Fixture, models.PROTECT, primary_key=True, related_name="state")
    season = models.ForeignKey(Season, models.PROTECT, related_name="+")
    stage = models.CharField(max_length=20, choices=Stage)
    week = models.IntegerField()
    team_a = models.ForeignKey(Team, models.PROTECT, related_name="+")
    team_b = models.ForeignKey(Team, models.PROTECT, related_name="+")
    name_a = models.TextField()
    name_b = models.TextField()
    locks_at = models.DateTimeField()
    starts_at = models.DateTimeField()
    time_note = models.TextField()
    status = models.CharField(max_length=20, choices=FixtureStatus, default=FixtureStatus.SCHEDULED)
    score_a = models.IntegerField(null=True)
    score_b = models.IntegerField(null=True)
    winner = models.CharField(max_length=1, null=True)
    decided_by = models.CharField(max_length=30, null=True)
    seed_commitment = models.CharField(max_length=64, null=True)
    seed = models.CharField(max_length=64, null=True)

    class Meta:
        indexes = [models.Index(fields=["status", "starts_at"], name="fixtures_by_status")]

    @property
    def decision(self) -> str:
        """Empty if the score tells the whole story."""
        return in_words(self.decided_by, self.name_a if self.winner == "A" else self.name_b)

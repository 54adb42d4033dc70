from django.db import models

from engine.coaching import Finding, Robots, Style
from engine.sport import Entrant, Score
from league.accounts.models import Account
from league.seasons.models import Fixture
from league.teams.models import Team


class Suggestion(models.Model):
    """The coach's latest advice to an owner on one match. It is sealed, and goes when the account does."""

    account = models.ForeignKey(Account, models.CASCADE, related_name="+", db_index=False)
    team = models.ForeignKey(Team, models.PROTECT, related_name="+")
    fixture = models.ForeignKey(Fixture, models.PROTECT, related_name="+")
    revision = models.IntegerField()
    style = models.CharField(max_length=20)
    lineup = models.JSONField(help_text="Each robot's `id`, `name`, `build` and `tactics`, in slot order.")
    findings = models.JSONField()
    trials = models.IntegerField()
    scouted = models.IntegerField(help_text="How many of the opponent's lineups the coach was shown.")
    drafts_seen = models.CharField(max_length=64, help_text="Stands for the drafts that it started from.")
    made_at = models.DateTimeField()
    command_key = models.TextField()

    class Meta:
        constraints = [models.UniqueConstraint(fields=["account", "team", "fixture"], name="one_suggestion")]

    @property
    def style_label(self) -> str:
        return Style(self.style).label

    @property
    def robots(self) -> Robots:
        return tuple(Entrant(each["name"], each["build"], each["tactics"]) for each in self.lineup)

    @property
    def reasons(self) -> list[Finding]:
        return [
            Finding(subject, text, *(Score(*score) if score else None for score in scores))
            for subject, text, *scores in self.findings
        ]

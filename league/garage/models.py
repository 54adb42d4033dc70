"""Erasable tables. What is sealed belongs to an account, not to a team, and goes when the account does.

Rows are known by a `number` that counts only the account's own: an ID would show how busy others have been.
"""

from django.db import models

from engine.sport import Score
from league.accounts.models import Account
from league.rulesets.models import Ruleset
from league.teams.models import RobotIdentity, Team


class SavedVersion(models.Model):
    """A robot's build and tactics, legal or not. The one with the highest number is its draft."""

    account = models.ForeignKey(Account, models.CASCADE, related_name="+", db_index=False)
    robot = models.ForeignKey(RobotIdentity, models.PROTECT, related_name="+")
    number = models.IntegerField()
    label = models.TextField(help_text="A version that has one is kept until its owner deletes it.")
    source = models.TextField(help_text="Where it came from, if not from the editor.")
    build = models.JSONField()
    tactics = models.JSONField()
    saved_at = models.DateTimeField()
    command_key = models.TextField()

    class Meta:
        constraints = [
            models.UniqueConstraint(fields=["account", "robot", "number"], name="versions_in_order")
        ]


class Selection(models.Model):
    """The robots that an owner means to field, in slot order, then those last chosen in other divisions."""

    account = models.ForeignKey(Account, models.CASCADE, related_name="+", db_index=False)
    team = models.ForeignKey(Team, models.PROTECT, related_name="+")
    sport = models.CharField(max_length=30)
    robot_ids = models.JSONField()
    revision = models.IntegerField()

    class Meta:
        constraints = [models.UniqueConstraint(fields=["account", "team", "sport"], name="one_selection")]


class Spar(models.Model):
    """A private match. `sides` has each side's `team_id`, `name` and `robots`."""

    account = models.ForeignKey(Account, models.CASCADE, related_name="+", db_index=False)
    team = models.ForeignKey(Team, models.PROTECT, related_name="+")
    number = models.IntegerField()
    sport = models.CharField(max_length=30)
    ruleset = models.ForeignKey(Ruleset, models.PROTECT, null=True, related_name="+")
    own_side = models.CharField(max_length=1)
    opponent = models.TextField(help_text="In words.")
    opponent_reference = models.TextField()
    sides = models.JSONField()
    score_a = models.IntegerField()
    score_b = models.IntegerField()
    winner = models.CharField(max_length=1, null=True)
    played_at = models.DateTimeField()
    command_key = models.TextField()

    class Meta:
        constraints = [models.UniqueConstraint(fields=["account", "team", "number"], name="spars_in_order")]

    @property
    def score(self) -> Score:
        return Score(self.score_a, self.score_b)

    @property
    def own_score(self) -> tuple[int, ...]:
        """With the owner's side first."""
        return self.score if self.own_side == "A" else self.score[::-1]

    @property
    def result(self) -> str:
        return "Drew" if self.winner is None else "Won" if self.winner == self.own_side else "Lost"


class SparRound(models.Model):
    spar = models.ForeignKey(Spar, models.CASCADE, related_name="rounds")
    number = models.SmallIntegerField()
    overtime = models.BooleanField()
    west = models.CharField(max_length=1)
    ticks = models.IntegerField()
    score_a = models.IntegerField()
    score_b = models.IntegerField()
    frames = models.BinaryField(help_text="The sport's replay frames, compressed with zlib.")
    events = models.BinaryField(help_text="JSON, compressed with zlib.")


class Reminder(models.Model):
    """Whoever writes the row sends the email, so there is one however many workers try."""

    team = models.ForeignKey(Team, models.PROTECT, related_name="+", db_index=False)
    locks_at = models.DateTimeField(db_index=True)
    retry_at = models.DateTimeField(null=True, help_text="Set only while the mail server has not taken it.")

    class Meta:
        constraints = [models.UniqueConstraint(fields=["team", "locks_at"], name="one_reminder_a_deadline")]

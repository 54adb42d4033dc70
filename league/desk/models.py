"""Erasable tables. Nothing here is in the ledger."""

from functools import cached_property

from django.db import models

from engine.registry import sport_named
from engine.sport import Rules
from league.accounts.models import Account
from league.rulesets.models import Ruleset


class RulesetDraft(models.Model):
    """Shared by all staff. It is always playable: an edit that would make it otherwise is refused."""

    sport = models.CharField(max_length=30)
    parent = models.TextField(help_text="The name of a frozen or shipped ruleset.")
    name = models.TextField()
    digest = models.CharField(max_length=64)
    document = models.JSONField()
    revision = models.IntegerField(default=1, help_text="An edit names the one that it started from.")
    saved_at = models.DateTimeField()
    earlier_digests = models.JSONField(default=list, help_text="Of its earlier forms that have lab runs.")
    frozen_as = models.ForeignKey(Ruleset, models.PROTECT, null=True, related_name="+")
    command_key = models.TextField()

    @property
    def is_deleted(self) -> bool:
        """Only a stand-in has no revision."""
        return not self.revision

    @cached_property
    def rules(self) -> Rules:
        return sport_named(self.sport).rules(self.document)


class Announcement(models.Model):
    """The owners' robots have been checked under this ruleset."""

    ruleset = models.OneToOneField(Ruleset, models.PROTECT, primary_key=True, related_name="announcement")


class OwedEmail(models.Model):
    """Deleted once the mail server has taken it. `teams` has each one's `id`, `name` and illegal `robots`."""

    ruleset = models.ForeignKey(Ruleset, models.PROTECT, related_name="+")
    account = models.ForeignKey(Account, models.CASCADE, related_name="+")
    teams = models.JSONField()
    due_at = models.DateTimeField()
    tries = models.IntegerField(default=0)

"""An administrator's decisions. They change what counts, and leave every other record as it was."""

from django.db import models

from league.ledger.models import LedgerEntry, Record
from league.seasons.models.records import Fixture, Season
from league.teams.models import Team


class RulingKind(models.TextChoices):
    POSTPONE = "postpone"
    RESCHEDULE = "reschedule"
    BRING_FORWARD = "bring_forward", "Play now"
    FORFEIT = "forfeit"
    VOID = "void"
    REPLAY = "replay"
    AWARD = "award", "Award a result"
    DEDUCT = "deduct", "Deduct points"
    WITHDRAW = "withdraw", "Withdraw a team"
    REVOKE = "revoke", "Revoke a ruling"


MOVES = (RulingKind.POSTPONE, RulingKind.RESCHEDULE, RulingKind.BRING_FORWARD)


class PlayoffChoice(models.TextChoices):
    KEEP = "keep"
    REDO = "redo"


class Ruling(Record):
    """A field that its kind does not use is null. A revocation has the match and team of what it revokes."""

    id = models.IntegerField(primary_key=True)
    season = models.ForeignKey(Season, models.PROTECT, related_name="rulings")
    kind = models.CharField(max_length=20, choices=RulingKind)
    reason = models.TextField()
    week = models.IntegerField(help_text="The first whose table had not been published.")
    fixture = models.ForeignKey(Fixture, models.PROTECT, null=True, related_name="rulings")
    team = models.ForeignKey(Team, models.PROTECT, null=True, related_name="+")
    locks_at = models.DateTimeField(null=True, help_text="Null if the lineups were final already.")
    starts_at = models.DateTimeField(null=True)
    time_note = models.TextField(null=True)
    score_a = models.IntegerField(null=True)
    score_b = models.IntegerField(null=True)
    winner = models.CharField(max_length=1, null=True)
    points = models.IntegerField(null=True)
    replacement_id = models.IntegerField(null=True, help_text="The fixture that a replay is played as.")
    revokes = models.OneToOneField("self", models.PROTECT, null=True, related_name="revocation")
    undated_ids = models.JSONField(null=True, help_text="Fixtures that a revocation reopened too late.")
    playoffs = models.CharField(max_length=10, choices=PlayoffChoice, null=True)


class Annulment(Record):
    """Playoffs set aside for good by a ruling, with any title that they led to."""

    entry = models.OneToOneField(LedgerEntry, models.PROTECT, primary_key=True, related_name="+")
    season = models.ForeignKey(Season, models.PROTECT, related_name="annulments")
    ruling = models.ForeignKey(Ruling, models.PROTECT, related_name="+")
    fixture_ids = models.JSONField()
    seeding = models.BooleanField()

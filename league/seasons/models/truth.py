"""What happened in a match. The `MatchPlayed` entry carries a digest of these rows."""

from django.db import models

from league.ledger.models import InsertOnly
from league.seasons.models.records import Match


class Round(InsertOnly):
    pk = models.CompositePrimaryKey("match_id", "number")
    match = models.ForeignKey(Match, models.PROTECT, related_name="rounds", db_index=False)
    number = models.SmallIntegerField()
    overtime = models.BooleanField()
    west = models.CharField(max_length=1)
    ticks = models.IntegerField()
    score_a = models.IntegerField()
    score_b = models.IntegerField()
    state_checksum = models.CharField(max_length=64)
    commands = models.BinaryField(help_text="The sport's command stream, compressed with zlib.")
    frames = models.BinaryField(help_text="The sport's replay frames, compressed with zlib.")


class Event(InsertOnly):
    match = models.ForeignKey(Match, models.PROTECT, related_name="events", db_index=False)
    position = models.IntegerField(help_text="From 1, through the whole match.")
    round = models.SmallIntegerField()
    tick = models.IntegerField()
    type = models.CharField(max_length=40)
    actor = models.CharField(max_length=40, null=True)
    target = models.CharField(max_length=40, null=True)
    cause = models.CharField(max_length=40, null=True)
    # JSON as text, so that the bytes which were hashed are the bytes which come back.
    before = models.TextField()
    after = models.TextField()

    class Meta:
        constraints = [models.UniqueConstraint(fields=["match", "position"], name="events_in_order")]

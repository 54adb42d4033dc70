from django.db import models

from league.seasons.models import Match


class Lease(models.Model):
    """Keeps other workers off a match for a while. It only saves work: the ledger allows one result."""

    match = models.OneToOneField(Match, models.CASCADE, primary_key=True, related_name="lease")
    holder = models.UUIDField(null=True)
    expires_at = models.DateTimeField()
    failures = models.IntegerField(default=0)
    last_error = models.TextField()


class Heartbeat(models.Model):
    """When a worker last began a task of this kind. Reading it waits for no worker and needs no Redis."""

    task = models.CharField(max_length=20, primary_key=True)
    seen_at = models.DateTimeField()

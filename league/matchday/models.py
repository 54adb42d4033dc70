from django.db import models

from league.seasons.models import Match


class Lease(models.Model):
    """Keeps other workers off a match for a while. It only saves work: the ledger allows one result."""

    match = models.OneToOneField(Match, models.CASCADE, primary_key=True, related_name="lease")
    holder = models.UUIDField(null=True)
    expires_at = models.DateTimeField()
    failures = models.IntegerField(default=0)
    last_error = models.TextField()

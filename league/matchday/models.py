from django.db import models

from league.seasons.models import Fixture

MOST_CRASHES = 5


class Lease(models.Model):
    """Keeps other workers off a match for a while. It only saves work: the ledger allows one result."""

    fixture = models.OneToOneField(Fixture, models.CASCADE, primary_key=True, related_name="lease")
    holder = models.UUIDField(null=True)
    claimed_at = models.DateTimeField()
    expires_at = models.DateTimeField(null=True, help_text="Null until staff put the match back.")
    failures = models.IntegerField(default=0)
    crashes = models.IntegerField(default=0, help_text="The failures that no outage explains.")
    last_error = models.TextField()

    @property
    def is_set_aside(self) -> bool:
        return self.crashes >= MOST_CRASHES


class Heartbeat(models.Model):
    """When a worker last began a task of this kind. Reading it waits for no worker and needs no Redis."""

    task = models.CharField(max_length=20, primary_key=True)
    seen_at = models.DateTimeField()

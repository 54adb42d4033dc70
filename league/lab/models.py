"""Erasable: a report counts as evidence only once a frozen ruleset's ledger entry binds it."""

from django.conf import settings
from django.db import models
from django.utils import timezone

from engine.balance.study import Scope
from league.matchday.heartbeat import patience


class RunStatus(models.TextChoices):
    QUEUED = "queued"
    RUNNING = "running"
    CANCELLED = "cancelled"
    FAILED = "failed"
    COMPLETE = "complete"


ACTIVE = (RunStatus.QUEUED, RunStatus.RUNNING)
STOPPED = (RunStatus.CANCELLED, RunStatus.FAILED)


class Run(models.Model):
    """One study of one ruleset. It has its own copy of the ruleset, since a draft goes on changing."""

    sport = models.CharField(max_length=30)
    ruleset_name = models.TextField()
    ruleset_digest = models.CharField(max_length=64, db_index=True)
    ruleset_document = models.JSONField()
    held_out = models.BooleanField(default=False)
    hunt_budget = models.IntegerField(default=0)
    seed = models.IntegerField(default=0)

    status = models.CharField(max_length=10, choices=RunStatus, default=RunStatus.QUEUED)
    step = models.TextField(default="", help_text="What is being played.")
    matches_done = models.IntegerField(default=0)
    matches_expected = models.IntegerField()
    error = models.TextField(default="")
    report = models.BinaryField(null=True, help_text="JSON, compressed with zlib.")
    flag_count = models.IntegerField(null=True)

    created_at = models.DateTimeField()
    queued_at = models.DateTimeField(help_text="A resumed run goes to the back of the queue.")
    finished_at = models.DateTimeField(null=True)

    holder = models.UUIDField(null=True, help_text="Whoever is conducting it, until the lease ends.")
    lease_ends_at = models.DateTimeField(null=True)
    false_starts = models.IntegerField(default=0, help_text="Times taken up since it last made progress.")

    class Meta:
        constraints = [
            models.CheckConstraint(
                condition=models.Q(status="complete", report__isnull=False)
                | (~models.Q(status="complete") & models.Q(report__isnull=True)),
                name="a_report_only_when_complete",
            )
        ]

    @property
    def scope(self) -> Scope:
        return Scope(self.held_out, self.hunt_budget, self.seed)

    @property
    def reference(self) -> str:
        return f"run-{self.pk}"

    @property
    def is_active(self) -> bool:
        return self.status in ACTIVE

    @property
    def is_complete(self) -> bool:
        return self.status == RunStatus.COMPLETE

    @property
    def is_interrupted(self) -> bool:
        """Its conductor has gone, and no other has taken it up yet."""
        ended = self.lease_ends_at is None or self.lease_ends_at <= timezone.now()
        return self.status == RunStatus.RUNNING and ended

    @property
    def advice(self) -> str:
        """What to do, if it is waiting and several sweeps have passed with nobody playing any run."""
        if not self.is_active:
            return ""
        last = Run.objects.aggregate(
            queued=models.Min("queued_at", filter=models.Q(status__in=ACTIVE)),
            held=models.Max("lease_ends_at"),
            ended=models.Max("finished_at"),
        )
        idle = timezone.now() - max(filter(None, last.values()), default=timezone.now())
        if idle <= patience():
            return ""
        remedy = (
            "Check that Redis is up, that “twl worker --beat” is running, and that some worker was started "
            "without “--only league”."
            if settings.REDIS_URL
            else "Without Redis, “twl serve” plays them itself: start or restart it."
        )
        return f"Nothing is playing the lab's runs. {remedy} This one will then go on."


class KeptAnswer(models.Model):
    """The matches of one job, kept until the run is complete so that it can be resumed."""

    pk = models.CompositePrimaryKey("run_id", "key")
    run = models.ForeignKey(Run, models.CASCADE, related_name="answers", db_index=False)
    key = models.CharField(max_length=64)
    answer = models.BinaryField(help_text="JSON, compressed with zlib.")

"""Whether matches are being played, judged by the marks that the tasks leave."""

from datetime import datetime, timedelta
from enum import StrEnum
from typing import NamedTuple

from django.conf import settings
from django.utils import timezone

from league.matchday.models import Heartbeat

SWEEP, PLAY = "sweep", "play"
_SWEEPS_MISSED = 3
_LEAST_PATIENCE_SECONDS = 30


class Pulse(StrEnum):
    ALIVE = "alive"
    # A backlog of matches holds up the sweeps.
    BUSY = "busy"
    SILENT = "silent"


class Workers(NamedTuple):
    pulse: Pulse
    last_sweep: datetime | None
    uses_redis: bool

    @property
    def advice(self) -> str:
        if self.pulse is not Pulse.SILENT:
            return ""
        remedy = (
            "Check that Redis is up and that “twl worker --beat” is running."
            if self.uses_redis
            else "Without Redis, “twl serve” plays the matches itself: start or restart it."
        )
        return (
            f"{remedy} Nothing is lost, and nobody forfeits for the delay: what is due will be played then."
        )


def record(task: str) -> None:
    beat = Heartbeat(task=task, seen_at=timezone.now())
    Heartbeat.objects.bulk_create(
        [beat], update_conflicts=True, unique_fields=["task"], update_fields=["seen_at"]
    )


def patience() -> timedelta:
    """How long work may wait before that means that nobody is there to do it."""
    return timedelta(seconds=max(_SWEEPS_MISSED * settings.TWL_SWEEP_SECONDS, _LEAST_PATIENCE_SECONDS))


def workers() -> Workers:
    seen = dict(Heartbeat.objects.values_list("task", "seen_at"))
    recent = {task for task, seen_at in seen.items() if timezone.now() - seen_at <= patience()}
    pulse = Pulse.ALIVE if SWEEP in recent else Pulse.BUSY if PLAY in recent else Pulse.SILENT
    return Workers(pulse, seen.get(SWEEP), bool(settings.REDIS_URL))

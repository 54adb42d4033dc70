"""Like the matchday's tasks, it may run twice, late, or not at all. It never waits for a model."""

from django.conf import settings

from league.config.celery import app
from league.news import leases
from league.news.built_in import carry_out
from league.news.model_queue import left_for_the_model

# So that a backlog of news holds a worker, and any match behind it, for only a few seconds.
_MOST_AT_ONCE = 16


@app.task(name="news.sweep")
def sweep() -> None:
    due = leases.unclaimed().exclude(left_for_the_model())
    for key in due.values_list("pk", flat=True)[:_MOST_AT_ONCE]:
        leases.attempt(key, carry_out, seconds=settings.TWL_LEASE_SECONDS)

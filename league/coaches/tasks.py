"""Like the matchday's tasks, it may run twice, late, or not at all: a match's lock does what is left."""

from league.coaches.services import coach_match
from league.coaches.staffing import duties_due
from league.config.celery import app


@app.task(name="coaches.prepare")
def prepare(fixture_id: int) -> None:
    coach_match(duties_due(pk=fixture_id))

"""Like the matchday's tasks, it may run twice, late, or not at all."""

from league.config.celery import app
from league.desk.announcements import announce_rulesets


@app.task(name="desk.announce")
def announce() -> None:
    announce_rulesets()

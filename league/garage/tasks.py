"""Like the matchday's tasks, it may run twice, late, or not at all."""

from league.config.celery import app
from league.garage.reminders import send_reminders


@app.task(name="garage.remind")
def remind() -> None:
    send_reminders()

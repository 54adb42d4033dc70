"""Asks the AI writer, on a thread of the server's own, so that no sweep or worker ever waits for it."""

import logging
from collections.abc import Iterator
from contextlib import contextmanager
from threading import Event, Thread

from django.conf import settings
from django.db import connection

from league.news import leases, services
from league.news.dossiers import facts_of
from league.news.model_queue import left_for_the_model
from league.news.models import Assignment, RejectedDraft, Topic
from narrative import press
from narrative.model_writer import Attempt, ModelSettings, attempts

_CALLS_PER_ARTICLE = 2

logger = logging.getLogger(__name__)


@contextmanager
def asking_in_background() -> Iterator[None]:
    stopping = Event()

    def keep_asking() -> None:
        while not stopping.is_set():
            try:
                write_what_waits()
            except Exception:
                logger.exception("could not look for work for the AI writer")
            connection.close()
            stopping.wait(settings.TWL_SWEEP_SECONDS)

    # Nobody waits for it at exit: the assignment is taken up again when its lease runs out.
    if settings.TWL_WRITER_URL:
        Thread(target=keep_asking, name="model", daemon=True).start()
    try:
        yield
    finally:
        stopping.set()


def write_what_waits() -> None:
    longest = _CALLS_PER_ARTICLE * settings.TWL_WRITER_TIMEOUT + settings.TWL_LEASE_SECONDS
    while assignment := leases.unclaimed().filter(left_for_the_model()).first():
        leases.attempt(assignment.key, _write, seconds=longest)


def _write(assignment: Assignment) -> None:
    facts = facts_of(assignment.topic)
    sheet = press.fact_sheet(facts.dossier)
    model = ModelSettings(
        settings.TWL_WRITER_URL,
        settings.TWL_WRITER_MODEL,
        settings.TWL_WRITER_KEY,
        settings.TWL_WRITER_TIMEOUT,
    )
    for number, attempt in enumerate(attempts(model, sheet), start=1):
        if attempt.copy and attempt.copy.supported:
            return services.publish_regular(facts, attempt.copy, model_name=model.model)
        _keep(facts.topic, number, attempt)
    return services.publish_regular(facts, press.write(sheet))


def _keep(topic: Topic, number: int, attempt: Attempt) -> None:
    verdicts = attempt.copy.verdicts() if attempt.copy else ()
    RejectedDraft.objects.create(
        **topic._asdict(),
        model_name=settings.TWL_WRITER_MODEL,
        attempt=number,
        text=attempt.text,
        failure=attempt.failure,
        verdicts=[
            {"text": each.text, "supported": each.supported, "reason": each.reason} for each in verdicts
        ],
    )

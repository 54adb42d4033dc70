"""Keeps the list of what is owed. Only projectors change it."""

from datetime import datetime

from league.news.models import Assignment, Job, Listing, Topic


def key_of(job: str, topic: Topic) -> str:
    return ":".join(str(part) for part in (job, *topic) if part is not None)


def revision_key(article_id: int) -> str:
    return f"{Job.REVISE}:{article_id}"


def assign(job: str, topic: Topic, due_at: datetime) -> None:
    _put(Assignment(key=key_of(job, topic), job=job, due_at=due_at, **topic._asdict()))


def assign_revision(listing: Listing, ruling_id: int | None, due_at: datetime) -> None:
    owed = Assignment(key=revision_key(listing.pk), job=Job.REVISE, due_at=due_at, **listing.topic._asdict())
    owed.article_id, owed.ruling_id = listing.pk, ruling_id
    _put(owed)


def drop(*keys: str) -> None:
    Assignment.objects.filter(pk__in=keys).delete()


def _put(assignment: Assignment) -> None:
    Assignment.objects.bulk_create(
        [assignment], update_conflicts=True, unique_fields=["key"], update_fields=["ruling", "due_at"]
    )

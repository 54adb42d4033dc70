"""Which assignments are left for the AI writer, if there is one."""

from datetime import timedelta

from django.conf import settings
from django.db.models import Exists, OuterRef, Q
from django.utils import timezone

from league.news.models import ArticleKind, Job
from league.seasons.models import FixtureState

# After this the built-in writer takes an assignment that the model has not begun.
PATIENCE = timedelta(minutes=10)
# A backlog of old matches, such as the demo's, is not worth a model's time.
_FRESH = timedelta(hours=1)


def left_for_the_model() -> Q:
    """A condition on assignments."""
    if not settings.TWL_WRITER_URL:
        return Q(pk__in=())
    now = timezone.now()
    just_played = FixtureState.objects.filter(season=OuterRef("season"), starts_at__range=(now - _FRESH, now))
    return Q(
        Q(Exists(just_played.filter(pk=OuterRef("match"))), kind=ArticleKind.REPORT)
        | Q(Exists(just_played.filter(week=OuterRef("week"))), kind=ArticleKind.ROUNDUP)
        | Q(Exists(just_played), kind=ArticleKind.REVIEW),
        job=Job.WRITE,
        due_at__gt=now - PATIENCE,
    )

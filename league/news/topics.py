"""What can be written about. Each function refuses a topic that has no facts yet."""

from engine.errors import Refused
from league.news.models import ArticleKind, Topic
from league.seasons.models import FixtureState, SeasonState
from league.standings.models import StandingSnapshot


def match_topic(match: FixtureState) -> Topic:
    """A preview until the match is decided or void, and then a report."""
    kind = ArticleKind.PREVIEW if match.is_open else ArticleKind.REPORT
    return Topic(kind, match.season_id, match.week, match.pk)


def week_topic(season_id: int, week: int) -> Topic:
    if not StandingSnapshot.objects.filter(season_id=season_id, week=week).exists():
        raise Refused(f"week {week} has no published table yet, so it cannot have a round-up")
    return Topic(ArticleKind.ROUNDUP, season_id, week)


def season_topic(season_id: int) -> Topic:
    if not SeasonState.objects.filter(pk=season_id, champion__isnull=False).exists():
        raise Refused("the season has no champion yet, so it cannot have a review")
    return Topic(ArticleKind.REVIEW, season_id)

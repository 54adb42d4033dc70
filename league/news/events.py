from collections.abc import Iterator

from pydantic import AwareDatetime

from league.ledger.events import LedgerEvent
from league.ledger.models import Record
from league.news import models
from league.news.prose import Call, Prose
from league.seasons.events import MatchEvent


class ArticleEvent(LedgerEvent):
    article_id: int

    def season(self) -> int:
        return models.Article.objects.values_list("season", flat=True).get(pk=self.article_id)


class VersionPublished(ArticleEvent):
    """What an article's first version and its later ones have in common."""

    writer: str
    model_name: str
    storylines: list[str]
    text: Prose

    def _version(self, number: int, cause: str, ruling_id: int | None) -> models.ArticleVersion:
        shared = self.model_dump(mode="json", include=set(VersionPublished.model_fields))
        return models.ArticleVersion(number=number, cause=cause, ruling_id=ruling_id, **shared)


class ArticlePublished(VersionPublished):
    TYPE = "ArticlePublished"

    kind: str
    season_id: int
    week: int | None
    match_id: int | None
    regular: bool
    dated_at: AwareDatetime

    def season(self) -> int:
        return self.season_id

    @property
    def topic(self) -> models.Topic:
        return models.Topic(self.kind, self.season_id, self.week, self.match_id)

    def records(self) -> Iterator[Record]:
        yield models.Article(
            id=self.article_id, regular=self.regular, dated_at=self.dated_at, **self.topic._asdict()
        )
        yield self._version(1, models.Cause.FIRST, None)


class ArticleRevised(VersionPublished):
    TYPE = "ArticleRevised"

    number: int
    cause: str
    ruling_id: int | None

    def records(self) -> Iterator[Record]:
        yield self._version(self.number, self.cause, self.ruling_id)


class ArticleConfirmed(ArticleEvent):
    """Its text was checked again after a ruling, and still holds."""

    TYPE = "ArticleConfirmed"

    ruling_id: int


class CommentaryPublished(MatchEvent):
    TYPE = "CommentaryPublished"

    lines: tuple[Call, ...]

    def records(self) -> Iterator[Record]:
        yield models.Commentary(**self.model_dump(mode="json"))

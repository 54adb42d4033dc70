from functools import cached_property
from typing import NamedTuple

from django.db import models

from league.ledger.models import LedgerEntry, Projection, Record
from league.news.prose import Call, Prose
from league.seasons.models import Fixture, Ruling, Season


class ArticleKind(models.TextChoices):
    REPORT = "report", "Match report"
    PREVIEW = "preview"
    ROUNDUP = "roundup", "Round-up"
    REVIEW = "review", "Season review"


class Writer(models.TextChoices):
    BUILT_IN = "built_in", "Built-in writer"
    MODEL = "model", "AI model"
    STAFF = "staff"


class Cause(models.TextChoices):
    """Why a version exists."""

    FIRST = "first"
    EDIT = "edit"
    CORRECTION = "correction"


class Topic(NamedTuple):
    """What an article is about. A match's has the match's week, and a review has neither."""

    kind: str
    season_id: int
    week: int | None = None
    match_id: int | None = None


class OnTopic(models.Model):
    kind = models.CharField(max_length=20, choices=ArticleKind)
    season = models.ForeignKey(Season, models.PROTECT, related_name="+", db_index=False)
    week = models.IntegerField(null=True)
    match = models.ForeignKey(Fixture, models.PROTECT, null=True, related_name="+", db_index=False)

    class Meta:
        abstract = True

    @property
    def topic(self) -> Topic:
        return Topic(self.kind, self.season_id, self.week, self.match_id)


class Written(models.Model):
    writer = models.CharField(max_length=20, choices=Writer)
    model_name = models.TextField(help_text="Empty unless a model wrote it.")

    class Meta:
        abstract = True

    @property
    def byline(self) -> str:
        label = Writer(self.writer).label
        return f"{label} ({self.model_name})" if self.model_name else label


class Article(Record, OnTopic):
    """A topic has one regular article, whatever the workers do. Staff may write others beside it."""

    id = models.IntegerField(primary_key=True)
    regular = models.BooleanField()
    dated_at = models.DateTimeField(help_text="The moment that it is about, which is its place in the news.")

    class Meta:
        indexes = [models.Index(fields=["season", "week"], name="articles_by_week")]
        constraints = [
            models.UniqueConstraint(
                fields=["match", "kind"], condition=models.Q(regular=True), name="one_article_per_match"
            ),
            models.UniqueConstraint(
                fields=["season", "week"],
                condition=models.Q(regular=True, kind=ArticleKind.ROUNDUP),
                name="one_roundup_per_week",
            ),
            models.UniqueConstraint(
                fields=["season"],
                condition=models.Q(regular=True, kind=ArticleKind.REVIEW),
                name="one_review_per_season",
            ),
        ]


class ArticleVersion(Record, Written):
    """Text as it was published. Its entry says when, and which member of staff wrote it."""

    entry = models.OneToOneField(LedgerEntry, models.PROTECT, primary_key=True, related_name="+")
    article = models.ForeignKey(Article, models.PROTECT, related_name="versions", db_index=False)
    number = models.IntegerField(help_text="From 1.")
    cause = models.CharField(max_length=20, choices=Cause)
    ruling = models.ForeignKey(
        Ruling, models.PROTECT, null=True, related_name="+", help_text="The one that a correction follows."
    )
    storylines = models.JSONField(help_text="Their keys, the leading one first.")
    text = models.JSONField()

    class Meta:
        constraints = [models.UniqueConstraint(fields=["article", "number"], name="article_versions")]

    @cached_property
    def prose(self) -> Prose:
        return Prose.model_validate(self.text)


class Commentary(Record):
    """It tells what happened on the floor, so no ruling corrects it."""

    match = models.OneToOneField(Fixture, models.PROTECT, primary_key=True, related_name="+")
    lines = models.JSONField()

    @cached_property
    def calls(self) -> list[Call]:
        return [Call.model_validate(line) for line in self.lines]


class Listing(Projection, OnTopic, Written):
    """All that a list of news shows, in one row. It follows the article's latest version."""

    article = models.OneToOneField(Article, models.PROTECT, primary_key=True, related_name="listing")
    regular = models.BooleanField()
    dated_at = models.DateTimeField()
    version = models.IntegerField()
    headline = models.TextField()
    lead = models.TextField(help_text="The first paragraph, without any fictional speech.")
    published_at = models.DateTimeField()
    changed_at = models.DateTimeField()
    ruling = models.ForeignKey(
        Ruling,
        models.PROTECT,
        null=True,
        related_name="+",
        db_index=False,
        help_text="The last that corrected it.",
    )
    outdated = models.BooleanField(help_text="That ruling came after its text: the correction is still owed.")

    class Meta:
        indexes = [
            models.Index(fields=["dated_at", "article"], name="news_by_date"),
            models.Index(fields=["kind", "dated_at", "article"], name="news_by_kind"),
            models.Index(fields=["season", "dated_at", "article"], name="news_by_season"),
            models.Index(fields=["match", "dated_at", "article"], name="news_by_match"),
        ]

    @property
    def corrected(self) -> bool:
        return self.ruling_id is not None


class Appearance(Projection):
    """A team or a robot that an article names, or a team in its match."""

    pk = models.CompositePrimaryKey("article_id", "party_kind", "party_id")
    article = models.ForeignKey(Article, models.PROTECT, related_name="appearances", db_index=False)
    party_kind = models.CharField(max_length=10)
    party_id = models.IntegerField()
    dated_at = models.DateTimeField()

    class Meta:
        indexes = [
            models.Index(fields=["party_kind", "party_id", "dated_at", "article"], name="news_by_party")
        ]


class Overruling(Projection):
    """The last ruling that changed a match's result, and the entry with which it did."""

    match = models.OneToOneField(Fixture, models.PROTECT, primary_key=True, related_name="+")
    ruling = models.ForeignKey(Ruling, models.PROTECT, related_name="+", db_index=False)
    entry = models.ForeignKey(LedgerEntry, models.PROTECT, related_name="+", db_index=False)


class PastFeat(Projection):
    """A feat that is or was in the record book. The book forgets, and an article must know how it stood."""

    pk = models.CompositePrimaryKey("sport", "kind", "match_id", "holder_id")
    sport = models.CharField(max_length=30)
    kind = models.CharField(max_length=60)
    match = models.ForeignKey(Fixture, models.PROTECT, related_name="+")
    holder_id = models.IntegerField(help_text="A team or a robot, as the kind says.")
    value = models.BigIntegerField()


class Job(models.TextChoices):
    WRITE = "write"
    COMMENTATE = "commentate"
    # After a ruling: correct the article, or confirm that it still holds.
    REVISE = "revise"


class Assignment(Projection, OnTopic):
    """Work that is owed. The entry that does it removes the row, so a sweep never reads history."""

    key = models.CharField(max_length=60, primary_key=True)
    job = models.CharField(max_length=20, choices=Job)
    article = models.ForeignKey(Article, models.PROTECT, null=True, related_name="+", db_index=False)
    ruling = models.ForeignKey(Ruling, models.PROTECT, null=True, related_name="+", db_index=False)
    due_at = models.DateTimeField(db_index=True)


class AssignmentLease(models.Model):
    """Keeps other workers off an assignment. It only saves work, and calls to a model."""

    key = models.CharField(max_length=60, primary_key=True)
    holder = models.UUIDField(null=True)
    expires_at = models.DateTimeField()
    failures = models.IntegerField(default=0)


class RejectedDraft(OnTopic):
    """What a model sent that could not be published. Only staff see it."""

    model_name = models.TextField()
    attempt = models.SmallIntegerField(help_text="1, or 2 for the answer to the checker's reasons.")
    text = models.TextField(help_text="The reply as it came. It may be empty.")
    failure = models.TextField(help_text="Why there was nothing to check, or empty.")
    verdicts = models.JSONField(help_text="For each sentence: `text`, `supported` and `reason`.")
    created_at = models.DateTimeField(auto_now_add=True)

    class Meta:
        indexes = [models.Index(fields=["match"], name="rejected_drafts_by_match")]

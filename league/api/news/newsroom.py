"""Staff check, write and edit articles, and read a model's rejected drafts."""

from collections.abc import Iterator
from contextlib import contextmanager
from typing import Any

from django.db.models import QuerySet
from django.urls import path
from rest_framework import serializers as api
from rest_framework.request import Request
from rest_framework.response import Response

from league.api.base import PagedList
from league.api.news.shapes import ArticleSerializer, SentenceVerdictSerializer, whole_article
from league.api.paging import PageQuery
from league.api.private import Private, operation, read
from league.http.access import Rule, open_to
from league.http.lookups import find
from league.http.news import TopicQuery, chosen_topic
from league.http.writing import origin_of
from league.ledger.refusals import Invalid
from league.news.gate import Unsupported
from league.news.models import ArticleKind, RejectedDraft
from league.news.queries import current_version, news, rejected_drafts
from league.news.services import check_draft, edit_article, write_article
from narrative.press import MAX_ARTICLE_CHARACTERS, MAX_HEADLINE_CHARACTERS
from narrative.verdicts import Copy


class TypedArticleSerializer(api.Serializer[Any]):
    headline = api.CharField(max_length=MAX_HEADLINE_CHARACTERS)
    body = api.CharField(max_length=MAX_ARTICLE_CHARACTERS, help_text="A blank line starts a paragraph.")


class NewArticleSerializer(TypedArticleSerializer, TopicQuery):
    """It is about a `match`, a `season`, or a `season` and a `week`."""


class ArticleEditSerializer(TypedArticleSerializer):
    version = api.IntegerField(help_text="The one that was edited: 409 unless it is still the latest.")


class ArticleCheckSerializer(api.Serializer[Copy]):
    supported = api.BooleanField(help_text="Whether it could be published.")
    verdicts = SentenceVerdictSerializer(many=True, help_text="The headline's comes first.")


class RejectedDraftSerializer(api.Serializer[RejectedDraft]):
    id = api.IntegerField()
    kind = api.ChoiceField(ArticleKind.choices)
    season = api.IntegerField(source="season_id")
    week = api.IntegerField(allow_null=True)
    match = api.IntegerField(source="match_id", allow_null=True)
    model = api.CharField(source="model_name")
    attempt = api.IntegerField(help_text="1, or 2 for the answer to the checker's reasons.")
    created_at = api.DateTimeField()
    text = api.CharField(allow_blank=True, help_text="The reply as it came.")
    failure = api.CharField(allow_blank=True, help_text="Why there was nothing to check.")
    verdicts = SentenceVerdictSerializer(many=True)


@contextmanager
def _reasons_by_field() -> Iterator[None]:
    try:
        yield
    except Unsupported as refusal:
        fields: dict[str, list[str]] = {}
        for index, verdict in enumerate(refusal.verdicts):
            if not verdict.supported:
                problem = f"“{verdict.text}” is rejected: {verdict.reason}"
                fields.setdefault("body" if index else "headline", []).append(problem)
        raise Invalid(fields) from None


@open_to(Rule.STAFF)
class NewArticle(Private):
    @operation("write_article", ArticleSerializer, NewArticleSerializer, status=201)
    def post(self, request: Request) -> Response:
        """Publishes an article if every sentence is supported. Otherwise `fields` has each that is not."""
        given = read(request, NewArticleSerializer)
        with _reasons_by_field():
            listing = write_article(
                chosen_topic(given), given["headline"], given["body"], origin=origin_of(request)
            )
        return Response(whole_article(listing, current_version(listing)), status=201)


@open_to(Rule.STAFF)
class Check(Private):
    @operation("check_article", ArticleCheckSerializer, NewArticleSerializer)
    def post(self, request: Request) -> Response:
        """The verdict on each sentence. Nothing is written."""
        given = read(request, NewArticleSerializer)
        copy = check_draft(chosen_topic(given), given["headline"], given["body"])
        return Response(ArticleCheckSerializer(copy).data)


@open_to(Rule.STAFF)
class Edit(Private):
    @operation("edit_article", ArticleSerializer, ArticleEditSerializer)
    def put(self, request: Request, pk: int) -> Response:
        """Publishes a new version, on the same terms as a new article."""
        given = read(request, ArticleEditSerializer)
        find(news(), "article", pk)
        with _reasons_by_field():
            listing = edit_article(
                pk, given["headline"], given["body"], seen_version=given["version"], origin=origin_of(request)
            )
        return Response(whole_article(listing, current_version(listing)))


@open_to(Rule.STAFF)
class RejectedDrafts(Private, PagedList):
    serializer_class = RejectedDraftSerializer
    page_key = None

    def get_queryset(self) -> QuerySet[RejectedDraft]:
        return rejected_drafts()

    @operation("list_rejected_drafts", RejectedDraftSerializer(many=True), query=PageQuery)
    def get(self, request: Request, *arguments: Any, **named: Any) -> Response:
        """What a model sent that could not be published, the latest first."""
        return self.list(request)


urlpatterns = [
    path("office/news/", NewArticle.as_view(), name="newsroom"),
    path("office/news/check/", Check.as_view(), name="newsroom_check"),
    path("office/news/rejected/", RejectedDrafts.as_view(), name="newsroom_rejected"),
    path("office/news/<id:pk>/", Edit.as_view(), name="newsroom_edit"),
]

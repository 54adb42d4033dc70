"""Published articles and commentary."""

from django.db.models import QuerySet
from django.urls import path
from rest_framework.request import Request
from rest_framework.response import Response

from league.api.base import Cached, PagedList, Table, documented
from league.api.news.shapes import (
    ArticleSerializer,
    ArticleSummarySerializer,
    CommentarySerializer,
    whole_article,
)
from league.http.lookups import find, find_match
from league.http.news import NewsQuery, VersionQuery, chosen_version, news_matching
from league.news.models import Listing
from league.news.queries import commentary_of, news


@documented("list_articles", ArticleSummarySerializer(many=True), NewsQuery)
class ArticleList(PagedList):
    """Articles in the order in which they were first published, each as its latest version has it."""

    serializer_class = ArticleSummarySerializer

    def get_queryset(self) -> QuerySet[Listing]:
        return news_matching(NewsQuery.read(self.request))


@documented("get_article", ArticleSerializer, VersionQuery)
class ArticleDetail(Cached):
    """An article's versions, and the sentences of one, each with its claims and their sources."""

    def get(self, request: Request, pk: int) -> Response:
        wanted, listing = VersionQuery.read(request), find(news(), "article", pk)
        return Response(whole_article(listing, chosen_version(listing, wanted)))


@documented("get_commentary", CommentarySerializer)
class Commentary(Table):
    """The published commentary: lines timed to the replay. There are none until the match is played."""

    def get(self, request: Request, pk: int) -> Response:
        find_match(pk)
        return Response(CommentarySerializer({"rows": commentary_of(pk)}).data)


urlpatterns = [
    path("news/", ArticleList.as_view(), name="news"),
    path("news/<id:pk>/", ArticleDetail.as_view(), name="article"),
    path("matches/<id:pk>/commentary/", Commentary.as_view(), name="commentary"),
]

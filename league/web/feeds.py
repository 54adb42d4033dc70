"""The Atom feed of results."""

from django.http import HttpRequest, HttpResponse
from django.urls import path, reverse
from django.utils.feedgenerator import Atom1Feed
from django.utils.html import escape

from league.seasons.models import FixtureState, Result
from league.web.base import page

_LEAGUE = "Torqestra World League"
_ENTRIES = 50


@page
def results_feed(request: HttpRequest) -> HttpResponse:
    feed = Atom1Feed(
        title=f"{_LEAGUE} results",
        link=request.build_absolute_uri(reverse("home")),
        description=None,
        language="en",
        author_name=_LEAGUE,
        feed_url=request.build_absolute_uri(reverse("results_feed")),
    )
    latest = Result.objects.order_by("-entry_id").values("pk")[:_ENTRIES]
    matches = FixtureState.objects.filter(pk__in=latest).select_related("season").defer("season__settings")
    for match in matches.order_by("-changed_at", "-pk"):
        told = f"{match.season.name}, {match.occasion.lower()}: {match.headline}."
        feed.add_item(
            # Django marks a summary as HTML, and a title as text.
            title=match.labelled_headline,
            description=escape(f"{told} {match.decision}." if match.decision else told),
            link=request.build_absolute_uri(reverse("match", args=[match.pk])),
            unique_id=match.uuid.urn,
            pubdate=match.starts_at,
            updateddate=match.changed_at,
        )
    return HttpResponse(feed.writeString("utf-8"), content_type=feed.content_type)


urlpatterns = [path("results.atom", results_feed, name="results_feed")]

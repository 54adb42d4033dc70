"""The Atom feed of results, and the heading that the site's feeds share."""

from django.db.models import Q
from django.http import HttpRequest, HttpResponse
from django.urls import path, reverse
from django.utils.feedgenerator import Atom1Feed
from django.utils.html import escape

from league.audit.heads import chain_head
from league.seasons.models import FixtureState
from league.web.base import page

_LEAGUE = "Torqestra World League"
ENTRIES = 50


def empty_feed(
    request: HttpRequest, subject: str, *, page_name: str, subtitle: str | None = None
) -> Atom1Feed:
    return Atom1Feed(
        title=f"{_LEAGUE} {subject}",
        link=request.build_absolute_uri(reverse(page_name)),
        description=None,
        subtitle=subtitle,
        language="en",
        author_name=_LEAGUE,
        feed_url=request.build_absolute_uri(request.path),
    )


@page
def results_feed(request: HttpRequest) -> HttpResponse:
    feed = empty_feed(
        request, "results", page_name="home", subtitle=f"The head of the chain is {chain_head()}"
    )
    # A match that was played and then made void stays, so that a reader's copy is corrected.
    known = FixtureState.objects.filter(Q(decided_by__isnull=False) | Q(was_played=True))
    for match in (
        known.select_related("season").defer("season__settings").order_by("-changed_at", "-pk")[:ENTRIES]
    ):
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

"""The Atom feed of news."""

from uuid import UUID, uuid5

from django.db.models import Q
from django.http import HttpRequest, HttpResponse
from django.template.loader import render_to_string
from django.urls import path, reverse

from league.news.models import Listing
from league.news.queries import news
from league.web.base import page
from league.web.feeds import ENTRIES, empty_feed
from league.web.news.stories import Story, stories_of, with_occasions
from league.web.templatetags.news import as_a_line


@page
def news_feed(request: HttpRequest) -> HttpResponse:
    feed = empty_feed(request, "news", page_name="news")
    for story in stories_of(_latest()):
        listing = story.listing
        feed.add_item(
            title=_title(story),
            description=render_to_string("pages/news/feed_entry.html", {"story": story}).strip(),
            link=request.build_absolute_uri(reverse("article", args=[listing.pk])),
            # The season's commitment sets it apart from other leagues' articles.
            unique_id=uuid5(UUID(listing.season.draw_commitment[:32]), f"article {listing.pk}").urn,
            author_name=listing.byline,
            categories=[listing.kind],
            pubdate=listing.published_at,
            updateddate=listing.changed_at,
        )
    return HttpResponse(feed.writeString("utf-8"), content_type=feed.content_type)


def _latest() -> list[Listing]:
    """A change brings an old article back, to reach a reader's copy. Being written late does not."""
    listings = with_occasions(news())
    changed = listings.filter(Q(version__gt=1) | Q(outdated=True)).order_by("-changed_at", "-pk")
    moments = {each: each.dated_at for each in listings[:ENTRIES]}
    moments |= {each: each.changed_at for each in changed[:ENTRIES]}
    return sorted(moments, key=lambda each: (moments[each], each.pk), reverse=True)[:ENTRIES]


def _title(story: Story) -> str:
    headline = as_a_line(story.prose.headline)
    if story.listing.outdated:
        return f"Overtaken by a ruling: {headline}"
    return f"Corrected: {headline}" if story.listing.corrected else headline


urlpatterns = [path("news.atom", news_feed, name="news_feed")]

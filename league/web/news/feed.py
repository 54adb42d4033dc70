"""The Atom feed of news."""

from uuid import UUID, uuid5

from django.http import HttpRequest, HttpResponse
from django.template.loader import render_to_string
from django.urls import path, reverse
from django.utils.feedgenerator import Atom1Feed

from league.news.queries import news
from league.web.base import page
from league.web.feeds import ENTRIES, LEAGUE
from league.web.news.stories import Story, latest_stories
from league.web.templatetags.news import as_a_line


@page
def news_feed(request: HttpRequest) -> HttpResponse:
    feed = Atom1Feed(
        title=f"{LEAGUE} news",
        link=request.build_absolute_uri(reverse("news")),
        description=None,
        language="en",
        author_name=LEAGUE,
        feed_url=request.build_absolute_uri(reverse("news_feed")),
    )
    # By the last change, so that a correction to an old article still reaches a reader's copy.
    for story in latest_stories(news().order_by("-changed_at", "-pk"), ENTRIES):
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


def _title(story: Story) -> str:
    headline = as_a_line(story.prose.headline)
    if story.listing.outdated:
        return f"Overtaken by a ruling: {headline}"
    return f"Corrected: {headline}" if story.listing.corrected else headline


urlpatterns = [path("news.atom", news_feed, name="news_feed")]

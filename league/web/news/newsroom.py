"""Where staff write and edit articles through the checker, and read a model's rejected drafts."""

from collections.abc import Callable
from functools import partial
from typing import Any

from django import forms
from django.contrib import messages
from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect, render
from django.urls import path, reverse

from league.http.access import Rule
from league.http.lookups import find, find_match, find_season
from league.http.news import NewsQuery, TopicQuery, chosen_topic, news_matching
from league.http.writing import origin_of
from league.news.models import Listing, Topic
from league.news.queries import current_version, news, rejected_drafts
from league.news.services import check_draft, edit_article, write_article
from league.seasons.fixture_lists import matches_of
from league.seasons.models import Season
from league.web.base import page_for, posted, refusals_on
from league.web.news.stories import stories_of, with_occasions
from league.web.office.base import OfficeForm
from league.web.paging import page_of
from narrative.press import MAX_ARTICLE_CHARACTERS, MAX_HEADLINE_CHARACTERS

_ARTICLES_PER_PAGE = 20


class TypedText(forms.CharField):
    def to_python(self, value: Any) -> str:
        """A browser sends each line break as two characters."""
        return (super().to_python(value) or "").replace("\r\n", "\n")

    def widget_attrs(self, widget: forms.Widget) -> dict[str, Any]:
        """Without `maxlength`, by which a browser would silently cut what is pasted."""
        return {"dir": "auto"}


class ArticleForm(OfficeForm):
    headline = TypedText(max_length=MAX_HEADLINE_CHARACTERS)
    body = TypedText(
        label="Text",
        max_length=MAX_ARTICLE_CHARACTERS,
        help_text=f"Plain text, {MAX_ARTICLE_CHARACTERS:,} characters at most. Blank lines part paragraphs.",
        widget=forms.Textarea({"rows": 18}),
    )


class EditForm(ArticleForm):
    version = forms.IntegerField(widget=forms.HiddenInput)


@page_for(Rule.STAFF, "GET HEAD")
def newsroom(request: HttpRequest) -> HttpResponse:
    seasons, wanted = Season.objects.order_by("-id"), NewsQuery.read(request)
    season = find_season(wanted["season"]) if "season" in wanted else seasons.first()
    context: dict[str, Any] = {"season": season, "seasons": seasons.values_list("id", "name")}
    if season:
        listings = news_matching(wanted | {"season": season.id})
        shown = page_of(request, with_occasions(listings), _ARTICLES_PER_PAGE)
        context |= {
            "matches": matches_of(season.id).order_by("week", "pk"),
            "weeks": season.snapshots.order_by("-week").values_list("week", flat=True),
            "page": shown,
            "stories": stories_of(shown),
        }
    return render(request, "pages/newsroom/articles.html", context)


@page_for(Rule.STAFF, "GET HEAD")
def rejected(request: HttpRequest) -> HttpResponse:
    drafts = rejected_drafts().select_related("season", "match__state").defer("season__settings")
    return render(request, "pages/newsroom/rejected.html", {"drafts": page_of(request, drafts)})


@page_for(Rule.STAFF)
def write(request: HttpRequest) -> HttpResponse:
    wanted, form = TopicQuery.read(request), ArticleForm(posted(request))
    topic = partial(chosen_topic, wanted)
    if not form.is_bound:
        topic()

    def publish(headline: str, body: str) -> Listing:
        return write_article(topic(), headline, body, origin=origin_of(request))

    context = _subject(wanted.get("season"), wanted.get("week"), wanted.get("match"))
    return _editor(request, form, topic, publish, context)


@page_for(Rule.STAFF)
def edit(request: HttpRequest, pk: int) -> HttpResponse:
    listing = find(news(), "article", pk)
    prose = current_version(listing).prose
    initial = {"headline": prose.headline.text, "body": prose.body, "version": listing.version}
    form = EditForm(posted(request), initial=initial)

    def publish(headline: str, body: str) -> Listing:
        seen = form.cleaned_data["version"]
        return edit_article(pk, headline, body, seen_version=seen, origin=origin_of(request))

    context = _subject(listing.season_id, listing.week, listing.match_id) | {"listing": listing}
    if form.is_bound and "version" in form.changed_data:
        context["newer"] = prose
    return _editor(request, form, lambda: listing.topic, publish, context)


def _editor(
    request: HttpRequest,
    form: ArticleForm,
    topic: Callable[[], Topic],
    publish: Callable[[str, str], Listing],
    context: dict[str, Any],
) -> HttpResponse:
    """`topic` is found late, so that one which a ruling has taken away is refused beside the typed text."""
    if form.is_valid():
        text = form.cleaned_data["headline"], form.cleaned_data["body"]
        with refusals_on(form):
            copy = check_draft(topic(), *text)
            verdicts = list(copy.verdicts())
            context |= {"verdicts": verdicts, "failed": sum(not each.supported for each in verdicts)}
            if "publish" in request.POST and copy.supported:
                listing = publish(*text)
                messages.success(request, f"Version {listing.version} of article {listing.pk} is published.")
                return redirect(f"{reverse('newsroom')}?season={listing.season_id}")
    return render(request, "pages/newsroom/editor.html", context | {"form": form})


def _subject(season_id: int | None, week: int | None, match_id: int | None) -> dict[str, Any]:
    if match_id:
        match = find_match(match_id, "season")
        return {"match": match, "season": match.season}
    return {"season": season_id and find_season(season_id), "week": week}


urlpatterns = [
    path("office/news/", newsroom, name="newsroom"),
    path("office/news/rejected/", rejected, name="newsroom_rejected"),
    path("office/news/new/", write, name="newsroom_write"),
    path("office/news/<id:pk>/", edit, name="newsroom_edit"),
]

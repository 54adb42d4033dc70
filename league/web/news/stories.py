"""Articles as lists show them. However many there are, they take the same few queries."""

from collections.abc import Iterable, Sequence
from typing import NamedTuple

from django.db.models import F, QuerySet

from league.news.models import ArticleKind, ArticleVersion, Listing
from league.news.prose import Prose, Sentence
from league.seasons.models import OPEN, FixtureState
from league.teams.models import TeamProfile
from league.teams.queries import profiles_of

_A_ROW = 3


class Story(NamedTuple):
    listing: Listing
    prose: Prose
    # Whose colours it wears: its match's teams, or else the first that it names.
    teams: Sequence[TeamProfile]

    @property
    def match(self) -> FixtureState | None:
        return self.listing.match.state if self.listing.match else None

    @property
    def shows_score(self) -> bool:
        return bool(self.listing.kind == ArticleKind.REPORT and self.match and self.match.decided_by)

    @property
    def called_off(self) -> str:
        """For a preview of a match that did not go ahead, why not, in a word or two."""
        is_preview = self.listing.kind == ArticleKind.PREVIEW
        return self.match.label if is_preview and self.match and not self.match.was_played else ""

    @property
    def has_replay(self) -> bool:
        return bool(self.listing.kind == ArticleKind.REPORT and self.match and self.match.was_played)

    @property
    def occasion(self) -> str:
        if self.match:
            return self.match.occasion
        return f"Week {self.listing.week}" if self.listing.week else ""

    @property
    def lead(self) -> list[Sentence]:
        """Without fictional speech, which a list has no room to label."""
        return [each for paragraph in self.prose.paragraphs[:1] for each in paragraph if not each.fictional]


def with_occasions(listings: QuerySet[Listing]) -> QuerySet[Listing]:
    return listings.select_related("season", "match__state").defer("season__settings")


def latest_stories(listings: QuerySet[Listing], most: int) -> list[Story]:
    return stories_of(with_occasions(listings)[:most])


def top_stories(listings: QuerySet[Listing], most: int = _A_ROW) -> list[Story]:
    """What has happened comes first. Previews, which are newer, get the last place and any that are spare."""
    listed = with_occasions(listings)
    past = list(listed.exclude(kind=ArticleKind.PREVIEW)[:most])
    ahead = list(listed.filter(kind=ArticleKind.PREVIEW, match__state__status__in=OPEN)[:most])
    return stories_of([*past[: most - bool(ahead)], *ahead][:most])


def stories_of(listings: Iterable[Listing]) -> list[Story]:
    listed = list(listings)
    versions = ArticleVersion.objects.filter(
        article_id__in=[each.pk for each in listed], number=F("article__listing__version")
    )
    prose = {version.article_id: version.prose for version in versions}
    return dressed([(each, prose[each.pk]) for each in listed])


def dressed(articles: Sequence[tuple[Listing, Prose]]) -> list[Story]:
    wearers = [_wearers(*article) for article in articles]
    profiles = profiles_of(team_id for team_ids in wearers for team_id in team_ids)
    return [
        Story(listing, prose, [profiles[team_id] for team_id in team_ids])
        for (listing, prose), team_ids in zip(articles, wearers, strict=True)
    ]


def _wearers(listing: Listing, prose: Prose) -> list[int]:
    if listing.match:
        return [listing.match.team_a_id, listing.match.team_b_id]
    return [mention.party.team_id for sentence in prose.sentences() for mention in sentence.mentions][:1]

"""Reads of published news. A list is newest first, and reads one index however long history is."""

from django.db.models import F, QuerySet

from league.news.models import ArticleKind, ArticleVersion, Commentary, Listing, RejectedDraft, Topic
from league.news.prose import Call


def news(
    *,
    kind: str | None = None,
    season_id: int | None = None,
    week: int | None = None,
    match_id: int | None = None,
    team_id: int | None = None,
    robot_id: int | None = None,
) -> QuerySet[Listing]:
    """Narrowed by whatever is given. A listing's `pk` is its article's ID."""
    given = {"kind": kind, "season_id": season_id, "week": week, "match_id": match_id}
    listings = Listing.objects.filter(**{name: value for name, value in given.items() if value is not None})
    listings = listings.order_by("-dated_at", "-article_id")
    for party_kind, party_id in (("team", team_id), ("robot", robot_id)):
        if party_id is not None:
            named = {
                "article__appearances__party_kind": party_kind,
                "article__appearances__party_id": party_id,
            }
            listings = listings.filter(**named).order_by(
                F("article__appearances__dated_at").desc(), F("article__appearances__article_id").desc()
            )
    return listings


def regular_article(topic: Topic) -> Listing | None:
    return Listing.objects.filter(regular=True, **topic._asdict()).first()


def report_of(match_id: int) -> Listing | None:
    return Listing.objects.filter(regular=True, kind=ArticleKind.REPORT, match_id=match_id).first()


def versions_of(article_id: int) -> QuerySet[ArticleVersion]:
    """The latest first. `entry.recorded_at` is when each was published, and `prose` is its text."""
    versions = ArticleVersion.objects.filter(article_id=article_id).order_by("-number")
    return versions.select_related("entry", "ruling").defer("entry__body")


def current_version(listing: Listing) -> ArticleVersion:
    return versions_of(listing.pk).get(number=listing.version)


def commentary_of(match_id: int) -> list[Call]:
    """In the order of play. Empty if the match was not played, or until the commentary is published."""
    commentary = Commentary.objects.filter(pk=match_id).first()
    return commentary.calls if commentary else []


def rejected_drafts() -> QuerySet[RejectedDraft]:
    """For staff only."""
    return RejectedDraft.objects.order_by("-pk")

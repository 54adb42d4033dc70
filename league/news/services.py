"""Publishing. Text is written and checked first, and the ledger is locked only to append it."""

from collections.abc import Iterator
from typing import Any

from django.utils import timezone

from engine.errors import Refused
from league.ledger.events import LedgerEvent
from league.ledger.log import Origin, commit
from league.ledger.refusals import Conflict
from league.news import events, gate, queries
from league.news.assignments import revision_key
from league.news.dossiers import Facts, facts_of
from league.news.models import Article, ArticleVersion, Assignment, Cause, Commentary, Listing, Topic, Writer
from league.seasons.models import MOVES, Result, Ruling
from narrative import press
from narrative.dossier import Kind
from narrative.verdicts import Call, Copy


def check_draft(topic: Topic, headline: str, body: str) -> Copy:
    """Publishes nothing. `topics` makes a topic, and an article has one. Empty or huge text is Unreadable."""
    return _checked(facts_of(topic), headline, body)


def write_article(topic: Topic, headline: str, body: str, *, origin: Origin) -> Listing:
    """By staff. It stands beside the topic's regular article, or is that article if there is none yet.

    Raises `gate.Unsupported`, which carries the verdicts, unless every sentence is supported.
    """
    facts = facts_of(topic)
    written = _written(_checked(facts, headline, body), Writer.STAFF)

    def decide() -> Iterator[LedgerEvent]:
        _require_unchanged(facts)
        regular = queries.regular_article(topic) is None
        yield _first_version(facts if regular else facts._replace(dated_at=timezone.now()), written, regular)

    (entry,) = commit("write_article", decide, origin)
    return Listing.objects.get(pk=ArticleVersion.objects.get(entry=entry).article_id)


def edit_article(article_id: int, headline: str, body: str, *, seen_version: int, origin: Origin) -> Listing:
    """By staff. Raises Conflict unless `seen_version` is the latest, or as `write_article` does."""
    facts = facts_of(Article.objects.get(pk=article_id).topic)
    written = _written(_checked(facts, headline, body), Writer.STAFF)

    def decide() -> Iterator[LedgerEvent]:
        listing = _require_version(article_id, seen_version)
        _require_unchanged(facts)
        old, new = queries.current_version(listing).prose, written["text"]
        if not listing.outdated and (old.headline.text, old.body) == (new.headline.text, new.body):
            raise Refused("the text is the same as the published version")
        yield _next_version(listing, written, listing.ruling_id if listing.outdated else None)

    commit("edit_article", decide, origin)
    return Listing.objects.get(pk=article_id)


def publish_regular(facts: Facts, copy: Copy, *, model_name: str = "") -> None:
    """Does nothing if the topic has its article already."""
    written = _written(copy, Writer.MODEL if model_name else Writer.BUILT_IN, model_name)

    def decide() -> Iterator[LedgerEvent]:
        if queries.regular_article(facts.topic) is None:
            _require_unchanged(facts)
            yield _first_version(facts, written, regular=True)

    commit("publish_article", decide)


def settle_revision(facts: Facts, seen: Listing, correction: Copy | None) -> None:
    """With no correction, the text is confirmed. Does nothing if no revision is owed any more."""
    written = correction and _written(correction, Writer.BUILT_IN)

    def decide() -> Iterator[LedgerEvent]:
        if owed := Assignment.objects.filter(pk=revision_key(seen.pk)).first():
            listing = _require_version(seen.pk, seen.version)
            _require_unchanged(facts)
            if written:
                yield _next_version(listing, written, owed.ruling_id)
            elif listing.outdated:
                raise Conflict("the article has been overruled since it was checked")
            else:
                yield events.ArticleConfirmed(article_id=listing.pk, ruling_id=owed.ruling_id)

    commit("revise_article", decide)


def publish_commentary(match_id: int, calls: list[Call]) -> None:
    """Does nothing if the match has its commentary already."""
    event = events.CommentaryPublished(match_id=match_id, lines=gate.lines_of(calls))
    commit("publish_commentary", lambda: () if Commentary.objects.filter(pk=match_id).exists() else [event])


def _checked(facts: Facts, headline: str, body: str) -> Copy:
    return press.check_article(press.fact_sheet(facts.dossier), headline, body)


def _written(copy: Copy, writer: str, model_name: str = "") -> dict[str, Any]:
    text = gate.prose_of(copy)
    return {"writer": writer, "model_name": model_name, "storylines": list(copy.storylines), "text": text}


def _first_version(facts: Facts, written: dict[str, Any], regular: bool) -> LedgerEvent:
    return events.ArticlePublished(
        article_id=Article.next_id(),
        regular=regular,
        dated_at=facts.dated_at,
        **facts.topic._asdict(),
        **written,
    )


def _next_version(listing: Listing, written: dict[str, Any], ruling_id: int | None) -> LedgerEvent:
    cause = Cause.CORRECTION if ruling_id else Cause.EDIT
    return events.ArticleRevised(
        article_id=listing.pk, number=listing.version + 1, cause=cause, ruling_id=ruling_id, **written
    )


def _require_version(article_id: int, number: int) -> Listing:
    listing = Listing.objects.get(pk=article_id)
    if listing.version != number:
        raise Conflict(f"this was begun from version {number}, and the latest is version {listing.version}")
    return listing


def _require_unchanged(facts: Facts) -> None:
    since = {"entry_id__gt": facts.read_at}
    if Ruling.objects.filter(season_id=facts.topic.season_id, **since).exclude(kind__in=MOVES).exists():
        raise Conflict("a ruling was made while the text was being checked, so it must be checked again")
    is_reopened = (facts.topic.kind, facts.dossier.kind) == (Kind.REPORT, Kind.PREVIEW)
    if is_reopened and Result.objects.filter(pk=facts.topic.match_id, **since).exists():
        raise Conflict("the match was decided while the text was being checked, so it must be checked again")

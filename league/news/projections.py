from datetime import datetime, timedelta

from django.db.models import QuerySet

from league.ledger.models import LedgerEntry
from league.ledger.projectors import projects
from league.news import events, past_feats
from league.news.assignments import assign, assign_revision, drop, key_of, revision_key
from league.news.models import Appearance, ArticleKind, Assignment, Job, Listing, Overruling, Topic
from league.seasons.docket import Item, changed_by
from league.seasons.events import (
    ChampionCrowned,
    FixturesScheduled,
    MatchDecided,
    MatchForfeited,
    MatchPlayed,
    PlayoffsAnnulled,
    RulingMade,
)
from league.seasons.models import (
    MOVES,
    PENDING,
    Fixture,
    FixtureState,
    Ruling,
    Season,
    SeasonState,
    Stage,
)
from league.standings.events import WeekClosed
from league.standings.models import StandingSnapshot

# The longest that a report waits for its week's table, or a final's for the title.
WAIT_FOR_THE_TABLE = timedelta(minutes=2)


@projects(events.ArticlePublished)
def list_article(event: events.ArticlePublished, entry: LedgerEntry) -> None:
    listing = Listing(
        article_id=event.article_id,
        regular=event.regular,
        dated_at=event.dated_at,
        version=1,
        published_at=entry.recorded_at,
        **event.topic._asdict(),
    )
    _show(listing, event, entry)
    drop(key_of(Job.WRITE, event.topic))


@projects(events.ArticleRevised)
def list_version(event: events.ArticleRevised, entry: LedgerEntry) -> None:
    listing = Listing.objects.get(pk=event.article_id)
    listing.version, listing.ruling_id = event.number, event.ruling_id or listing.ruling_id
    Appearance.objects.filter(article_id=listing.pk).delete()
    _show(listing, event, entry)
    drop(revision_key(listing.pk))


@projects(events.ArticleConfirmed)
def note_confirmation(event: events.ArticleConfirmed, entry: LedgerEntry) -> None:
    drop(revision_key(event.article_id))


@projects(events.CommentaryPublished)
def note_commentary(event: events.CommentaryPublished, entry: LedgerEntry) -> None:
    Assignment.objects.filter(job=Job.COMMENTATE, match_id=event.match_id).delete()


@projects(MatchPlayed, MatchForfeited)
def assign_report(event: MatchDecided, entry: LedgerEntry) -> None:
    season_id, stage, week = Fixture.objects.values_list("season", "stage", "week").get(pk=event.match_id)
    topic = Topic(ArticleKind.REPORT, season_id, week, event.match_id)
    # It may have been reported already, with a result that a revoked ruling gave it.
    ruling_id = Overruling.objects.filter(pk=event.match_id).values_list("ruling", flat=True).first()
    _follow_result(topic, stage, ruling_id, entry)
    if _closed_before(season_id, entry).filter(week=week).exists():
        # Only a ruling lets a match be decided after its week has closed.
        rulings = Ruling.objects.filter(season_id=season_id, entry_id__lt=entry.sequence)
        own = FixtureState.objects.values_list("ruling_id", flat=True).get(pk=event.match_id)
        _reconsider(season_id, {week}, own or ruling_id or rulings.latest("id").id, entry)
    past_feats.note_feats_of(event.match_id)
    if isinstance(event, MatchPlayed):
        assign(Job.COMMENTATE, topic, entry.recorded_at)


@projects(WeekClosed)
def assign_roundup(event: WeekClosed, entry: LedgerEntry) -> None:
    _stop_waiting(Assignment.objects.filter(season_id=event.season_id, week=event.week), entry)
    assign(Job.WRITE, Topic(ArticleKind.ROUNDUP, event.season_id, event.week), entry.recorded_at)
    _assign_previews(FixtureState.objects.filter(season_id=event.season_id, week=event.week + 1), entry)


@projects(FixturesScheduled)
def assign_previews(event: FixturesScheduled, entry: LedgerEntry) -> None:
    fixtures = FixtureState.objects.filter(fixture__entry=entry)
    if event.stage == Stage.LEAGUE:
        fixtures = fixtures.filter(week__lte=_closed_before(event.season_id, entry).count() + 1)
    _assign_previews(fixtures, entry)
    # A team that has withdrawn forfeits what is scheduled later too.
    if Ruling.objects.filter(season_id=event.season_id, entry_id__lt=entry.sequence).exists():
        _follow_changes(event.season_id, None, entry)


@projects(ChampionCrowned)
def assign_review(event: ChampionCrowned, entry: LedgerEntry) -> None:
    _stop_waiting(Assignment.objects.filter(season_id=event.season_id), entry)
    reviews = Listing.objects.filter(kind=ArticleKind.REVIEW, season_id=event.season_id)
    for listing in reviews:
        assign_revision(listing, listing.ruling_id, entry.recorded_at)
    if not reviews:
        assign(Job.WRITE, Topic(ArticleKind.REVIEW, event.season_id), entry.recorded_at)


@projects(RulingMade)
def follow_ruling(event: RulingMade, entry: LedgerEntry) -> None:
    if event.kind not in MOVES:
        weeks = _follow_changes(event.season_id, event.ruling_id, entry)
        _reconsider(event.season_id, weeks, event.ruling_id, entry)


@projects(PlayoffsAnnulled)
def follow_annulment(event: PlayoffsAnnulled, entry: LedgerEntry) -> None:
    _follow_changes(event.season_id, event.ruling_id, entry)
    _set_aside(Topic(ArticleKind.REVIEW, event.season_id), event.ruling_id, entry)


def _show(listing: Listing, event: events.VersionPublished, entry: LedgerEntry) -> None:
    text = event.text
    leads = (" ".join(each.text for each in paragraph if not each.fictional) for paragraph in text.paragraphs)
    listing.headline, listing.lead = text.headline.text, next(filter(None, leads), "")
    listing.writer, listing.model_name = event.writer, event.model_name
    listing.changed_at, listing.outdated = entry.recorded_at, False
    listing.save(force_insert=listing.version == 1)

    parties = {
        (each.party.kind, each.party.id) for sentence in text.sentences() for each in sentence.mentions
    }
    if listing.match_id:
        teams = Fixture.objects.values_list("team_a", "team_b").get(pk=listing.match_id)
        parties |= {("team", team_id) for team_id in teams}
    Appearance.objects.bulk_create(
        Appearance(article_id=listing.pk, party_kind=kind, party_id=party_id, dated_at=listing.dated_at)
        for kind, party_id in parties
    )


def _follow_changes(season_id: int, ruling_id: int | None, entry: LedgerEntry) -> set[int]:
    """Returns the weeks in which the entry changed a result."""
    season = Season.objects.get(pk=season_id)
    changed = [
        item for was, item in changed_by(season, entry.sequence) if _result_of(was) != _result_of(item)
    ]
    for item in changed:
        cause = ruling_id or item.ruling_id
        Overruling.objects.update_or_create(match_id=item.id, defaults={"ruling_id": cause, "entry": entry})
        topic = Topic(ArticleKind.REPORT, season_id, item.week, item.id)
        _follow_result(topic, item.stage, cause, entry)
        if not (item.outcome or item.own):
            drop(key_of(Job.WRITE, topic))
        elif item.walkover:
            _wait_for_kick_off(topic)
    if changed:
        past_feats.note_feats_afresh(season)
    return {item.week for item in changed}


def _reconsider(season_id: int, weeks: set[int], ruling_id: int, entry: LedgerEntry) -> None:
    """Has these weeks' round-ups checked again, and any review."""
    for week in _closed_before(season_id, entry).filter(week__in=weeks).values_list("week", flat=True):
        topic = Topic(ArticleKind.ROUNDUP, season_id, week)
        roundups = Listing.objects.filter(**topic._asdict())
        if not FixtureState.objects.filter(season_id=season_id, week=week, decided_by__isnull=False).exists():
            _set_aside(topic, ruling_id, entry)
        elif not roundups:
            assign(Job.WRITE, topic, entry.recorded_at)
        else:
            for listing in roundups:
                assign_revision(listing, ruling_id, entry.recorded_at)
    if SeasonState.objects.filter(pk=season_id, champion__isnull=False).exists():
        for listing in Listing.objects.filter(kind=ArticleKind.REVIEW, season_id=season_id):
            assign_revision(listing, ruling_id, entry.recorded_at)


def _set_aside(topic: Topic, ruling_id: int, entry: LedgerEntry) -> None:
    """With nothing left to tell, an article is marked at once, and corrected when there is more."""
    Assignment.objects.filter(**topic._asdict()).delete()
    _mark_corrected(Listing.objects.filter(**topic._asdict()), ruling_id, entry)


def _result_of(item: Item | None) -> tuple[object, bool]:
    return (item.outcome, item.void) if item else (None, False)


def _follow_result(topic: Topic, stage: str, ruling_id: int | None, entry: LedgerEntry) -> None:
    drop(key_of(Job.WRITE, topic._replace(kind=ArticleKind.PREVIEW)))
    reports = Listing.objects.filter(kind=topic.kind, match_id=topic.match_id)
    if ruling_id and reports:
        for listing in reports:
            assign_revision(listing, ruling_id, entry.recorded_at)
        _mark_corrected(reports.filter(regular=True), ruling_id, entry)
    else:
        assign(Job.WRITE, topic, _report_due_at(topic, stage, entry))


def _report_due_at(topic: Topic, stage: str, entry: LedgerEntry) -> datetime:
    waits = stage == Stage.FINAL or (
        stage == Stage.LEAGUE
        and not _closed_before(topic.season_id, entry).filter(week=topic.week or 0).exists()
    )
    return entry.recorded_at + waits * WAIT_FOR_THE_TABLE


def _wait_for_kick_off(topic: Topic) -> None:
    """A withdrawal decides many weeks at once. Each forfeit is told in its own, after what came before."""
    due_at = FixtureState.objects.get(pk=topic.match_id).starts_at + WAIT_FOR_THE_TABLE
    Assignment.objects.filter(pk=key_of(Job.WRITE, topic), due_at__lt=due_at).update(due_at=due_at)


def _closed_before(season_id: int, entry: LedgerEntry) -> QuerySet[StandingSnapshot]:
    return StandingSnapshot.objects.filter(season_id=season_id, entry_id__lt=entry.sequence)


def _stop_waiting(assignments: QuerySet[Assignment], entry: LedgerEntry) -> None:
    assignments.filter(due_at__gt=entry.recorded_at).update(due_at=entry.recorded_at)


def _mark_corrected(listings: QuerySet[Listing], ruling_id: int, entry: LedgerEntry) -> None:
    listings.update(ruling_id=ruling_id, outdated=True, changed_at=entry.recorded_at)


def _assign_previews(fixtures: QuerySet[FixtureState], entry: LedgerEntry) -> None:
    to_come = fixtures.filter(status__in=PENDING)
    for season_id, week, match_id in to_come.values_list("season", "week", "pk"):
        if not Listing.objects.filter(kind=ArticleKind.PREVIEW, match_id=match_id).exists():
            assign(Job.WRITE, Topic(ArticleKind.PREVIEW, season_id, week, match_id), entry.recorded_at)

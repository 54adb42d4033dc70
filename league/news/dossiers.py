"""The public facts of a topic, as they were at the moment that it is about.

That moment is an entry of the ledger, so an article that is written late or edited later is told the same.
Only a ruling on the topic's own results moves it.
"""

from dataclasses import replace
from datetime import datetime, timedelta
from typing import NamedTuple

from django.db.models import Max
from django.utils import timezone

from engine.errors import Refused
from league.ledger.queries import last_link, one_moment
from league.news import totals
from league.news.models import ArticleKind, ArticleVersion, Overruling, Topic
from league.news.past_feats import records_taken
from league.news.season_then import SeasonThen, table_from
from league.rulesets.queries import rules_of
from league.seasons.docket import Item
from league.seasons.models import MOVES, FixtureState, Result, Season, Stage
from league.seasons.queries import champion_as_of, team_names
from league.seasons.storage import events_of
from league.standings.models import RobotLine
from league.standings.queries import stored_rows
from narrative.dossier import Dossier, Kind, Meeting, Play, Table, robot, team

# Puts a round-up or a review above the reports of its last matches.
_JUST_AFTER = timedelta(seconds=1)


class Facts(NamedTuple):
    """`read_at` is the entry that was the ledger's last, by which a later ruling can be noticed."""

    topic: Topic
    dossier: Dossier
    dated_at: datetime
    read_at: int


def facts_of(topic: Topic) -> Facts:
    with one_moment():
        now, _ = last_link()
        if topic.match_id is not None:
            match = FixtureState.objects.select_related("season").get(pk=topic.match_id)
            # A revocation can leave a report with a match that is still to be played.
            is_ahead = topic.kind == ArticleKind.PREVIEW or match.is_open
            told = _preview(match, now) if is_ahead else _report(match)
        else:
            season = Season.objects.get(pk=topic.season_id)
            told = _review(season, now) if topic.week is None else _roundup(season, topic.week)
        return Facts(topic, *told, now)


def commentary_dossier(match_id: int) -> Dossier:
    """The match as it was played, whatever has been ruled since."""
    result = Result.objects.select_related("match__fixture__season").get(pk=match_id)
    fixture = result.match.fixture
    names = team_names(fixture.season_id, as_of=result.entry_id)
    a, b = (team(team_id, names[team_id]) for team_id in fixture.team_ids.values())
    meeting = Meeting(match_id, a, b, result.outcome, fixture.stage, fixture.week)
    return Dossier(Kind.COMMENTARY, fixture.season.sport, meeting=meeting, play=_play(match_id))


def _preview(match: FixtureState, now: int) -> tuple[Dossier, datetime]:
    sequence = now if match.is_open else _decisions_of(match)[0][0] - 1
    # A team that has withdrawn forfeits with the very entry that schedules its match.
    then = SeasonThen(match.season, max(sequence, match.fixture.entry_id))
    item = replace(then.docket.items[match.pk], outcome=None, void=False)
    earlier = [each for each in then.decided() if then.turn_of(each) < then.turn_of(item)]
    season = then.told(earlier, week=item.week, before=_table_before(then, item, sequence))
    dossier = Dossier(Kind.PREVIEW, match.season.sport, season, then.meeting(item))
    return dossier, min(timezone.now(), match.locks_at)


def _report(match: FixtureState) -> tuple[Dossier, datetime]:
    decisions = _decisions_of(match)
    (first, decided_at), (last, _) = decisions[0], max(decisions)
    sequel = _sequel_of(match, last)
    versions = ArticleVersion.objects.filter(
        article__match=match.pk, article__kind=ArticleKind.REPORT, article__regular=True
    )
    # A report that could not wait for it keeps the facts that it was written from.
    if sequel and versions.filter(entry_id__gt=last, entry_id__lt=sequel).exists():
        sequel = None
    then = SeasonThen(match.season, sequel or last)
    item = then.docket.items[match.pk]
    before = _table_before(then, item, first)
    in_its_week = item.stage == Stage.LEAGUE and (before.week if before else 0) == item.week - 1
    # The match comes last, after those that others played at the same time.
    so_far = [
        each for each in then.decided() if each is not item and then.turn_of(each) <= then.turn_of(item)
    ]
    season = then.told(
        [*so_far, item],
        week=item.week,
        before=before,
        after=then.table(item.week) if sequel and in_its_week else None,
        champion_id=champion_as_of(match.season_id, then.docket.as_of) if item.stage == Stage.FINAL else None,
    )
    dossier = Dossier(Kind.REPORT, match.season.sport, season, then.meeting(item))
    if item.stands_as_played:
        play = _play(match.pk)
        involved = (then.teams[item.a], then.teams[item.b], *play.robots.values())
        parties = {(str(party.kind), party.id): party for party in involved}
        careers, records = list(totals.careers_after(match, parties)), list(records_taken(match, parties))
        dossier = replace(dossier, play=play, totals=careers, records=records)
    return dossier, min(match.starts_at, timezone.now() if item.walkover else decided_at)


def _roundup(season: Season, week: int) -> tuple[Dossier, datetime]:
    closed, closed_at = season.snapshots.values_list("entry", "entry__recorded_at").get(week=week)
    overruled = Overruling.objects.filter(match__season=season, match__week=week, entry_id__gt=closed)
    corrected = overruled.aggregate(last=Max("entry_id"))["last"]
    if corrected:
        # A replay may have been played since.
        results = Result.objects.filter(match__fixture__season=season, match__fixture__week=week)
        corrected = max([corrected, *results.values_list("entry", flat=True)])
    then = SeasonThen(season, corrected or closed)
    so_far = [item for item in then.decided() if item.week <= week]
    then.name_the_robots(item for item in so_far if item.week == week)
    after = None if corrected else then.table(week)
    told = then.told(so_far, week=week, before=then.table(week - 1), after=after)
    return Dossier(Kind.ROUNDUP, season.sport, told, week=week), _end_of(then, so_far, closed_at)


def _review(season: Season, now: int) -> tuple[Dossier, datetime]:
    if (champion_id := champion_as_of(season.id, now)) is None:
        raise Refused("the season has no champion at present, so there is nothing to check a review against")
    crowned, crowned_at = season.titles.values_list("entry", "entry__recorded_at").latest("entry_id")
    ruled = season.rulings.exclude(kind__in=MOVES).aggregate(last=Max("entry_id"))["last"] or 0
    then = SeasonThen(season, now if ruled > crowned else crowned)
    final = then.table(season.league_weeks)
    still_holds = final == table_from(season.league_weeks, stored_rows(then.docket))
    decided = then.decided()
    then.name_the_robots(decided)
    told = then.told(decided, week=None, after=final if still_holds else None, champion_id=champion_id)
    dossier = Dossier(Kind.REVIEW, season.sport, told, totals=list(totals.robots_in(season)))
    return dossier, _end_of(then, decided, crowned_at) + _JUST_AFTER


def _decisions_of(match: FixtureState) -> list[tuple[int, datetime]]:
    """The entries, with their times, of its own result and of the last ruling to change that."""
    return [
        decision
        for table in (Result, Overruling)
        for decision in table.objects.filter(pk=match.pk).values_list("entry", "entry__recorded_at")
    ]


def _sequel_of(match: FixtureState, decided: int) -> int | None:
    """The entry that followed from the result in force: its week's table, or a final's title."""
    if match.stage == Stage.LEAGUE:
        tables = match.season.snapshots.filter(week=match.week, entry_id__gt=decided)
        return tables.values_list("entry", flat=True).first()
    if match.stage == Stage.FINAL and match.winner:
        titles = match.season.titles.filter(entry_id__gt=decided).order_by("entry_id")
        return titles.values_list("entry", flat=True).first()
    return None


def _table_before(then: SeasonThen, match: Item, decided: int) -> Table | None:
    """That of the week before. A match that was put back or brought forward has the one that then stood."""
    begun = then.last_week_before(match)
    before = [
        week
        for week, entry in then.closings.items()
        if week <= begun or (match.week <= week and entry <= decided)
    ]
    return then.table(max(before)) if before else None


def _end_of(then: SeasonThen, decided: list[Item], settled_at: datetime) -> datetime:
    kick_offs = (then.kick_offs[item.id] for item in decided)
    return max((each for each in kick_offs if each <= settled_at), default=settled_at) + _JUST_AFTER


def _play(match_id: int) -> Play:
    lines = RobotLine.objects.filter(fixture_id=match_id).order_by("side", "slot")
    rows = lines.values_list("side", "slot", "robot", "robot__name", "team", "fixture__ruleset")
    robots = {f"{side}{slot}": robot(pk, name, team_id) for side, slot, pk, name, team_id, _ in rows}
    return Play(rules_of(rows[0][-1]), robots, events_of(match_id))

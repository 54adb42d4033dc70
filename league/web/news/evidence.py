"""What stands behind one sentence: each finding, with the events, fixtures and tables that bear it out."""

from collections.abc import Callable
from functools import cache
from typing import Any
from urllib.parse import urlencode

from league.news.models import Overruling
from league.news.prose import Party, Sentence, Source
from league.seasons.models import Event, FixtureState
from league.standings.match_sheet import MatchSheet
from league.standings.models import StandingSnapshot
from league.web.match_header import find_with_teams
from league.web.match_log import lines_of

# A score rests on hundreds of events. The rest are in the event log.
_MOST_EVENTS = 60
# Of a table, when the sentence names no team.
_TOP_ROWS = 4


def evidence_for(sentence: Sentence, season_id: int) -> dict[str, Any]:
    """A source that several findings share is shown once, under the first."""
    named = list(dict.fromkeys(mention.party for mention in sentence.mentions))
    sheet_of = cache(_intact_sheet)
    shown: dict[Source, dict[str, Any]] = {}
    findings = []
    for claim in sentence.claims:
        fresh = [source for source in dict.fromkeys(claim.sources) if source not in shown]
        shown |= {source: _shown(source, season_id, named, sheet_of) for source in fresh}
        findings.append({"words": claim.finding, "sources": [shown[source] for source in fresh]})
    moments = [each["moment"] for each in shown.values() if each.get("moment")]
    # A finding may name a runner-up that its sentence does not.
    names = {party.name for party in named} | {name for each in shown.values() for name in each["names"]}
    return {"findings": findings, "named": named, "names": names, "moment": moments[0] if moments else None}


def _intact_sheet(match_id: int) -> MatchSheet:
    sheet = MatchSheet(find_with_teams(match_id))
    sheet.require_intact()
    return sheet


def _shown(
    source: Source, season_id: int, named: list[Party], sheet_of: Callable[[int], MatchSheet]
) -> dict[str, Any]:
    shown: dict[str, Any] = dict(source, names=[source.party.name] if source.party else [])
    if source.kind == "events":
        shown |= _events(source, sheet_of(source.match_ids[0]))
    elif source.kind == "fixtures":
        matches = FixtureState.objects.filter(pk__in=source.match_ids).order_by("starts_at", "pk")
        shown |= {
            "matches": matches,
            # Even an article that stands may cite a result that has been changed since.
            "overruled": Overruling.objects.filter(pk__in=source.match_ids).exists(),
            "names": [name for each in matches for name in (each.name_a, each.name_b)],
        }
    elif source.kind == "snapshot" and source.week:
        rows = StandingSnapshot.objects.get(season_id=season_id, week=source.week).rows
        team_ids = {party.team_id for party in named}
        shown["rows"] = [row for row in rows if row["team_id"] in team_ids] or rows[:_TOP_ROWS]
        shown["names"] = [row["team"] for row in rows]
    return shown


def _events(source: Source, sheet: MatchSheet) -> dict[str, Any]:
    positions = sorted(source.positions)[:_MOST_EVENTS]
    events = list(Event.objects.filter(match_id=sheet.match.pk, position__in=positions).order_by("position"))
    shown = {"match": sheet.match, "lines": lines_of(sheet, events), "names": sheet.names.values()}
    if source.round is None or source.tick is None:
        return shown
    then = [event.position for event in events if (event.round, event.tick) == (source.round, source.tick)]
    start = {"round": source.round, "tick": source.tick} | ({"event": then[-1]} if then else {})
    moment = {
        "match_id": sheet.match.pk,
        "start": start,
        "query": urlencode(start),
        "title": sheet.rounds[source.round - 1]["title"],
        "clock": sheet.rules.display.clock(source.tick),
    }
    return shown | {"moment": moment}

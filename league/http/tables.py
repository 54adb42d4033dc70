"""A season's table as it stands, or after some week: as it was published, or as since corrected."""

from collections.abc import Mapping, Sequence
from copy import copy
from typing import NamedTuple

from django.http import HttpRequest
from rest_framework import serializers
from rest_framework.exceptions import NotFound
from rest_framework.request import Request

from engine.canonical import Document
from league.http.parameters import Query, number
from league.seasons.docket import Docket, docket_of
from league.seasons.events import MatchDecided
from league.seasons.fixture_lists import form_of
from league.seasons.models import FixtureState, FixtureStatus, Season, Viewpoint
from league.standings.queries import stored_rows


class TableQuery(Query):
    week = number("The table as published when this matchweek closed. Without it, the table as it stands.")
    corrected = serializers.BooleanField(
        default=False, help_text="With `week`: the matches up to that week, under every ruling since."
    )


class ChosenTable(NamedTuple):
    rows: Sequence[Document]
    form: Mapping[int, list[Viewpoint]]
    week: int | None = None
    corrected: bool = False


def present_table(season: Season, matches: Sequence[FixtureState]) -> ChosenTable:
    return ChosenTable(season.table.rows, form_of(matches))


def chosen_table(
    request: HttpRequest | Request, season: Season, matches: Sequence[FixtureState]
) -> ChosenTable:
    wanted = TableQuery.read(request)
    if (week := wanted.get("week")) is None:
        return present_table(season, matches)
    published = season.snapshots.filter(week=week).first()
    if published is None:
        closed = f"{season.snapshots.count()} of this season's {season.league_weeks} matchweeks have closed"
        raise NotFound(f"Week {week} has no table: {closed}.")
    if wanted["corrected"]:
        return ChosenTable(
            stored_rows(docket_of(season), through_week=week), form_of(matches, week), week, True
        )
    then = docket_of(season, as_of=published.entry_id)
    return ChosenTable(published.rows, form_of([_as_it_stood(match, then) for match in matches], week), week)


def _as_it_stood(match: FixtureState, then: Docket) -> FixtureState:
    earlier, item = copy(match), then.items.get(match.pk)
    earlier.status, earlier.decided_by = FixtureStatus.PLAYED, None
    if item and item.outcome:
        vars(earlier).update(MatchDecided.fields_of(item.outcome))
    return earlier

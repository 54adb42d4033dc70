"""Checks that what is published follows from the results."""

from league.audit.faults import Fault, blamed_on
from league.seasons.models import FixtureState, Season, SeasonState
from league.standings.models import LiveTable
from league.standings.queries import stored_rows


def check_snapshots(season: Season) -> int:
    """Each against the results known when its week closed. Returns how many there are."""
    snapshots = season.snapshots.order_by("week")
    for snapshot in snapshots:
        if snapshot.rows != stored_rows(season, through_week=snapshot.week, as_of=snapshot.entry_id):
            reason = f"the week {snapshot.week} table of {season.name!r} does not follow from the results"
            raise Fault(f"entry {snapshot.entry_id}", reason)
    return len(snapshots)


def check_projections(season: Season) -> None:
    subject = f"entry {season.entry_id}"
    with blamed_on(subject):
        agreement = {
            "table": _table_agrees(season),
            "list of results": _results_agree(season),
            "champion": _champion_agrees(season),
        }
    for what, agrees in agreement.items():
        if not agrees:
            raise Fault(subject, f"the {what} shown for {season.name!r} is wrong; `twl rebuild` mends it")


def _table_agrees(season: Season) -> bool:
    return [table.rows for table in LiveTable.objects.filter(season=season)] == [stored_rows(season)]


def _results_agree(season: Season) -> bool:
    fields = ("score_a", "score_b", "decided_by", "winner")
    recorded = season.fixtures.values_list("pk", *(f"match__result__{field}" for field in fields))
    shown = FixtureState.objects.filter(season=season).values_list("pk", *fields)
    return {(*row[:-1], row[-1] or None) for row in recorded} == set(shown)


def _champion_agrees(season: Season) -> bool:
    crowned = season.titles.order_by("entry_id").values_list("champion_id", flat=True).last()
    return [state.champion_id for state in SeasonState.objects.filter(season=season)] == [crowned]

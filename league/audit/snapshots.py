"""Checks that each week's table, as it was published, follows from the results and rulings known then."""

from league.audit.faults import Fault
from league.seasons.docket import docket_of
from league.seasons.models import Season
from league.standings.queries import stored_rows


def check_snapshots(season: Season) -> int:
    """Returns how many there are."""
    snapshots = season.snapshots.order_by("week")
    for snapshot in snapshots:
        rows = stored_rows(docket_of(season, as_of=snapshot.entry_id), through_week=snapshot.week)
        # A row may have gained fields since the snapshot was published.
        agreeing = [
            published.items() <= row.items() for published, row in zip(snapshot.rows, rows, strict=False)
        ]
        if len(snapshot.rows) != len(rows) or not all(agreeing):
            reason = f"the week {snapshot.week} table of {season.name!r} does not follow from the results"
            raise Fault(f"entry {snapshot.entry_id}", reason)
    return len(snapshots)

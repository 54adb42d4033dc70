"""Recreates every projection from the ledger and the stored events."""

from django.db import transaction

from league.audit.faults import Fault
from league.audit.ledger import check_ledger
from league.audit.snapshots import check_snapshots
from league.ledger.log import lock_head
from league.ledger.models import Projection, tables_of_kind
from league.ledger.projectors import project_all
from league.progress import Watcher, unwatched
from league.seasons.models import Season


def rebuild_projections(watch: Watcher = unwatched) -> list[str]:
    """Returns the names of their tables. Readers see the old rows until it is done, and writers wait.

    A damaged history is refused, and the projections stay as they were.
    """
    tables = tables_of_kind(Projection)
    with transaction.atomic():
        head = lock_head()
        check_ledger(head, watch("Checking the ledger", head.sequence))
        for table in tables:
            table.objects.all().delete()
        project_all(watch("Projecting entries", head.sequence))
        head.rebuilds += 1
        head.save()
    return sorted(table._meta.db_table for table in tables)


def differing_snapshots() -> list[str]:
    """The first in each season. A snapshot is what was published, so it is compared and never rewritten."""
    problems = []
    for season in Season.objects.order_by("id"):
        try:
            check_snapshots(season)
        except Fault as fault:
            problems.append(str(fault))
    return problems

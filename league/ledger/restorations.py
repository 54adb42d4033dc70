"""The first entry of a league that began from a season's archive."""

from collections.abc import Iterator
from typing import Any

from django.db.models import QuerySet

from engine.errors import Refused
from league.ledger.events import LedgerEvent
from league.ledger.models import Record, Reservation, Restoration


class ArchiveRestored(LedgerEvent):
    """`reserved` is, by table, the highest ID that the season mentions, whether or not its row came too."""

    TYPE = "ArchiveRestored"

    restored_season: int
    source_sequence: int
    source_digest: str
    reserved: dict[str, int]

    def records(self) -> Iterator[Record]:
        yield Restoration(**self.model_dump(exclude={"reserved"}))
        for table, highest in self.reserved.items():
            yield Reservation(table_name=table, highest=highest)


def restored_seasons() -> QuerySet[Restoration, Any]:
    """Their IDs. They have no secret and no sealed lineups, so nothing more can happen in them."""
    return Restoration.objects.values("restored_season")


def require_not_restored(season_id: int) -> None:
    if Restoration.objects.filter(restored_season=season_id).exists():
        raise Refused(f"season {season_id} was restored from an archive, so it stays as it was")

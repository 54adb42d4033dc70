from collections.abc import Iterator

from engine.canonical import Document
from league.ledger.events import LedgerEvent
from league.ledger.models import Record
from league.standings.models import StandingSnapshot


class WeekClosed(LedgerEvent):
    TYPE = "WeekClosed"

    season_id: int
    week: int
    rows: list[Document]

    def records(self) -> Iterator[Record]:
        yield StandingSnapshot(**dict(self))

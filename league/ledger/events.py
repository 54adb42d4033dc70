"""The typed form of an entry's body."""

import json
from collections.abc import Iterable
from typing import Any, ClassVar, NoReturn

from pydantic import BaseModel, ConfigDict

from engine.canonical import canonical_json
from engine.errors import Unreadable
from league.ledger.models import LedgerEntry, Record


class Value(BaseModel):
    model_config = ConfigDict(frozen=True, extra="forbid")


class LedgerEvent(Value):
    """A subclass names its `TYPE`. Once released, a changed shape needs a new class with a new `SCHEMA`."""

    TYPE: ClassVar[str]
    SCHEMA: ClassVar[int] = 1
    SEALED: ClassVar[bool] = False

    def __init_subclass__(cls, **options: Any) -> None:
        super().__init_subclass__(**options)
        if hasattr(cls, "TYPE") and _CLASSES.setdefault((cls.TYPE, cls.SCHEMA), cls) is not cls:
            raise TypeError(f"two classes claim {cls.TYPE} schema {cls.SCHEMA}")

    def records(self) -> Iterable[Record]:
        """The unsaved rows that stand for this event. It reads nothing, so `verify` can ask again."""
        return ()

    def season(self) -> int | None:
        """The one whose archive must hold it. A sealed entry has none, which would tell something of it."""
        return None if self.SEALED else getattr(self, "season_id", None)


_CLASSES: dict[tuple[str, int], type[LedgerEvent]] = {}


def encode(event: LedgerEvent) -> str:
    body = canonical_json(event.model_dump(mode="json"))
    json.loads(body, parse_float=_refuse_float)
    return body


def decode(entry: LedgerEntry) -> LedgerEvent:
    event_class = _CLASSES.get((entry.type, entry.schema))
    if event_class is None:
        raise Unreadable(
            f"entry {entry.sequence} is a {entry.type} of schema {entry.schema}, which needs a later release"
        )
    return event_class.model_validate_json(entry.body)


def records_of(event: LedgerEvent, entry: LedgerEntry) -> dict[type[Record], list[Record]]:
    by_table: dict[type[Record], list[Record]] = {}
    for record in event.records():
        # Given the entry itself, a one-to-one record and its entry would keep each other in memory.
        record.entry_id = entry.sequence
        by_table.setdefault(type(record), []).append(record)
    return by_table


def _refuse_float(text: str) -> NoReturn:
    raise TypeError(f"a ledger body cannot hold the float {text}: other languages may spell it differently")

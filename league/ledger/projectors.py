"""Where apps register the functions that keep their projections current.

A projector reads no clock and queues no task. During a rebuild the records of later entries already exist,
so it must not look past the entry that it is given.
"""

from collections.abc import Callable
from typing import Any, TypeVar

from league.ledger.events import LedgerEvent, decode
from league.ledger.models import LedgerEntry
from league.ledger.queries import all_entries

Projector = TypeVar("Projector", bound=Callable[[Any, LedgerEntry], None])

_PROJECTORS: dict[type[LedgerEvent], list[Callable[[Any, LedgerEntry], None]]] = {}


def projects(*event_classes: type[LedgerEvent]) -> Callable[[Projector], Projector]:
    def register(projector: Projector) -> Projector:
        for event_class in event_classes:
            _PROJECTORS.setdefault(event_class, []).append(projector)
        return projector

    return register


def project(event: LedgerEvent, entry: LedgerEntry) -> None:
    for projector in _PROJECTORS.get(type(event), ()):
        projector(event, entry)


def project_all(advance: Callable[[int], None]) -> None:
    """Into empty projections."""
    for entry in all_entries():
        project(decode(entry), entry)
        advance(1)

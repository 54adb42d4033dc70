"""The one write path: lock the head, skip a repeated command, decide, append, project, commit."""

import secrets
from collections.abc import Callable, Iterable, Iterator
from contextlib import contextmanager
from dataclasses import dataclass
from datetime import datetime

from django.db import connection, transaction
from django.utils import timezone

from engine.errors import Refused
from league.ledger import sql
from league.ledger.chain import hash_body
from league.ledger.events import LedgerEvent, encode, records_of
from league.ledger.head_lock import locked_rows
from league.ledger.models import Head, LedgerEntry
from league.ledger.projectors import project
from league.ledger.queries import last_link
from league.ledger.restorations import require_not_restored

MAX_KEY_LENGTH = 128

_HEAD = Head._meta.db_table
_HEAD_COLUMNS = [field.attname for field in Head._meta.concrete_fields]


@dataclass(frozen=True)
class Origin:
    """Who asks. A command that the same actor repeats with the same `key` acts once."""

    actor: str = ""
    key: str = ""

    def __post_init__(self) -> None:
        if len(self.key) > MAX_KEY_LENGTH or not self.key.isprintable():
            raise Refused(f"a command key is at most {MAX_KEY_LENGTH} printable characters")


THE_LEAGUE = Origin()


def commit(
    command: str, decide: Callable[[], Iterable[LedgerEvent]], origin: Origin = THE_LEAGUE
) -> list[LedgerEntry]:
    """Run a command and return its entries: those of its first run, if it is a repeat.

    `decide` runs under the lock, so what it reads still holds when its events are appended. Each event that
    it yields is recorded and projected before it resumes. If it raises, nothing is written.
    """
    command_key = f"{command}:{origin.key}" if origin.key else ""
    with transaction.atomic():
        head = lock_head()
        if command_key:
            earlier = LedgerEntry.objects.filter(command_key=command_key, actor=origin.actor)
            if entries := list(earlier.order_by("sequence")):
                return entries
        entries = []
        for event in decide():
            entries.append(append(head, event, timezone.now(), origin.actor, command_key))
            if season := entries[-1].season:
                require_not_restored(season)
        if entries:
            save_head(head)
        return entries


@contextmanager
def ledger_locked() -> Iterator[None]:
    """A transaction that holds the ledger's lock, for work that no command or other such work may overlap."""
    with transaction.atomic():
        lock_head()
        yield


def lock_head() -> Head:
    """Keeps two writers from deciding on the same state."""
    found = locked_rows(f"SELECT {', '.join(_HEAD_COLUMNS)} FROM {_HEAD} WHERE id = %s", Head.ONLY)
    head = Head.from_db(connection.alias, _HEAD_COLUMNS, found[0]) if found else None
    sequence, digest = last_link()
    # No trigger guards the head, and a link made from a wrong one could never be taken back.
    if head is None or (head.sequence, head.digest) != (sequence, digest):
        raise Refused(f"entry {sequence}: is the last entry, and the head of the ledger does not name it")
    return head


def save_head(head: Head) -> None:
    sql.rows(
        f"UPDATE {_HEAD} SET sequence = %s, digest = %s WHERE id = %s", head.sequence, head.digest, head.pk
    )


def append(head: Head, event: LedgerEvent, at: datetime, actor: str, command_key: str = "") -> LedgerEntry:
    """Between `lock_head` and `save_head`. Apart from `commit`, only restoring an archive calls it."""
    body = encode(event)
    salt = secrets.token_hex(16) if event.SEALED else ""
    entry = LedgerEntry(
        sequence=head.sequence + 1,
        recorded_at=at,
        type=event.TYPE,
        schema=event.SCHEMA,
        sealed=event.SEALED,
        season=event.season(),
        actor=actor,
        command_key=command_key,
        body=body,
        salt=salt,
        body_hash=hash_body(salt, body),
    )
    entry.digest = entry.digest_after(head.digest)
    sql.insert([entry])
    head.sequence, head.digest = entry.sequence, entry.digest
    for records in records_of(event, entry).values():
        sql.insert(records)
    project(event, entry)
    return entry

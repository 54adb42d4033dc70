"""The head of the chain as it is published, and the check that a history still holds one noted earlier."""

import re
from collections.abc import Collection, Sequence
from typing import NamedTuple, Self

from engine.errors import Unreadable
from engine.spelling import quoted
from league.audit.faults import Fault
from league.ledger.chain import GENESIS
from league.ledger.models import LedgerEntry

_SPELLING = re.compile(r"(?:(\d{1,18})[\s:]+)?([0-9a-f]{64})", re.ASCII)


class ChainHead(NamedTuple):
    sequence: int
    digest: str

    def __str__(self) -> str:
        return f"{self.sequence}:{self.digest}"


class NotedHead(NamedTuple):
    """The digest is enough. With its number, a fault can say more."""

    sequence: int | None
    digest: str

    @classmethod
    def parse(cls, text: str) -> Self:
        if not (parts := _SPELLING.fullmatch(text.strip().lower())):
            raise Unreadable(
                f"{quoted(text)} is not a head: that is an entry's number, a colon and 64 hexadecimal digits"
            )
        return cls(None if parts[1] is None else int(parts[1]), parts[2])


def chain_head() -> ChainHead:
    """The last entry that is not sealed: a submission that moved it would tell of any new build."""
    public = LedgerEntry.objects.filter(sealed=False).order_by("-sequence")
    return ChainHead(*public.values_list("sequence", "digest").first() or (0, GENESIS))


def check_noted_in_ledger(noted: Sequence[NotedHead], head: ChainHead) -> None:
    """It trusts the stored digests, so the chain is checked first."""
    entries = LedgerEntry.objects.filter(digest__in=[each.digest for each in noted])
    check_noted(noted, head, [ChainHead(*row) for row in entries.values_list("sequence", "digest")])


def check_noted(noted: Sequence[NotedHead], head: ChainHead, found: Collection[ChainHead]) -> None:
    """`found` are the chain's entries that have any of the noted digests."""
    places = {GENESIS: 0} | {each.digest: each.sequence for each in found}
    for sequence, digest in noted:
        if digest in places and sequence in (None, places[digest]):
            continue
        if sequence is None:
            reason = "ends a history in which no entry has the noted digest: it was cut short or rewritten"
            raise Fault(f"entry {head.sequence}", reason)
        if sequence > head.sequence:
            reason = f"is missing: the history ends before it, yet a head was noted at entry {sequence}"
            raise Fault(f"entry {head.sequence + 1}", reason)
        raise Fault(f"entry {sequence}", "is not the head that was noted: the history up to it was rewritten")

"""An entry as a line of an archive's ledger. The fields are the very text that was hashed."""

from typing import NamedTuple, Self

from pydantic import AwareDatetime, Field

from league.ledger.chain import hash_body, hash_entry, link
from league.ledger.events import LedgerEvent, Value, decode
from league.ledger.models import LedgerEntry


class Envelope(Value):
    sequence: int
    recorded_at: AwareDatetime
    type: str
    # Not `schema`, which pydantic has taken.
    shape: int = Field(alias="schema")
    sealed: bool
    origin: str


class Line(NamedTuple):
    """A withheld entry has its hash where a whole one has its envelope, salt and body."""

    digest: str
    season: int | None
    content: tuple[str, ...]

    @classmethod
    def whole(cls, entry: LedgerEntry) -> Self:
        return cls(entry.digest, entry.season, (entry.envelope, entry.salt, entry.body))

    @classmethod
    def withheld(cls, entry: LedgerEntry) -> Self:
        return cls(entry.digest, entry.season, (entry.entry_hash,))

    @classmethod
    def parse(cls, written: bytes) -> Self:
        digest, season, *content = written.decode().removesuffix("\n").split("\t", 4)
        line = cls(digest, int(season) if season else None, tuple(content))
        if len(content) not in (1, 3) or bytes(line) != written:
            raise ValueError("its line is not in the ledger's form")
        return line

    def __bytes__(self) -> bytes:
        # Canonical JSON has no tab or line break in it.
        return "\t".join((self.digest, str(self.season or ""), *self.content)).encode() + b"\n"

    @property
    def is_whole(self) -> bool:
        return len(self.content) > 1

    def follows(self, previous_digest: str) -> bool:
        entry_hash = self.content[0]
        if self.is_whole:
            envelope, salt, body = self.content
            entry_hash = hash_entry(envelope, hash_body(salt, body))
        return link(previous_digest, self.season, entry_hash) == self.digest

    def opened(self) -> tuple[Envelope, LedgerEvent]:
        envelope = Envelope.model_validate_json(self.content[0])
        entry = LedgerEntry(
            sequence=envelope.sequence, type=envelope.type, schema=envelope.shape, body=self.content[2]
        )
        return envelope, decode(entry)

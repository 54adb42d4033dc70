"""The hashes that link entries. Pure, so that a chain can be checked without a database."""

from datetime import UTC, datetime
from typing import NamedTuple

from engine.canonical import canonical_json, sha256_hex

GENESIS = "0" * 64


class Envelope(NamedTuple):
    """The part of an entry that is never sealed."""

    sequence: int
    recorded_at: datetime
    type: str
    schema: int
    sealed: bool
    actor: str
    command_key: str


def hash_body(salt: str, body: str) -> str:
    """A sealed body is salted because there are few enough builds to try them all against a bare hash."""
    return sha256_hex(f"{salt}\n{body}")


def link(previous_digest: str, envelope: Envelope, body_hash: str) -> str:
    moment = envelope.recorded_at.astimezone(UTC).strftime("%Y-%m-%dT%H:%M:%S.%fZ")
    fields = canonical_json({**envelope._asdict(), "recorded_at": moment})
    return sha256_hex(f"{previous_digest}\n{fields}\n{body_hash}")

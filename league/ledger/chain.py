"""The hashes that link entries. Pure, so that a chain can be checked without a database."""

from datetime import UTC, datetime

from engine.canonical import sha256_hex

GENESIS = "0" * 64


def spell_moment(moment: datetime) -> str:
    return moment.astimezone(UTC).strftime("%Y-%m-%dT%H:%M:%S.%fZ")


def hash_origin(moment: str, actor: str, command_key: str) -> str:
    """It binds who asked without telling, and with the moment in it no two entries can be paired."""
    return sha256_hex(f"{moment}\n{actor}\n{command_key}") if actor or command_key else ""


def hash_body(salt: str, body: str) -> str:
    """A sealed body is salted because there are few enough builds to try them all against a bare hash."""
    return sha256_hex(f"{salt}\n{body}")


def hash_entry(envelope: str, body_hash: str) -> str:
    return sha256_hex(f"{envelope}\n{body_hash}")


def link(previous_digest: str, season: int | None, entry_hash: str) -> str:
    """The season is outside the entry's hash, so an archive can show that it withholds none of its own."""
    return sha256_hex(f"{previous_digest}\n{season or ''}\n{entry_hash}")

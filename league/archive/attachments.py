"""The members that entries vouch for. Each is checked against its digest before it is parsed."""

import zlib

from pydantic import BaseModel

from engine.canonical import digest_of, sha256_hex
from engine.errors import Unreadable
from engine.sport import Side
from league.archive import layout
from league.archive.container import Container
from league.rulesets.events import RulesetFrozen
from league.rulesets.evidence import summarise
from league.rulesets.models import Evidence
from league.seasons.events import MatchPlayed
from league.seasons.storage import EventRow, RoundRow, StoredMatch

_ZLIB_OR_GZIP = zlib.MAX_WBITS | 32


class _Record(BaseModel):
    """A round has the digests of its two streams in their place."""

    rounds: list[tuple[int, bool, Side, int, int, int, str, str, str]]
    events: tuple[EventRow, ...]


def stored_match(container: Container, played: MatchPlayed) -> StoredMatch:
    match_id = played.match_id
    record = _Record.model_validate_json(
        _vouched(container, layout.record_name(match_id), played.storage_digest)
    )
    rounds, room = [], layout.MAX_UNPACKED_BYTES
    for row in record.rounds:
        commands = _vouched(container, layout.stream_name(match_id, row[0], "commands"), row[7])
        frames = _vouched(container, layout.stream_name(match_id, row[0], "frames"), row[8])
        room = _room_after(frames, _room_after(commands, room))
        rounds.append(RoundRow(*row[:7], commands, frames))
    return StoredMatch(tuple(rounds), record.events)


def evidence(container: Container, frozen: RulesetFrozen) -> Evidence:
    report = _vouched(container, layout.report_name(frozen.ruleset_id), frozen.report.digest)
    _room_after(report, layout.MAX_UNPACKED_BYTES)
    if {summarise(report).ruleset_hash, frozen.report.ruleset_hash} != {digest_of(frozen.document)}:
        raise Unreadable("its balance report is on other rules")
    return Evidence(ruleset_id=frozen.ruleset_id, report=report)


def _vouched(container: Container, name: str, digest: str) -> bytes:
    content = container.read(name)
    if sha256_hex(content) != digest:
        raise Unreadable(f"{name} has been changed")
    return content


def _room_after(packed: bytes, room: int) -> int:
    """Pages unpack these with no limit, so none that is too large gets as far as the database."""
    unpacker = zlib.decompressobj(_ZLIB_OR_GZIP)
    room -= len(packed) + len(unpacker.decompress(packed, room + 1))
    if room < 0:
        raise Unreadable(f"it would unpack to more than {layout.MAX_UNPACKED_BYTES // 2**20} MiB")
    if not unpacker.eof or unpacker.unused_data:
        raise Unreadable("it holds something other than one compressed stream")
    return room

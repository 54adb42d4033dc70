"""Writes a season's archive. It reads one moment of the league, and holds one match in memory at a time."""

from typing import IO, cast
from zipfile import ZIP_DEFLATED, ZIP_STORED, ZipFile, ZipInfo

from django.utils.text import slugify

from engine.errors import Refused
from league.archive import layout
from league.archive.contents import entries_needed_by
from league.archive.lines import Line
from league.audit.heads import ChainHead, chain_head
from league.ledger.events import decode
from league.ledger.models import LedgerEntry
from league.ledger.queries import one_moment
from league.progress import Watcher, unwatched
from league.rulesets.models import Evidence, Ruleset
from league.seasons.events import SeasonCreated
from league.seasons.models import Result, Season
from league.seasons.storage import StoredMatch

_BATCH = 500
# Half the time of the usual level, for a tenth more bytes.
_COMPRESSION_LEVEL = 3


def file_name_of(season: Season) -> str:
    return f"{season.sport}-{slugify(season.name) or season.id}.zip"


def export_season(season: Season, file: IO[bytes], watch: Watcher = unwatched) -> ChainHead:
    """Returns the head that the archive ends at. The same league always gives the same members."""
    with one_moment(), ZipFile(file, "w", ZIP_DEFLATED, compresslevel=_COMPRESSION_LEVEL) as archive:
        head, needed = chain_head(), entries_needed_by(season)
        _add(archive, layout.MANIFEST, layout.manifest_of(cast(SeasonCreated, decode(season.entry)), head))
        _add_ledger(archive, season, needed, head, watch)
        for ruleset_id, sequence in Ruleset.objects.order_by("id").values_list("id", "entry"):
            if sequence in needed:
                report = Evidence.objects.get(pk=ruleset_id).report
                _add(archive, layout.report_name(ruleset_id), bytes(report), ZIP_STORED)
        played = Result.objects.filter(match__fixture__season=season).exclude(checksum="").order_by("pk")
        match_ids = list(played.values_list("pk", flat=True))
        advance = watch("Writing matches", len(match_ids))
        for match_id in match_ids:
            _add_match(archive, match_id)
            advance(1)
    return head


def _add_ledger(archive: ZipFile, season: Season, needed: set[int], head: ChainHead, watch: Watcher) -> None:
    advance = watch("Writing the ledger", head.sequence)
    with archive.open(_member(layout.LEDGER, ZIP_DEFLATED), "w", force_zip64=True) as ledger:
        for first in range(1, head.sequence + 1, _BATCH):
            span = LedgerEntry.objects.filter(sequence__range=(first, min(first + _BATCH - 1, head.sequence)))
            entries = list(span.defer("body").order_by("sequence"))
            wanted = [each.pk for each in entries if each.season == season.id or each.pk in needed]
            whole = LedgerEntry.objects.in_bulk(wanted)
            for entry in entries:
                ledger.write(
                    bytes(Line.whole(whole[entry.pk]) if entry.pk in whole else Line.withheld(entry))
                )
            advance(len(entries))


def _add_match(archive: ZipFile, match_id: int) -> None:
    stored = StoredMatch.load(match_id)
    _add(archive, layout.record_name(match_id), stored.record())
    for row in stored.rounds:
        for kind, stream in (("commands", row.commands), ("frames", row.frames)):
            _add(archive, layout.stream_name(match_id, row.number, kind), bytes(stream), ZIP_STORED)


def _add(archive: ZipFile, name: str, content: bytes, compression: int = ZIP_DEFLATED) -> None:
    if len(content) > layout.MAX_MEMBER_BYTES or len(archive.filelist) >= layout.MAX_MEMBERS:
        raise Refused(f"the season is too large for an archive, at {name}; a backup has no such limit")
    archive.writestr(_member(name, compression), content, compresslevel=_COMPRESSION_LEVEL)


def _member(name: str, compression: int) -> ZipInfo:
    """It has no date, so that the file depends on the league alone."""
    member = ZipInfo(name)
    member.compress_type, member.external_attr = compression, 0o644 << 16
    return member

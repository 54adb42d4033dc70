"""A balance report as it is stored, and the little of it that a ledger entry holds."""

import gzip
import json
from functools import lru_cache

from engine.balance.report import Report
from engine.canonical import sha256_hex
from league.ledger.events import Value


class ReportSummary(Value):
    """`digest` is the SHA-256 of the packed report. Fractions are text, and null where nothing was played."""

    digest: str
    ruleset_hash: str
    engine: dict[str, int]
    flags: tuple[str, ...]
    matches: int
    draw_rate: str | None
    first_disable_s: str | None
    side_bias: int
    lowest_win_rate: str | None
    highest_win_rate: str | None
    held_out: bool
    hunter_win_rate: str | None


def pack(report: Report) -> bytes:
    """Not canonical JSON: a report's tables are read in the order of its keys."""
    return gzip.compress(json.dumps(report).encode(), mtime=0)


def unpack(packed: bytes) -> Report:
    report: Report = json.loads(gzip.decompress(packed))
    return report


# Every new league freezes the same shipped reports, and parsing one costs more than freezing it.
@lru_cache(maxsize=32)
def summarise(packed: bytes) -> ReportSummary:
    report = unpack(packed)
    rates = [row["win_rate"] for row in report["compositions"] if row["win_rate"] is not None]
    return ReportSummary(
        digest=sha256_hex(packed),
        ruleset_hash=report["ruleset_hash"],
        engine=report["engine"],
        flags=tuple(report["flags"]),
        matches=report["matches"],
        draw_rate=_text(report["draw_rate"]),
        first_disable_s=_text(report["first_disable_s"]),
        side_bias=report["side_bias"],
        lowest_win_rate=_text(min(rates, default=None)),
        highest_win_rate=_text(max(rates, default=None)),
        held_out=report["held_out"] is not None,
        hunter_win_rate=_text(report["hunt"]["best"]["win_rate"] if report["hunt"] else None),
    )


def _text(number: float | None) -> str | None:
    """With digits to spare, so that rounding it again for a page gives what the report's page shows."""
    return None if number is None else f"{number:.8f}"

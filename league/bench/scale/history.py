"""The same work on a league of one finished season, and on one with ten times its matches."""

import json
import statistics
from collections.abc import Iterator
from pathlib import Path

from engine.registry import DEFAULT_SPORT
from league.bench.figures import Figure
from league.bench.kept import kept_folder
from league.bench.scale.leagues import ScratchLeague

# With the season under way, that is 783 matches against 75.
_LONG_HISTORY = 13
_MOST_RATIO = 1.3
_MS_PER_S = _BYTES_PER_KB = 1000
_SIZE = """
    SELECT (SELECT count(*) FROM seasons_result), (SELECT count(*) FROM seasons_event),
           (SELECT count(*) FROM ledger_ledgerentry), pg_database_size(current_database())"""


def measure_history() -> list[Figure]:
    with ScratchLeague() as short, ScratchLeague() as long:
        for league, seasons in ((short, 1), (long, _LONG_HISTORY)):
            _fill(league, seasons)
            # Both are then as a server that has been running would have them.
            league.row("VACUUM ANALYZE")
        (few, *_), (many, *_) = sizes = short.row(_SIZE), long.row(_SIZE)
        matches, events, entries, stored = (more - less for less, more in zip(*sizes, strict=True))
        return [
            Figure("history_ratio", "Matches in the longer history, against the shorter", many / few, "×"),
            Figure(
                "postgresql_match_kb", "A further match with its news", stored / matches / _BYTES_PER_KB, "kB"
            ),
            Figure("match_events", "Its events", events / matches),
            Figure("match_entries", "Its entries", entries / matches),
            *_recording(short, long),
            *_pages(short, long),
            *_audits(short, long, many / few, matches),
        ]


def _fill(league: ScratchLeague, seasons: int) -> None:
    if not (backup := kept_folder() / f"{seasons}.dump").exists():
        with ScratchLeague() as played:
            played.run(
                "league", "demo", "--sport", DEFAULT_SPORT, "--no-serve", "--no-coaches", "--seasons", seasons
            )
            played.run("league", "backup", backup)
    league.load(backup)


def _recording(short: ScratchLeague, long: ScratchLeague) -> Iterator[Figure]:
    timed = short.run("league.bench.scale.recording_stopwatch", short.name, long.name)
    on_short, on_long = json.loads(timed.printed)
    yield Figure("record_ms", "Recording a match", on_long * _MS_PER_S, "ms")
    yield Figure(
        "record_ratio", "The same, longer against shorter", on_long / on_short, "×", at_most=_MOST_RATIO
    )


def _pages(short: ScratchLeague, long: ScratchLeague) -> Iterator[Figure]:
    ratios = json.loads(short.run("league.bench.stopwatch", short.name, long.name).printed)["ratios"]
    median = statistics.median(ratios.values())
    yield Figure("page_ratio", f"A page, median of {len(ratios)} routes", median, "×", at_most=_MOST_RATIO)
    worst_first = sorted(ratios, key=ratios.__getitem__, reverse=True)
    for place, route in enumerate(worst_first):
        if not place or ratios[route] > _MOST_RATIO:
            yield Figure(f"page_ratio:{route}", route, ratios[route], "×", at_most=_MOST_RATIO)


def _audits(short: ScratchLeague, long: ScratchLeague, growth: float, further: int) -> Iterator[Figure]:
    """A command's time to start is taken off, as it would flatter the longer history."""
    start = min(short.run("league", "rebuild", "--help").cpu_seconds for _ in range(3))
    for command, *arguments in (("rebuild",), ("verify",), ("export", 1, Path(short.home, "season.zip"))):
        on_short, on_long = (each.run("league", command, *arguments) for each in (short, long))
        slower = (on_long.cpu_seconds - start) / (on_short.cpu_seconds - start)
        each_ms = (on_long.cpu_seconds - on_short.cpu_seconds) / further * _MS_PER_S
        yield Figure(f"{command}_ms", f"{command}: for each further match", each_ms, "ms")
        yield Figure(f"{command}_time_ratio", f"{command}: CPU time", slower, "×", at_most=round(growth, 2))
        larger = on_long.peak_bytes / on_short.peak_bytes
        yield Figure(f"{command}_memory_ratio", f"{command}: peak memory", larger, "×", at_most=1.2)

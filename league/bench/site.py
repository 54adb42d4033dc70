"""Compares the site on a league of one season and on one of fifty. Both are built once, and kept."""

import json
from pathlib import Path

from engine.registry import DEFAULT_SPORT
from league.bench.figures import Figure
from league.bench.kept import kept_folder
from league.bench.scratch import run_in

_LONG_HISTORY = 50
_MS_PER_S = 1000


def measure_site() -> list[Figure]:
    short, long = _kept_league(1), _kept_league(_LONG_HISTORY)
    measured = json.loads(
        run_in(
            short, "the site", "league.bench.stopwatch", *(each / "league.sqlite3" for each in (short, long))
        )
    )
    return [
        Figure(
            "table_page_rate",
            "Table page, against a bare view's rate",
            measured["table_rate"],
            "×",
            at_least=0.25,
        ),
        Figure(
            "table_page_afresh_ms",
            "Table page, not from the cache",
            measured["table_afresh_s"] * _MS_PER_S,
            "ms",
        ),
        *(
            Figure(f"history:{route}", f"{_LONG_HISTORY} seasons against 1: {route}", ratio, "×", at_most=2)
            for route, ratio in measured["ratios"].items()
        ),
    ]


def _kept_league(seasons: int) -> Path:
    home = kept_folder() / str(seasons)
    if not (home / "finished").exists():
        options = ("--sport", DEFAULT_SPORT, "--no-serve", "--no-coaches", "--less-news")
        run_in(home, "the site", "league", "demo", *options, "--seasons", seasons)
        (home / "finished").touch()
    return home

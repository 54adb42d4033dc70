"""Compares the site on a league of one season and on one of fifty. Both are built once, and kept."""

import json
import shutil
from pathlib import Path

import league
from engine.canonical import sha256_hex
from engine.registry import DEFAULT_SPORT
from league.bench.figures import Figure
from league.bench.scratch import run_in
from league.config.home import home_folder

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
    kept = home_folder() / "bench"
    current = kept / _schema_version()
    for outdated in set(kept.glob("*")) - {current}:
        shutil.rmtree(outdated)
    home = current / str(seasons)
    if not (home / "finished").exists():
        run_in(
            home,
            "the site",
            "league",
            "demo",
            "--sport",
            DEFAULT_SPORT,
            "--no-serve",
            "--no-coaches",
            "--less-news",
            "--seasons",
            seasons,
        )
        (home / "finished").touch()
    return home


def _schema_version() -> str:
    migrations = sorted(Path(league.__file__).parent.glob("*/migrations/0*.py"))
    return sha256_hex("".join(each.read_text(encoding="utf-8") for each in migrations))[:12]

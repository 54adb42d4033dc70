"""The robots that a new team starts from."""

from collections.abc import Iterator
from dataclasses import replace
from pathlib import Path

from engine.canonical import Document
from engine.cfl.ruleset import Ruleset
from engine.cfl.sheets import DEFAULT_CLASS, Build
from engine.cfl.teams import Inspector, Team
from engine.files import read_file
from engine.lineups import roster_of
from engine.shapes import read
from engine.sport import Entrant


def starters_for(ruleset: Ruleset, inspect: Inspector) -> tuple[Entrant, ...]:
    """The shipped designs, each replaced by a plain robot if this ruleset makes it illegal."""
    shipped = read(Team, read_file(Path(__file__).with_suffix(".toml"))).lineup().robots
    return tuple(
        replace(
            each,
            build=next(build for build in _choices(ruleset, each.build) if not inspect(build).problems),
        )
        for each in roster_of(shipped, ruleset.season.roster_size)
    )


def _choices(ruleset: Ruleset, design: Document) -> Iterator[Document]:
    is_offered = design["weight_class"] in [each.key for each in ruleset.classes]
    in_class = {"weight_class": design["weight_class"] if is_offered else DEFAULT_CLASS}
    yield design | in_class
    drive = ruleset.drives.wheeled
    stats = {stat: least for stat, (least, _) in drive.limits().items()}
    spare = drive.stat_points - sum(stats.values())
    stats |= {"weapon": spare // 2, "armour": stats["armour"] + spare - spare // 2}
    yield read(Build, {"drive": "wheeled", **stats, **in_class}).stored()

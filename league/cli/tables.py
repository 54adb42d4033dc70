"""A league table for people to read, 80 columns wide at most."""

from collections.abc import Iterator, Mapping, Sequence
from itertools import groupby, pairwise
from typing import Any

from rich.console import Console
from rich.text import Text

from league.cli.output import print_table, say
from league.competition.table import MEASURE_LABELS

_WIDTH = 80
_COLUMN_GAP = 2
_NARROWEST_NAME = 10
_FIGURES = {
    "played": "P",
    "won": "W",
    "drawn": "D",
    "lost": "L",
    "scored": "For",
    "conceded": "Agst",
    "difference": "Diff",
    "points": "Pts",
}


def print_standings(title: str, rows: Sequence[Mapping[str, Any]]) -> None:
    """Rows are as `twl table --json` prints them. Tiebreaks and deductions are explained under the table."""
    headers = ["#", *_FIGURES.values()]
    figures = [[str(row["rank"]), *(_figure(row, key) for key in _FIGURES)] for row in rows]
    taken = sum(max(map(len, column)) + _COLUMN_GAP for column in zip(headers, *figures, strict=True))
    name_width = max(_WIDTH - taken - _COLUMN_GAP, _NARROWEST_NAME)

    console = Console()

    def wrap(text: str, width: int) -> str:
        # Rich measures in terminal cells, of which a Japanese character takes two.
        return "\n".join(line.plain.rstrip() for line in Text(text).wrap(console, width))

    print_table(
        wrap(title, _WIDTH),
        [headers[0], "Team", *headers[1:]],
        (
            [rank, wrap(row["team"], name_width), *rest]
            for row, (rank, *rest) in zip(rows, figures, strict=True)
        ),
        align="rl" + "r" * len(_FIGURES),
    )
    if notes := "\n".join(_notes(rows)):
        say(wrap(notes, _WIDTH))


def _figure(row: Mapping[str, Any], key: str) -> str:
    return f"{row[key]:+}" if key == "difference" and row[key] else str(row[key])


def _notes(rows: Sequence[Mapping[str, Any]]) -> Iterator[str]:
    for upper, lower in pairwise(rows):
        if upper["decided_by"]:
            yield f"{upper['team']} above {lower['team']} on {MEASURE_LABELS[upper['decided_by']]}."
    for rank, sharing in groupby(rows, key=lambda row: row["rank"]):
        if (count := len(list(sharing))) > 1:
            yield f"{count} teams are level on every measure and share rank {rank}."
    for row in rows:
        if deducted := row.get("deducted"):
            yield f"{row['team']}: {deducted} {'point' if deducted == 1 else 'points'} deducted."

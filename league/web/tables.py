"""A league table as a page shows it: form, the playoff cut, and why level teams stand as they do."""

from collections.abc import Iterator, Sequence
from itertools import groupby, pairwise
from typing import Any, NamedTuple

from engine.canonical import Document
from league.competition.table import MEASURE_LABELS
from league.http.tables import ChosenTable
from league.seasons.models import Season


class Tiebreak(NamedTuple):
    """With no `measure`, the teams are level on everything."""

    rows: Sequence[Document]
    measure: str | None = None
    figures: Sequence[int] = ()


def shown_table(season: Season, table: ChosenTable) -> dict[str, Any]:
    rows, size = table.rows, season.terms.playoff_size
    begun = any(row["played"] for row in rows)
    eligible = [row for row in rows if not row["withdrawn"]]
    seeds = [] if table.week else season.state.seeds
    qualifying = set(seeds or [row["team_id"] for row in eligible[:size]])
    # Extra matches, a withdrawal or a ruling can leave qualifiers on both sides of any line.
    is_a_line = qualifying == {row["team_id"] for row in rows[: len(qualifying)]}
    has_cut = begun and len(qualifying) < len(rows)
    return {
        "rows": [
            row
            | {
                "form": table.form.get(row["team_id"], []),
                "last_in": has_cut and is_a_line and place == len(qualifying),
                "marked_in": has_cut and not is_a_line and row["team_id"] in qualifying,
            }
            for place, row in enumerate(rows, start=1)
        ],
        "places": len(qualifying),
        "cut": has_cut and ("line" if is_a_line else "marks"),
        "level_across_cut": begun
        and size < len(eligible)
        and eligible[size - 1]["rank"] == eligible[size]["rank"],
        "tiebreaks": list(_tiebreaks(rows)) if begun else [],
    }


def _tiebreaks(rows: Sequence[Document]) -> Iterator[Tiebreak]:
    ranks = [list(level) for _, level in groupby(rows, key=lambda row: row["rank"])]
    for level, below in pairwise([*ranks, []]):
        if len(level) > 1:
            yield Tiebreak(level)
        if measure := level[-1]["decided_by"]:
            pair = (level[-1], below[0])
            # A mini-table's figures are not kept in the row.
            yield Tiebreak(pair, MEASURE_LABELS[measure], [row[measure] for row in pair if measure in row])

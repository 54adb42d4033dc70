"""A league table as a page shows it: form, the playoff cut, and why level teams stand as they do."""

from collections.abc import Iterator, Sequence
from itertools import groupby, pairwise
from typing import Any, NamedTuple

from engine.canonical import Document
from league.competition.table import MEASURE_LABELS
from league.seasons.fixture_lists import form_of
from league.seasons.models import FixtureState, Season


class Tiebreak(NamedTuple):
    """With no `measure`, the teams are level on everything."""

    rows: Sequence[Document]
    measure: str | None = None
    figures: Sequence[int] = ()


def shown_table(
    season: Season, rows: Sequence[Document], matches: Sequence[FixtureState], week: int | None = None
) -> dict[str, Any]:
    form, size = form_of(matches, week), season.terms.playoff_size
    begun = any(row["played"] for row in rows)
    has_cut = begun and size < len(rows)
    return {
        "rows": [
            row | {"form": form[row["team_id"]], "last_in": has_cut and place == size}
            for place, row in enumerate(rows, start=1)
        ],
        "playoff_size": size,
        "has_cut": has_cut,
        "level_across_cut": has_cut and rows[size - 1]["rank"] == rows[size]["rank"],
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

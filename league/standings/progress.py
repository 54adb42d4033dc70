"""The way from a final table to a champion: at each step, what the results call for and what was done."""

from collections.abc import Iterator, Sequence
from typing import NamedTuple

from league.competition import playoffs
from league.competition.table import Row
from league.seasons.docket import Docket, Item, results_in
from league.seasons.models import Stage
from league.seasons.queries import champion_as_of, seeds_as_of
from league.standings.queries import table_of

SEEDING = "seeding"
TITLE = "title"


class Step(NamedTuple):
    """Each holds teams: those who are tied, the seeds in order, a stage's pairs in turn, or the champion.

    `due` is None while the results cannot tell, and `done` until the step has been taken.
    """

    name: str
    due: tuple[int, ...] | None
    done: tuple[int, ...] | None


def steps_of(docket: Docket, draw_seed: str) -> Iterator[Step]:
    """Up to the first that has not been taken. Each builds on what was done, even if that was not due."""
    rows = [row for row in table_of(docket) if row.team not in docket.withdrawn]
    size = playoffs.largest_size_within(min(docket.season.terms.playoff_size, len(rows)))
    is_final = not any(item.is_open for item in docket.stage(Stage.LEAGUE))
    seeds, extra = seeds_as_of(docket.season.id, docket.as_of), docket.stage(Stage.TIEBREAK)

    tied = tuple(sorted(playoffs.tie_across_cut(rows, size))) if is_final else None
    in_tiebreak = tuple(sorted({team for item in extra for team in (item.a, item.b)}))
    if tied or in_tiebreak:
        yield Step(Stage.TIEBREAK, tied, in_tiebreak if in_tiebreak or seeds else None)
        if not in_tiebreak and not seeds:
            return
    yield Step(
        SEEDING, _seed_order(rows, size, extra, draw_seed) if tied == in_tiebreak else None, seeds or None
    )
    if not seeds:
        return

    still_in: Sequence[int | None] = seeds
    while len(still_in) > 1:
        stage, winners = playoffs.stage_of(len(still_in)), [team for team in still_in if team]
        due = None
        if len(winners) == len(still_in):
            pairs = (
                playoffs.opening_pairings(seeds)
                if still_in is seeds
                else playoffs.next_pairings(seeds, winners)
            )
            due = tuple(team for pair in pairs for team in pair)
        ties = in_bracket_order(docket.stage(stage), seeds)
        yield Step(stage, due, tuple(team for item in ties for team in (item.a, item.b)) or None)
        if not ties:
            return
        still_in = [item.winner_id for item in ties]
    champion = champion_as_of(docket.season.id, docket.as_of)
    yield Step(TITLE, (still_in[0],) if still_in[0] else None, (champion,) if champion else None)


def next_step(docket: Docket, draw_seed: str) -> Step | None:
    """None if the season is over, or is waiting for a result or a ruling."""
    *_, last = steps_of(docket, draw_seed)
    return last if last.due and last.done is None else None


def in_bracket_order(items: Sequence[Item], seeds: Sequence[int]) -> list[Item]:
    """A replayed match has a later ID than its neighbours."""
    bracket = [team for pair in playoffs.opening_pairings(seeds) for team in pair]
    return sorted(items, key=lambda item: bracket.index(item.a))


def _seed_order(
    rows: Sequence[Row[int]], size: int, extra: Sequence[Item], draw_seed: str
) -> tuple[int, ...] | None:
    if not all(item.winner_id for item in extra):
        return None
    return tuple(playoffs.seed_order(rows, size, results_in(extra), draw_seed))

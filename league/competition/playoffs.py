"""Who qualifies from a final table, in what order they are seeded, and who meets whom in the bracket."""

from collections import Counter
from collections.abc import Iterable, Sequence
from itertools import combinations

from engine.draw import Candidate, draw_order
from engine.errors import Refused
from league.competition.schedule import Pairing, round_robin
from league.competition.table import Result, Row, league_table
from league.competition.teams import TeamKey, require_distinct

# With a size of 1 there is no bracket: the table's top team is champion.
PLAYOFF_SIZES = (1, 2, 4, 8)

_STAGES = {8: "quarterfinal", 4: "semifinal", 2: "final"}
_DRAW_OCCASION = "seeding"


def largest_size_within(places: int) -> int:
    """Withdrawals may leave too few teams for the playoffs that were planned."""
    return max(size for size in PLAYOFF_SIZES if size <= places)


def tie_across_cut(rows: Sequence[Row[TeamKey]], size: int) -> list[TeamKey]:
    """The teams that share a rank with both the last place in and the first place out. Usually none."""
    _require_size(size)
    if len(rows) < size:
        raise Refused(f"playoffs for {size} need at least {size} teams, and the table has {len(rows)}")
    last_rank_in = rows[size - 1].rank
    if len(rows) == size or rows[size].rank != last_rank_in:
        return []
    return [row.team for row in rows if row.rank == last_rank_in]


def tiebreak_pairings(teams: Sequence[TeamKey]) -> list[Pairing[TeamKey]]:
    """The extra matches that settle a tie across the cut: each pair meets once, in weeks from 1."""
    return round_robin(teams, legs=1)


def seed_order(
    rows: Sequence[Row[Candidate]], size: int, tiebreak_results: Iterable[Result[Candidate]], seed: str
) -> list[Candidate]:
    """The qualifiers, top seed first.

    A tie across the cut is settled by its extra matches, which must all have a winner. The seeded draw
    orders teams that are level after that, and teams that share a rank inside the cut.
    """
    tied = tie_across_cut(rows, size)
    results = list(tiebreak_results)
    _require_settled(tied, results)

    rank = {row.team: row.rank for row in rows}
    extra = {row.team: (-row.won, -row.difference, -row.scored) for row in league_table(tied, results)}
    # The sort is stable, so the draw's order survives exactly where everything else is level.
    drawn = draw_order(seed, _DRAW_OCCASION, rank)
    return sorted(drawn, key=lambda team: (rank[team], extra.get(team, ())))[:size]


def opening_pairings(seeds: Sequence[TeamKey]) -> list[tuple[TeamKey, TeamKey]]:
    """The first stage as (side A, side B), in bracket order: the top two seeds can meet only in the final."""
    return _pair_neighbours(seeds, _bracket_order(seeds))


def next_pairings(seeds: Sequence[TeamKey], winners: Sequence[TeamKey]) -> list[tuple[TeamKey, TeamKey]]:
    """The stage after the one that `winners` won, in bracket order. There is none after the final."""
    bracket = _bracket_order(seeds)
    if strangers := [team for team in winners if team not in bracket]:
        raise Refused(*(f"team {team!r} is not in the playoffs" for team in strangers))
    if len(winners) not in PLAYOFF_SIZES or len(winners) >= len(seeds):
        raise Refused(f"no stage of playoffs for {len(seeds)} has {len(winners)} winners")

    in_order = sorted(winners, key=bracket.index)
    section_size = len(seeds) // len(winners)
    if any(bracket.index(team) // section_size != section for section, team in enumerate(in_order)):
        raise Refused("the winners must be one from each match of their stage")
    return _pair_neighbours(seeds, in_order)


def stage_of(team_count: int) -> str:
    """The name of the stage that this many teams contest."""
    if team_count not in _STAGES:
        raise Refused(f"a playoff stage has 2, 4 or 8 teams, not {team_count}")
    return _STAGES[team_count]


def _require_size(size: int) -> None:
    if size not in PLAYOFF_SIZES:
        raise Refused(f"playoffs are for 1, 2, 4 or 8 teams, not {size!r}")


def _require_settled(tied: Sequence[TeamKey], results: Sequence[Result[TeamKey]]) -> None:
    due = Counter(frozenset(pair) for pair in combinations(tied, 2))
    if Counter(frozenset((result.a, result.b)) for result in results) != due:
        raise Refused(
            f"the tiebreak needs one result for each pair of teams level across the cut "
            f"({due.total()} in all) and no other"
        )
    if undecided := [result for result in results if result.winner is None]:
        raise Refused(*(f"the tiebreak {result.a!r} v {result.b!r} has no winner" for result in undecided))


def _bracket_order(seeds: Sequence[TeamKey]) -> list[TeamKey]:
    """Doubles the field until it is full, giving each seed the weakest opponent it can have."""
    _require_size(len(seeds))
    require_distinct(seeds)
    places = [0]
    while len(places) < len(seeds):
        last = 2 * len(places) - 1
        places = [place for higher in places for place in (higher, last - higher)]
    return [seeds[place] for place in places]


def _pair_neighbours(seeds: Sequence[TeamKey], teams: Sequence[TeamKey]) -> list[tuple[TeamKey, TeamKey]]:
    neighbours = zip(teams[::2], teams[1::2], strict=False)
    return [(min(pair, key=seeds.index), max(pair, key=seeds.index)) for pair in neighbours]

"""The league table: points, the tie order, and which measure separated level teams."""

from collections import Counter
from collections.abc import Iterable, Iterator, Mapping, Sequence
from dataclasses import dataclass
from itertools import takewhile
from types import MappingProxyType
from typing import Generic, NamedTuple

from engine.errors import Refused
from engine.sport import SIDES, Score, Side
from league.competition.teams import TeamKey, require_distinct

MAX_POINTS_PER_MATCH = 100

_HEAD_TO_HEAD = "head_to_head_"

# Each key names a figure of `_Record`, from the whole season or, with the prefix, from the mini-table.
MEASURE_LABELS: Mapping[str, str] = MappingProxyType(
    {
        "points": "points",
        "difference": "score difference",
        "scored": "total score",
        "won": "matches won",
        "head_to_head_points": "head-to-head points",
        "head_to_head_difference": "head-to-head difference",
        "head_to_head_scored": "head-to-head score",
    }
)


class Result(NamedTuple, Generic[TeamKey]):
    """The winner is separate from the score. No winner means a draw, unless both sides forfeited."""

    a: TeamKey
    b: TeamKey
    score: Score
    winner: Side | None
    both_lost: bool = False


@dataclass(frozen=True)
class TableRules:
    win: int = 3
    draw: int = 1
    loss: int = 0
    tie_order: tuple[str, ...] = (
        "points",
        "difference",
        "scored",
        "head_to_head_points",
        "head_to_head_difference",
        "head_to_head_scored",
    )

    def __post_init__(self) -> None:
        if problems := [*self._points_problems(), *self._tie_order_problems()]:
            raise Refused(*problems)

    def _points_problems(self) -> Iterator[str]:
        awards = f"{self.win!r}, {self.draw!r} and {self.loss!r}"
        if not all(
            type(points) is int and 0 <= points <= MAX_POINTS_PER_MATCH
            for points in (self.win, self.draw, self.loss)
        ):
            yield (
                f"points for a win, a draw and a loss must be whole numbers "
                f"from 0 to {MAX_POINTS_PER_MATCH}, not {awards}"
            )
        elif not self.win > self.draw >= self.loss:
            yield f"a win must earn more than a draw, and a draw no less than a loss, not {awards}"

    def _tie_order_problems(self) -> Iterator[str]:
        if not self.tie_order or self.tie_order[0] != "points":
            yield "the tie order must begin with 'points'"
        for measure, count in Counter(self.tie_order).items():
            if measure not in MEASURE_LABELS:
                yield f"unknown measure {measure!r} in the tie order; choose from {', '.join(MEASURE_LABELS)}"
            elif count > 1:
                yield f"the tie order names {measure!r} more than once"


@dataclass(frozen=True)
class Row(Generic[TeamKey]):
    """`points` is what is left after `deducted`.

    `decided_by` is the measure that put this row above the next when the two are level on points. It is None
    if they differ on points, or are level on everything and so share a rank.
    """

    rank: int
    team: TeamKey
    played: int
    won: int
    drawn: int
    lost: int
    scored: int
    conceded: int
    difference: int
    points: int
    deducted: int
    decided_by: str | None


_STANDARD_RULES = TableRules()


def league_table(
    teams: Sequence[TeamKey],
    results: Iterable[Result[TeamKey]],
    rules: TableRules = _STANDARD_RULES,
    deductions: Mapping[TeamKey, int] = MappingProxyType({}),
) -> list[Row[TeamKey]]:
    """One row per team, best first. Teams level on everything share a rank, in the order of `teams`."""
    results = list(results)
    require_distinct(teams)
    if problems := list(_input_problems(set(teams), results, deductions)):
        raise Refused(*problems)

    records = _records(teams, results, rules)
    for team, points in deductions.items():
        records[team].points -= points
    mini_records = _records(teams, _between_level_teams(results, records, rules), rules)
    measures = {team: _measures(rules.tie_order, records[team], mini_records[team]) for team in teams}
    order = sorted(teams, key=measures.__getitem__, reverse=True)

    rows: list[Row[TeamKey]] = []
    for index, team in enumerate(order):
        shares_rank = index > 0 and measures[team] == measures[order[index - 1]]
        is_last = index == len(order) - 1
        record = records[team]
        rows.append(
            Row(
                rank=rows[-1].rank if shares_rank else index + 1,
                team=team,
                played=record.won + record.drawn + record.lost,
                won=record.won,
                drawn=record.drawn,
                lost=record.lost,
                scored=record.scored,
                conceded=record.conceded,
                difference=record.difference,
                points=record.points,
                deducted=deductions.get(team, 0),
                decided_by=None if is_last else _tiebreak(rules, measures[team], measures[order[index + 1]]),
            )
        )
    return rows


@dataclass(slots=True)
class _Record:
    won: int = 0
    drawn: int = 0
    lost: int = 0
    scored: int = 0
    conceded: int = 0
    points: int = 0

    @property
    def difference(self) -> int:
        return self.scored - self.conceded


def _input_problems(
    teams: set[TeamKey], results: Sequence[Result[TeamKey]], deductions: Mapping[TeamKey, int]
) -> Iterator[str]:
    for a, b, score, winner, both_lost in results:
        for team in (a, b):
            if team not in teams:
                yield f"{a!r} v {b!r}: team {team!r} is not in this table"
        if a == b:
            yield f"{a!r} v {b!r}: a team cannot play itself"
        if min(score) < 0:
            yield f"{a!r} v {b!r}: a score cannot be negative"
        if winner is not None and winner not in SIDES:
            yield f"{a!r} v {b!r}: the winner must be side 'A' or 'B', not {winner!r}"
        if winner is not None and both_lost:
            yield f"{a!r} v {b!r}: a match that both sides lost has no winner"
    for team, points in deductions.items():
        if team not in teams:
            yield f"points are deducted from team {team!r}, which is not in this table"
        if points < 0:
            yield f"the deduction from team {team!r} cannot be negative"


def _records(
    teams: Sequence[TeamKey], results: Iterable[Result[TeamKey]], rules: TableRules
) -> dict[TeamKey, _Record]:
    records = {team: _Record() for team in teams}
    for a, b, (score_a, score_b), winner, both_lost in results:
        for side, team, scored, conceded in (("A", a, score_a, score_b), ("B", b, score_b, score_a)):
            record = records[team]
            record.scored += scored
            record.conceded += conceded
            if winner == side:
                record.won += 1
                record.points += rules.win
            elif winner is None and not both_lost:
                record.drawn += 1
                record.points += rules.draw
            else:
                record.lost += 1
                record.points += rules.loss
    return records


def _between_level_teams(
    results: Sequence[Result[TeamKey]], records: Mapping[TeamKey, _Record], rules: TableRules
) -> Iterator[Result[TeamKey]]:
    """The matches of every mini-table: those between teams level on all that comes before head-to-head.

    Groups are formed this once. Teams that a mini-table leaves level do not get a smaller one of their own.
    """
    earlier = list(takewhile(lambda measure: not measure.startswith(_HEAD_TO_HEAD), rules.tie_order))
    group = {team: [getattr(record, measure) for measure in earlier] for team, record in records.items()}
    return (result for result in results if group[result.a] == group[result.b])


def _measures(tie_order: Sequence[str], record: _Record, mini_record: _Record) -> tuple[int, ...]:
    return tuple(
        getattr(mini_record if name.startswith(_HEAD_TO_HEAD) else record, name.removeprefix(_HEAD_TO_HEAD))
        for name in tie_order
    )


def _tiebreak(rules: TableRules, upper: Sequence[int], lower: Sequence[int]) -> str | None:
    for measure, ours, theirs in zip(rules.tie_order, upper, lower, strict=True):
        if ours != theirs:
            return None if measure == "points" else measure
    return None

"""A season's playoffs, stage by stage, with what is known so far of the ties still to be scheduled."""

from collections.abc import Mapping, Sequence
from typing import Any, NamedTuple

from engine.sport import SIDES
from league.competition.playoffs import opening_pairings, stage_of
from league.seasons.models import FixtureState, Viewpoint


class Tie(NamedTuple):
    """Until there is a `match`, `awaited` says who will meet in it."""

    match: FixtureState | None
    sides: Sequence[tuple[int, Viewpoint]] = ()
    awaited: Sequence[str] = ()


def bracket_of(size: int, matches: Sequence[FixtureState], seeds: Mapping[int, int]) -> dict[str, list[Tie]]:
    """`seeds` has each qualifier's number by team ID."""
    stages = {}
    order = [seed for pair in opening_pairings(range(1, size + 1)) for seed in pair]
    awaited = [f"Seed {seed}" for seed in order]
    while len(awaited) > 1:
        stage = stage_of(len(awaited))
        scheduled = [
            Tie(match, [(seeds[own.team_id], own) for own in map(match.seen_by, SIDES)])
            for match in matches
            if match.stage == stage
        ]
        scheduled.sort(key=lambda tie: order.index(tie.sides[0][0]))
        stages[stage] = scheduled or [
            Tie(None, awaited=pair) for pair in zip(awaited[::2], awaited[1::2], strict=True)
        ]
        awaited = [
            next((own.name for _, own in tie.sides if own.result == "W"), f"Winner of {stage} {number}")
            for number, tie in enumerate(stages[stage], start=1)
        ]
    return stages


def tiebreak_table(matches: Sequence[FixtureState]) -> list[dict[str, Any]]:
    """In the order in which extra matches rank teams. Beyond that, the seeded draw does."""
    rows: dict[int, dict[str, Any]] = {}
    for own in (match.seen_by(side) for match in matches for side in SIDES):
        row = rows.setdefault(
            own.team_id, {"team_id": own.team_id, "team": own.name, "won": 0, "difference": 0, "scored": 0}
        )
        row["won"] += own.result == "W"
        row["difference"] += (own.scored or 0) - (own.conceded or 0)
        row["scored"] += own.scored or 0
    return sorted(rows.values(), key=lambda row: (-row["won"], -row["difference"], -row["scored"]))

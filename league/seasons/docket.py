"""What stands in a season: its results, with every ruling in force applied in the order it was made.

It is read from the records alone and at any entry, so projectors, previews and `verify` all agree.
"""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field
from datetime import datetime
from typing import cast

from engine.sport import AWARDED, DOUBLE_FORFEIT, SIDES, Outcome, Score, Side
from league.competition import table
from league.seasons.decisions import forfeit_by
from league.seasons.models import MOVES, Annulment, Ruling, RulingKind, Season, Stage

_NOW = 2**62


@dataclass(slots=True)
class Item:
    """A fixture. `own` is the result that it came to by itself, and `outcome` the one in force."""

    id: int
    stage: str
    week: int
    a: int
    b: int
    own: Outcome | None
    was_played: bool
    outcome: Outcome | None
    void: bool = False
    # Replayed or annulled: unlike a match that is merely void, it leaves no gap in a bracket.
    dropped: bool = False
    # Forfeited because a team has withdrawn.
    walkover: bool = False
    # The last ruling in force that bears on it, and the times that rulings have given it.
    ruling_id: int | None = None
    postponed: bool = False
    times: dict[str, datetime | str] = field(default_factory=dict)

    @property
    def is_open(self) -> bool:
        return self.outcome is None and not self.void

    @property
    def stands_as_played(self) -> bool:
        return self.was_played and self.outcome is self.own

    @property
    def winner_id(self) -> int | None:
        return {"A": self.a, "B": self.b}.get((self.outcome and self.outcome.winner) or "")


@dataclass
class Docket:
    """`items` are in the order of the schedule."""

    season: Season
    as_of: int
    items: dict[int, Item]
    in_force: Sequence[Ruling]

    @property
    def withdrawn(self) -> set[int]:
        return {each.team_id for each in self.in_force if each.kind == RulingKind.WITHDRAW and each.team_id}

    @property
    def expunged(self) -> set[int]:
        return self.withdrawn if self.season.terms.withdrawal == "expunge" else set()

    def stage(self, stage: str) -> list[Item]:
        return [item for item in self.items.values() if item.stage == stage and not item.dropped]

    def deductions(self, through_week: int | None = None) -> dict[int, int]:
        deducted: dict[int, int] = {}
        for each in self.in_force:
            if each.points and each.team_id and each.week <= (through_week or each.week):
                deducted[each.team_id] = deducted.get(each.team_id, 0) + each.points
        return deducted


def docket_of(season: Season, *, as_of: int | None = None, supposing: Ruling | None = None) -> Docket:
    """`supposing` is a ruling that has not been made."""
    as_of = _NOW if as_of is None else as_of
    rulings = list(season.rulings.filter(entry_id__lte=as_of).order_by("id"))
    items = {item.id: item for item in _items(season, as_of)}
    if supposing:
        rulings.append(supposing)
        if supposing.replacement_id and supposing.fixture_id:
            old = items[supposing.fixture_id]
            items[supposing.replacement_id] = Item(
                supposing.replacement_id, old.stage, old.week, old.a, old.b, None, False, None
            )
    revoked = {each.revokes_id for each in rulings}
    for ruling in rulings:
        if replacement := items.get(ruling.replacement_id or 0):
            replacement.ruling_id = ruling.id
    for ruling in rulings:
        if ruling.id not in revoked:
            _apply(ruling, items, season)
    # These come last, so that no ruling on a match can bring it back.
    for ruling in rulings:
        unwanted = ruling.replacement_id if ruling.id in revoked else ruling.fixture_id
        if ruling.kind == RulingKind.REPLAY and unwanted in items:
            _drop(items[unwanted], ruling.id)
    for annulment in Annulment.objects.filter(season=season, entry_id__lte=as_of) if rulings else ():
        for fixture_id in annulment.fixture_ids:
            _drop(items[fixture_id], annulment.ruling_id)
    return Docket(season, as_of, items, [each for each in rulings if each.id not in revoked])


def results_in(items: Sequence[Item]) -> list[table.Result[int]]:
    return [
        table.Result(item.a, item.b, outcome.score, outcome.winner, outcome.decided_by == DOUBLE_FORFEIT)
        for item in items
        if (outcome := item.outcome)
    ]


def changed_by(season: Season, sequence: int) -> list[tuple[Item | None, Item]]:
    """Each fixture that an entry made different, as it was and as it is."""
    before, after = (docket_of(season, as_of=each).items for each in (sequence - 1, sequence))
    return [(before.get(pk), item) for pk, item in after.items() if before.get(pk) != item]


def _items(season: Season, as_of: int) -> Iterator[Item]:
    of_result = ("entry_id", "score_a", "score_b", "winner", "decided_by", "checksum")
    fixtures = season.fixtures.filter(entry_id__lte=as_of).order_by("week", "id")
    rows = fixtures.values_list(
        "id", "stage", "week", "team_a", "team_b", *(f"match__result__{each}" for each in of_result)
    )
    for pk, stage, week, a, b, decided_at, score_a, score_b, winner, decided_by, checksum in rows:
        known = decided_at is not None and decided_at <= as_of
        own = Outcome(Score(score_a, score_b), winner or None, decided_by) if known else None
        yield Item(pk, stage, week, a, b, own, known and bool(checksum), own)


def _apply(ruling: Ruling, items: dict[int, Item], season: Season) -> None:
    award = season.terms.forfeit_score
    if ruling.kind == RulingKind.WITHDRAW:
        for item in items.values():
            if ruling.team_id in (item.a, item.b):
                _withdraw(ruling, item, season)
    elif ruling.kind == RulingKind.REVOKE:
        for fixture_id in ruling.undated_ids or ():
            items[fixture_id].postponed, items[fixture_id].ruling_id = True, ruling.id
    elif ruling.fixture_id:
        item = items[ruling.fixture_id]
        item.ruling_id, item.walkover = ruling.id, False
        if ruling.kind in MOVES:
            item.postponed = ruling.starts_at is None
            given = {name: getattr(ruling, name) for name in ("locks_at", "starts_at", "time_note")}
            item.times |= {name: value for name, value in given.items() if value is not None}
        elif ruling.kind == RulingKind.FORFEIT:
            at_fault = [
                side
                for side, team in zip(SIDES, (item.a, item.b), strict=True)
                if ruling.team_id in (team, None)
            ]
            item.outcome, item.void = forfeit_by(at_fault, award), False
        elif ruling.kind == RulingKind.AWARD:
            score = Score(ruling.score_a or 0, ruling.score_b or 0)
            item.outcome, item.void = Outcome(score, cast(Side | None, ruling.winner), AWARDED), False
        else:
            item.outcome, item.void = None, True


def _withdraw(ruling: Ruling, item: Item, season: Season) -> None:
    side: Side = "A" if item.a == ruling.team_id else "B"
    if season.terms.withdrawal == "expunge" and item.stage == Stage.LEAGUE:
        item.outcome, item.void = None, True
    elif item.is_open:
        item.outcome, item.walkover = forfeit_by([side], season.terms.forfeit_score), True
    elif item.walkover and item.outcome:
        # Its opponent withdrew first, so neither will turn up.
        item.outcome = forfeit_by(SIDES, 0)
    else:
        return
    item.ruling_id = ruling.id


def _drop(item: Item, ruling_id: int) -> None:
    item.outcome, item.void, item.dropped, item.ruling_id = None, True, True, ruling_id

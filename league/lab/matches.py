"""The matches of a report: numbered, in groups, and narrowed to those behind any one figure."""

from collections import Counter
from collections.abc import Iterator, Sequence
from itertools import count, takewhile
from typing import NamedTuple

from engine.balance.measures import ratio
from engine.balance.report import Report, Result
from engine.errors import Unreadable
from engine.spelling import quoted, suggestion
from engine.sport import SIDES, Side

SUITE = "suite"
OUTCOMES = ("won", "drawn", "lost")


class Group(NamedTuple):
    key: str
    title: str
    results: Sequence[Result]


class LabMatch(NamedTuple):
    """`number` counts from 1, through the groups in their order."""

    number: int
    group: Group
    result: Result

    def team(self, side: Side) -> tuple[str, str]:
        """Its name and its policy."""
        result = self.result
        return (result["a"], result["a_policy"]) if side == "A" else (result["b"], result["b_policy"])

    def outcome(self, side: Side) -> str:
        winner = self.result["winner"]
        return "drawn" if winner is None else "won" if winner == side else "lost"


class Selection(NamedTuple):
    """An empty field allows anything. Unless a team or a policy is named, an outcome is side A's."""

    group: str = SUITE
    team: str = ""
    policy: str = ""
    rival: str = ""
    rival_policy: str = ""
    outcome: str = ""

    @property
    def names_a_side(self) -> bool:
        return bool(self.team or self.policy or self.rival or self.rival_policy)

    @property
    def query(self) -> dict[str, str]:
        return {name: value for name, value in self._asdict().items() if value}

    def sides_in(self, match: LabMatch) -> list[Side]:
        """Those from which it fits. In a policy's matches against itself, that is both."""
        wanted = (self.team, self.policy, self.rival, self.rival_policy, self.outcome)

        def fits(own: Side, other: Side) -> bool:
            found = (*match.team(own), *match.team(other), match.outcome(own))
            return all(want in ("", value) for want, value in zip(wanted, found, strict=True))

        views = (SIDES, SIDES[::-1]) if self.names_a_side else (SIDES,)
        return [own for own, other in views if fits(own, other)]


class Record(NamedTuple):
    won: int
    drawn: int
    lost: int

    @property
    def win_rate(self) -> float | None:
        return ratio(2 * self.won + self.drawn, 2 * sum(self))


def groups_of(report: Report) -> Iterator[Group]:
    """Addresses hold the matches' numbers, so a new group goes at the end."""
    yield Group(SUITE, "The suite", report["results"])
    yield Group("self_matches", "Self-matches", report["self_matches"]["results"])
    yield Group("slots", "Slot permutations", report["slots"]["results"])
    for each in report["exploits"]:
        yield Group(f"exploit.{each['key']}", each["title"], each["results"])
        yield Group(f"honest.{each['key']}", f"{each['title']}, played honestly", each["baseline_results"])
    if held_out := report["held_out"]:
        yield Group("held_out", "Held-out tactics", held_out["results"])
    if hunt := report["hunt"]:
        yield Group("hunt.best", hunt["best"]["name"], hunt["best"]["results"])
        yield Group("hunt.answer", hunt["answer"]["name"], hunt["answer"]["results"])
        yield Group("hunt.duel", "The hunter's duel", [hunt["duel"]])


def matches_of(report: Report) -> list[LabMatch]:
    numbers = count(1)
    return [LabMatch(next(numbers), group, result) for group in groups_of(report) for result in group.results]


def group_named(report: Report, key: str) -> Group:
    groups = {group.key: group for group in groups_of(report)}
    if key not in groups:
        raise Unreadable(f"this report has no group {quoted(key)}; {suggestion(key, groups)}")
    return groups[key]


def select(report: Report, selection: Selection) -> list[LabMatch]:
    group = group_named(report, selection.group)
    before = sum(
        len(each.results) for each in takewhile(lambda each: each.key != group.key, groups_of(report))
    )
    matches = (LabMatch(number, group, result) for number, result in enumerate(group.results, before + 1))
    return [match for match in matches if selection.sides_in(match)]


def record_in(matches: Sequence[LabMatch], selection: Selection) -> Record:
    outcomes = Counter(match.outcome(side) for match in matches for side in selection.sides_in(match))
    return Record(*(outcomes[outcome] for outcome in OUTCOMES))


def selection_of(report: Report, team: str, policy: str) -> Selection:
    """The matches behind a team's win rate against the field, be it the suite's or the hunter's."""
    if hunt := report["hunt"]:
        for group, find in (("hunt.best", hunt["best"]), ("hunt.answer", hunt["answer"])):
            if find["name"] == team:
                return Selection(group)
    return Selection(team=team, policy=policy)

"""A balance report, as plain JSON.

A win rate runs from 0 to 1 and counts a draw as half a win. It is null where no match was played. Every match
that a report counts is one of its `Result` rows, which `study.replay` plays again.
"""

from typing import Any, Literal, TypedDict

FORMAT = 1

# A team as `twl match` reads it.
TeamFile = dict[str, Any]


class Result(TypedDict):
    a: str
    a_policy: str
    b: str
    b_policy: str
    score: dict[str, int]
    winner: str | None


class Measure(TypedDict):
    """`limit` is a threshold in words, and `flag` says how it was passed."""

    key: str
    label: str
    value: float | None
    unit: Literal["share", "s", "count"]
    limit: str | None
    flag: str | None


class CompositionRow(TypedDict):
    """One with `problems` is illegal, and played no match. `against` is by the other composition."""

    name: str
    style: str
    about: str
    problems: list[str]
    win_rate: float | None
    by_policy: dict[str, float | None]
    against: dict[str, float | None]
    teams: dict[str, TeamFile]


class PolicyRow(TypedDict):
    name: str
    about: str
    win_rate: float | None
    against: dict[str, float | None]


class CounterRow(TypedDict):
    """The composition and policy that did best against all the teams of `against`."""

    against: str
    name: str
    policy: str
    win_rate: float


class Suite(TypedDict):
    """Each pair of compositions, under each pair of policies, from both sides. No self-match is counted."""

    matches: int
    ticks: int
    draw_rate: float | None
    first_disable_s: float | None
    side_bias: int
    measures: list[Measure]
    compositions: list[CompositionRow]
    policies: list[PolicyRow]
    counters: list[CounterRow]
    results: list[Result]


class SelfMatches(TypedDict):
    matches: int
    not_level: int
    results: list[Result]


class SlotTest(TypedDict):
    """Suite matches played again with side A's robots renumbered, and nothing else changed."""

    matches: int
    changed_scores: int
    changed_winners: int
    win_rate_before: float | None
    win_rate_after: float | None
    results: list[Result]


class PartRow(TypedDict):
    """`robots` counts those of the compositions that carry it. The best team may be the hunter's."""

    slot: str
    name: str
    robots: int
    compositions: list[str]
    best_team: str | None
    best_policy: str | None
    best_win_rate: float | None


class ExploitRow(TypedDict):
    """The exploiter is side A. `evidence` is read from the events, and shows that it really tried.

    `baseline_win_rate` is that of the same robots played honestly, whose matches are `baseline_results`.
    """

    key: str
    title: str
    method: str
    verdict: Literal["pays", "does not pay", "not achieved", "not tested"]
    finding: str
    win_rate: float | None
    baseline_win_rate: float | None
    evidence: list[Measure]
    results: list[Result]
    baseline_results: list[Result]


class Find(TypedDict):
    """A team that the hunter found, and its matches against the whole field."""

    name: str
    policy: str
    team: TeamFile
    win_rate: float
    results: list[Result]


class Hunt(TypedDict):
    """`progress` has the matches spent and the best win rate, at each improvement.

    `duel` is the answer, as side A, against the best team.
    """

    seed: int
    budget: int
    matches: int
    candidates: int
    progress: list[tuple[int, float]]
    best: Find
    answer: Find
    duel: Result


class Guest(TypedDict):
    """A team that is not one of the suite's. `pilot` names a lab-only pilot, or is empty."""

    name: str
    policy: str
    team: TeamFile
    pilot: str


class Report(Suite):
    """`held_out` and `hunt` are null unless they were asked for. `engine` has its version numbers."""

    format: int
    sport: str
    ruleset: str
    ruleset_hash: str
    engine: dict[str, int]
    self_matches: SelfMatches
    slots: SlotTest
    parts: list[PartRow]
    exploits: list[ExploitRow]
    held_out: Suite | None
    hunt: Hunt | None
    guests: list[Guest]
    flags: list[str]

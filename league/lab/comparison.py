"""Two reports side by side: each figure of either, and how the second differs from the first."""

from collections.abc import Callable, Iterator
from typing import NamedTuple

from engine.balance.report import Measure, Report, Suite
from engine.errors import Refused
from league.lab.matches import SUITE, Selection, selection_of
from league.lab.sources import Source
from league.lab.wording import is_out_of_band
from league.rulesets.differences import Change, changes_between


class Reading(NamedTuple):
    """One report's figure, and the matches behind it."""

    value: float | None
    matches: Selection
    flagged: bool = False
    note: str = ""


class Row(NamedTuple):
    """A reading is None where its report has no such figure."""

    label: str
    unit: str
    a: Reading | None
    b: Reading | None

    @property
    def difference(self) -> float | None:
        a, b = (None if each is None else each.value for each in (self.a, self.b))
        return None if a is None or b is None else b - a


class Section(NamedTuple):
    key: str
    title: str
    rows: list[Row]


class Comparison(NamedTuple):
    """`matchups` has a row for each composition against each other, under the first one's name."""

    a: Source
    b: Source
    sections: list[Section]
    matchups: dict[str, list[Row]]

    @property
    def changes(self) -> list[Change]:
        return changes_between(self.a.sport, self.a.rules.document, self.b.rules.document)

    @property
    def same_engine(self) -> bool:
        return self.a.report["engine"] == self.b.report["engine"]


# Each figure's label and unit, with its reading.
Figures = Iterator[tuple[str, str, Reading]]


def compare(a: Source, b: Source) -> Comparison:
    if a.sport is not b.sport:
        raise Refused(f"one report is on {a.sport.name} and the other on {b.sport.name}")
    sections = [
        Section(key, title, _rows(figures(a.report), figures(b.report))) for key, title, figures in _SECTIONS
    ]
    names = [row["name"] for row in b.report["compositions"]]
    matchups = {name: _rows(*(_matchups(each.report, name, names) for each in (a, b))) for name in names}
    return Comparison(a, b, [section for section in sections if section.rows], matchups)


def matches_behind(measure: Measure, group: str) -> Selection:
    return Selection(group, outcome="drawn" if measure["key"] == "draw_rate" and measure["value"] else "")


def _rows(a: Figures, b: Figures) -> list[Row]:
    first, second = ({(label, unit): reading for label, unit, reading in each} for each in (a, b))
    return [Row(*key, first.get(key), second.get(key)) for key in first | second]


def _measures(suite: Suite | None, group: str = SUITE) -> Figures:
    for each in suite["measures"] if suite else ():
        reading = Reading(each["value"], matches_behind(each, group), bool(each["flag"]))
        yield each["label"], each["unit"], reading


def _compositions(suite: Suite | None, group: str = SUITE) -> Figures:
    for row in suite["compositions"] if suite else ():
        flagged = bool(row["problems"]) or is_out_of_band(row["win_rate"])
        matches, note = Selection(group, team=row["name"]), "illegal" if row["problems"] else ""
        yield row["name"], "share", Reading(row["win_rate"], matches, flagged, note)


def _matchups(report: Report, name: str, rivals: list[str]) -> Figures:
    against = next((row["against"] for row in report["compositions"] if row["name"] == name), {})
    for rival in rivals:
        yield rival, "share", Reading(against.get(rival), Selection(team=name, rival=rival))


def _policies(report: Report) -> Figures:
    for row in report["policies"]:
        yield row["name"], "share", Reading(row["win_rate"], Selection(policy=row["name"]))


def _fairness(report: Report) -> Figures:
    mirrors, slots = report["self_matches"], report["slots"]
    not_level = Reading(mirrors["not_level"], Selection("self_matches"), mirrors["not_level"] > 0)
    yield "Self-matches that did not end level", "count", not_level
    yield "Scores changed by renumbering", "count", Reading(slots["changed_scores"], Selection("slots"))
    yield "Winners changed by renumbering", "count", Reading(slots["changed_winners"], Selection("slots"))


def _exploits(report: Report) -> Figures:
    for row in report["exploits"]:
        flagged, matches = row["verdict"] in ("pays", "not tested"), Selection(f"exploit.{row['key']}")
        yield row["title"], "share", Reading(row["win_rate"], matches, flagged, row["verdict"])


def _parts(report: Report) -> Figures:
    for row in report["parts"]:
        team, best = row["best_team"] or "", row["best_win_rate"]
        matches = selection_of(report, team, row["best_policy"] or "")
        label = f"{row['slot'].capitalize()}: {row['name'].replace('_', ' ')}"
        yield label, "share", Reading(best, matches, (best or 0) < 0.5, team)


def _hunt(report: Report) -> Figures:
    if hunt := report["hunt"]:
        for find in (hunt["best"], hunt["answer"]):
            matches = selection_of(report, find["name"], find["policy"])
            yield find["name"], "share", Reading(find["win_rate"], matches, note=f"budget {hunt['budget']:,}")


_SECTIONS: tuple[tuple[str, str, Callable[[Report], Figures]], ...] = (
    ("measures", "Measures", _measures),
    ("compositions", "Compositions", _compositions),
    ("policies", "Policies", _policies),
    ("fairness", "Fairness", _fairness),
    ("exploits", "Exploits", _exploits),
    ("hunt", "The hunt", _hunt),
    ("parts", "The best team with each part", _parts),
    ("held_out_measures", "Held-out tactics: measures", lambda each: _measures(each["held_out"], "held_out")),
    (
        "held_out_compositions",
        "Held-out tactics: compositions",
        lambda each: _compositions(each["held_out"], "held_out"),
    ),
)

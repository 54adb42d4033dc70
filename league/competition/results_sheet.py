"""Turns the rows of a results sheet into teams and results, and refuses whatever it would have to guess."""

import re
import unicodedata
from collections import Counter
from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from difflib import get_close_matches

from engine.errors import Unreadable
from engine.sport import Score, Side
from league.competition.table import Result
from league.sheets import Columns, SheetRow, tidy

COLUMNS = Columns(required=("home", "away", "home_score", "away_score"))
MAX_TEAMS_IN_SHEET = 5_000
MAX_SCORE = 999_999

_MAX_PROBLEMS = 20
# Three zeros after the mark could be a thousand, so they are not taken for decimals.
_WHOLE_NUMBER = re.compile(r"\+?(\d+)(?:[.,](?!000$)0+)?")
_LOOKALIKES = str.maketrans("‘’´`“”‐–—", "''''\"\"---")


@dataclass(frozen=True)
class ResultsSheet:
    """`teams` is in alphabetical order, so that the order of the rows cannot affect a table."""

    teams: Sequence[str]
    results: Sequence[Result[str]]
    unplayed_lines: Sequence[int]

    def deductions(self, asked: Iterable[tuple[str, int]]) -> dict[str, int]:
        """The total for each team, under the sheet's own spelling of its name."""
        teams = {_likeness(team): team for team in self.teams}
        totals: Counter[str] = Counter()
        for name, points in asked:
            key = _likeness(tidy(name))
            if key not in teams:
                nearest = [team for team in teams if key in team] or get_close_matches(key, teams, n=1)
                hint = f"; did you mean {teams[nearest[0]]!r}?" if nearest else ""
                raise Unreadable(f"cannot deduct points from {name!r}, which is not in the results{hint}")
            totals[teams[key]] += points
        return dict(totals)


def read_results(rows: Iterable[SheetRow], *, source: str) -> ResultsSheet:
    """A row with two teams and neither score is a fixture still to be played."""
    spellings = _Spellings()
    results: list[Result[str]] = []
    unplayed_lines: list[int] = []
    problems: list[str] = []
    for row in rows:
        if not any(row.cells.values()):
            continue
        try:
            home, away = spellings.team_in(row, "home"), spellings.team_in(row, "away")
            if home == away:
                raise Unreadable(f"{home!r} cannot play itself")
            if row.cells["home_score"] or row.cells["away_score"]:
                score = Score(_score_in(row, "home_score"), _score_in(row, "away_score"))
                results.append(Result(home, away, score, _winner_by(score)))
            else:
                unplayed_lines.append(row.line)
        except Unreadable as problem:
            problems.append(f"{source}, line {row.line}: {problem}")
        if len(problems) == _MAX_PROBLEMS:
            raise Unreadable(*problems, f"{source}: stopped after {_MAX_PROBLEMS} problems")
        if len(spellings) > MAX_TEAMS_IN_SHEET:
            raise Unreadable(f"{source}, line {row.line}: more than {MAX_TEAMS_IN_SHEET:,} teams")

    if problems:
        raise Unreadable(*problems)
    if not spellings:
        raise Unreadable(f"{source}: there are no matches under the header")
    return ResultsSheet(spellings.alphabetical(), results, unplayed_lines)


class _Spellings:
    """The teams met so far. A second spelling of one would split its results in silence."""

    def __init__(self) -> None:
        self._first_line: dict[str, int] = {}
        self._by_likeness: dict[str, str] = {}

    def __len__(self) -> int:
        return len(self._first_line)

    def alphabetical(self) -> list[str]:
        return [self._by_likeness[key] for key in sorted(self._by_likeness)]

    def team_in(self, row: SheetRow, column: str) -> str:
        name = row.cells[column]
        if name in self._first_line:
            return name
        key = _likeness(name)
        if not key:
            raise Unreadable(f"the {column} team has no name")
        if earlier := self._by_likeness.get(key):
            raise Unreadable(
                f"{name!r} is written {earlier!r} on line {self._first_line[earlier]}; "
                f"spell a team the same way throughout"
            )
        self._first_line[name] = row.line
        self._by_likeness[key] = name
        return name


def _likeness(name: str) -> str:
    """Ignores case, width, invisible characters and the style of quotes and dashes. Accents count."""
    visible = "".join(character for character in name if unicodedata.category(character) != "Cf")
    return tidy(unicodedata.normalize("NFKC", visible.translate(_LOOKALIKES)).casefold())


def _score_in(row: SheetRow, column: str) -> int:
    text = row.cells[column]
    if not text:
        raise Unreadable(f"{column} is empty; give both scores, or neither for a match not yet played")
    number = _WHOLE_NUMBER.fullmatch(text)
    if not number or int(number[1]) > MAX_SCORE:
        raise Unreadable(f"{column} is {text!r}; write a whole number from 0 to {MAX_SCORE}, in digits only")
    return int(number[1])


def _winner_by(score: Score) -> Side | None:
    if score.A == score.B:
        return None
    return "A" if score.A > score.B else "B"

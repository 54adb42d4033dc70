"""From a brief to a plan: who plays, with what parts, how they open, and what they change between rounds."""

from collections.abc import Callable, Iterator
from dataclasses import replace
from typing import NamedTuple

from engine.coaching import Brief, Finding, Plan, Robots
from engine.dice import Dice
from engine.errors import Refused
from engine.shapes import read
from engine.sport import Entrant
from engine.torqestra.coach import notes
from engine.torqestra.coach.habits import HABITS
from engine.torqestra.coach.ideas import Ideas
from engine.torqestra.coach.ring import Bout, Ring, in_round
from engine.torqestra.coach.workshop import opening_sheet, repaired
from engine.torqestra.ruleset import Ruleset
from engine.torqestra.sim.specs import Laws
from engine.torqestra.starters import starters_for
from engine.torqestra.tactics import Tactics, tactics_problems

_LEADING, _TRAILING = "leading", "trailing"
# An idea that has been had before costs no round, so a search needs an end of its own.
_IDEAS_A_ROUND = 3


class Trial(NamedTuple):
    robots: Robots
    bout: Bout


class Planner:
    """Plans once."""

    def __init__(self, ruleset: Ruleset, laws: Laws, brief: Brief) -> None:
        self._ruleset, self._brief, self._habits = ruleset, brief, HABITS[brief.style]
        self._ring = Ring(ruleset, laws, brief.budget)
        self._ideas = Ideas(ruleset, self._habits, Dice("coach", brief.seed))
        self._findings: list[Finding] = []
        # By when they apply: a standing, or a round's number.
        self._changes: dict[str, Robots] = {}

    def plan(self) -> Plan:
        lineup, reserves = self._legal_roster()
        if self._brief.budget:
            lineup = self._prepare(lineup, reserves)
        robots = tuple(self._with_changes(slot, robot) for slot, robot in enumerate(lineup))
        return Plan(robots, self._findings, self._ring.played)

    def _legal_roster(self) -> tuple[Robots, Robots]:
        ruleset, size = self._ruleset, self._ruleset.match.lineup_size
        if len(self._brief.roster) < size:
            raise Refused(f"a lineup needs {size} robots, and the roster has {len(self._brief.roster)}")
        roster = tuple(
            replace(each, tactics=opening_sheet(ruleset, each.tactics)) for each in self._brief.roster
        )
        lineup = repaired(ruleset, roster[:size])
        if lineup != roster[:size]:
            text = (
                f"The lineup was not legal under these rules. {notes.builds_in_words(roster[:size], lineup)}"
            )
            self._findings.append(Finding("Repair", text))
        return lineup, tuple(repaired(ruleset, (each,))[0] for each in roster[size:])

    def _prepare(self, lineup: Robots, reserves: Robots) -> Robots:
        rival, budget = self._rival(), self._brief.budget
        opening = in_round(rival, 1, 0)
        later = {when: sheets for when, sheets in self._later_rounds(rival) if sheets != opening}
        share = budget // 5
        kept_back = share * min(2, len(later))
        if (best := self._try(lineup, opening)) is None:
            return lineup
        self._findings.append(Finding("As it stands", "The lineup before any change.", after=best.bout.score))
        if self._brief.week % self._habits.weeks_between_refits == 0:
            trials = self._search(best, opening, self._ideas.refit, share)
            best = self._adopt("Refit", best, trials[0], notes.builds_in_words)
        roster = (*best.robots, *reserves)
        trials = self._search(best, opening, lambda robots: self._ideas.substitution(robots, roster), share)
        best = self._adopt("Lineup", best, trials[0], notes.selection_in_words)
        trials = self._search(best, opening, self._ideas.tactics, self._ring.left - kept_back)
        best = self._adopt("Opening", best, trials[0], notes.sheets_in_words)

        # One that gave the very same score most likely played the very same round.
        others = [each for each in trials if each.bout.score != best.bout.score]
        for when, sheets in later.items():
            self._answer(when, sheets, best.robots, others, max(share, self._ring.left // len(later)))
        self._keep_second_plans(best, others)
        return best.robots

    def _rival(self) -> Robots:
        """As it last played, mended for these rules. One that has never played is taken for a new team."""
        ruleset, size = self._ruleset, self._ruleset.match.lineup_size
        known = (each for each in self._brief.rival_lineups if len(each) == size)
        robots = next(known, None) or starters_for(ruleset)[:size]
        return tuple(
            replace(each, tactics=opening_sheet(ruleset, each.tactics))
            if any(tactics_problems(ruleset, each.tactics))
            else each
            for each in repaired(ruleset, robots)
        )

    def _later_rounds(self, rival: Robots) -> Iterator[tuple[str, Robots]]:
        """The rival's sheets, by when we would meet them, the likeliest first."""
        unnumbered = 0
        yield _LEADING, in_round(rival, unnumbered, -1)
        for number in range(2, self._ruleset.match.rounds + 1):
            if any(str(number) in each.tactics.get("rounds", {}) for each in rival):
                yield str(number), in_round(rival, number, -1)
        yield _TRAILING, in_round(rival, unnumbered, 1)

    def _try(self, robots: Robots, rival: Robots) -> Trial | None:
        bout = self._ring.spar(robots, rival)
        return None if bout is None else Trial(robots, bout)

    def _search(
        self, start: Trial, rival: Robots, idea: Callable[[Robots], Robots], rounds: int
    ) -> list[Trial]:
        """All that it tried, the best first. Each idea builds on the best so far."""
        trials, stop_at = [start], self._ring.played + rounds
        for _ in range(rounds * _IDEAS_A_ROUND):
            if self._ring.played < stop_at and (trial := self._try(idea(trials[0].robots), rival)):
                # Sorting is stable, so only what is strictly better takes the lead.
                trials = sorted(
                    [*trials, trial], key=lambda each: self._habits.worth(each.bout), reverse=True
                )
        return trials

    def _adopt(
        self, subject: str, old: Trial, new: Trial, in_words: Callable[[Robots, Robots], str]
    ) -> Trial:
        if new is not old:
            self._findings.append(
                Finding(subject, in_words(old.robots, new.robots), old.bout.score, new.bout.score)
            )
        return new

    def _answer(self, when: str, rival: Robots, opening: Robots, others: list[Trial], rounds: int) -> None:
        """Changes the sheets for that case, if others do better there than those that would be in force."""
        in_force = self._changes.get(_LEADING, opening) if when.isdecimal() else opening
        if min(rounds, self._ring.left) < 2 or (unchanged := self._try(in_force, rival)) is None:
            return
        runners_up = (each.robots for each in others[: max(1, rounds // 2)])
        best = self._search(
            unchanged, rival, lambda robots: next(runners_up, None) or self._ideas.tactics(robots), rounds - 1
        )[0]
        if best is not unchanged:
            self._changes[when] = best.robots
            text = f"Against what they change to then: {notes.sheets_in_words(in_force, best.robots)}"
            self._findings.append(Finding(_subject(when), text, unchanged.bout.score, best.bout.score))

    def _keep_second_plans(self, best: Trial, others: list[Trial]) -> None:
        """A round that was lost would only be lost again, so any other sound plan is better than the same."""
        sound = (each for each in others if each.bout.margin > 0 or best.bout.margin <= 0)
        cases = {_TRAILING: "Rather than repeat a lost round, the next best plan"}
        if self._habits.saves_a_surprise and self._ruleset.match.rounds > 1:
            cases[str(self._ruleset.match.rounds)] = "As a surprise, another plan that won"
        for when, reason in cases.items():
            if (
                when not in self._changes
                and (trial := next(sound, None))
                and (when == _TRAILING or trial.bout.margin > 0)
            ):
                self._changes[when] = trial.robots
                text = f"{reason}: {notes.sheets_in_words(best.robots, trial.robots)}"
                self._findings.append(Finding(_subject(when), text, after=trial.bout.score))

    def _with_changes(self, slot: int, robot: Entrant) -> Entrant:
        sheets = {when: robots[slot].tactics for when, robots in self._changes.items()}
        standings = {
            when: notes.changed_choices(robot.tactics, sheets[when])
            for when in sheets
            if not when.isdecimal()
        }
        # A numbered round is laid over a standing's sheet, so it must also undo what that one changes.
        moved = {key for changes in standings.values() for key in changes}
        rounds = {
            when: {
                key: choice for key, choice in sheet.items() if key in moved or choice != robot.tactics[key]
            }
            for when, sheet in sheets.items()
            if when.isdecimal()
        }
        return replace(robot, tactics=read(Tactics, robot.tactics | standings | {"rounds": rounds}).stored())


def _subject(when: str) -> str:
    return {_LEADING: "When ahead", _TRAILING: "When behind"}.get(when, f"In round {when}")

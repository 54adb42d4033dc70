"""From a brief to a plan: who plays, with what parts, how they open, and what they change between rounds.

It repairs, then tries a refit or else reserves, then openings, then answers to the rival's later sheets.
A change to the lineup or its opening must do better against the rival's last lineup, and in total against
its last two. The ruleset's starter set stands in for a rival that has never played.
"""

from collections.abc import Callable
from dataclasses import replace
from functools import partial

from engine.coaching import Brief, Finding, Plan, Robots
from engine.dice import Dice
from engine.errors import Refused
from engine.shapes import read
from engine.sport import Entrant
from engine.torqestra.coach import notes
from engine.torqestra.coach.habits import HABITS
from engine.torqestra.coach.ideas import Ideas
from engine.torqestra.coach.ring import Ring, in_round
from engine.torqestra.coach.scouting import LEADING, TRAILING, later_rounds, recent_lineups
from engine.torqestra.coach.search import Search, Trial
from engine.torqestra.coach.workshop import opening_sheet, repaired
from engine.torqestra.ruleset import Ruleset
from engine.torqestra.sim.specs import Laws
from engine.torqestra.tactics import Tactics

# One share of the budget is for who plays, one for each later case, and the rest for the opening.
_SHARES = 5
_CASES_PROVIDED_FOR = 2
_LINEUPS_STUDIED = 2


class Planner:
    """Plans once."""

    def __init__(self, ruleset: Ruleset, laws: Laws, brief: Brief) -> None:
        self._ruleset, self._brief, self._habits = ruleset, brief, HABITS[brief.style]
        self._ring, self._share = Ring(ruleset, laws, brief.budget), brief.budget // _SHARES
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
        self._note_repairs(lineup)
        return lineup, tuple(repaired(ruleset, (each,))[0] for each in roster[size:])

    def _prepare(self, lineup: Robots, reserves: Robots) -> Robots:
        rivals = recent_lineups(self._ruleset, self._brief.rival_lineups, _LINEUPS_STUDIED)
        openings = [in_round(each, 1, 0) for each in rivals]
        later = {
            when: sheets for when, sheets in later_rounds(self._ruleset, rivals[0]) if sheets != openings[0]
        }
        search = Search(self._ring, self._habits, openings)
        if (usual := search.trial(lineup)) is None:
            return lineup
        self._findings.append(
            Finding("As it stands", "The lineup's opening plan, before any change.", after=usual.bout.score)
        )

        picked = self._pick(search, usual, reserves)
        kept_back = self._share * min(_CASES_PROVIDED_FOR, len(later))
        opening, others = search.improve(
            picked, self._ideas.tactics, max(self._share, self._ring.left - kept_back)
        )
        self._note("Opening", picked, opening, notes.sheets_in_words)
        for when, sheets in later.items():
            self._answer(
                when, sheets, opening.robots, others, max(self._share, self._ring.left // len(later))
            )
        self._keep_second_plans(opening, others)
        return opening.robots

    def _pick(self, search: Search, usual: Trial, reserves: Robots) -> Trial:
        """A refit lasts only if it is fielded, so it rules out a substitution."""
        if self._brief.week % self._habits.weeks_between_refits == 0:
            refitted, _ = search.improve(usual, self._ideas.refit, self._share)
            if refitted is not usual:
                self._note("Refit", usual, refitted, notes.builds_in_words)
                return refitted
        substitution = partial(self._ideas.substitution, roster=(*usual.robots, *reserves))
        picked, _ = search.improve(usual, substitution, self._share)
        self._note("Lineup", usual, picked, notes.selection_in_words)
        self._note_repairs(
            tuple(each for each in picked.robots if each.name in {one.name for one in reserves})
        )
        return picked

    def _answer(self, when: str, rival: Robots, opening: Robots, others: list[Trial], rounds: int) -> None:
        """Changes the sheets for that case, if others do better there than those that would be in force."""
        search = Search(self._ring, self._habits, [rival])
        in_force = self._changes.get(LEADING, opening) if when.isdecimal() else opening
        if min(rounds, self._ring.left) < 2 or (unchanged := search.trial(in_force)) is None:
            return
        runners_up = (each.robots for each in others[: rounds // 2])
        best, _ = search.improve(
            unchanged, lambda robots: next(runners_up, None) or self._ideas.tactics(robots), rounds - 1
        )
        if best is not unchanged:
            self._changes[when] = best.robots
            text = f"Against what they change to then: {notes.sheets_in_words(in_force, best.robots)}"
            self._findings.append(Finding(_subject(when), text, unchanged.bout.score, best.bout.score))

    def _keep_second_plans(self, opening: Trial, others: list[Trial]) -> None:
        """A round that was lost would only be lost again, so any other sound plan is better than the same."""
        sound = (each for each in others if each.bout.margin > 0 or opening.bout.margin <= 0)
        spare = (each for each in sound if each.robots not in self._changes.values())
        if TRAILING not in self._changes and (trial := next(spare, None)):
            self._keep(TRAILING, "Rather than repeat a lost round, a second plan", opening, trial)
        last = str(self._ruleset.match.rounds)
        wants_a_surprise = self._habits.saves_a_surprise and last not in ("1", *self._changes)
        if wants_a_surprise and (trial := next(spare, None)) and trial.bout.margin > 0:
            self._keep(last, "As a surprise, another plan that won", opening, trial)

    def _keep(self, when: str, reason: str, opening: Trial, trial: Trial) -> None:
        self._changes[when] = trial.robots
        text = f"{reason}: {notes.sheets_in_words(opening.robots, trial.robots)}"
        self._findings.append(Finding(_subject(when), text, after=trial.bout.score))

    def _note(self, subject: str, old: Trial, new: Trial, in_words: Callable[[Robots, Robots], str]) -> None:
        if new is not old:
            self._findings.append(
                Finding(subject, in_words(old.robots, new.robots), old.bout.score, new.bout.score)
            )

    def _note_repairs(self, robots: Robots) -> None:
        given = {each.name: each for each in self._brief.roster}
        if repairs := notes.builds_in_words(tuple(given[each.name] for each in robots), robots):
            self._findings.append(Finding("Repair", f"To be legal under these rules: {repairs}"))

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
    return {LEADING: "When ahead", TRAILING: "When behind"}.get(when, f"In round {when}")

"""Trying ideas in the ring, one on top of another."""

from collections.abc import Callable, Sequence
from typing import NamedTuple

from engine.coaching import Robots
from engine.torqestra.coach.habits import Habits
from engine.torqestra.coach.ring import Bout, Ring

Idea = Callable[[Robots], Robots]

# An idea that has been had before costs no round, so a search needs an end of its own.
_IDEAS_A_ROUND = 3


class Trial(NamedTuple):
    robots: Robots
    bout: Bout


class Search:
    """Ideas meet the first of the rivals. One round proves little, so a good one also meets the rest."""

    def __init__(self, ring: Ring, habits: Habits, rivals: Sequence[Robots]) -> None:
        self._ring, self._habits, self._rivals = ring, habits, rivals

    def trial(self, robots: Robots) -> Trial | None:
        bout = self._ring.spar(robots, self._rivals[0])
        return None if bout is None else Trial(robots, bout)

    def improve(self, best: Trial, idea: Idea, rounds: int) -> tuple[Trial, list[Trial]]:
        """The best, and the others in order of merit. To confirm its last idea it may go over `rounds`."""
        tried, stop_at = [best], self._ring.played + rounds
        for _ in range(rounds * _IDEAS_A_ROUND):
            if self._ring.played < stop_at and (trial := self.trial(idea(best.robots))):
                tried.append(trial)
                best = trial if self._beats(trial, best) else best
        # One that gave the very same score most likely played the very same round.
        others = {each.bout.score: each for each in tried if each.bout.score != best.bout.score}
        return best, sorted(others.values(), key=lambda each: self._habits.worth([each.bout]), reverse=True)

    def _beats(self, challenger: Trial, holder: Trial) -> bool:
        worth = self._habits.worth
        if worth([challenger.bout]) <= worth([holder.bout]):
            return False
        old, new = (
            [bout for rival in self._rivals if (bout := self._ring.spar(each.robots, rival))]
            for each in (holder, challenger)
        )
        return len(old) == len(new) == len(self._rivals) and worth(new) > worth(old)

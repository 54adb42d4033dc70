"""A seeded search for the team that does best against the field, and then for the best answer to it.

Each generation varies the few best teams so far. The variations are screened on a sample of the field, and
only the most promising meet all of it, so most of the budget goes on trying new teams.
"""

from collections.abc import Callable, Sequence
from typing import NamedTuple

from engine.balance.jobs import Pair, Procedure, Trial, play
from engine.balance.lab import Contender
from engine.balance.report import Find, Hunt, TeamFile
from engine.balance.suite import Field, WinRates
from engine.canonical import digest_of
from engine.dice import Dice

LEAST_BUDGET = 1_000
BEST, ANSWER = "Hunter's best", "Hunter's answer"
_POLICY = "own tactics"

_PARENTS = 3
_BROOD = 20
_SCREENING_MATCHES = 10
_FINALISTS = 3
# The answer needs only one match for each team that it tries.
_ANSWER_SHARE = 0.1
_TRIES_AT_NOVELTY = 20


class _Rated(NamedTuple):
    contender: Contender
    trials: Sequence[Trial]

    @property
    def merit(self) -> tuple[int, int]:
        """The margin gives the search a slope where the number of wins is flat."""
        half_wins = sum(trial.half_wins() for trial in self.trials)
        return half_wins, sum(trial.score[0] - trial.score[1] for trial in self.trials)

    @property
    def win_rate(self) -> float:
        return self.merit[0] / (2 * len(self.trials))

    def named(self, name: str) -> "_Rated":
        contender = Contender(name, _POLICY, {**self.contender.team, "name": name})
        return _Rated(contender, [trial._replace(a=contender) for trial in self.trials])

    def find(self) -> Find:
        name, policy, team, _ = self.contender
        results = [trial.result() for trial in self.trials]
        return Find(name=name, policy=policy, team=team, win_rate=self.win_rate, results=results)


class Hunter:
    """It never plays more matches than its budget."""

    def __init__(self, field: Field, budget: int, seed: int) -> None:
        self._field, self._budget, self._seed = field, budget, seed
        self._dice = Dice("hunt", seed)
        self._spent = 0
        self._tried: set[str] = set()
        self._progress: list[tuple[int, float]] = []

    def hunt(self, rates: WinRates) -> Procedure[Hunt]:
        """`rates` are the suite's, whose best teams it starts from."""
        field = self._field
        by_rate = [
            max(teams, key=lambda each: rates.of(each.name, each.policy) or 0)
            for teams in field.legal.values()
        ]
        by_rate.sort(key=lambda each: rates.of(each.name, each.policy) or 0, reverse=True)
        best = (yield from self._find_best(by_rate[:_PARENTS])).named(BEST)
        duellist = (yield from self._find_answer(best)).named(ANSWER)
        (answer,) = yield from self._rate([duellist.contender], field.against)
        return Hunt(
            seed=self._seed,
            budget=self._budget,
            matches=self._spent,
            candidates=len(self._tried),
            progress=self._progress,
            best=best.find(),
            answer=answer.find(),
            duel=duellist.trials[0].result(),
        )

    def _find_best(self, founders: Sequence[Contender]) -> Procedure[_Rated]:
        field = self._field
        generation = _BROOD * _SCREENING_MATCHES + _FINALISTS * len(field.contenders)
        allowance = self._budget * (1 - _ANSWER_SHARE) - 2 * len(field.contenders)
        parents = self._keep_best((yield from self._rate(founders, field.against)))
        while self._spent + generation <= allowance:
            sample = self._screening_sample(parents[0])
            screened = yield from self._rate(self._brood(parents, _BROOD), _meeting(sample))
            finalists = [each.contender for each in screened[:_FINALISTS]]
            if not finalists:
                break
            parents = self._keep_best([*parents, *(yield from self._rate(finalists, field.against))])
        return parents[0]

    def _keep_best(self, rated: Sequence[_Rated]) -> list[_Rated]:
        kept = _ranked(rated)[:_PARENTS]
        if not self._progress or kept[0].win_rate > self._progress[-1][1]:
            self._progress.append((self._spent, kept[0].win_rate))
        return kept

    def _screening_sample(self, leader: _Rated) -> list[Contender]:
        """Half are teams that the leader fails to beat: a variation must gain something there."""
        unbeaten = [trial.b for trial in leader.trials if trial.winner != "A"]
        hard = self._dice.sample(unbeaten, _SCREENING_MATCHES // 2)
        others = [each for each in self._field.contenders if each not in hard]
        return [*hard, *self._dice.sample(others, _SCREENING_MATCHES - len(hard))]

    def _find_answer(self, best: _Rated) -> Procedure[_Rated]:
        duel = _meeting([best.contender])
        parents = yield from self._rate(self._field.contenders, duel)
        while (left := self._budget - self._spent - len(self._field.contenders)) > 0:
            brood = self._brood(parents[:_PARENTS], min(left, 2 * _BROOD))
            if not brood:
                break
            parents = _ranked([*parents[:_PARENTS], *(yield from self._rate(brood, duel))])
        return parents[0]

    def _brood(self, parents: Sequence[_Rated], size: int) -> list[Contender]:
        """Smaller than asked for, if the rules leave few teams to try."""
        teams = (self._novelty(parents[place % len(parents)].contender.team) for place in range(size))
        return [Contender(digest_of(team), _POLICY, team) for team in teams if team is not None]

    def _novelty(self, parent: TeamFile) -> TeamFile | None:
        for _ in range(_TRIES_AT_NOVELTY):
            team = self._field.lab.varied(parent, self._dice)
            if (digest := digest_of(team)) not in self._tried:
                self._tried.add(digest)
                return team
        return None

    def _rate(
        self, candidates: Sequence[Contender], pairs_of: Callable[[Contender], list[Pair]]
    ) -> Procedure[list[_Rated]]:
        """The best first."""
        trials = yield from play("Hunting", [pair for each in candidates for pair in pairs_of(each)])
        self._spent += len(trials)
        return _ranked([_Rated(each, [trial for trial in trials if trial.a is each]) for each in candidates])


def _meeting(opponents: Sequence[Contender]) -> Callable[[Contender], list[Pair]]:
    return lambda candidate: [(candidate, opponent) for opponent in opponents]


def _ranked(rated: Sequence[_Rated]) -> list[_Rated]:
    return sorted(rated, key=lambda each: each.merit, reverse=True)

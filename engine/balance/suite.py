"""Every composition against every other, under every pair of policies and from both sides."""

from collections import Counter
from collections.abc import Iterator, Sequence
from itertools import combinations, product
from math import isqrt

from engine.balance import measures
from engine.balance.jobs import Pair, Procedure, Trial, play, totals_of
from engine.balance.lab import Composition, Contender
from engine.balance.measures import HIGHEST_WIN_RATE, LOWEST_WIN_RATE, MOST_DRAWS, percent, ratio
from engine.balance.report import CompositionRow, CounterRow, PolicyRow, Suite
from engine.sport import Rules


class Field:
    """The test teams. A composition that is illegal under any policy has `problems`, and no contenders."""

    def __init__(self, rules: Rules, *, held_out: bool = False) -> None:
        self.lab = rules.lab
        self.compositions = self.lab.compositions()
        self.policies = self.lab.policies(held_out=held_out)
        self.teams = {
            each.name: {policy.name: self.lab.team(each.name, policy.name) for policy in self.policies}
            for each in self.compositions
        }
        self.problems = {
            name: list(dict.fromkeys(text for team in teams.values() for text in problems_of(rules, team)))
            for name, teams in self.teams.items()
        }
        self.legal = {
            name: [Contender(name, policy, team) for policy, team in teams.items()]
            for name, teams in self.teams.items()
            if not self.problems[name]
        }
        self.contenders = [contender for each in self.legal.values() for contender in each]

    def pairs(self) -> list[Pair]:
        return [
            pair
            for one, other in combinations(self.legal.values(), 2)
            for pair in (*product(one, other), *product(other, one))
        ]

    def against(self, challenger: Contender) -> list[Pair]:
        """From one side only: the suite is what tests that sides do not matter."""
        return [(challenger, contender) for contender in self.contenders]


def problems_of(rules: Rules, team: object) -> Sequence[str]:
    return rules.appraise_lineup(rules.read_team(team)).problems


class WinRates:
    """Of any composition or policy, or both, against any other. `None` stands for all."""

    def __init__(self, trials: Sequence[Trial]) -> None:
        self._half_wins: Counter[tuple[str | None, ...]] = Counter()
        self._matches: Counter[tuple[str | None, ...]] = Counter()
        for trial in trials:
            for side, own, other in (("A", trial.a, trial.b), ("B", trial.b, trial.a)):
                rivals = ((None, None), (other.name, None), (None, other.policy))
                for name, policy, rival in product((own.name, None), (own.policy, None), rivals):
                    self._half_wins[name, policy, *rival] += trial.half_wins(side)
                    self._matches[name, policy, *rival] += 1

    def of(
        self,
        name: str | None = None,
        policy: str | None = None,
        *,
        against: str | None = None,
        against_policy: str | None = None,
    ) -> float | None:
        key = (name, policy, against, against_policy)
        return ratio(self._half_wins[key], 2 * self._matches[key])


def run_suite(field: Field, label: str) -> Procedure[tuple[Suite, list[Trial]]]:
    trials = yield from play(label, field.pairs())
    rates, winners = WinRates(trials), Counter(trial.winner for trial in trials)
    draw_rate, side_bias = ratio(winners[None], len(trials)), winners["A"] - winners["B"]
    # Three standard deviations of as many fair tosses.
    tolerance = 0 if field.lab.mirrored else 3 * isqrt(len(trials))
    own_measures = field.lab.measures(totals_of(trials), len(trials))
    suite = Suite(
        matches=len(trials),
        ticks=sum(trial.ticks for trial in trials),
        draw_rate=draw_rate,
        first_disable_s=next((m["value"] for m in own_measures if m["key"] == "first_disable_s"), None),
        side_bias=side_bias,
        measures=[
            measures.share("draw_rate", "Draws", draw_rate, at_most=MOST_DRAWS),
            measures.count("side_bias", "Side A's wins less side B's", side_bias, within=tolerance),
            *own_measures,
        ],
        compositions=[_composition_row(field, rates, each) for each in field.compositions],
        policies=[
            PolicyRow(
                name=name,
                about=about,
                win_rate=rates.of(policy=name),
                against={other: rates.of(policy=name, against_policy=other) for other, _ in field.policies},
            )
            for name, about in field.policies
        ],
        counters=list(_counters(field, rates)),
        results=[trial.result() for trial in trials],
    )
    return suite, trials


def suite_flags(suite: Suite) -> Iterator[str]:
    for row in suite["compositions"]:
        name, rate = row["name"], row["win_rate"]
        if row["problems"]:
            yield f"{name} is illegal, and was not played: {'; '.join(row['problems'])}"
        elif rate is not None and rate > HIGHEST_WIN_RATE:
            yield f"{name} wins {percent(rate)}, above {percent(HIGHEST_WIN_RATE)}"
        elif rate is not None and rate < LOWEST_WIN_RATE:
            yield f"{name} wins {percent(rate)}, below {percent(LOWEST_WIN_RATE)}"
    yield from (measure["flag"] for measure in suite["measures"] if measure["flag"])


def _composition_row(field: Field, rates: WinRates, composition: Composition) -> CompositionRow:
    name = composition.name
    return CompositionRow(
        name=name,
        style=composition.style,
        about=composition.about,
        problems=field.problems[name],
        win_rate=rates.of(name),
        by_policy={policy.name: rates.of(name, policy.name) for policy in field.policies},
        against={other.name: rates.of(name, against=other.name) for other in field.compositions},
        teams=field.teams[name],
    )


def _counters(field: Field, rates: WinRates) -> Iterator[CounterRow]:
    for name in field.legal:
        answers = [
            CounterRow(against=name, name=each.name, policy=each.policy, win_rate=rate)
            for each in field.contenders
            if (rate := rates.of(each.name, each.policy, against=name)) is not None
        ]
        if answers:
            yield max(answers, key=lambda answer: answer["win_rate"])

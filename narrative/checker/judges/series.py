"""Rounds set side by side: a team's best or worst, a trend, or each one's figure in turn."""

from dataclasses import replace
from itertools import pairwise
from operator import sub

from narrative.checker.case import Case, Finding, end_of
from narrative.checker.judges.measuring import Measured, finding_of, measure_of, measured
from narrative.dossier import Party
from narrative.facts.kinds import CONCEDED, POINTS, Unknown
from narrative.words import figure


def best_round(case: Case) -> Finding:
    """The subject's own best or worst round or, without `among`, the best that either team had."""
    match, sign = case.match, 1 if case.take("most") == "most" else -1
    field = [case.subject] if case.take("among") else match.teams
    sizes = {(side, number): _size(case, side, number) for side in field for number in match.regulation}
    if case.has("of_margins"):
        sizes = {place: size for place, size in sizes.items() if size.value > 0}
    peak = max((sign * size.value for size in sizes.values()), default=0)
    best = [place for place, size in sizes.items() if sign * size.value == peak]
    right_rounds = not case.rounds or [number for _, number in best] == list(case.rounds)
    holds = all(
        [
            case.admits("number", sign * peak),
            bool(best),
            right_rounds,
            *(side == case.subject for side, _ in best),
        ]
    )
    if case.take("all_round"):
        # A round in which a team scored most and lost is not its best, if it won another.
        margins = {
            number: sign * sub(*match.seen_by(case.team, match.round(number).score))
            for number in match.regulation
        }
        results = {number: (margin > 0) - (margin < 0) for number, margin in margins.items()}
        holds = holds and all(results[number] == max(results.values()) for _, number in best)
    if not best:
        raise Unknown(f"{case.subject.name} won no round")
    return finding_of(holds, [sizes[place] for place in best])


def series(case: Case) -> Finding:
    match, trend, figures, scores = case.match, case.take("trend"), case.take("figures"), case.take("scores")
    sizes = [_size(case, case.subject, number) for number in match.regulation]
    steps = [later.value - earlier.value for earlier, later in pairwise(sizes)]
    checks = [trend is None or all(step * (1 if trend == "up" else -1) > 0 for step in steps)]
    if figures:
        checks.append(
            len(figures) == len(sizes)
            and all(each.admits(size.value) for each, size in zip(figures, sizes, strict=False))
        )
    if scores:
        actual = [match.seen_by(case.team, match.round(number).score) for number in match.regulation]
        checks.append(
            len(scores) == len(actual)
            and all(each.admits(*score) for each, score in zip(scores, actual, strict=False))
        )
    return finding_of(all(checks), sizes)._replace(moments=end_of(match, ()))


def _size(case: Case, party: Party, number: int) -> Measured:
    in_the_round = replace(case, given_rounds=(number,))
    key = measure_of(case, case.take("noun", POINTS), case.take("flow", "made"))
    own = measured(in_the_round, [party], key)
    if not case.take("of_margins"):
        return own
    margin = own.value - measured(in_the_round, [party], CONCEDED).value
    return own._replace(value=margin, words=f"{party.name}, margin in round {number}: {figure(margin)}")

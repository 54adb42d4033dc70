"""Phrases that stand for an amount or a score."""

from collections.abc import Mapping

from narrative.checker.grammar.values.makers import ONE, TWO, bounded, same
from narrative.checker.matching import Maker
from narrative.checker.numbers import NONE, SOME, Amount
from narrative.checker.references import Pair

PHRASES = {
    "bound": """
        (more than | over | above | in excess of | upwards of) {bound=over}
        (fewer/less than | under | below) {bound=under}
        at least {bound=at_least}
        (at most | no more than) {bound=at_most}
        (nearly | almost | just under | just short/shy of | a little/shade under) {bound=nearly}
        (just | a little/shade) (over | more than) {bound=just_over}
        (about | around | roughly | approximately | some | close to) {bound=about}
        exactly | precisely | just | only | a mere | a meagre | a full | fully | no fewer/less than
        a [grand/combined] total of | barely {bound=about} | as many/much as | as few/little as | just the
        a/an whopping/hefty/massive/huge/mighty/staggering/remarkable/impressive
        a/an handy/useful/healthy/modest/paltry/measly/respectable/solid/tidy
        (well | comfortably | far) (over | more than | above) {bound=well_over} | not quite {bound=nearly}
    """,
}


def _whole(number: Amount) -> int | None:
    return int(number.value) if number.value == int(number.value) and not number.places else None


VALUES: Mapping[str, Mapping[str, Maker]] = {
    "figure": {
        "three/triple figures": lambda: Amount(100, bound="at_least"),
        "four figures": lambda: Amount(1000, bound="at_least"),
        "<n:cardinal> dozen": lambda n: Amount(12 * n.value),
        "an even hundred | a round hundred": lambda: Amount(100),
        "hundred": lambda: Amount(100),
        "<value:cardinal>": same,
        "a dozen": lambda: Amount(12),
        "half a dozen": lambda: Amount(6),
        "a century [of]": lambda: Amount(100, bound="at_least"),
    },
    "whole": {"<number:cardinal>": _whole},
    "amount": {
        "half a": lambda: Amount(0.5, 1),
        "<number:figure> (or so | odd) {bound=about}": bounded,
        "[just/only] one (single | solitary | lone)": lambda: ONE,
        "[<bound>] <number:figure>": bounded,
        "<number:figure> or more {bound=at_least}": bounded,
        "[just/only] a (single | solitary | lone | mere)": lambda: ONE,
        "a pair/brace/couple of": lambda: TWO,
        "a hat trick of": lambda: Amount(3),
    },
    "none": {"no | none | not one | not a single | neither": lambda: NONE},
    "any": {"a | an | any | either": lambda: SOME},
    "times": {
        "<value:amount> [separate] times/occasions | on <value:amount> [separate] occasions": same,
        "[<bound>] once": lambda bound="": bounded(ONE, bound),
        "[<bound>] twice": lambda bound="": bounded(TWO, bound),
        "thrice": lambda: Amount(3),
    },
    "scoreline": {
        "<first:figure> times to <second:tally>": Pair,
        "<first:figure> against <second:figure>": Pair,
        "<first:tally> (– | to | points to) <second:tally>": Pair,
        "<first:figure> (all | apiece | each)": lambda first: Pair(first, first),
    },
    "tally": {"<value:figure>": same, "nil | nothing | none": lambda: NONE},
    "some": {"": lambda: SOME},
    "just_one": {"": lambda: ONE},
    "top": {"": lambda: 1},
    "count_th": {"<n:ordinal>": lambda n: Amount(n)},
    "threshold": {"<number:figure> {bound=at_least}": bounded},
    "excess": {"<number:figure> {bound=over}": bounded},
    "fraction": {
        "<value:amount> (% | percent | per cent)": same,
        (
            "[<bound>] (half {of=2} | a/one third {of=3} | a/one quarter {of=4} | two thirds "
            "{n=2 of=3} | three quarters {n=3 of=4})"
        ): (lambda of, n="1", bound="": Amount(100 * int(n) / int(of), 0, bound)),
        "most | the bulk/majority | the lion <s> share": lambda: Amount(50, bound="over"),
    },
    "two_in_all": {"": lambda: TWO},
    "double_figures": {"": lambda: Amount(10, bound="at_least")},
    "three_figures": {"": lambda: Amount(100, bound="at_least")},
    "shortfall": {
        "<gap:figure> [point/points] short/shy of <mark:figure>": lambda gap, mark: Amount(
            mark.value - gap.value
        )
    },
    "tally_or_amount": {"<value:amount> | <value:tally>": same},
    "multiple": {
        "[<bound>] (twice | double)": lambda bound="": Amount(2, 1, bound),
        "[<bound>] (treble | triple)": lambda bound="": Amount(3, 1, bound),
        "[<bound>] half": lambda bound="": Amount(0.5, 2, bound),
        "[<bound>] <n:figure> times": lambda n, bound="": Amount(n.value, 1, bound),
    },
    "round_count": {"<first:figure> round/rounds to <second:tally>": Pair},
    "nothing": {"": lambda: NONE},
    "double": {"": lambda: Amount(2, 1)},
    "repeatedly": {"": lambda: Amount(2, bound="at_least")},
    "three_in_all": {"": lambda: Amount(3)},
    "nearness": {
        "<gap:figure> [point/points] of [the] <mark:figure> [mark]": lambda gap, mark: Amount(
            mark.value - gap.value
        )
    },
    "figures": {
        "<a:figure> (, | to) [then] <b:figure> (, | and | to | , and) [then] <c:figure>": lambda **figures: (
            tuple(figures.values())
        )
    },
    "scores": {
        "<a:scoreline> , <b:scoreline> [,] and <c:scoreline>": lambda **scores: tuple(scores.values())
    },
    "over_double": {"": lambda: Amount(2, 1, "over")},
    "runner_up": {"": lambda: 2},
}

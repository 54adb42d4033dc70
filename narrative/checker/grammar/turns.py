"""Phrases for a sport whose play comes in numbered turns. It gives them its own word for one."""

from collections.abc import Mapping

from narrative.checker.grammar.values.makers import ONE, same
from narrative.checker.matching import Maker
from narrative.checker.numbers import Amount
from narrative.checker.references import When

PHRASES = {
    "setting": """
        (in | on | during | at) <when:turn> [of <rounds:one_round> | of <the_match>]
        (in | inside | within | over | during) <when:turns> [of <rounds:one_round> | of <the_match>]
        as early/late as <when:turn> [of <rounds:one_round>]
        (after | through) <so_far:turns_gone> [of <rounds:one_round>]
        ((in | after | over) <lasted:turn_count> | (inside | within) <lasted:turn_limit>) [of \
            <rounds:one_round>]
    """,
    "course": """
        (~last | ~take | ~run [for/to] | ~go [on for | to] | ~need | ~stretch to) [all \
            | the full] <lasted:turn_count>
        [<be>] (over | done | finished | settled | all over) <setting> | ~end/~finish <setting>
    """,
    "auxiliary": "(~need | ~take) <lasted:turn_count> to",
}


def _at_most(count: int, before: str = "") -> When:
    return When(before=before, turn=Amount(count, bound="at_most"))


VALUES: Mapping[str, Mapping[str, Maker]] = {
    "turn": {
        "turn <n:whole> | the [very] <n:nth> turn": lambda n: When(turn=Amount(n)),
        "the [very] last/final/closing turn": lambda: When(before="end", turn=ONE),
        "the penultimate turn": lambda: When(before="end", turn=Amount(2)),
    },
    "turns": {"the (first/opening | last/final/closing {before=end}) <count:whole> turns": _at_most},
    "turns_gone": {"<value:whole> turn/turns": same},
    "turn_count": {"<value:amount> turn/turns": same},
    "turn_limit": {"<n:whole> turn/turns": lambda n: Amount(n, bound="at_most")},
}

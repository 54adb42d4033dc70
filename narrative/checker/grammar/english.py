"""The shared grammar and a sport's own, as one."""

from collections import defaultdict
from functools import cache

from narrative.checker.grammar import (
    adjuncts,
    amounts,
    comparisons,
    contests,
    incidents,
    leads,
    results,
    seasons,
    sentences,
    series,
    values,
)
from narrative.checker.patterns import Grammar
from narrative.facts.kinds import Vocabulary

_SHARED = (
    values,
    sentences,
    adjuncts,
    results,
    leads,
    contests,
    amounts,
    comparisons,
    incidents,
    series,
    seasons,
)


@cache
def grammar_for(vocabulary: Vocabulary) -> Grammar:
    phrases: dict[str, str] = defaultdict(str)
    for part in (*(module.PHRASES for module in _SHARED), *vocabulary.grammar):
        for rule, alternatives in part.items():
            phrases[rule] += f"\n{alternatives}"
    return Grammar(dict(phrases), values.VALUES, values.ATOMS)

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
    turns,
    values,
)
from narrative.checker.patterns import Grammar, reworded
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
# The rules that the shared grammar leaves to a sport, which supplies those that it has a use for.
_SUPPLIED = (
    "does", "does_to", "done_to", "fallen", "incident_noun", "mishap", "origin", "source", "undergoes",
    "victim_noun", "whole_noun", "narrowing_aside",
)  # fmt: skip


@cache
def grammar_for(vocabulary: Vocabulary) -> Grammar:
    rewording, unused = vocabulary.rewording, vocabulary.unused
    phrases: dict[str, str] = defaultdict(str, dict.fromkeys(_SUPPLIED, ""))
    shared, shared_values = [*_SHARED], {**values.VALUES}
    if turn := vocabulary.terms.turn:
        shared.append(turns)
        shared_values |= turns.VALUES
        rewording = {"turn": turn, "turns": f"{turn}s", **rewording}
    for module in shared:
        for rule, alternatives in module.PHRASES.items():
            phrases[rule] += "" if rule in unused else f"\n{reworded(alternatives, rewording)}"
    for part in vocabulary.grammar:
        for rule, alternatives in part.items():
            phrases[rule] += f"\n{alternatives}"
    makers = {
        rule: {reworded(pattern, rewording): maker for pattern, maker in each.items() if rule not in unused}
        for rule, each in shared_values.items()
    }
    for rule, own in vocabulary.values.items():
        makers[rule] = {**makers.get(rule, {}), **own}
    return Grammar(dict(phrases), makers, values.ATOMS)

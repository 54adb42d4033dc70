"""Finds the ways in which a sentence can be read, or says why there is none."""

from collections.abc import Hashable, Sequence
from contextlib import suppress
from functools import lru_cache

from engine.spelling import quoted
from narrative.checker.clauses import Misread
from narrative.checker.grammar.english import grammar_for
from narrative.checker.matching import Float, Reading, Roles, Tangled
from narrative.checker.patterns import Grammar
from narrative.checker.prose import Layout, Passage
from narrative.checker.sentence import Sentence, sentence_of
from narrative.facts.kinds import Vocabulary

MAX_SENTENCE_TOKENS = 120
_MAX_READINGS = 48
_WORDS_QUOTED = 6


class Uninterpretable(Exception):
    """The message is a sentence for the writer."""


def readings(vocabulary: Vocabulary, passage: Passage, setting: Roles = ()) -> list[Sentence]:
    """`setting` counts as if it had been said first."""
    if len(passage.tokens) - sum(name.end - name.start - 1 for name in passage.names) > MAX_SENTENCE_TOKENS:
        raise Uninterpretable(f"It has more than {MAX_SENTENCE_TOKENS} words and marks: split it.")
    grammar, layout = grammar_for(vocabulary), passage.layout()
    if strange := _strange_words(grammar, layout):
        raise Uninterpretable(_naming([passage.tokens[at].text for at in strange], vocabulary.terms.robot))
    front: Roles = (("link", "front"), *setting) if setting else ()
    try:
        for floating in (False, True):
            found = []
            for roles in _parses(grammar, layout, floating):
                with suppress(Misread):
                    found.append(sentence_of(front + roles, vocabulary.details))
            if found:
                # In "led in damage and hits", the last word is no verb.
                return [
                    each for each in found if any("listed" in clause.roles for clause in each.clauses)
                ] or found
        rest = [token.text for token in passage.tokens[_furthest(grammar, layout) :][:_WORDS_QUOTED]]
    except Tangled:
        raise Uninterpretable("It can be read in too many ways: split it.") from None
    place = f"from {quoted(' '.join(rest))} on" if rest else "as a whole claim"
    raise Uninterpretable(f"It cannot be interpreted {place}.")


# Commentary says the same thing in round after round.
@lru_cache(maxsize=256)
def _parses(grammar: Grammar, layout: Layout, floating: bool) -> Sequence[Roles]:
    reading = _reading(grammar, layout)
    if floating:
        rule, places = grammar.rule("floating"), range(len(layout.words))
        floats = {
            at: [Float(end - at, roles) for end, roles in rule.match(reading, at) if end > at]
            for at in places
        }
        if not any(floats.values()):
            return ()
        reading = Reading(reading.words, reading.atoms, grammar.bits, floats)
    return [roles for end, roles in grammar.rule("sentence").match(reading, 0) if end == len(layout.words)][
        :_MAX_READINGS
    ]


def _reading(grammar: Grammar, layout: Layout) -> Reading:
    atoms: list[dict[str, tuple[Hashable, int]]] = [{} for _ in layout.words]
    for kind, value, start, end in layout.atoms:
        atoms[start][kind] = (value, end)
    return Reading(layout.words, atoms, grammar.bits)


def _furthest(grammar: Grammar, layout: Layout) -> int:
    reading = _reading(grammar, layout)
    # Patterns that cannot be finished must be begun too, to see how far they get.
    reading.ahead = [-1] * len(reading.ahead)
    ends = [end for end, _ in grammar.rule("sentence").match(reading, 0)]
    return max([reading.furthest, *ends])


def _strange_words(grammar: Grammar, layout: Layout) -> list[int]:
    covered = {at for atom in layout.atoms for at in range(atom.start, atom.end)}
    return [at for at, word in enumerate(layout.words) if at not in covered and word not in grammar.bits]


def _naming(words: Sequence[str], robot: str) -> str:
    if name := next((word for word in words if word.isalpha() and not word.islower()), None):
        return f"Unknown name or word: {quoted(name)} is no team or {robot} in these facts."
    listed = ", ".join(map(quoted, list(dict.fromkeys(words))[:_WORDS_QUOTED]))
    return f"It cannot be interpreted: nothing in the facts bears on {listed}."

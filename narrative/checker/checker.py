"""A sentence passes if some reading of it uses every word, and the facts support every clause of that reading."""

from collections.abc import Iterator, Sequence
from contextlib import suppress
from functools import lru_cache
from itertools import groupby
from typing import NamedTuple

from engine.spelling import quoted
from narrative.checker.case import admits_time
from narrative.checker.clauses import Clause, Misread
from narrative.checker.grammar.english import grammar_for
from narrative.checker.judging import Ruling, judge_clause
from narrative.checker.names import Names
from narrative.checker.patterns import Float, Reading, Tangled
from narrative.checker.prose import Passage, sentences
from narrative.checker.sentence import Sentence, sentence_of
from narrative.checker.setting import Setting, Thread
from narrative.facts import FactSheet
from narrative.facts.kinds import Unknown
from narrative.verdicts import Claim, Verdict

MAX_SENTENCE_TOKENS = 120
_MAX_READINGS = 48
_WORDS_QUOTED = 6


class _Attempt(NamedTuple):
    supported: bool
    reason: str
    # Of two failures, the one that got further explains more.
    progress: float
    claims: tuple[Claim, ...] = ()
    thread: Thread = Thread()
    fictional: bool = False
    is_false: bool = False


class Checker:
    """Reads sentences in order, since a pronoun needs the one before."""

    def __init__(self, sheet: FactSheet) -> None:
        self._sheet, self._grammar, self._names = sheet, grammar_for(sheet.vocabulary), _names_in(sheet)
        self.thread = Thread()

    def paragraph(self, text: str) -> list[Verdict]:
        self.thread = Thread()
        return self.more(text)

    def more(self, text: str) -> list[Verdict]:
        """Goes on with the same paragraph."""
        return [verdict for passage in sentences(text, self._names) for verdict in self._lines(passage)]

    def at(self, text: str, *, number: int, tick: int) -> list[Verdict]:
        """A line of commentary, which is checked as of its moment."""
        (verdict, *rest) = self.paragraph(f"At tick {tick} of round {number}, {text}")
        start = len(verdict.text) - len(text)
        mentions = tuple(
            each._replace(start=each.start - start, end=each.end - start)
            for each in verdict.mentions
            if each.start >= start
        )
        whole = not rest and verdict.text.endswith(text)
        return [Verdict(text, verdict.supported and whole, verdict.reason, verdict.claims, mentions)]

    def _lines(self, passage: Passage) -> Iterator[Verdict]:
        """A line break may wrap a sentence or end a headline. It ends one only if no sentence spans it."""
        attempt, lines = self._judge(passage), passage.lines()
        if attempt.progress < 0 and len(lines) > 1:
            first_line, rest = lines[0], passage.cut([len(lines[0].tokens)])[1]
            yield self._verdict(first_line, self._judge(first_line))
            # Only a headline comes before a wrapped sentence; otherwise each line stands alone.
            attempt = self._judge(rest)
            if attempt.progress < 0:
                yield from (self._verdict(line, self._judge(line)) for line in lines[1:])
                return
            passage = rest
        yield self._verdict(passage, attempt)

    def _verdict(self, passage: Passage, attempt: _Attempt) -> Verdict:
        self.thread = attempt.thread._replace(speaker=None)
        return Verdict(
            passage.text,
            attempt.supported,
            attempt.reason,
            attempt.claims,
            passage.mentions(),
            attempt.fictional,
        )

    def _judge(self, passage: Passage) -> _Attempt:
        if (
            len(passage.tokens) - sum(name.end - name.start - 1 for name in passage.names)
            > MAX_SENTENCE_TOKENS
        ):
            return _Attempt(False, f"It has more than {MAX_SENTENCE_TOKENS} words and marks: split it.", -1)
        reading = passage.reading()
        try:
            found = self._readings(reading)
            if not found and not self._strange_words(reading):
                reading = Reading(reading.words, reading.atoms, self._floats(reading))
                found = self._readings(reading)
        except Tangled:
            return _Attempt(False, "It can be read in too many ways: split it.", -1)
        failures: list[_Attempt] = []
        for _, equally_plain in groupby(sorted(found, key=_intricacy), key=_intricacy):
            for sentence in equally_plain:
                attempt = self._try(sentence)
                if attempt.supported:
                    return attempt
                failures.append(attempt)
            # A plain reading that is false is not saved by one that breaks the sentence into more claims.
            if any(failure.is_false for failure in failures):
                break
        if failures:
            return max(failures, key=lambda failure: failure.progress)
        return _Attempt(False, self._why_unread(passage, reading), -1)

    def _readings(self, reading: Reading) -> list[Sentence]:
        found = []
        for end, roles in self._grammar.rule("sentence").match(reading, 0):
            if end == len(reading.words) and len(found) < _MAX_READINGS:
                with suppress(Misread):
                    found.append(sentence_of(roles, self._sheet.vocabulary.details))
        # In "led in damage and hits", the last word is no verb.
        return [each for each in found if any("listed" in clause.roles for clause in each.clauses)] or found

    def _floats(self, reading: Reading) -> dict[int, list[Float]]:
        rule = self._grammar.rule("floating")
        floats = {
            at: [Float(end - at, roles) for end, roles in rule.match(reading, at) if end > at]
            for at in range(len(reading.words))
        }
        return {at: found for at, found in floats.items() if found}

    def _strange_words(self, reading: Reading) -> list[int]:
        covered = {
            at
            for start, atoms in enumerate(reading.atoms)
            for _, end in atoms.values()
            for at in range(start, end)
        }
        return [
            at
            for at, word in enumerate(reading.words)
            if at not in covered and word not in self._grammar.words
        ]

    def _try(self, sentence: Sentence) -> _Attempt:
        claims: list[Claim] = []
        passed, thread, earlier = 0, self.thread, None
        try:
            if sentence.speaker is not None:
                if "fictional" not in sentence.speaker:
                    raise Unknown("a coach's speech must be labelled fictional")
                thread = Thread(speaker=Setting(self._sheet, {}, thread).one(sentence.speaker["team"]))
            for clause in sentence.clauses:
                if clause.act == "mood":
                    if sentence.speaker is None and "aside" not in clause.roles:
                        raise Unknown("it is an opinion, which only a fictional coach may give")
                    continue
                ruling, thread = judge_clause(self._sheet, clause, thread)
                facts = "; ".join(dict.fromkeys(finding.words for finding in ruling.findings))
                if not ruling.holds:
                    return _Attempt(
                        False,
                        f"The facts say otherwise. {facts}.",
                        (passed + 0.5) / len(sentence.clauses),
                        is_false=True,
                    )
                if (clause.sequence or "delay" in clause.roles) and not self._is_in_order(
                    clause, earlier, ruling
                ):
                    return _Attempt(
                        False, "The facts do not have these things in that order.", 1, is_false=True
                    )
                claims += [Claim(finding.words, finding.sources) for finding in ruling.findings]
                passed, earlier = passed + 1, ruling
        except Unknown as unknown:
            return _Attempt(False, f"It cannot be supported: {unknown}.", passed / len(sentence.clauses))
        unique = tuple(dict.fromkeys(claims))
        reason = "; ".join(claim.finding for claim in unique) or "Fictional speech, which asserts nothing"
        fictional = sentence.speaker is not None
        return _Attempt(True, f"{reason}.", 1, unique, Thread() if fictional else thread, fictional)

    def _why_unread(self, passage: Passage, reading: Reading) -> str:
        tokens, strange = passage.tokens, self._strange_words(reading)
        if capitalised := [
            at
            for at in strange
            if tokens[at].text[0].isupper() or (not tokens[at].text.isascii() and tokens[at].text.isalpha())
        ]:
            name = quoted(tokens[capitalised[0]].text)
            return f"Unknown name or word: {name} is no team or robot in these facts."
        if strange:
            words = ", ".join(
                quoted(text)
                for text in list(dict.fromkeys(tokens[at].text for at in strange))[:_WORDS_QUOTED]
            )
            return f"It cannot be interpreted: nothing in the facts bears on {words}."
        rest: Sequence[str] = [token.text for token in tokens[reading.furthest :]][:_WORDS_QUOTED]
        return (
            f"It cannot be interpreted from {quoted(' '.join(rest))} on."
            if rest
            else "It cannot be interpreted as a whole claim."
        )

    def _is_in_order(self, clause: Clause, earlier: Ruling | None, ruling: Ruling) -> bool:
        if earlier is None or not earlier.moments or not ruling.moments or self._sheet.focus is None:
            raise Unknown("the facts do not say which of these came first")
        gaps = [
            tick - then
            for first, then in earlier.moments
            for number, tick in ruling.moments
            if number == first
        ]
        if delay := clause.roles.get("delay"):
            return any(gap > 0 and admits_time(delay, self._sheet.focus.seconds(round(gap))) for gap in gaps)
        if clause.sequence == "same":
            return any(abs(gap) < 1 for gap in gaps)
        first, second = (earlier, ruling) if clause.sequence == "later" else (ruling, earlier)
        return min(first.moments) < max(second.moments)


def _intricacy(sentence: Sentence) -> int:
    return len(sentence.clauses)


@lru_cache(maxsize=2)
def _names_in(sheet: FactSheet) -> Names:
    season = sheet.dossier.season
    return Names(sheet.parties, season.name if season else None, grammar_for(sheet.vocabulary).words)

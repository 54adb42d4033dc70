"""A sentence passes if a reading of it uses every word, and the facts support each of its clauses."""

from collections.abc import Iterator
from functools import lru_cache

from narrative.checker.grammar.english import grammar_for
from narrative.checker.matching import Roles
from narrative.checker.names import Names
from narrative.checker.parsing import Uninterpretable, readings
from narrative.checker.prose import Passage, sentences
from narrative.checker.references import Rounds, When
from narrative.checker.sentence import Sentence
from narrative.checker.setting import Thread
from narrative.checker.weighing import Answer, weigh
from narrative.facts import FactSheet
from narrative.verdicts import Verdict

# A passage with its readings, or with the reason why it has none.
_Read = tuple[Passage, list[Sentence] | str]


class Checker:
    def __init__(self, sheet: FactSheet) -> None:
        self._sheet, self._names = sheet, _names_in(sheet)

    def paragraph(self, text: str, setting: Roles = ()) -> list[Verdict]:
        """A pronoun may look back to the sentence before, but not to another paragraph."""
        verdicts, thread = [], Thread()
        for passage, found in (
            read for each in sentences(text, self._names) for read in self._by_line(each, setting)
        ):
            answer = Answer(False, found) if isinstance(found, str) else weigh(self._sheet, found, thread)
            thread = answer.thread
            verdicts.append(
                Verdict(
                    passage.text,
                    answer.supported,
                    answer.reason,
                    answer.claims,
                    passage.mentions(),
                    answer.fictional,
                    answer.gives_the_result,
                )
            )
        return verdicts

    def at(self, text: str, *, number: int, tick: int) -> list[Verdict]:
        """A line of commentary, which is checked as of its moment."""
        return self.paragraph(text, (("rounds", Rounds("numbered", (number,))), ("when", When(tick=tick))))

    def _by_line(self, passage: Passage, setting: Roles) -> Iterator[_Read]:
        """A line break may wrap a sentence or end a headline. It ends one only if no sentence spans it."""
        whole, lines = self._read(passage, setting), passage.lines()
        if not isinstance(whole[1], str) or len(lines) == 1:
            yield whole
            return
        yield self._read(lines[0], setting)
        rest = self._read(passage.cut([len(lines[0].tokens)])[1], setting)
        yield from (self._read(line, setting) for line in lines[1:]) if isinstance(rest[1], str) else [rest]

    def _read(self, passage: Passage, setting: Roles) -> _Read:
        try:
            return passage, readings(self._sheet.vocabulary, passage, setting)
        except Uninterpretable as reason:
            return passage, str(reason)


@lru_cache(maxsize=2)
def _names_in(sheet: FactSheet) -> Names:
    season = sheet.dossier.season
    return Names(sheet.parties, season.name if season else None, grammar_for(sheet.vocabulary).bits)

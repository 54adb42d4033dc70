"""Chooses each sentence's wording and each name's form. A wording that the checker rejects gives way to another."""

from collections.abc import Callable, Iterator, Sequence
from functools import partial

from engine.dice import Dice
from engine.errors import Refused
from narrative.checker.checker import Checker
from narrative.dossier import Party
from narrative.facts import FactSheet
from narrative.verdicts import Call, Copy, Verdict
from narrative.words import possessive
from narrative.writer.plan import Cue, Line, Plan, with_names

_STAND_IN = "\0"


def dice_for(sheet: FactSheet, purpose: str) -> Dice:
    """The same for the same article, whoever writes it and whenever."""
    dossier = sheet.dossier
    about = (dossier.meeting.id, dossier.meeting.outcome) if dossier.meeting else dossier.week
    return Dice(purpose, dossier.kind, dossier.season.id if dossier.season else 0, about)


class Composer:
    def __init__(self, sheet: FactSheet) -> None:
        self._checker, self._dice = Checker(sheet), dice_for(sheet, "wording")
        self._parties = {(party.kind, party.id): party for party in sheet.parties}
        self._introduced: set[Party] = set()

    def article(self, plan: Plan) -> Copy:
        headings = (self._say(line, self._checker.paragraph) for line in (plan.headline, plan.plain_headline))
        headline = next((heading[0] for heading in headings if len(heading) == 1), None)
        self._introduced.clear()
        paragraphs = [said for lines in plan.paragraphs if (said := self._paragraph(lines))]
        if headline is None:
            raise Refused(
                "no headline about it passes the checker: its names cannot be told from other words"
            )
        return Copy(headline, paragraphs or [[headline]], plan.storylines)

    def commentary(self, cues: Sequence[Cue]) -> list[Call]:
        calls = []
        for number, tick, line, live in cues:
            at_that_moment = partial(self._checker.at, number=number, tick=tick)
            said = self._say(line, at_that_moment if live else self._checker.paragraph)
            calls += [Call(number, tick, verdict) for verdict in said]
        return calls

    def _paragraph(self, lines: Sequence[Line]) -> list[Verdict]:
        # No wording leans on the sentence before it, so each can be checked as a paragraph of its own.
        return [verdict for line in lines for verdict in self._say(line, self._checker.paragraph)]

    def _say(self, line: Line, check: Callable[[str], list[Verdict]]) -> list[Verdict]:
        for text in self._texts(line):
            verdicts = check(text)
            if all(verdict.supported for verdict in verdicts):
                self._introduced |= {mention.party for verdict in verdicts for mention in verdict.mentions}
                return verdicts
        return []

    def _texts(self, line: Line) -> Iterator[str]:
        for wording in self._dice.sample(line, len(line)):
            yield from dict.fromkeys(self.text_of(wording, short=short) for short in (True, False))

    def text_of(self, wording: str, *, short: bool) -> str:
        text = with_names(wording, partial(self._spell, short=short))
        # A name keeps its own first letter.
        opens_with_a_name = wording.startswith(_STAND_IN) and not (short and text.startswith("the "))
        return text if opens_with_a_name else text[:1].upper() + text[1:]

    def _spell(self, kind: str, party_id: int, is_possessive: bool, *, short: bool) -> str:
        party = self._parties[kind, party_id]  # type: ignore[index]
        spelt, words = party.name, party.name.split()
        if (
            kind == "robot"
            and sum(each.name.casefold() == spelt.casefold() for each in self._parties.values()) > 1
        ):
            spelt = f"{self._spell('team', party.team_id, True, short=short)} {spelt}"
        elif (
            kind == "team"
            and short
            and party in self._introduced
            and len(words) > 1
            and _is_plural(words[-1])
        ):
            spelt = f"the {words[-1]}"
        return possessive(spelt) if is_possessive else spelt


def _is_plural(word: str) -> bool:
    return word.isalpha() and word.istitle() and word.endswith("s") and not word.endswith(("ss", "us", "is"))

"""Chooses each sentence's wording and each name's form. What the checker rejects gives way to another."""

import re
from collections.abc import Callable, Sequence
from functools import partial
from itertools import pairwise

from engine.dice import Dice
from engine.errors import Refused
from narrative.checker.checker import Checker
from narrative.dossier import Party
from narrative.facts import FactSheet
from narrative.verdicts import Call, Copy, Verdict
from narrative.words import possessive
from narrative.writer.plan import Cue, Line, Plan, whose, with_names

_STAND_IN = "\0"
_NAME = re.compile("\0(.*?):s?\0")
_WORD = re.compile("[a-z]+")


def dice_for(sheet: FactSheet, purpose: str) -> Dice:
    """The same for the same article, whoever writes it and whenever."""
    dossier = sheet.dossier
    about = (dossier.meeting.id, dossier.meeting.outcome) if dossier.meeting else dossier.week
    return Dice(purpose, dossier.kind, dossier.season.id if dossier.season else 0, about)


class Composer:
    def __init__(self, sheet: FactSheet) -> None:
        self._checker, self._dice = Checker(sheet), dice_for(sheet, "wording")
        self._parties = {(str(party.kind), party.id): party for party in sheet.parties}
        self._namesakes = [
            each for each in sheet.parties if each.kind == "robot" and sheet.shares_its_name(each)
        ]
        self._introduced: set[Party] = set()
        self._phrases: set[tuple[str, str]] = set()
        self._last_opening = ""

    def article(self, plan: Plan) -> Copy:
        headings = (self._say(line, self._checker.paragraph) for line in (plan.headline, plan.plain_headline))
        headline = next((heading[0] for heading in headings if len(heading) == 1), None)
        if headline is None:
            raise Refused("no headline passes the checker: its names cannot be told from other words")
        self._introduced.clear()
        lead = self._paragraph([plan.lead]) or self._paragraph([plan.plain_lead])
        first, *rest = map(self._paragraph, plan.paragraphs)
        paragraphs = [each for each in ([*lead, *first], *rest) if each]
        return Copy(headline, paragraphs or [[headline]], plan.storylines)

    def commentary(self, cues: Sequence[Cue]) -> list[Call]:
        calls = []
        for number, tick, line, live in cues:
            at_that_moment = partial(self._checker.at, number=number, tick=tick)
            said = self._say(line, at_that_moment if live else self._checker.paragraph)
            calls += [Call(number, tick, verdict) for verdict in said]
        return calls

    def _paragraph(self, lines: Sequence[Line]) -> list[Verdict]:
        self._last_opening = ""
        # No wording leans on the sentence before it, so each can be checked as a paragraph of its own.
        return [verdict for line in lines for verdict in self._say(line, self._checker.paragraph)]

    def _say(self, line: Line, check: Callable[[str], list[Verdict]]) -> list[Verdict]:
        for wording in sorted(self._dice.sample(line, len(line)), key=self._staleness):
            for text in dict.fromkeys(self.text_of(wording, short=short) for short in (True, False)):
                verdicts = check(text)
                if all(verdict.supported for verdict in verdicts):
                    self._introduced |= {each.party for verdict in verdicts for each in verdict.mentions}
                    self._phrases |= _phrases_in(wording)
                    self._last_opening = _opening_of(wording)
                    return verdicts
        return []

    def _staleness(self, wording: str) -> int:
        """A reader notices an opening or a phrase that comes again, "Inc.." and "the Owls' Bolt's"."""
        phrases = _phrases_in(wording)
        faults = (
            _opening_of(wording) == self._last_opening,
            2 * len(phrases & self._phrases) > len(phrases),
            wording.endswith(f"{_STAND_IN}.") and self.text_of(wording, short=False).endswith(".."),
            any(whose(robot) in wording for robot in self._namesakes),
        )
        return sum(faults)

    def text_of(self, wording: str, *, short: bool) -> str:
        text = with_names(wording, partial(self._spell, short=short))
        # A name keeps its own first letter.
        opens_with_a_name = wording.startswith(_STAND_IN) and not (short and text.startswith("the "))
        return text if opens_with_a_name else text[:1].upper() + text[1:]

    def _spell(self, kind: str, party_id: int, is_possessive: bool, *, short: bool) -> str:
        party = self._parties[kind, party_id]
        spelt, words = party.name, party.name.split()
        if party in self._namesakes:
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


def _opening_of(wording: str) -> str:
    return _NAME.sub(r"\1", wording).split()[0].lower()


def _phrases_in(wording: str) -> set[tuple[str, str]]:
    """Its pairs of neighbouring words, with every name alike and no figures."""
    return set(pairwise(_WORD.findall(_NAME.sub("name", wording).lower())))


def _is_plural(word: str) -> bool:
    return word.isalpha() and word.istitle() and word.endswith("s") and not word.endswith(("ss", "us", "is"))

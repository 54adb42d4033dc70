"""The newsroom's front door: make a fact sheet, write from it, and check any text against it."""

from typing import Any

from engine.errors import Unreadable
from narrative.briefing import briefing_of
from narrative.checker.checker import Checker
from narrative.checker.prose import paragraphs
from narrative.documents import dossier_of
from narrative.dossier import Dossier, Kind
from narrative.facts import FactSheet
from narrative.facts.kinds import Incident
from narrative.facts.match import MatchFacts
from narrative.registry import beat_of
from narrative.verdicts import Call, Copy, Verdict
from narrative.writer.commentary import cues
from narrative.writer.composer import Composer
from narrative.writer.features import plan_preview, plan_review, plan_roundup
from narrative.writer.plan import Plan
from narrative.writer.reports import plan_report
from narrative.writer.view import View

__all__ = [
    "MAX_ARTICLE_CHARACTERS",
    "MAX_HEADLINE_CHARACTERS",
    "briefing",
    "check",
    "check_article",
    "commentate",
    "dossier_of",
    "fact_sheet",
    "plan",
    "write",
]

MAX_ARTICLE_CHARACTERS = 20_000
MAX_HEADLINE_CHARACTERS = 300
_LARGEST_SIZE = 10**12


def fact_sheet(dossier: Dossier) -> FactSheet:
    beat, meeting, focus = beat_of(dossier.sport), dossier.meeting, None
    if meeting:
        focus = (
            beat.match_facts(meeting, dossier.play)
            if dossier.play
            else MatchFacts.of_result(meeting, beat.vocabulary.terms)
        )
        if not all(map(_is_sound, focus.incidents)):
            raise Unreadable("an event of the match is malformed")
    return FactSheet.of(dossier, beat.vocabulary, focus)


def _is_sound(incident: Incident) -> bool:
    """Its details and sizes come straight from an event, which a match document may fill with anything."""
    return all(isinstance(each, str) for each in incident.details.values()) and all(
        isinstance(each, int | float) and abs(each) < _LARGEST_SIZE for each in incident.sizes
    )


def plan(sheet: FactSheet) -> Plan:
    beat = beat_of(sheet.dossier.sport)
    if sheet.focus is None:
        return plan_roundup(sheet, beat) if sheet.dossier.kind == Kind.ROUNDUP else plan_review(sheet, beat)
    if sheet.dossier.kind == Kind.PREVIEW:
        return plan_preview(sheet, beat, sheet.focus)
    return plan_report(sheet, beat, sheet.focus)


def write(sheet: FactSheet) -> Copy:
    """The built-in writer's article, every sentence of which has passed."""
    return Composer(sheet).article(plan(sheet))


def commentate(sheet: FactSheet) -> list[Call]:
    """Empty for a match that was not played."""
    if sheet.focus is None or not sheet.focus.rounds:
        return []
    return Composer(sheet).commentary(cues(View(sheet, sheet.focus), beat_of(sheet.dossier.sport)))


def briefing(sheet: FactSheet) -> dict[str, Any]:
    return briefing_of(sheet, list(plan(sheet).storylines))


def check(sheet: FactSheet, text: str) -> list[Verdict]:
    """One verdict for each sentence."""
    return [
        verdict
        for paragraph in _checked(sheet, "the article", text, MAX_ARTICLE_CHARACTERS)
        for verdict in paragraph
    ]


def check_article(sheet: FactSheet, headline: str, body: str) -> Copy:
    heading = [
        verdict
        for paragraph in _checked(sheet, "the headline", headline, MAX_HEADLINE_CHARACTERS)
        for verdict in paragraph
    ]
    checked = _checked(sheet, "the article", body, MAX_ARTICLE_CHARACTERS)
    if len(heading) > 1:
        return Copy(
            Verdict(" ".join(each.text for each in heading), False, "A headline is one sentence."), checked
        )
    return Copy(heading[0], checked)


def _checked(sheet: FactSheet, label: str, text: str, limit: int) -> list[list[Verdict]]:
    if len(text) > limit:
        raise Unreadable(f"{label} has {len(text):,} characters; the limit is {limit:,}")
    checker = Checker(sheet)
    checked = [checker.paragraph(paragraph) for paragraph in paragraphs(text)]
    if not checked:
        raise Unreadable(f"{label} is empty")
    return checked

"""Tries every wording that the writer might choose. In production a rejected one is passed over unseen."""

import re
from collections import Counter
from functools import partial

from narrative import press
from narrative.checker.checker import Checker
from narrative.registry import beat_of
from narrative.words import CARDINALS, ORDINALS
from narrative.writer.commentary import cues
from narrative.writer.composer import Composer
from narrative.writer.view import View

_NUMBER = re.compile(rf"\b(an? )?(\d[\d,.:]*\w*|{'|'.join((*CARDINALS, *ORDINALS))})\b", re.IGNORECASE)


def rejected_in_article(sheet):
    plan, check = press.plan(sheet), Checker(sheet).paragraph
    lines = [plan.headline, plan.lead, plan.plain_headline, plan.plain_lead]
    lines += [line for paragraph in plan.paragraphs for line in paragraph]
    return _rejected(sheet, [(wording, check) for line in lines for wording in line])


def rejected_in_commentary(sheet):
    checker = Checker(sheet)
    trials = [
        (wording, partial(checker.at, number=number, tick=tick) if live else checker.paragraph)
        for number, tick, line, live in cues(View(sheet, sheet.focus), beat_of(sheet.dossier.sport))
        for wording in line
    ]
    return _rejected(sheet, trials)


def _rejected(sheet, trials):
    composer = Composer(sheet)
    verdicts = [each for wording, check in trials for each in check(composer.text_of(wording, short=False))]
    return [(verdict.text, verdict.reason) for verdict in verdicts if not verdict.supported]


def is_judged_alike_as_plain_text(sheet, copy):
    again = press.check_article(sheet, copy.headline.text, copy.body)
    return list(again.verdicts()) == list(copy.verdicts())


def form_of(verdict):
    """A sentence without its names and numbers."""
    text = verdict.text
    for start, end, _ in reversed(verdict.mentions):
        text = f"{text[:start]}@{text[end:]}"
    return _NUMBER.sub("#", re.sub("([Tt]he )?@(’s?)?", "@", text))


def variety(verdicts):
    """How many forms they take, and the share that the commonest has."""
    forms = Counter(map(form_of, verdicts))
    return len(forms), max(forms.values()) / forms.total()

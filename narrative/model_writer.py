"""The optional writer: a language model's drafts, each put through the checker."""

import logging
import re
from dataclasses import dataclass
from typing import TYPE_CHECKING

from engine.errors import Unreadable
from narrative import model_prompt, press
from narrative.aliases import Aliases
from narrative.dossier import Kind
from narrative.facts import FactSheet
from narrative.facts.match import MatchFacts
from narrative.model_settings import ModelSettings
from narrative.verdicts import Copy

if TYPE_CHECKING:
    from openai.types.chat import ChatCompletionMessageParam

__all__ = ["Attempt", "ModelSettings", "attempts"]

logger = logging.getLogger(__name__)

_MAX_CALLS = 2
# PostgreSQL cannot store some of them, and no article needs any.
_CONTROLS = re.compile(r"[\x00-\x08\x0b\x0c\x0e-\x1f\x7f-\x9f]")
# Models dress a headline up however they are asked not to.
_HEADLINE_DRESS = re.compile(r"^[#*\s]*(?:(?:headline|title):[*\s]*)?", re.IGNORECASE)


@dataclass(frozen=True)
class Attempt:
    """It has a `copy` or a `failure`, never both. `text` is the reply, with the names put back."""

    text: str
    copy: Copy | None = None
    failure: str = ""


def attempts(settings: ModelSettings, sheet: FactSheet) -> list[Attempt]:
    """One or two, and it never raises. The last may be published if it has a copy that is supported."""
    made: list[Attempt] = []
    try:
        _converse(settings, sheet, made)
    except Exception as error:
        # The error's own message might quote the key.
        failure = f"the model's writer failed with {type(error).__name__}"
        logger.error(failure)
        made.append(Attempt("", failure=failure))
    return made


def _converse(settings: ModelSettings, sheet: FactSheet, made: list[Attempt]) -> None:
    # `openai` takes a second to import, which only a league with a model should pay.
    from narrative.model_endpoint import NoReply, complete  # noqa: PLC0415

    aliases = Aliases(sheet.dossier)
    masked = press.fact_sheet(aliases.dossier)
    messages: list[ChatCompletionMessageParam] = [
        {"role": "system", "content": model_prompt.instructions(sheet.vocabulary)},
        {"role": "user", "content": model_prompt.commission(press.briefing(masked))},
    ]
    while True:
        try:
            reply = complete(settings, messages)
        except NoReply as error:
            made.append(Attempt("", failure=str(error)))
            return
        draft = reply.message.content or ""
        if failure := _defect(draft, reply.finish_reason):
            shown = _CONTROLS.sub("\N{REPLACEMENT CHARACTER}", aliases.restore(draft))
            made.append(Attempt(shown[: press.MAX_ARTICLE_CHARACTERS], failure=failure))
            return
        attempt = _judge(sheet, aliases.restore(_undressed(draft)))
        made.append(attempt)
        if len(made) == _MAX_CALLS or (attempt.copy and attempt.copy.supported):
            return
        # Judged again under the aliases, so that no reason can quote any part of a real name.
        objections = _objections(_judge(masked, _undressed(draft)))
        messages.append({"role": "assistant", "content": draft})
        messages.append({"role": "user", "content": model_prompt.sending_back(objections)})


def _defect(draft: str, finish_reason: str | None) -> str:
    if finish_reason != "stop":
        return "the reply was cut short"
    if not draft.strip():
        return "the reply is empty"
    if len(draft) > press.MAX_ARTICLE_CHARACTERS:
        return f"the reply is longer than the limit of {press.MAX_ARTICLE_CHARACTERS:,} characters"
    if _CONTROLS.search(draft):
        return "the reply holds control characters"
    return ""


def _undressed(draft: str) -> str:
    headline, _, body = draft.strip().partition("\n")
    bare = _HEADLINE_DRESS.sub("", headline).rstrip("*# \r")
    return f"{bare}\n\n{body.strip()}".rstrip()


def _judge(sheet: FactSheet, text: str) -> Attempt:
    headline, _, body = text.partition("\n\n")
    if not body:
        return Attempt(text, failure="the reply is one line, not a headline with an article below it")
    try:
        copy = press.check_article(sheet, headline, body)
    except Unreadable as error:
        return Attempt(text[: press.MAX_ARTICLE_CHARACTERS], failure=str(error))
    reported = sheet.focus if sheet.dossier.kind == Kind.REPORT else None
    if copy.supported and reported and not _gives_the_result(copy, reported):
        return Attempt(text, failure="the report does not give the result of the match")
    return Attempt(text, copy)


def _gives_the_result(copy: Copy, match: MatchFacts) -> bool:
    """A score or a margin does not do it alone: the sentence must name a side."""
    return any(
        match.side_of(mention.party) in match.teams
        for verdict in copy.verdicts()
        if verdict.gives_the_result
        for mention in verdict.mentions
    )


def _objections(attempt: Attempt) -> list[str]:
    if attempt.copy is None:
        return [attempt.failure]
    rejected = [f'"{each.text}": {each.reason}' for each in attempt.copy.verdicts() if not each.supported]
    return list(dict.fromkeys(rejected)) or [
        "With the real names, it could not be read. Use simpler sentences."
    ]

"""The one way from the checker's verdicts to text that the ledger will take."""

from collections.abc import Iterable

from engine.errors import Refused
from league.news.prose import Call, Prose, Sentence
from narrative import verdicts


class Unsupported(Refused):
    """`verdicts` has one for every sentence, the headline first, whether or not it failed."""

    def __init__(self, judged: Iterable[verdicts.Verdict]) -> None:
        self.verdicts = list(judged)
        super().__init__(*(f"{each.text!r}: {each.reason}" for each in self.verdicts if not each.supported))


def prose_of(copy: verdicts.Copy) -> Prose:
    if not copy.supported:
        raise Unsupported(copy.verdicts())
    paragraphs = tuple(tuple(map(_sentence, paragraph)) for paragraph in copy.paragraphs)
    return Prose(headline=_sentence(copy.headline), paragraphs=paragraphs)


def lines_of(calls: list[verdicts.Call]) -> tuple[Call, ...]:
    if not all(call.verdict.supported for call in calls):
        raise Unsupported(call.verdict for call in calls)
    return tuple(Call(round=call.round, tick=call.tick, sentence=_sentence(call.verdict)) for call in calls)


def _sentence(verdict: verdicts.Verdict) -> Sentence:
    return Sentence.model_validate(verdict, from_attributes=True)

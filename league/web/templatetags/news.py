"""Published text, with each name isolated so that it can be neither markup nor reorder its sentence."""

import re
from collections.abc import Iterable, Iterator

from django import template
from django.utils.html import escape
from django.utils.safestring import SafeString, mark_safe

from league.ledger.names import in_a_line
from league.news.prose import Sentence

register = template.Library()

_SCORE = re.compile(r"\d+–\d+")


@register.filter
def with_names(sentence: Sentence) -> SafeString:
    return _isolated(_pieces(sentence))


@register.filter
def as_a_line(sentence: Sentence) -> str:
    """For plain text, such as a title."""
    return "".join(words + in_a_line(name) for words, name in _pieces(sentence))


@register.filter
def naming(text: str, known: Iterable[str]) -> SafeString:
    """For text that does not say where its names are, such as a finding."""
    names = sorted(set(known), key=len, reverse=True)
    pieces = re.split(f"({'|'.join(map(re.escape, names))})", text) if names else [text]
    return _isolated(zip(pieces[::2], [*pieces[1::2], ""], strict=True))


def _pieces(sentence: Sentence) -> Iterator[tuple[str, str]]:
    """Each name with the words before it, and lastly the words that are left."""
    done = 0
    for mention in sentence.mentions:
        yield sentence.text[done : mention.start], sentence.text[mention.start : mention.end]
        done = mention.end
    yield sentence.text[done:], ""


def _isolated(pieces: Iterable[tuple[str, str]]) -> SafeString:
    return mark_safe(
        "".join(
            _SCORE.sub(r'<span class="unbroken">\g<0></span>', escape(words))
            + (name and f"<bdi>{escape(name)}</bdi>")
            for words, name in pieces
        )
    )

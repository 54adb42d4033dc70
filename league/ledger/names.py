"""Text that users type and the ledger keeps for ever."""

import re
import unicodedata

from engine.errors import Refused

MAX_NAME_LENGTH = 60
# Controls and lone surrogates cannot be stored or shown. Joiners stay: some scripts need them.
_UNUSABLE = ("Cc", "Cs")
# One of these would make a whole feed unreadable.
_NOT_IN_XML = "\ufffe\uffff"
_RIGHT_TO_LEFT = ("R", "AL", "RLE", "RLO", "RLI")


def clean_text(label: str, text: str, *, limit: int = MAX_NAME_LENGTH) -> str:
    cleaned = unicodedata.normalize("NFC", " ".join(text.split()))
    if len(cleaned) > limit:
        raise Refused(f"{label} has {len(cleaned)} characters; the limit is {limit}")
    for character in cleaned:
        if unicodedata.category(character) in _UNUSABLE or character in _NOT_IN_XML:
            raise Refused(f"{label} holds the unprintable character U+{ord(character):04X}")
    return cleaned


def clean_name(label: str, text: str) -> str:
    name = clean_text(label, text)
    if not name_key(name):
        raise Refused(f"{label} is empty")
    return name


def clean_paragraphs(label: str, text: str, *, limit: int) -> str:
    """Text that keeps its lines, with one blank line at most between two."""
    lines = "\n".join(clean_text(label, line, limit=limit) for line in text.splitlines())
    cleaned = re.sub("\n{3,}", "\n\n", lines.strip())
    if len(cleaned) > limit:
        raise Refused(f"{label} has {len(cleaned)} characters; the limit is {limit}")
    if not name_key(cleaned):
        raise Refused(f"{label} is empty")
    return cleaned


def name_key(name: str) -> str:
    """Equal for names that differ only in letter case or invisible characters. Accents count."""
    return "".join(letter for letter in name.casefold() if unicodedata.category(letter) != "Cf").strip()


def in_a_line(name: str) -> str:
    """For plain text, which has no `<bdi>`: a right-to-left name would turn the score beside it round."""
    if any(unicodedata.bidirectional(letter) in _RIGHT_TO_LEFT for letter in name):
        return f"\N{FIRST STRONG ISOLATE}{name}\N{POP DIRECTIONAL ISOLATE}"
    return name

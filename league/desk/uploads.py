"""Rulesets and drills that staff upload or paste."""

from django.core.files.uploadedfile import UploadedFile

from engine.files import MAX_FILE_BYTES, naming, parse
from engine.sport import Rules, Sport


def value_in(file: UploadedFile) -> object:
    """A name ending in `.toml` is TOML, and anything else is JSON."""
    with naming(file.name):
        return parse(file.read(MAX_FILE_BYTES + 1), as_toml=str(file.name).lower().endswith(".toml"))


def rules_in(sport: Sport, file: UploadedFile) -> Rules:
    return sport.rules(value_in(file))


def value_of(text: str) -> object:
    """A ruleset or a drill in TOML has a key before any table, so only JSON begins with a bracket."""
    with naming("the text"):
        return parse(text.encode(), as_toml=not text.lstrip("\ufeff \t\r\n").startswith(("{", "[")))

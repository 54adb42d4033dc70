"""How two lineups differ, in a coach's words."""

from collections.abc import Iterator

from engine.canonical import Document
from engine.coaching import Robots
from engine.spelling import listed
from engine.torqestra.display.portrait import parts_in_words
from engine.torqestra.display.wording import choices_in_words


def changed_choices(before: Document, after: Document) -> Document:
    return {key: choice for key, choice in after.items() if choice != before.get(key)}


def selection_in_words(before: Robots, after: Robots) -> str:
    was, now = [each.name for each in before], [each.name for each in after]
    if set(was) == set(now):
        return f"They line up as {listed(now)}."
    coming, going = [name for name in now if name not in was], [name for name in was if name not in now]
    return f"{listed(coming)} {'plays' if len(coming) == 1 else 'play'} in place of {listed(going)}."


def builds_in_words(before: Robots, after: Robots) -> str:
    def sentences() -> Iterator[str]:
        for old, new in zip(before, after, strict=True):
            if parts := changed_choices(parts_in_words(old.build), parts_in_words(new.build)):
                changes = listed(f"{slot} is now {part}".lower() for slot, part in parts.items())
                yield f"{new.name}'s {changes}."

    return " ".join(sentences())


def sheets_in_words(before: Robots, after: Robots) -> str:
    changes = (
        (new.name, changed_choices(old.tactics, new.tactics)) for old, new in zip(before, after, strict=True)
    )
    return " ".join(f"{name} {choices_in_words(choices)}." for name, choices in changes if choices)

"""Entries for `Vocabulary.nouns`: the classes of verb that go with each kind of thing that is counted."""


def gained(measure: str) -> dict[str, str]:
    """Such as points."""
    return dict.fromkeys(("made", "scored", "taken", "won"), measure)


def dealt(measure: str) -> dict[str, str]:
    """Such as flips."""
    return dict.fromkeys(("made", "scored", "landed", "dealt"), measure)


def traded(given: str, taken: str) -> dict[str, str]:
    """Such as hits, which are counted both ways."""
    return dealt(given) | dict.fromkeys(("taken", "received"), taken)

"""Checked text in the form that the ledger keeps. Its fields are named as in `narrative.verdicts`."""

from collections.abc import Iterator
from typing import Literal

from league.ledger.events import Value


class Party(Value):
    """A team or a robot, under the name that it had. A team's `team_id` is its own ID."""

    kind: Literal["team", "robot"]
    id: int
    name: str
    team_id: int


class Source(Value):
    """Where a fact can be seen. `narrative.verdicts.Source` says which fields each kind uses."""

    kind: str
    match_ids: tuple[int, ...]
    positions: tuple[int, ...]
    round: int | None
    tick: int | None
    week: int | None
    party: Party | None


class Claim(Value):
    finding: str
    sources: tuple[Source, ...]


class Mention(Value):
    """A name in a sentence: `text[start:end]`."""

    start: int
    end: int
    party: Party


class Sentence(Value):
    text: str
    claims: tuple[Claim, ...]
    mentions: tuple[Mention, ...]
    fictional: bool


class Prose(Value):
    headline: Sentence
    paragraphs: tuple[tuple[Sentence, ...], ...]

    def sentences(self) -> Iterator[Sentence]:
        """The headline comes first."""
        yield self.headline
        for paragraph in self.paragraphs:
            yield from paragraph

    @property
    def body(self) -> str:
        return "\n\n".join(" ".join(each.text for each in paragraph) for paragraph in self.paragraphs)


class Call(Value):
    """A line of commentary, which is true at that moment of the replay."""

    round: int
    tick: int
    sentence: Sentence

"""What the checker says of a text. Only the checker makes these."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from typing import Literal, NamedTuple

from narrative.dossier import Party


class Source(NamedTuple):
    """Where a fact can be seen. A field that its kind does not use is empty.

    | Kind       | Is                                         | Uses                                     |
    |------------|--------------------------------------------|------------------------------------------|
    | `events`   | Events of one match, and a moment to watch | `match_ids`, `positions`, `round`, `tick` |
    |            | and, for a total, whose it is              | `party`                                  |
    | `fixtures` | Fixtures, with their results in force      | `match_ids`                              |
    | `snapshot` | The season's table as published            | `week`                                   |
    | `rating`   | The ratings that a week began with         | `week`                                   |
    | `totals`   | A team's or a robot's matches, added up    | `party`                                  |
    """

    kind: Literal["events", "fixtures", "snapshot", "rating", "totals"]
    match_ids: tuple[int, ...] = ()
    # From 1, through the whole match.
    positions: tuple[int, ...] = ()
    round: int | None = None
    tick: int | None = None
    week: int | None = None
    party: Party | None = None


class Claim(NamedTuple):
    """One thing that a sentence asserts. `finding` is what the facts say of it, in words."""

    finding: str
    sources: tuple[Source, ...]


class Mention(NamedTuple):
    """A name in a sentence: `text[start:end]`."""

    start: int
    end: int
    party: Party


@dataclass(frozen=True)
class Verdict:
    """On one sentence. `reason` says why it failed, or what supports it."""

    text: str
    supported: bool
    reason: str
    claims: tuple[Claim, ...] = ()
    mentions: tuple[Mention, ...] = ()
    # Speech that is put in a fictional coach's mouth.
    fictional: bool = False
    # It says how the match in focus came out, and not merely something that is true of it.
    gives_the_result: bool = False


@dataclass(frozen=True)
class Copy:
    """An article with the verdict on each of its sentences."""

    headline: Verdict
    paragraphs: Sequence[Sequence[Verdict]]
    # The keys of the storylines that the built-in writer chose, the leading one first.
    storylines: tuple[str, ...] = ()

    def verdicts(self) -> Iterator[Verdict]:
        yield self.headline
        for paragraph in self.paragraphs:
            yield from paragraph

    @property
    def supported(self) -> bool:
        return all(verdict.supported for verdict in self.verdicts())

    @property
    def body(self) -> str:
        return "\n\n".join(" ".join(verdict.text for verdict in paragraph) for paragraph in self.paragraphs)


class Call(NamedTuple):
    """A line of commentary, which is true at that moment of the replay."""

    round: int
    tick: int
    verdict: Verdict

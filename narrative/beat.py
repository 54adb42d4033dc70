"""What the newsroom needs from each sport that it covers."""

from collections.abc import Callable
from dataclasses import dataclass

from narrative.dossier import Meeting, Play
from narrative.facts.kinds import Vocabulary
from narrative.facts.match import MatchFacts


@dataclass(frozen=True)
class Beat:
    vocabulary: Vocabulary
    # Raises `Unreadable` if the events do not add up to the result.
    match_facts: Callable[[Meeting, Play], MatchFacts]

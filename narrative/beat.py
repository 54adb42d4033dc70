"""What the newsroom needs from each sport that it covers."""

from collections.abc import Callable, Collection, Iterable, Mapping, Sequence
from dataclasses import dataclass

from engine.dice import Dice
from narrative.dossier import Meeting, Party, Play
from narrative.facts.kinds import Vocabulary
from narrative.facts.match import MatchFacts
from narrative.writer.plan import Cue, Line
from narrative.writer.storylines import Storyline
from narrative.writer.view import View


@dataclass(frozen=True)
class Beat:
    """Its writing is asked for only about a match that was played."""

    vocabulary: Vocabulary
    # Raises `Unreadable` if the events do not add up to the result.
    match_facts: Callable[[Meeting, Play], MatchFacts]
    storylines: Sequence[Storyline]
    # The round in which the match turned, and how. Like the next two, it is told what has been given already.
    turning_point: Callable[[View, Collection[str]], tuple[int, Line]]
    standouts: Callable[[View, Collection[str], Dice], list[Line]]
    # What that team's fictional coach might point to, with no full stop.
    remarks: Callable[[View, Collection[str], Party], list[str]]
    calls: Callable[[View], Iterable[Cue]]
    # The statistics whose leaders a season's review names, each with its verb, as in "landed" hits.
    honours: Mapping[str, str]

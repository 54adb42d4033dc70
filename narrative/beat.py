"""What the newsroom needs from each sport that it covers."""

from collections.abc import Callable, Collection, Iterable, Mapping, Sequence
from dataclasses import dataclass

from engine.dice import Dice
from narrative.dossier import Meeting, Party, Play
from narrative.facts.kinds import Vocabulary
from narrative.facts.match import MatchFacts
from narrative.facts.season import SeasonFacts
from narrative.writer.plan import Cue, Line, Story
from narrative.writer.storylines import Storyline
from narrative.writer.view import View


@dataclass(frozen=True)
class Beat:
    """Of its writing about a match, only `result` is asked for when there are no events to go by."""

    vocabulary: Vocabulary
    # Raises `Unreadable` if the events do not add up to the result.
    match_facts: Callable[[Meeting, Play], MatchFacts]
    # The story of a result that needed no overtime, draw or ruling.
    result: Callable[[View], Story]
    storylines: Sequence[Storyline]
    # How the match went and where it turned, in paragraphs. Like the next two, it knows what has been given.
    course: Callable[[View, Collection[str]], list[list[Line]]]
    standouts: Callable[[View, Collection[str], Dice], list[Line]]
    # What that team's fictional coach might point to, with no full stop.
    remarks: Callable[[View, Collection[str], Party], list[str]]
    # Whether a coach would be relieved or stung by the result, and not pleased or resigned to it.
    was_tense: Callable[[View], bool]
    # All of the commentary but its last line, which gives the result.
    calls: Callable[[View], Iterable[Cue]]
    # What a preview adds about a team, and a review about the best of them.
    season_so_far: Callable[[SeasonFacts, Party], Line]
    season_leaders: Callable[[SeasonFacts], Iterable[Line]]
    # The statistics whose leaders a season's review names, each with its verb, as in "landed" hits.
    honours: Mapping[str, str]

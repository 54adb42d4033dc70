"""The shapes that facts come in, and the measures that every sport has."""

from collections.abc import Callable, Hashable, Mapping, Sequence
from dataclasses import dataclass, field
from functools import cached_property
from typing import Literal, NamedTuple

from narrative.dossier import Party
from narrative.facts.terms import Terms
from narrative.verdicts import Source

POINTS = "points"
CONCEDED = "conceded"
ROUNDS_WON = "rounds_won"
KNOCKOUTS = "knockouts"


class Unknown(Exception):
    """The facts cannot settle a question either way. The message says why."""


class Fact(NamedTuple):
    value: float
    sources: tuple[Source, ...]


class Incident(NamedTuple):
    """One event, as a story can tell it."""

    kind: str
    position: int
    round: int
    tick: int
    actor: Party | None
    target: Party | None
    # Such as the weapon or the zone, by the names that the sport's grammar gives them.
    details: Mapping[str, str]
    # Its own figures, such as the damage of a blow or the two halves of a judge's card.
    sizes: tuple[float, ...] = ()

    @property
    def moment(self) -> tuple[int, int]:
        return self.round, self.tick


class Share(NamedTuple):
    """What one event adds to a measure."""

    incident: Incident
    amount: float


class Measure(NamedTuple):
    label: str
    # What a claim may narrow it by: `other`, or the details of its incidents.
    narrowed_by: tuple[str, ...] = ()
    # For a percentage, the keys of the part and the whole.
    ratio: tuple[str, str] | None = None
    # The key of what it is a share of, where that is more than both sides' together.
    out_of: str = ""


class IncidentKind(NamedTuple):
    label: str
    details: tuple[str, ...] = ()
    # It ends its target's round. "Three robots" then counts the times, and a whole team is no target.
    final: bool = False
    # The event is a team's, and the robots that share its points did it too.
    shared: bool = False
    # A model's briefing lists each one.
    notable: bool = False
    # It ends a contest, so "inside five turns" can say when it came.
    decisive: bool = False
    # If it is said to have been done "to win", it must have been the finishing one.
    is_a_blow: bool = False


COMMON_MEASURES = {
    POINTS: Measure("points"),
    CONCEDED: Measure("points conceded"),
    ROUNDS_WON: Measure("rounds won"),
    "matches": Measure("matches"),
    "wins": Measure("wins"),
    "draws": Measure("draws"),
    "losses": Measure("defeats"),
}


@dataclass(frozen=True, eq=False)
class Vocabulary:
    """What a sport adds to the checker's language."""

    measures: Mapping[str, Measure]
    incidents: Mapping[str, IncidentKind]
    # The measure that a noun means after each class of verb: shots that are landed are hits.
    nouns: Mapping[str, Mapping[str, str]]
    # More alternatives for the grammar's rules, and rules of its own.
    grammar: Sequence[Mapping[str, str]]
    # Sentences that show a model what those rules read, with aliases for names.
    forms: Sequence[str]
    # The measures that stories most often give, each with a plural noun that the grammar knows.
    nouns_for: Mapping[str, str]
    # The career totals whose round numbers are news, each with the smallest that is.
    milestones: Mapping[str, int]
    # The nouns and kinds of incident that cannot be given as the cause of a success.
    setbacks: frozenset[str]
    terms: Terms = field(default_factory=Terms)
    # The sport's own patterns for some of the shared grammar's words. An empty one takes a word away.
    rewording: Mapping[str, str] = field(default_factory=dict)
    # Rules of the shared grammar that mean nothing in this sport.
    unused: frozenset[str] = frozenset()
    # More patterns for the rules that make a value, and such rules of its own.
    values: Mapping[str, Mapping[str, Callable[..., Hashable]]] = field(default_factory=dict)
    # The details of a round's ending by which a result may be described, and what each is true of: that
    # round, its winner's finishing blow, or the whole match if it was the last.
    endings: Mapping[str, Literal["round", "winner", "match"]] = field(default_factory=dict)
    # What a model must know of the sport so as not to mislead.
    guidance: str = ""

    @cached_property
    def details(self) -> frozenset[str]:
        """Every way in which a claim can be narrowed, such as by zone or by weapon."""
        return frozenset(detail for kind in self.incidents.values() for detail in kind.details)

    def measure(self, key: str) -> Measure:
        return self.measures.get(key) or COMMON_MEASURES[key]


def involves(party: Party | None, among: Sequence[Party]) -> bool:
    """Whether it is one of them, or plays for one of them."""
    return party is not None and any(
        party == each or (each.kind == "team" and each.id == party.team_id) for each in among
    )

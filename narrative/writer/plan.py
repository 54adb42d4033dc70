"""An article before its words are chosen: for each sentence, several ways of saying the same true thing."""

import re
from collections.abc import Callable, Sequence
from dataclasses import dataclass
from typing import NamedTuple

from narrative.dossier import Party
from narrative.facts.kinds import Incident

# The wordings of one sentence. With none, there is no such sentence.
Line = Sequence[str]

# As a measure in a `tag`: the lead has named that robot.
NAME = "name"

_MARK = re.compile("\0(team|robot):(-?[0-9]+):(s?)\0")


def name(party: Party) -> str:
    """A stand-in, so that the composer can give a name in full at first and shorten it later."""
    return f"\0{party.kind}:{party.id}:\0"


def whose(party: Party) -> str:
    return f"\0{party.kind}:{party.id}:s\0"


def parties(incident: Incident) -> tuple[str, str]:
    """The names of its actor and its target. One that it lacks is empty."""
    return name(incident.actor) if incident.actor else "", name(incident.target) if incident.target else ""


def agreeing(party: Party, singular: str, plural: str) -> str:
    """A robot "wins", and a team "win"."""
    return singular if party.kind == "robot" else plural


def with_names(wording: str, spell: Callable[[str, int, bool], str]) -> str:
    """`spell` is given the kind, the ID and whether it is a possessive."""
    return _MARK.sub(lambda found: spell(found[1], int(found[2]), bool(found[3])), wording)


def tag(party: Party, measure: str) -> str:
    """Stands for that figure in `Story.gives`."""
    return f"{party.kind} {party.id} {measure}"


class Story(NamedTuple):
    """A storyline whose condition holds."""

    key: str
    # From 0 to 100. The highest has the headline.
    interest: float
    headline: Line
    # It opens the report with this story, and gives the result.
    lead: Line = ()
    # It tells the story in a report that another opens.
    detail: Line = ()
    # What its lead leaves out.
    sequel: Line = ()
    # The figures in it, which the rest of the report need not give again.
    gives: tuple[str, ...] = ()


@dataclass
class Plan:
    headline: Line
    lead: Line
    # The first goes on from the lead.
    paragraphs: Sequence[Sequence[Line]]
    storylines: tuple[str, ...] = ()
    # Plainer wordings, for when a name gets in the way of all the others.
    plain_headline: Line = ()
    plain_lead: Line = ()


class Cue(NamedTuple):
    """A line of commentary. A `live` one is checked as of its moment, and need not name the round."""

    round: int
    tick: int
    line: Line
    live: bool = True

"""A bout from the side of its winner, with the phrases that stories about it share."""

from collections.abc import Sequence

from narrative.cfl.grammar.incidents import WEAPONS
from narrative.dossier import Party
from narrative.facts.kinds import Incident
from narrative.words import nth, pair, spelt
from narrative.writer.plan import name
from narrative.writer.view import View

# In `Story.gives`: the knockout with its exchange, and whether the judges agreed.
FINISH, VERDICT = "finish", "verdict"


class Bout:
    def __init__(self, view: View) -> None:
        self.view, self.match, self.when = view, view.match, view.when
        # They are the teams if the robots are not known.
        self.winner, self.loser = view.protagonists
        self.names = name(self.winner), name(self.loser)
        self.billing = view.billed(self.winner), view.billed(self.loser)
        self.cards = pair(*view.points)

    @property
    def ending(self) -> Incident:
        return self.match.round(1).ending

    @property
    def verdict(self) -> str:
        """Empty for a knockout, and if the cards are not known."""
        return self.ending.details.get("verdict", "") if self.match.rounds else ""

    @property
    def knockout(self) -> Incident | None:
        """The one that decided it."""
        return self.match.of_kind("knockout")[0] if self.ending.details["ending"] == "knockout" else None

    @property
    def finishing_blow(self) -> Incident | None:
        """The knockout, unless the loser stopped itself."""
        return self.knockout if self.ending.actor else None

    def rival(self, robot: Party) -> Party:
        return self.loser if robot == self.winner else self.winner

    def deeds(self, kind: str, robot: Party) -> list[Incident]:
        return [each for each in self.match.of_kind(kind) if each.actor == robot]

    def tallies(self, measure: str, until: int | None = None) -> tuple[float, float]:
        """The winner's first. `until` is the last exchange that counts."""
        own, theirs = (
            sum(
                share.amount
                for share in self.match.shares(robot, measure)
                if until is None or share.incident.tick <= until
            )
            for robot in (self.winner, self.loser)
        )
        return own, theirs


def exchange(incident: Incident) -> str:
    return f"exchange {spelt(incident.tick)}"


def the_exchange(incident: Incident) -> str:
    return f"the {'opening' if incident.tick == 1 else nth(incident.tick)} exchange"


def weapon_of(incident: Incident) -> Sequence[str]:
    """Its name, if the grammar has one, so that a wording that needs it can be left out."""
    if known := WEAPONS.get(incident.details.get("weapon", "")):
        return [known]
    return ["spinner"] if incident.details.get("family") == "spinner" else []


def mark_of(incident: Incident) -> str:
    """Stands for that incident in `Story.gives`."""
    return f"{incident.kind} {incident.position}"

"""A match from the side of its winner, with the phrases that stories about it share."""

from dataclasses import dataclass
from functools import cached_property

from engine.sport import KNOCKOUT
from narrative.dossier import Party
from narrative.facts import FactSheet, character
from narrative.facts.kinds import Incident
from narrative.facts.match import MatchFacts
from narrative.facts.terms import Terms
from narrative.words import article_for, clock, nth, occasion, pair, some, spelt
from narrative.writer.plan import name, whose


@dataclass(frozen=True)
class View:
    sheet: FactSheet
    match: MatchFacts
    # In a round-up the week goes without saying.
    dated: bool = True

    @property
    def winner(self) -> Party:
        """Side A, if nobody won."""
        return self.match.winner or self.match.meeting.a

    @property
    def loser(self) -> Party:
        return self.match.rival_of(self.winner)

    @property
    def names(self) -> tuple[str, str]:
        return name(self.winner), name(self.loser)

    @property
    def protagonists(self) -> tuple[Party, Party]:
        return self.match.protagonist_of(self.winner), self.match.protagonist_of(self.loser)

    def billed(self, party: Party) -> str:
        """A robot with its team's name. One whose name is shared comes with that already."""
        if party.kind == "team" or self.sheet.shares_its_name(party):
            return name(party)
        return f"{whose(self.match.team_of(party))} {name(party)}"

    @property
    def points(self) -> tuple[int, int]:
        return self.match.seen_by(self.winner, self.match.outcome.score)

    @property
    def terms(self) -> Terms:
        return self.match.terms

    @property
    def score(self) -> str:
        """As it follows "beat them"."""
        if self.match.outcome.decided_by == KNOCKOUT:
            return "by knockout"
        return f"{pair(*self.points)} {self.terms.after_a_score}".strip()

    def win_over(self, rival: str) -> str:
        """Such as "40–30 win over the Foxes"."""
        if self.match.outcome.decided_by == KNOCKOUT:
            return f"knockout win over {rival}"
        if self.terms.after_a_score:
            return f"win over {rival}, {self.score}"
        return f"{self.score} win over {rival}"

    @property
    def a_score(self) -> str:
        return f"{article_for(self.points[0])} {pair(*self.points)}"

    @property
    def margin(self) -> int:
        return self.points[0] - self.points[1]

    @property
    def share(self) -> float:
        """The margin as a part of the winner's score."""
        return self.margin / max(self.points[0], 1)

    @property
    def won_in_regulation(self) -> bool:
        """On the floor, and with the events to show it."""
        return bool(self.match.rounds and self.match.winner) and self.is_regular

    @property
    def is_regular(self) -> bool:
        """It needed no overtime, draw or ruling."""
        return self.match.outcome.decided_by in character.IN_REGULATION

    @property
    def when(self) -> str:
        """Empty for a match outside any league."""
        return f" in {occasion(self.match.meeting)}" if self.dated and self.match.meeting.stage else ""

    @cached_property
    def takers(self) -> dict[int, Party | None]:
        """Who won each round of regulation."""
        match = self.match
        return {number: match.ahead_in(match.round(number).score) for number in match.regulation}

    def rounds_of(self, team: Party) -> list[int]:
        return [number for number, taker in self.takers.items() if taker == team]

    def round_score(self, number: int, team: Party) -> str:
        return pair(*self.match.seen_by(team, self.match.round(number).score))

    def a_round_score(self, number: int, team: Party) -> str:
        own, _ = self.match.seen_by(team, self.match.round(number).score)
        return f"{article_for(own)} {self.round_score(number, team)}"

    def lead_after(self, number: int, team: Party) -> int:
        own, theirs = self.match.seen_by(team, self.match.total_after(number))
        return own - theirs

    def the_round(self, number: int) -> str:
        which = "opening" if number == 1 else "final" if number == self.match.regulation[-1] else nth(number)
        return f"the {which} {self.terms.round}"

    def time_of(self, incident: Incident) -> str:
        """Such as "23 seconds into round two"."""
        seconds = self.match.seconds(incident.tick)
        if 2 <= seconds < 60:
            return f"{some(int(seconds), 'second')} into round {spelt(incident.round)}"
        return f"at {clock(seconds)} in round {spelt(incident.round)}"

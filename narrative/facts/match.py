"""The facts of one match: its result and, if it was played, all that its events add up to."""

from bisect import bisect_left, bisect_right
from collections.abc import Callable, Iterable, Sequence
from dataclasses import dataclass, field
from fractions import Fraction
from functools import cached_property
from typing import Literal, NamedTuple

from engine.errors import Unreadable
from engine.scores import total
from engine.sport import DOUBLE_FORFEIT, Outcome, Score, Tally
from narrative.dossier import Meeting, Party
from narrative.facts.kinds import CONCEDED, POINTS, ROUNDS_WON, Fact, Incident, Share, Unknown
from narrative.facts.terms import Terms
from narrative.verdicts import Source
from narrative.words import clock

Result = Literal["won", "drew", "lost"]


class Round(NamedTuple):
    number: int
    overtime: bool
    score: Score
    # Its actor is whoever's blow ended it, and its target the team that was eliminated, if just one was.
    ending: Incident
    # The tick at which time would have run out.
    limit: int
    # The tick at which each turn began, in a sport that has turns.
    turns: Sequence[int] = ()


class Scoreboard(NamedTuple):
    """The score after a tick in which it changed. Overtime adds nothing to `overall`."""

    incident: Incident
    in_round: Score
    overall: Score


class Margins(NamedTuple):
    """The most that a narrow margin can be, and the least that the others can."""

    narrow: float
    comfortable: float
    rout: float


def _no_running_score(match: "MatchFacts") -> list[Scoreboard]:
    raise Unknown(f"the facts have no running score of that {match.terms.match}")


@dataclass(frozen=True, eq=False)
class MatchFacts:
    meeting: Meeting
    robots: Sequence[Party] = ()
    rounds: Sequence[Round] = ()
    incidents: Sequence[Incident] = ()
    # Of a holder and a measure. A team's `points` include those of overtime.
    shares: Callable[[Party, str], Sequence[Share]] = lambda holder, measure: ()
    # None if play is not timed.
    ticks_per_second: int | Fraction | None = None
    terms: Terms = field(default_factory=Terms)
    keep_score: Callable[["MatchFacts"], list[Scoreboard]] = _no_running_score
    # Where a margin is not judged by its share of the winner's score.
    margins: Margins | None = None
    # How many rounds are played at a time to break a tie.
    overtime_rounds: int = 1

    @classmethod
    def of_result(cls, meeting: Meeting, terms: Terms) -> "MatchFacts":
        """With no events to go by."""
        return cls(meeting, meeting.robots, terms=terms)

    @property
    def teams(self) -> tuple[Party, Party]:
        return self.meeting.a, self.meeting.b

    @property
    def outcome(self) -> Outcome:
        if self.meeting.outcome is None:
            state = "is void" if self.meeting.void else "has not been played"
            raise Unknown(f"{self.meeting.a.name} v {self.meeting.b.name} {state}")
        return self.meeting.outcome

    @property
    def winner(self) -> Party | None:
        return {"A": self.meeting.a, "B": self.meeting.b, None: None}[self.outcome.winner]

    @property
    def regulation(self) -> tuple[int, ...]:
        return tuple(each.number for each in self.played_rounds() if not each.overtime)

    def played_rounds(self) -> Sequence[Round]:
        if not self.rounds:
            raise Unknown(f"there are no events of {self.meeting.a.name} v {self.meeting.b.name} to go by")
        return self.rounds

    def round(self, number: int) -> Round:
        if not 1 <= number <= len(self.played_rounds()):
            raise Unknown(f"the {self.terms.match} had no {self.terms.round} {number}")
        return self.rounds[number - 1]

    def has(self, party: Party) -> bool:
        return party.team_id in (self.meeting.a.id, self.meeting.b.id)

    def team_of(self, party: Party) -> Party:
        return self.teams[self._side(party)]

    def rival_of(self, party: Party) -> Party:
        return self.teams[1 - self._side(party)]

    def robots_of(self, team: Party) -> list[Party]:
        return [robot for robot in self.robots if robot.team_id == team.id]

    def seen_by(self, party: Party, score: Score) -> tuple[int, int]:
        """Its own score first."""
        return (score.B, score.A) if self._side(party) else (score.A, score.B)

    def ahead_in(self, score: Score) -> Party | None:
        return None if score.A == score.B else self.teams[score.B > score.A]

    def result_for(self, party: Party) -> Result:
        if self.winner is None:
            return "lost" if self.outcome.decided_by == DOUBLE_FORFEIT else "drew"
        return "won" if self.winner == self.team_of(party) else "lost"

    def seconds(self, ticks: int) -> float:
        if self.ticks_per_second is None:
            raise Unknown(f"the facts do not time that {self.terms.match} in seconds")
        return float(ticks / self.ticks_per_second)

    def turn_at(self, number: int, tick: int) -> int:
        """From 1. What comes before the first turn is in turn 0."""
        return bisect_right(self.round(number).turns, tick)

    def time_of(self, incident: Incident) -> str:
        """For a finding: "at 1:05 in round 2", "in turn 7 in game 1"."""
        terms, turn = self.terms, self.turn_at(*incident.moment)
        if not terms.turn:
            time = f"at {clock(self.seconds(incident.tick))}"
        else:
            time = f"in {terms.turn} {turn}" if turn else "at the start"
        return f"{time} {terms.in_rounds([incident.round])}" if terms.round else time

    def protagonist_of(self, party: Party) -> Party:
        """The robot that stands for its side or, if none does or it is not known, the team."""
        team = self.team_of(party)
        return next(iter(self.robots_of(team)), team) if self.terms.has_protagonists else team

    def side_of(self, party: Party) -> Party:
        """The team, if this is its protagonist. Anyone else stands for itself."""
        return self.team_of(party) if self.has(party) and party == self.protagonist_of(party) else party

    def of_kind(self, kind: str) -> list[Incident]:
        return self._by_kind.get(kind, [])

    def incident_at(self, position: int) -> Incident:
        return self.incidents[bisect_left(self.incidents, position, key=lambda incident: incident.position)]

    def value(self, subject: Party, measure: str, *rounds: int) -> float:
        return _amount_of(self.shares_of(subject, measure, rounds))

    def fact(
        self,
        subject: Party,
        measure: str,
        rounds: tuple[int, ...] = (),
        where: Callable[[Incident], bool] | None = None,
    ) -> Fact:
        if not self.rounds and subject.kind == "team" and measure in (POINTS, CONCEDED) and not where:
            score = self.seen_by(subject, self.outcome.score)[measure == CONCEDED]
            return Fact(score, (self.fixture_source(),))
        shares = [
            each for each in self.shares_of(subject, measure, rounds) if not where or where(each.incident)
        ]
        source = self.source((each.incident for each in shares), rounds)._replace(party=subject)
        return Fact(_amount_of(shares), (source,))

    def shares_of(self, subject: Party, measure: str, rounds: tuple[int, ...]) -> list[Share]:
        self.played_rounds()
        if subject not in (*self.teams, *self.robots):
            raise Unknown(f"{subject.name} did not play in that {self.terms.match}")
        if measure == ROUNDS_WON:
            subject = self.side_of(subject)
        in_overtime = (
            any(self.round(number).overtime for number in rounds) and not self.terms.has_protagonists
        )
        if subject.kind == "robot" and (
            measure in (CONCEDED, ROUNDS_WON) or (measure == POINTS and in_overtime)
        ):
            raise Unknown(f"that is counted for teams, and {subject.name} is a {self.terms.robot}")
        if measure == CONCEDED:
            subject, measure = self.rival_of(subject), POINTS
        if measure in (POINTS, ROUNDS_WON):
            rounds = rounds or self.regulation
        shares = self._rounds_won(subject) if measure == ROUNDS_WON else self.shares(subject, measure)
        return [share for share in shares if not rounds or share.incident.round in rounds]

    @cached_property
    def scoreboards(self) -> list[Scoreboard]:
        return self.keep_score(self)

    def total_after(self, number: int) -> Score:
        self.round(number)
        return total(each.score for each in self.rounds[:number] if not each.overtime)

    def source(self, incidents: Iterable[Incident], rounds: tuple[int, ...] = ()) -> Source:
        """Where nothing happened, the evidence is that the rounds ended without it."""
        shown = list(incidents) or [
            each.ending for each in self.rounds if not rounds or each.number in rounds
        ]
        first = min(shown, key=lambda incident: incident.position)
        positions = tuple(sorted({incident.position for incident in shown}))
        return Source("events", (self.meeting.id,), positions, first.round, first.tick)

    def fixture_source(self) -> Source:
        return Source("fixtures", (self.meeting.id,))

    def result_source(self) -> Source:
        return self.source(self.incidents[-1:]) if self.rounds else self.fixture_source()

    @cached_property
    def _by_kind(self) -> dict[str, list[Incident]]:
        found: dict[str, list[Incident]] = {}
        for incident in self.incidents:
            found.setdefault(incident.kind, []).append(incident)
        return found

    def _rounds_won(self, team: Party) -> list[Share]:
        scores = ((each, self.seen_by(team, each.score)) for each in self.rounds)
        return [Share(each.ending, 1) for each, (own, theirs) in scores if own > theirs]

    def _side(self, party: Party) -> int:
        if not self.has(party):
            raise Unknown(f"{party.name} had no part in {self.meeting.a.name} v {self.meeting.b.name}")
        return int(party.team_id == self.meeting.b.id)


def require_same_outcome(meeting: Meeting, counted: Tally) -> None:
    if counted.outcome != meeting.outcome:
        raise Unreadable("its score, winner or way of deciding does not agree with its events")


def _amount_of(shares: Iterable[Share]) -> float:
    # Thirds of a point must add up to whole ones, and equal totals must compare equal.
    return round(sum(share.amount for share in shares), 6)

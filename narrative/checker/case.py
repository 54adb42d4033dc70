"""What a judge is given, and what it answers."""

from collections.abc import Callable
from dataclasses import dataclass
from typing import Any, NamedTuple

from engine.spelling import listed
from narrative.checker.numbers import Amount
from narrative.checker.references import When
from narrative.checker.setting import Setting
from narrative.dossier import Party
from narrative.facts import FactSheet
from narrative.facts.kinds import Unknown
from narrative.facts.match import MatchFacts
from narrative.verdicts import Source

# A round and a tick. What ends a round or a match comes a fraction after its last tick.
Moment = tuple[int, float]
# The claims in which a protagonist can stand for its team. Another robot may have played its other matches.
_OF_ONE_MATCH = ("result", "scoreline", "lead", "comeback", "compare", "meets", "best", "series")


class Finding(NamedTuple):
    holds: bool
    # What the facts are, whether or not the clause had them right.
    words: str
    sources: tuple[Source, ...] = ()
    moments: tuple[Moment, ...] = ()
    # The match whose result the clause states, if it states one.
    result_of: MatchFacts | None = None


@dataclass(frozen=True)
class Case:
    """A clause as it applies to one subject, or to several who are taken together."""

    setting: Setting
    subjects: tuple[Party, ...]
    given_others: tuple[Party, ...]
    given_rounds: tuple[int, ...]
    # The clause says that this is not so.
    denied: bool

    def take(self, role: str, default: Any = None) -> Any:
        return self.setting.take(role, default)

    def has(self, role: str) -> bool:
        return role in self.setting.roles

    def admits(self, role: str, *actual: float) -> bool:
        """Whether the amount or the score in that role fits, if the clause gives one."""
        stated = self.take(role)
        return stated is None or stated.admits(*actual)

    @property
    def sheet(self) -> FactSheet:
        return self.setting.sheet

    @property
    def match(self) -> MatchFacts:
        match = self.setting.match
        for party in self.subjects:
            rival = match.rival_of(party)
            if (versus := self.take("versus")) and match.side_of(self.setting.one(versus, party)) != rival:
                raise Unknown(f"{party.name} played against {rival.name}")
        return match

    @property
    def others(self) -> tuple[Party, ...]:
        self.take("other")
        return self.given_others

    @property
    def rounds(self) -> tuple[int, ...]:
        self.take("rounds")
        return self.given_rounds

    @property
    def subject(self) -> Party:
        if len(self.subjects) != 1:
            raise Unknown("that can be said of only one at a time")
        return self.subjects[0]

    @property
    def team(self) -> Party:
        if self.take("for_its_team"):
            return self.setting.team_of(self.subject)
        team, terms = self.subject, self.sheet.terms
        if team.kind != "team" and terms.has_protagonists and self.setting.roles["act"] in _OF_ONE_MATCH:
            team = self.setting.match.side_of(team)
        if team.kind != "team":
            raise Unknown(f"that is said of teams, and {team.name} is a {terms.robot}")
        return team

    def require_its_rival(self) -> None:
        """The opponent that the clause names, if any, must be the right one."""
        if list(map(self.match.side_of, self.others)) not in ([], [self.match.rival_of(self.team)]):
            raise Unknown(
                f"{self.team.name} played {self.match.rival_of(self.team).name}, not {names(self.others)}"
            )

    def last_round_before_the_pause(self) -> int | None:
        pause = self.take("until")
        return self.setting.round_numbers(pause)[-1] if pause else None

    def is_then(self, number: int, tick: int) -> bool:
        """Whether that moment fits the time that the clause gives, if any."""
        when: When | None = self.take("when")
        if when and when.turn:
            match = self.setting.match
            turn, last = match.turn_at(number, tick), len(match.round(number).turns)
            return turn > 0 and when.turn.admits(last + 1 - turn if when.before else turn)
        if when and when.stretch:
            thirds = 3 * tick / (self.setting.match.round(number).ending.tick + 1)
            return when.stretch == ("early", "midway", "late")[int(thirds)]
        if when is None or when.seconds is None:
            return when is None or tick == when.tick
        played = self.setting.match.round(number)
        ticks = {"": tick, "end": played.ending.tick - tick, "time": played.limit - tick}[when.before]
        return admits_time(when.seconds, self.setting.match.seconds(ticks))


Judge = Callable[[Case], Finding]


def admits_time(stated: Amount, seconds: float) -> bool:
    """A clock shows whole seconds gone, and a writer may round instead."""
    return stated.admits(seconds) or (not stated.bound and not stated.places and stated.value == int(seconds))


def end_of(match: MatchFacts, rounds: tuple[int, ...]) -> tuple[Moment, ...]:
    if not match.rounds:
        return ()
    last = match.round(max(rounds)) if rounds else match.rounds[-1]
    return ((last.number, last.ending.tick + (0.5 if rounds else 0.75)),)


def names(parties: tuple[Party, ...]) -> str:
    return listed(party.name for party in parties)

"""Settles which match, rounds and parties a clause is about."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field
from functools import cached_property
from typing import Any, NamedTuple

from narrative.checker.clauses import COUNTING, MATCH_PICKERS
from narrative.checker.numbers import Amount
from narrative.checker.references import Rounds, Who
from narrative.dossier import LEAGUE_STAGE, Kind, Party
from narrative.facts import FactSheet
from narrative.facts.kinds import Unknown
from narrative.facts.match import MatchFacts
from narrative.words import figure

_MAY_MEAN_OVERTIME = ("last", "and_last", "penultimate", "regulation")
_PRONOUNS = ("they", "it")


class Thread(NamedTuple):
    """What the text has just spoken of, for pronouns."""

    subject: tuple[Party, ...] = ()
    other: tuple[Party, ...] = ()
    rounds: tuple[int, ...] = ()
    speaker: Party | None = None
    # The subject before that one.
    before: tuple[Party, ...] = ()


@dataclass
class Setting:
    """One clause's roles. It notes which of them have been read: one that nobody read was not checked."""

    sheet: FactSheet
    roles: dict[str, Any]
    thread: Thread
    read: set[str] = field(default_factory=set)

    def take(self, role: str, default: Any = None) -> Any:
        self.read.add(role)
        return self.roles.get(role, default)

    @property
    def span(self) -> str:
        if "span" in self.roles:
            return str(self.roles["span"])
        picks_a_match = (
            any(role in self.roles for role in MATCH_PICKERS) and self.roles.get("stage") != LEAGUE_STAGE
        )
        if self.sheet.focus or picks_a_match:
            return "match"
        return "week" if self.sheet.dossier.kind == Kind.ROUNDUP else "season"

    @cached_property
    def match(self) -> MatchFacts:
        week, stage, meeting = (self.take(role) for role in MATCH_PICKERS)
        if self.roles.get("span") in ("match", "week"):
            self.take("span")
        focus = self.sheet.focus
        if focus and (week, stage, meeting) == (None, None, None):
            return focus
        named = [
            party for who in self.roles.values() if isinstance(who, Who) for party in self._named_in(who)
        ]
        found = [match for match in self._candidates(week, stage, meeting) if all(map(match.has, named))]
        if meeting and named:
            found = found[-1:]
        if focus and not named and focus in found:
            return focus
        if len(found) != 1:
            raise Unknown(
                "it could be about more than one match" if found else "the facts have no such match"
            )
        return found[0]

    @property
    def has_used_a_match(self) -> bool:
        """Whether anything has asked for `match`, which a claim about a season never does."""
        return "match" in vars(self)

    def _candidates(self, week: int | None, stage: str | None, meeting: str | None) -> Sequence[MatchFacts]:
        focus = self.sheet.focus
        if (week, stage, meeting) == (None, None, None):
            return self.sheet.in_view
        matches = [match for match in self.sheet.season.matches if match is not focus]
        if meeting and not focus:
            raise Unknown("it does not say which match came before")
        if focus and meeting == "rematch":
            matches = [match for match in matches if all(map(match.has, focus.teams))]
        elif focus and not meeting:
            matches.append(focus)
        if meeting == "previous":
            # The last match is the subject's, whoever the sentence says that it was against.
            (team, *_) = (
                self.members(self.roles["subject"])
                if "subject" in self.roles
                else focus.teams
                if focus
                else ()
            )
            matches = [match for match in matches if match.has(team)][-1:]
        elif meeting:
            matches = matches[-1:]
        stage = stage or (LEAGUE_STAGE if week is not None else None)
        return [
            each
            for each in matches
            if week in (None, each.meeting.week) and stage in (None, each.meeting.stage)
        ]

    def _named_in(self, who: Who) -> Iterator[Party]:
        if len(who.bearers) == 1:
            yield who.bearers[0]
        elif who.kind in (*_PRONOUNS, "we") and who is self.roles.get("subject"):
            yield from self.members(who)
        for part in filter(None, (who.of, who.also)):
            yield from self._named_in(part)

    def members(self, who: Who, subject: Party | None = None) -> tuple[Party, ...]:
        """`subject` is that of the clause, when `who` is not."""
        found = self._members(who, subject)
        if who.slot is not None:
            found = tuple(
                each for each in found if self.match.robots_of(self.team_of(each))[who.slot :][:1] == [each]
            )
        if who.relation:
            found = self._related(who, found, subject)
        elif subject and who.kind in ("robots", "teams"):
            found = tuple(party for party in found if party != subject)
        if who.but:
            found = tuple(party for party in found if party != self.one(who.but, subject))
        if who.result and self.match.result_for(found[0]) != who.result:
            raise Unknown(f"{found[0].name} {self.match.result_for(found[0])}")
        if not found:
            raise Unknown("it speaks of nobody who took part")
        if who.size and not who.size.admits(len(found)):
            raise Unknown(f"there are {len(found)} of them, not {figure(who.size.value)}")
        return found

    def one(self, who: Who, subject: Party | None = None) -> Party:
        found = self.members(who, subject)
        if len(found) != 1:
            raise Unknown("it is not clear whom a pronoun means")
        return found[0]

    def owner(self, who: Who, subject: Party | None) -> Party:
        """As a possessive, a pronoun means the clause's own subject, or its team."""
        if who.kind in _PRONOUNS and not subject and len(self.thread.subject) == 1:
            (subject,) = self.thread.subject
        if who.kind in _PRONOUNS and subject:
            return subject if who.kind == "it" else self.team_of(subject)
        return self.one(who, subject)

    def team_of(self, party: Party) -> Party:
        return next(each for each in self.sheet.parties if each.kind == "team" and each.id == party.team_id)

    def _members(self, who: Who, subject: Party | None) -> tuple[Party, ...]:
        match who.kind:
            case "named":
                return (self._bearer(who, subject),)
            case "list":
                found = [
                    party
                    for part in filter(None, (who.of, who.also))
                    for party in self.members(part, subject)
                ]
                if len(set(found)) < len(found):
                    raise Unknown("it lists a name twice")
                return tuple(found)
            case "teams":
                return tuple(self.teams())
            case "squad" if who.of and self.roles.get("act") in COUNTING and "each" not in self.roles:
                return (self.owner(who.of, subject),)
            case "robots" | "squad":
                team = self.owner(who.of, subject) if who.of else None
                return tuple(robot for robot in self.robots() if team is None or robot.team_id == team.id)
            case "winner" | "loser":
                if self.match.winner is None:
                    raise Unknown("the match had no winner")
                return (
                    self.match.winner if who.kind == "winner" else self.match.rival_of(self.match.winner),
                )
            case "rival":
                own = subject or self._antecedent("they", None)[0]
                rival = self.match.rival_of(own)
                return (self.match.protagonist_of(rival) if own.kind == "robot" else rival,)
            case "that_robot" if who.of:
                team = self.one(who.of)
                spoken = [each for each in (*self.thread.other, *self.thread.subject) if each.kind == "robot"]
                if len(found := [each for each in spoken if each.team_id == team.id]) != 1:
                    raise Unknown(f"it is not clear which robot of {team.name} is meant")
                return tuple(found)
            case "its_team":
                return (self.team_of(self._antecedent("it", None)[0]),)
            case "earlier":
                return self.thread.before
            case "partner":
                pair = self.members(self.roles["subject"])
                if len(pair) != 2:
                    raise Unknown("“each other” needs two")
                return tuple(party for party in pair if party != subject)
            case "we":
                if self.thread.speaker is None:
                    raise Unknown("it does not say who “we” are")
                return (self.thread.speaker,)
        return self._antecedent(who.kind, subject)

    def _bearer(self, who: Who, subject: Party | None) -> Party:
        bearers = who.bearers
        if who.of:
            team = self.owner(who.of, subject)
            bearers = tuple(each for each in bearers if each.team_id == team.id)
            if not bearers:
                raise Unknown(f"{who.bearers[0].name} does not play for {team.name}")
        if len(bearers) > 1:
            raise Unknown(f"more than one is called {bearers[0].name}: say whose is meant")
        return bearers[0]

    def _antecedent(self, pronoun: str, subject: Party | None) -> tuple[Party, ...]:
        earlier = self.thread.other if subject in self.thread.subject else self.thread.subject
        is_one_robot = len(earlier) == 1 and earlier[0].kind == "robot"
        if subject is None and pronoun == "they" and self.roles.get("each") and len(earlier) == 1:
            earlier += self.thread.other
            is_one_robot = False
        if not earlier or (pronoun == "they" and is_one_robot) or (pronoun == "it" and len(earlier) > 1):
            raise Unknown(f"it is not clear whom “{pronoun}” means")
        return earlier

    def _related(self, who: Who, found: tuple[Party, ...], subject: Party | None) -> tuple[Party, ...]:
        if subject is None and who.relation == "other" and "other" in self.roles:
            # "No other robot scored more than Bolt."
            subject = self.one(self.roles["other"])
        elif subject is None and len(self.thread.subject) == 1:
            (subject,) = self.thread.subject
        if subject is None:
            raise Unknown("it is not clear whose team-mates or opponents are meant")
        same_team = {"mate": (True,), "enemy": (False,), "other": (True, False)}[who.relation]
        return tuple(
            each for each in found if each != subject and (each.team_id == subject.team_id) in same_team
        )

    def teams(self) -> Sequence[Party]:
        if self.span == "week":
            return [team for match in self.sheet.matches_in_week(self.sheet.week) for team in match.teams]
        if self.span == "career":
            raise Unknown("the facts do not have every team's history")
        return self.match.teams if self.span == "match" else self.sheet.season.season.teams

    def robots(self) -> Sequence[Party]:
        if self.span == "match":
            self.match.played_rounds()
            return self.match.robots
        if self.span != "season" or self.sheet.dossier.kind != Kind.REVIEW:
            raise Unknown("the facts do not have every robot's totals")
        return [party for party in self.sheet.parties if party.kind == "robot"]

    def round_numbers(self, rounds: Rounds, spoken: tuple[int, ...] = ()) -> tuple[int, ...]:
        terms = self.sheet.terms
        regulation, wanted = self.match.regulation, rounds.numbers[0] if rounds.numbers else 0
        if (
            rounds.which in _MAY_MEAN_OVERTIME
            and not (rounds.size or rounds.pooled or rounds.count)
            and len(self.match.rounds) > len(regulation)
        ):
            raise Unknown(f"the {terms.match} went to {terms.overtime}, so it must number its {terms.round}s")
        spoken = spoken or self.thread.rounds
        following = regulation[spoken[-1] : spoken[-1] + wanted] if spoken else ()
        preceding = regulation[: spoken[0] - 1][-wanted:] if spoken else ()
        found = {
            "numbered": rounds.numbers,
            "first": regulation[:wanted] if wanted <= len(regulation) else (),
            "last": regulation[-wanted:] if 0 < wanted <= len(regulation) else (),
            "full_time": regulation[-1:],
            "middle": regulation[1:-1] if len(regulation) == 3 else (),
            "penultimate": regulation[-2:-1],
            "regulation": regulation,
            "overtime": tuple(each.number for each in self.match.rounds if each.overtime),
            "and_last": (wanted, regulation[-1]),
            "after": regulation[wanted:] if wanted else (),
            "later": regulation[spoken[-1] :] if spoken else (),
            "until": regulation[: wanted - 1 if wanted else -1],
            "previous": preceding if len(preceding) == wanted else (),
            "that": spoken,
            "next": following if len(following) == wanted else (),
            "rest": tuple(number for number in regulation if spoken and number not in spoken),
        }[rounds.which]
        if not found or len(set(found)) < len(found):
            raise Unknown(
                f"the {terms.match} did not go to {terms.overtime}"
                if rounds.which == "overtime"
                else f"it is not clear which {terms.round} is meant"
            )
        size: Amount | None = rounds.size
        if size and not size.admits(len(found)):
            raise Unknown(f"there were {len(found)} {terms.round}s, not {figure(size.value)}")
        return tuple(self.match.round(number).number for number in found)

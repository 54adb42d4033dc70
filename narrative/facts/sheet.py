"""All that an article may say, and nothing else."""

from collections.abc import Sequence
from dataclasses import dataclass
from functools import cached_property
from typing import Literal, Self

from narrative.dossier import LEAGUE_STAGE, Dossier, Kind, Party, Table
from narrative.facts.kinds import Fact, Unknown, Vocabulary
from narrative.facts.match import MatchFacts
from narrative.facts.season import SeasonFacts
from narrative.facts.terms import Terms
from narrative.verdicts import Source


@dataclass(frozen=True, eq=False)
class FactSheet:
    dossier: Dossier
    vocabulary: Vocabulary
    # The match that a sentence is about unless it says otherwise.
    focus: MatchFacts | None
    season_facts: SeasonFacts | None

    @classmethod
    def of(cls, dossier: Dossier, vocabulary: Vocabulary, focus: MatchFacts | None) -> Self:
        if dossier.season is None:
            return cls(dossier, vocabulary, focus, None)
        matches = [
            focus
            if focus and meeting.id == focus.meeting.id
            else MatchFacts.of_result(meeting, vocabulary.terms)
            for meeting in dossier.season.meetings
        ]
        decided = [match for match in matches if match.meeting.outcome]
        return cls(dossier, vocabulary, focus, SeasonFacts(dossier.season, decided, vocabulary.terms))

    @property
    def terms(self) -> Terms:
        return self.vocabulary.terms

    @property
    def season(self) -> SeasonFacts:
        if self.season_facts is None:
            raise Unknown(f"these facts are of one {self.terms.match}, and say nothing of a season")
        return self.season_facts

    @cached_property
    def parties(self) -> Sequence[Party]:
        in_focus = (*self.focus.teams, *self.focus.robots) if self.focus else ()
        entered = self.dossier.season.teams if self.dossier.season else ()
        fought = (robot for match in (self.in_view if entered else ()) for robot in match.robots)
        counted = (total.party for total in self.dossier.totals)
        return list(dict.fromkeys([*in_focus, *entered, *counted, *fought]))

    def shares_its_name(self, party: Party) -> bool:
        return sum(each.name.casefold() == party.name.casefold() for each in self.parties) > 1

    @cached_property
    def in_view(self) -> Sequence[MatchFacts]:
        """The matches that the article is about."""
        if self.focus:
            return [self.focus]
        if self.dossier.kind == Kind.ROUNDUP:
            return self.matches_in_week(self.dossier.week)
        return self.season.matches

    @property
    def week(self) -> int | None:
        return self.focus.meeting.week if self.focus else self.dossier.week

    def matches_in_week(self, week: int | None) -> list[MatchFacts]:
        in_league = (match for match in self.season.matches if match.meeting.stage == LEAGUE_STAGE)
        return [match for match in in_league if match.meeting.week == week]

    @property
    def latest_table(self) -> Table | None:
        if (season := self.dossier.season) is None:
            return None
        return season.table_before if self.dossier.kind == Kind.PREVIEW else season.table_after

    def table(self, *, before: bool = False) -> Table:
        """As it stands, or as the week began. Before a match is played they are the same."""
        table = self.season.season.table_before if before else self.latest_table
        if table is None:
            raise Unknown("the facts have no published table for that moment")
        return table

    def total(self, subject: Party, measure: str, span: Literal["season", "career"]) -> Fact:
        for total in self.dossier.totals:
            if (total.party, total.span) == (subject, span) and measure in total.values:
                source = Source("totals", party=subject)
                return Fact(round(total.values[measure], 6), (source,))
        raise Unknown(f"the facts have no such {span} total for {subject.name}")

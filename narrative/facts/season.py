"""The facts of a season so far: tables, runs of results, ratings and qualification."""

from collections.abc import Collection, Sequence
from dataclasses import dataclass
from itertools import takewhile

from engine.sport import KNOCKOUT
from narrative.dossier import Party, Season, Standing, Table
from narrative.facts.kinds import CONCEDED, KNOCKOUTS, POINTS, Fact, Unknown
from narrative.facts.match import MatchFacts, Result
from narrative.facts.terms import Terms
from narrative.verdicts import Source

RESULT_MEASURES: dict[str, tuple[Result, ...]] = {
    "matches": ("won", "drew", "lost"),
    "wins": ("won",),
    "draws": ("drew",),
    "losses": ("lost",),
}


@dataclass(frozen=True, eq=False)
class SeasonFacts:
    season: Season
    # Those with a result, in the order of play.
    matches: Sequence[MatchFacts]
    terms: Terms

    def team(self, team_id: int) -> Party:
        return next(team for team in self.season.teams if team.id == team_id)

    def matches_of(self, team: Party) -> list[MatchFacts]:
        return [match for match in self.matches if match.has(team)]

    def fact(self, team: Party, measure: str, matches: Sequence[MatchFacts]) -> Fact:
        if measure in RESULT_MEASURES:
            value = sum(match.result_for(team) in RESULT_MEASURES[measure] for match in matches)
        elif measure in (POINTS, CONCEDED):
            value = sum(match.seen_by(team, match.outcome.score)[measure == CONCEDED] for match in matches)
        elif measure == KNOCKOUTS and not self.terms.round:
            value = sum(match.winner == team and match.outcome.decided_by == KNOCKOUT for match in matches)
        else:
            raise Unknown(f"the facts have no such season's total for {team.name}")
        return Fact(value, (fixtures(matches),))

    def run(
        self, team: Party, results: Collection[Result], *, before: MatchFacts | None = None
    ) -> list[MatchFacts]:
        """Its latest matches, for as far back as each had one of these results."""
        played = list(takewhile(lambda match: match is not before, self.matches_of(team)))
        return list(takewhile(lambda match: match.result_for(team) in results, reversed(played)))[::-1]

    def rating(self, team: Party) -> int:
        if team.kind != "team" or team.id not in self.season.ratings:
            raise Unknown(f"the facts have no rating for {team.name}")
        return self.season.ratings[team.id]

    def is_complete(self, table: Table) -> bool:
        return table.week >= self.season.league_weeks

    def has_qualified(self, team: Party, table: Table) -> bool:
        """Whether no results to come can keep it out of the playoffs. A tie is taken to go against it."""
        own = standing(table, team)
        others = [row for row in table.rows if row is not own and row.team_id not in self.season.withdrawn]
        if self.is_complete(table):
            threats = sum(row.rank <= own.rank for row in others)
        else:
            threats = sum(self._ceiling(row) >= own.points for row in others)
        return team.id not in self.season.withdrawn and threats < self.season.playoff_places <= len(others)

    def has_just_qualified(self, team: Party) -> bool:
        before, after = self.season.table_before, self.season.table_after
        if before is None or after is None or not (is_in(before, team) and is_in(after, team)):
            return False
        return self.has_qualified(team, after) and not self.has_qualified(team, before)

    def _ceiling(self, row: Standing) -> int:
        return row.points + (self.season.league_matches - row.played) * self.season.most_points


def is_in(table: Table, team: Party) -> bool:
    return team.kind == "team" and any(row.team_id == team.id for row in table.rows)


def standing(table: Table, team: Party) -> Standing:
    if not is_in(table, team):
        raise Unknown(f"{team.name} is not in the table")
    return next(row for row in table.rows if row.team_id == team.id)


def is_alone(table: Table, row: Standing) -> bool:
    """Whether no other team shares its place."""
    return sum(each.rank == row.rank for each in table.rows) == 1


def fixtures(matches: Sequence[MatchFacts]) -> Source:
    return Source("fixtures", tuple(match.meeting.id for match in matches))


def snapshot(table: Table) -> Source:
    return Source("snapshot", week=table.week)

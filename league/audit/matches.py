"""The checks of one match, from the weakest to the strongest."""

from engine.draw import commitment_to
from engine.match_document import match_checksum
from league.audit.faults import Fault, blamed_on
from league.rulesets.queries import rules_of
from league.seasons.docket import docket_of
from league.seasons.models import Event, FixtureState, Result, Round
from league.seasons.queries import as_played
from league.seasons.services.results import forfeit_outcome
from league.seasons.storage import StoredMatch
from league.standings.models import RobotLine, TeamLine


class MatchAudit:
    """Each check raises a `Fault` if it fails, and returns False if it could not be made."""

    def __init__(self, result: Result) -> None:
        self._subject = f"match {result.pk}"
        self._result = result

    def recount(self) -> bool:
        """Must come first: it is what reads the match."""
        result = self._result
        with blamed_on(self._subject):
            stored = StoredMatch.load(result.pk)
            self._require(stored.digest() == result.storage_digest, "a round or an event has been changed")
            self._rules = rules_of(result.match.fixture.ruleset_id)
            self._setup, self._played = as_played(result, stored)
            rounds = self._played.rounds
            tally = self._tally = self._rules.tally([each.events for each in rounds])
            self._require(tally.outcome == result.outcome, "its events do not add up to its result")
            self._require(
                list(tally.round_scores) == [each.score for each in rounds],
                "its events do not add up to its rounds' scores",
            )
            self._require(
                match_checksum(result.identity, rounds) == result.checksum,
                "its rounds and events do not give its checksum",
            )
        return True

    def check_seed(self) -> bool:
        result = self._result
        self._require(
            (commitment_to(result.seed) if result.seed else "") == result.match.fixture.seed_commitment,
            "its seed is not the one committed to",
        )
        return True

    def resimulate(self) -> bool:
        result, rounds = self._result, self._played.rounds
        self.check_seed()
        with blamed_on(self._subject):
            commands = [each.commands for each in rounds]
            again = self._rules.resimulate(self._setup, result.identity, commands, frames=True)
        self._require(again.checksum == result.checksum, "its commands re-simulate to another checksum")
        self._require(
            [each.frames for each in again.rounds] == [each.frames for each in rounds],
            "its commands re-simulate to other replay frames",
        )
        return True

    def repilot(self) -> bool:
        if not self._rules.has_current_pilots(self._result.identity):
            return False
        with blamed_on(self._subject):
            again = self._rules.play(self._setup)
        self._require(
            again.checksum == self._result.checksum, "the pilots give other commands than are stored"
        )
        return True

    def check_what_is_shown(self) -> bool:
        result, tally = self._result, self._tally
        shown = FixtureState.objects.filter(pk=result.pk)
        # Its events have been shown to give its own result, which is in force unless a ruling says otherwise.
        outcome = docket_of(result.match.fixture.season).items[result.pk].outcome
        in_force = (*outcome.score, outcome.winner, outcome.decided_by) if outcome else (None,) * 4
        self._require(
            shown.values_list("score_a", "score_b", "winner", "decided_by", "seed").first()
            == (*in_force, result.seed or None),
            "the result that is shown is not the one that its events give",
        )
        teams = {line.side: line.statistics for line in TeamLine.objects.filter(fixture_id=result.pk)}
        robots = RobotLine.objects.filter(fixture_id=result.pk)
        self._require(
            teams == tally.teams
            and {f"{each.side}{each.slot}": each.statistics for each in robots} == tally.robots,
            "the statistics that are shown are not those that its events give",
        )
        return True

    def _require(self, holds: bool, reason: str) -> None:
        if not holds:
            raise Fault(self._subject, reason)


def check_forfeit(result: Result) -> None:
    match = result.match
    if None not in (match.lineup_a_id, match.lineup_b_id) or result.outcome != forfeit_outcome(match):
        raise Fault(
            f"entry {result.entry_id}", "its forfeit does not follow from the lineups that were pinned"
        )


def check_no_strays() -> None:
    played = Result.objects.exclude(checksum="").values("match_id")
    for table in (Round, Event):
        for match_id in table.objects.exclude(match_id__in=played).values_list("match_id", flat=True)[:1]:
            raise Fault(f"match {match_id}", f"was never played, yet has rows in {table._meta.db_table}")

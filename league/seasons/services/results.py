"""Playing a locked match and recording its one result."""

from collections.abc import Iterator

from django.utils import timezone

from engine.errors import Refused
from engine.sport import SIDES, MatchSetup, Outcome, PlayedMatch
from league.ledger.events import LedgerEvent
from league.ledger.log import commit
from league.rulesets.queries import rules_of
from league.seasons import events, seeds
from league.seasons.decisions import forfeit_by
from league.seasons.models import FixtureState, FixtureStatus, Match, Result
from league.seasons.queries import setup_of
from league.seasons.storage import StoredMatch, tally_of


def decide_match(match: Match) -> None:
    """Only a missing lineup makes a forfeit. A failure here raises, and the match is tried again."""
    if len(match.lineup_ids) == len(SIDES):
        record_result(match, simulate(match))
    else:
        _record_forfeit(match)


def simulate(match: Match) -> PlayedMatch:
    """Takes no lock and writes nothing, so any number of workers can do it at once."""
    return rules_of(match.fixture.ruleset_id).play(setup_to_play(match), frames=True)


def setup_to_play(match: Match) -> MatchSetup:
    return setup_of(match, _seed_of(match))


def record_result(match: Match, played: PlayedMatch) -> None:
    """The same result again changes nothing. A different one is kept for staff, and refused."""
    stored = StoredMatch.pack(played.rounds)
    report = events.MatchPlayed(
        match_id=match.pk,
        seed=_seed_of(match),
        identity=played.identity,
        checksum=played.checksum,
        storage_digest=stored.digest(),
        **events.MatchDecided.fields_of(played.outcome),
    )
    refusal = events.ResultRefused(**report.model_dump(include=set(events.ResultRefused.model_fields)))
    recorded = Result.objects.filter(match=match)

    def agrees(result: Result) -> bool:
        return (result.checksum, result.outcome) == (played.checksum, played.outcome)

    def decide() -> Iterator[LedgerEvent]:
        if (first := recorded.first()) is None:
            if is_wanted(match):
                stored.save(match.pk)
                yield report
        elif not agrees(first) and not match.refused_results.filter(**dict(refusal)).exists():
            yield refusal

    # The standings ask this of the rows that they read back, while every other writer waits.
    tally_of(stored, report.storage_digest, rules_of(match.fixture.ruleset_id))
    commit("record_result", decide)
    if not all(map(agrees, recorded)):
        raise Refused(f"match {match.pk} already has a different result, which stands")


def forfeit_outcome(match: Match) -> Outcome:
    absent = [side for side in SIDES if side not in match.lineup_ids]
    return forfeit_by(absent, match.fixture.season.terms.forfeit_score)


def is_wanted(match: Match) -> bool:
    """A ruling may have put it back or decided it while a worker was busy with it."""
    due = FixtureState.objects.filter(status=FixtureStatus.LOCKED, starts_at__lte=timezone.now())
    return due.filter(pk=match.pk).exists()


def _record_forfeit(match: Match) -> None:
    def decide() -> Iterator[LedgerEvent]:
        if is_wanted(match):
            yield events.MatchForfeited(
                match_id=match.pk, **events.MatchDecided.fields_of(forfeit_outcome(match))
            )

    commit("record_forfeit", decide)


def _seed_of(match: Match) -> str | None:
    fixture = match.fixture
    if not fixture.seed_commitment:
        return None
    number = seeds.number_in_season(fixture.season_id, fixture.id)
    return seeds.match_seed(seeds.secret_of(fixture.season_id), number)

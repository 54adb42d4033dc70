from collections.abc import Collection, Iterator

from django.utils import timezone

from league.competition.calendar import Slot
from league.competition.schedule import Pairing
from league.ledger.events import LedgerEvent
from league.ledger.log import THE_LEAGUE, Origin, commit
from league.ledger.refusals import Conflict, Invalid
from league.rulings.effects import effect_of
from league.rulings.proposals import Proposal, entry_for
from league.seasons.events import PlayoffsAnnulled, RulingMade
from league.seasons.models import (
    OPEN,
    Fixture,
    FixtureState,
    FixtureStatus,
    Match,
    PlayoffChoice,
    Ruling,
    RulingKind,
    Stage,
)
from league.seasons.services.scheduling import fixtures_scheduled
from league.standings.services import advance_playoffs, close_weeks


def make_ruling(
    proposal: Proposal, *, playoffs: str | None = None, seen: str | None = None, origin: Origin = THE_LEAGUE
) -> Ruling:
    """`seen` is the digest of the effect that was previewed. `playoffs` is needed if it would upset them."""

    def decide() -> Iterator[LedgerEvent]:
        effect = effect_of(proposal)
        if seen not in (None, effect.digest):
            raise Conflict(
                "the ruling or the season has changed since the preview, so the effect is now another"
            )
        event, upset = effect.event, effect.upset
        if upset and playoffs not in upset.choices:
            raise Invalid(
                {"playoffs": [f"{upset.description} Choose how to proceed: {' or '.join(upset.choices)}"]}
            )
        yield event.model_copy(update={"playoffs": playoffs if upset else None})
        if event.replacement_id:
            yield _replay(event)
        if upset and playoffs == PlayoffChoice.REDO:
            yield PlayoffsAnnulled(
                season_id=event.season_id,
                ruling_id=event.ruling_id,
                fixture_ids=upset.fixture_ids,
                seeding=upset.seeding,
            )

    ruling = Ruling.objects.select_related("season").get(entry=commit("make_ruling", decide, origin)[0])
    # The next sweep would do the same, but whoever ruled should see at once what follows.
    close_weeks(ruling.season)
    advance_playoffs(ruling.season)
    return ruling


def bring_forward(fixture_ids: Collection[int], *, origin: Origin = THE_LEAGUE) -> None:
    """Make the deadline and the kick-off now, for each of these matches that is undecided and not yet due."""

    def decide() -> Iterator[LedgerEvent]:
        now = timezone.now()
        waiting = FixtureState.objects.filter(pk__in=fixture_ids, status__in=OPEN).select_related("season")
        locked = set(Match.objects.filter(pk__in=fixture_ids).values_list("pk", flat=True))
        for match in waiting.order_by("pk"):
            if match.starts_at > now or match.status == FixtureStatus.POSTPONED:
                yield entry_for(
                    match.season,
                    RulingKind.BRING_FORWARD,
                    "Started from the matchday console.",
                    fixture_id=match.pk,
                    locks_at=None if match.pk in locked else now,
                    starts_at=now,
                    time_note="",
                )

    commit("bring_forward", decide, origin)


def _replay(ruling: RulingMade) -> LedgerEvent:
    """A new fixture, so it takes new lineups and, in playoffs, has a seed of its own."""
    old = Fixture.objects.select_related("season").get(pk=ruling.fixture_id or 0)
    slot = Slot(ruling.starts_at or old.starts_at, ruling.time_note or "")
    pairing = Pairing(1, old.team_a_id, old.team_b_id)
    return fixtures_scheduled(
        old.season, Stage(old.stage), old.ruleset_id, [pairing], iter([slot]), after_week=old.week - 1
    )

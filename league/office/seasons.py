"""Publishing a season, proposing the one after it, and choosing the ruleset of its playoffs."""

import re
from collections.abc import Iterator
from datetime import date
from itertools import islice

from django.db import transaction
from django.db.models import Max
from django.utils import timezone

from engine.errors import Refused
from league.ledger.events import LedgerEvent
from league.ledger.log import Origin, commit
from league.ledger.names import name_key
from league.ledger.refusals import Conflict, about_field
from league.office.season_preview import Proposal, preview_season
from league.rulesets.models import Ruleset
from league.rulesets.offers import offer_named
from league.seasons.docket import docket_of
from league.seasons.models import FixtureState, Season, SeasonStatus
from league.seasons.queries import team_names
from league.seasons.services.scheduling import pin_playoff_ruleset, playoff_ruleset
from league.standings.services import season_opening


def publish_season(proposal: Proposal, origin: Origin, *, previewed: str = "") -> Season:
    """`previewed` is the digest of the preview that was approved, if there was one."""

    def decide() -> Iterator[LedgerEvent]:
        preview = preview_season(proposal)
        if previewed not in ("", preview.digest):
            raise Conflict(
                "this is not the season that was previewed: a setting or a team's name has changed"
            )
        ruleset = Ruleset.objects.get(sport=preview.ruleset.sport.key, name=preview.ruleset.name)
        return season_opening(preview.name, ruleset, proposal.teams, preview.terms)

    # One transaction, so that a season that is refused freezes nothing.
    with transaction.atomic():
        try:
            offer = offer_named(proposal.sport, proposal.ruleset)
        except Refused:
            pass  # The preview reports an unknown ruleset, along with every other problem.
        else:
            with about_field("ruleset"):
                offer.freeze(origin)
        return Season.objects.get(entry=commit("create_season", decide, origin)[0])


def choose_playoff_ruleset(season: Season, name: str, origin: Origin, *, in_place_of: str = "") -> Ruleset:
    """`in_place_of` is the name of the ruleset that whoever asks saw pinned."""
    with about_field("ruleset"):
        offer = offer_named(season.sport, name)
    with transaction.atomic():
        ruleset = offer.freeze(origin)
        pin_playoff_ruleset(season, ruleset, in_place_of=in_place_of, origin=origin)
    return ruleset


def season_after(season: Season) -> Proposal:
    """The same settings and teams, less those that withdrew, from the first free date of the same rhythm."""
    first_date = _first_free_date(season)
    blackouts = [day for day in season.terms.blackout_dates if day >= first_date]
    settings = season.terms.model_dump() | {"first_date": first_date, "blackout_dates": blackouts}
    withdrawn = docket_of(season).withdrawn
    teams = [team_id for team_id in team_names(season.id) if team_id not in withdrawn]
    return Proposal(_name_after(season.name), season.sport, playoff_ruleset(season).name, teams, settings)


def _first_free_date(season: Season) -> date:
    terms, fixtures = season.terms, FixtureState.objects.filter(season=season)
    last = fixtures.aggregate(start=Max("starts_at"), planned=Max("fixture__starts_at"), week=Max("week"))
    playoff_weeks = terms.playoff_size.bit_length() - 1
    is_over = season.state.status == SeasonStatus.FINISHED
    still_to_come = 0 if is_over else max(0, season.league_weeks + playoff_weeks - last["week"])
    calendar, soonest = terms.calendar(), timezone.now() + terms.lineup_deadline
    end = last["start"] if is_over else max(last["start"], last["planned"])
    later = (day for day in calendar.days() if calendar.slot_on(day).starts_at > end)
    free = islice(later, still_to_come, None)
    return next(day for day in free if calendar.slot_on(day).starts_at > soonest)


def _name_after(name: str) -> str:
    """Counts on from the numbers that end the name, as in "Season 3" and "2027/28", to one that is free."""
    taken = set(map(name_key, Season.objects.values_list("name", flat=True)))
    numbered = re.search(r"[0-9]+(?:[/–-][0-9]+)?(?=[^0-9]*$)", name)
    start, end = numbered.span() if numbered else (len(name), len(name))
    numbers = numbered[0] if numbered else " 1"
    while True:
        numbers = re.sub("[0-9]+", lambda found: str(int(found[0]) + 1).zfill(len(found[0])), numbers)
        if name_key(following := name[:start] + numbers + name[end:]) not in taken:
            return following

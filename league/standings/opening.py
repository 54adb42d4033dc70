"""Opening a season: its schedule, and the rating that each team brings to it."""

from collections.abc import Iterator, Sequence
from datetime import datetime

from django.utils import timezone

from league.competition.ratings import OPENING_RATING
from league.ledger.events import LedgerEvent
from league.ledger.log import THE_LEAGUE, Origin, commit
from league.rulesets.models import Ruleset
from league.rulesets.queries import rules_of
from league.seasons.models import Season
from league.seasons.services.scheduling import checked_season, season_creation
from league.seasons.terms import SeasonTerms
from league.standings.ratings import carried_ratings
from league.teams.models import Team


def create_season(
    name: str,
    ruleset: Ruleset,
    teams: Sequence[Team],
    settings: dict[str, object],
    *,
    as_of: datetime | None = None,
    origin: Origin = THE_LEAGUE,
) -> Season:
    """Create a season and schedule its league phase. `settings` are the fields of `SeasonTerms`.

    `as_of` stands in for the present when a season is set in the past. The ledger still has the true time.
    """
    rules, team_ids = rules_of(ruleset.id), [team.id for team in teams]

    def decide() -> Iterator[LedgerEvent]:
        cleaned, terms = checked_season(name, rules, team_ids, settings, as_of or timezone.now())
        return season_opening(cleaned, ruleset, team_ids, terms)

    return Season.objects.get(entry=commit("create_season", decide, origin)[0])


def season_opening(
    name: str, ruleset: Ruleset, team_ids: Sequence[int], terms: SeasonTerms
) -> Iterator[LedgerEvent]:
    """Within a command, after `checked_season`."""
    ratings = dict.fromkeys(team_ids, OPENING_RATING) | carried_ratings(
        ruleset.sport, terms.division, team_ids
    )
    return season_creation(name, ruleset, ratings, terms)

"""Keeps the ratings projection. Results count in the order of the schedule, not the order they came in."""

from collections.abc import Iterable

from league.competition.ratings import OPENING_RATING, rating_change
from league.seasons.models import Fixture
from league.seasons.queries import decided_fixtures, results_of
from league.standings.models import Rating


def open_ratings(season_id: int, sport: str, team_ids: Iterable[int]) -> None:
    """Each team brings its rating from its latest season in the sport, as that stands now."""
    history = Rating.objects.filter(season__sport=sport).order_by("season_id", "week")
    for team_id in team_ids:
        latest = history.filter(team_id=team_id).last()
        value = latest.value if latest else OPENING_RATING
        Rating.objects.create(season_id=season_id, week=0, team_id=team_id, value=value)


def rate_from(fixture: Fixture, *, as_of: int) -> None:
    """Redo the ratings from this fixture's week on, as later weeks may have been played first."""
    ratings = Rating.objects.filter(season_id=fixture.season_id)
    current = dict(ratings.filter(week__lt=fixture.week).order_by("week").values_list("team_id", "value"))
    # A forfeit, which has no checksum, says nothing of strength.
    played = decided_fixtures(fixture.season_id, as_of=as_of).exclude(match__result__checksum="")

    rows = []
    since = played.filter(week__gte=fixture.week)
    for week, (a, b, _, winner, _) in zip(
        since.values_list("week", flat=True), results_of(since), strict=True
    ):
        change = rating_change(current[a], current[b], winner)
        current[a] += change
        current[b] -= change
        rows += [
            Rating(season_id=fixture.season_id, week=week, team_id=team, value=current[team])
            for team in (a, b)
        ]
    ratings.filter(week__gte=fixture.week).delete()
    Rating.objects.bulk_create(rows)

"""The whole demo, from an empty database or from wherever an earlier run stopped."""

from collections.abc import Container
from datetime import date

from django.utils import timezone

from league.demo.founding import demo_seasons, demo_team_count, found_league, open_season
from league.demo.news import publish_news
from league.demo.playing import play_what_is_due
from league.demo.spare_cores import spare_cores
from league.demo.timeline import season_dates
from league.progress import Watcher, unwatched
from league.seasons.models import Season

DEFAULT_TEAMS = 8


def run_demo(
    *,
    team_count: int = DEFAULT_TEAMS,
    finished_seasons: int = 1,
    coaches: bool = True,
    news_of: Container[int] | None = None,
    watch: Watcher = unwatched,
) -> list[Season]:
    """A league that is already founded keeps its teams and its seasons, whatever is asked for.

    Given `news_of`, the news of any finished season whose number is not in it is left to the sweep.
    """
    team_count = demo_team_count() or team_count
    timeline = season_dates(finished_seasons, team_count, timezone.now().date())
    league = found_league(team_count)
    seasons = demo_seasons()
    with spare_cores() as cores:

        def bring_up_to_date(season: Season) -> None:
            play_what_is_due(season, watch, cores)
            if news_of is None or seasons.index(season) + 1 in news_of:
                publish_news(season, watch, cores)

        for season in seasons:
            bring_up_to_date(season)
        # A run that was cut short goes on with the seasons whose dates are still free.
        for dates in timeline:
            if not seasons or _is_over_before(seasons[-1], dates.first_date):
                seasons.append(open_season(league, len(seasons) + 1, dates, coaches=coaches))
                bring_up_to_date(seasons[-1])
        publish_news(seasons[-1], watch, cores)
    return seasons


def _is_over_before(season: Season, day: date) -> bool:
    return season.titles.exists() and not season.fixtures.filter(starts_at__date__gte=day).exists()

"""The whole demo, from an empty database or from wherever an earlier run stopped."""

from collections.abc import Collection, Container, Iterator
from datetime import date

from django.utils import timezone

from engine.registry import DEFAULT_SPORT, sports
from league.demo.founding import demo_seasons, demo_team_count, found_league, open_season
from league.demo.news import publish_news
from league.demo.other_sports import open_seasons
from league.demo.playing import play_what_is_due
from league.demo.spare_cores import spare_cores
from league.demo.timeline import season_dates
from league.progress import Watcher, unwatched
from league.seasons.models import Season

DEFAULT_TEAMS = 8


def run_demo(
    *,
    sport_keys: Collection[str] = (DEFAULT_SPORT,),
    team_count: int = DEFAULT_TEAMS,
    finished_seasons: int = 1,
    coaches: bool = True,
    news_of: Container[int] | None = None,
    watch: Watcher = unwatched,
) -> None:
    """The sizes are the default sport's. A league that is already founded keeps its teams and its seasons.

    Given `news_of`, the news of any finished season whose number is not in it is left to the sweep.
    """
    today = timezone.now().date()
    with spare_cores() as cores:

        def cover(season: Season, number: int) -> None:
            if news_of is None or number in news_of or not season.titles.exists():
                publish_news(season, watch, cores)

        if DEFAULT_SPORT in sport_keys:
            seasons = _main_seasons(demo_team_count() or team_count, finished_seasons, today, coaches=coaches)
            for number, season in enumerate(seasons, 1):
                play_what_is_due(season, watch, cores)
                cover(season, number)
        for sport in sports():
            if sport.key in sport_keys and sport.key != DEFAULT_SPORT:
                for season in open_seasons(sport, today, coaches=coaches):
                    # These matches take less time than handing them to another core would.
                    play_what_is_due(season, watch, None)
                    cover(season, 1)


def _main_seasons(team_count: int, finished: int, today: date, *, coaches: bool) -> Iterator[Season]:
    """Each must be played before the next is asked for."""
    timeline = season_dates(finished, team_count, today)
    league, seasons = found_league(team_count), demo_seasons()
    yield from seasons
    # A run that was cut short goes on with the seasons whose dates are still free.
    for dates in timeline:
        if not seasons or _is_over_before(seasons[-1], dates.first_date):
            seasons.append(open_season(league, len(seasons) + 1, dates, coaches=coaches))
            yield seasons[-1]


def _is_over_before(season: Season, day: date) -> bool:
    return season.titles.exists() and not season.fixtures.filter(starts_at__date__gte=day).exists()

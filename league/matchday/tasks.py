"""Any task may run twice, late, or not at all.

Each queues the one that follows it, which is only a short cut: the next sweep finds whatever was lost.
"""

from django.utils import timezone

from league.coaches.services import coach_match
from league.coaches.staffing import duties_due
from league.config.celery import app
from league.live.fixtures import conduct
from league.matchday import heartbeat, leases, queries
from league.monitoring.match_times import timed
from league.news import tasks as news
from league.seasons.models import Match, Season
from league.seasons.services.lineups import lock_match
from league.standings import services as standings


@app.task(name="matchday.sweep")
def sweep() -> None:
    heartbeat.record(heartbeat.SWEEP)
    leases.forget_the_outdated()
    for match_id in queries.due_to_play():
        play.delay(match_id)
    for fixture_id in queries.due_to_lock():
        lock.delay(fixture_id)
    for season in queries.seasons_in_play():
        _follow_up(season)
    for match in dict.fromkeys(duty.match for duty in duties_due(locks_at__gt=timezone.now())):
        if not queries.awaits_results(match):
            prepare.delay(match.id)


@app.task(name="matchday.prepare")
def prepare(fixture_id: int) -> None:
    """Coaches spar, so this can crash as a match can. The lock does whatever is left."""
    duties = duties_due(pk=fixture_id)
    if duties and not queries.awaits_results(duties[0].match) and (lease := leases.claim(fixture_id)):
        with leases.holding(lease):
            coach_match(duties)


@app.task(name="matchday.lock")
def lock(fixture_id: int) -> None:
    if queries.due_to_lock(pk=fixture_id):
        duties = duties_due(pk=fixture_id)
        if (duties and queries.awaits_results(duties[0].match)) or not (lease := leases.claim(fixture_id)):
            return
        with leases.holding(lease):
            coach_match(duties)
            lock_match(fixture_id)
    if queries.due_to_play(pk=fixture_id):
        play.delay(fixture_id)


@app.task(name="matchday.play")
def play(match_id: int) -> None:
    if not queries.due_to_play(pk=match_id) or (lease := leases.claim(match_id)) is None:
        return
    is_decided = False
    with leases.holding(lease):
        heartbeat.record(heartbeat.PLAY)
        match = Match.objects.select_related("fixture__season").get(pk=match_id)
        with timed(match_id, match.fixture.season.sport):
            is_decided = conduct(match)
    if is_decided:
        _follow_up(match.fixture.season)
        _wake_what_waited_for(match)
        _prompt_the_news()


@app.task(name="matchday.close_weeks")
def close_weeks(season_id: int) -> None:
    season = Season.objects.get(pk=season_id)
    standings.close_weeks(season)
    if standings.can_advance(season):
        advance_playoffs.delay(season_id)
    _prompt_the_news()


@app.task(name="matchday.advance_playoffs")
def advance_playoffs(season_id: int) -> None:
    standings.advance_playoffs(Season.objects.get(pk=season_id))
    for fixture_id in queries.due_to_lock(season_id=season_id):
        lock.delay(fixture_id)
    _prompt_the_news()


def _follow_up(season: Season) -> None:
    if standings.weeks_to_close(season):
        close_weeks.delay(season.id)
    elif standings.can_advance(season):
        advance_playoffs.delay(season.id)


def _wake_what_waited_for(match: Match) -> None:
    """Without workers a sweep takes matches in order, so none waits, and this would nest a season deep."""
    if not app.conf.task_always_eager:
        teams = match.fixture.team_ids.values()
        for fixture_id in {each for team_id in teams for each in queries.next_due_to_lock(team_id)}:
            lock.delay(fixture_id)


def _prompt_the_news() -> None:
    """Without workers it would be written ahead of the next match. Its own sweep follows this one."""
    if not app.conf.task_always_eager:
        news.sweep.delay()

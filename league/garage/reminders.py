"""One email ahead of each lineup deadline, to the owner of a team that has not submitted."""

from collections import defaultdict
from datetime import datetime, timedelta

from django.utils import timezone

from engine.registry import sport_named
from league.accounts import mail
from league.accounts.queries import accounts_by_actor
from league.garage.models import Reminder
from league.seasons.fixture_lists import playable
from league.seasons.models import FixtureState, FixtureStatus, Lineup
from league.teams.queries import profiles_of

NOTICE = timedelta(hours=24)
RETRY_AFTER = timedelta(minutes=10)


def send_reminders() -> None:
    """It stops at the first failure, so a mail server that hangs costs a sweep one timeout at most."""
    now = timezone.now()
    if not (waiting := _waiting(now)):
        return
    teams = profiles_of(team_id for team_id, _ in waiting)
    owners = accounts_by_actor(team.owner for team in teams.values())
    for (team_id, locks_at), matches in waiting.items():
        team = teams[team_id]
        if (owner := owners.get(team.owner)) and (reminder := _claim(team_id, locks_at, now)):
            sides = [match.seen_by_team(team_id) for match in matches]
            owed = " and a ".join(sorted({sport_named(each.season.sport).nouns.lineup for each in matches}))
            context = {"team": team, "locks_at": locks_at, "sides": sides, "owed": owed}
            if not mail.send(owner, "email/reminder.txt", context):
                reminder.retry_at = now + RETRY_AFTER
                reminder.save()
                return


def _waiting(now: datetime) -> dict[tuple[int, datetime], list[FixtureState]]:
    """By team and deadline, the matches that a reminder is still owed for."""
    soon = playable().filter(status=FixtureStatus.SCHEDULED, locks_at__gt=now, locks_at__lte=now + NOTICE)
    matches = list(soon.select_related("season").order_by("locks_at", "pk"))
    if not matches:
        return {}
    submitted = set(Lineup.objects.filter(fixture__state__in=soon).values_list("team_id", "fixture_id"))
    claimed = Reminder.objects.filter(locks_at__gt=now).exclude(retry_at__lte=now)
    reminded = set(claimed.values_list("team_id", "locks_at"))
    waiting = defaultdict(list)
    for match in matches:
        for team_id in (match.team_a_id, match.team_b_id):
            if (team_id, match.pk) not in submitted and (team_id, match.locks_at) not in reminded:
                waiting[team_id, match.locks_at].append(match)
    return waiting


def _claim(team_id: int, locks_at: datetime, now: datetime) -> Reminder | None:
    """The unique constraint lets one first attempt through, and the conditional UPDATE one retry."""
    reminder, is_new = Reminder.objects.get_or_create(team_id=team_id, locks_at=locks_at)
    if is_new or Reminder.objects.filter(pk=reminder.pk, retry_at__lte=now).update(retry_at=None):
        return reminder
    return None

"""Erasing an account. The ledger keeps its opaque ID, which then stands for nobody."""

from django.contrib.auth import SESSION_KEY
from django.contrib.sessions.models import Session

from league.accounts.attempts import attempts_on
from league.accounts.models import Account
from league.accounts.queries import teams_of
from league.accounts.services import require_another_administrator, retire_cached_pages
from league.ledger.log import Origin, ledger_locked
from league.teams.services import change_team


def erase(account: Account, *, by: Account) -> None:
    """Its teams are left without an owner. To erase it again does nothing."""
    with ledger_locked():
        if (current := Account.objects.filter(pk=account.pk).first()) is None:
            return
        require_another_administrator(current)
        for team in teams_of(current):
            change_team(team.pk, {"owner": ""}, origin=Origin(by.actor))
        Session.objects.filter(pk__in=_session_keys(current)).delete()
        attempts_on(current.email).delete()
        current.delete()
        retire_cached_pages()


def _session_keys(account: Account) -> list[str]:
    """Django says whose a session is only inside its signed data."""
    sessions = Session.objects.iterator()
    return [each.pk for each in sessions if each.get_decoded().get(SESSION_KEY) == str(account.pk)]

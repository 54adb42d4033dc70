from collections.abc import Iterable
from contextlib import suppress
from uuid import UUID

from django.contrib.auth.hashers import UNUSABLE_PASSWORD_PREFIX
from django.db.models import QuerySet

from engine.canonical import sha256_hex
from league.accounts.models import Account
from league.teams.models import TeamProfile


def holder_of(token: str) -> Account | None:
    # A token is long and random, so a fast hash keeps it as safe as a slow one would.
    return Account.objects.filter(tokens__digest=sha256_hex(token)).first()


def accepted_accounts() -> QuerySet[Account]:
    return Account.objects.exclude(password__startswith=UNUSABLE_PASSWORD_PREFIX)


def has_administrator() -> bool:
    return Account.objects.filter(is_administrator=True).exists()


def teams_of(account: Account) -> QuerySet[TeamProfile]:
    return TeamProfile.objects.filter(owner=account.actor).order_by("name_key")


def teams_by_owner(accounts: Iterable[Account]) -> dict[str, list[TeamProfile]]:
    owned: dict[str, list[TeamProfile]] = {account.actor: [] for account in accounts}
    for team in TeamProfile.objects.filter(owner__in=list(owned)).order_by("name_key"):
        owned[team.owner].append(team)
    return owned


def accounts_by_actor(actors: Iterable[str]) -> dict[str, Account]:
    """Leaves out those that have been erased, and actors that are no account, such as the league itself."""
    ids = []
    for actor in set(actors):
        with suppress(ValueError):
            ids.append(UUID(actor))
    return {account.actor: account for account in Account.objects.filter(pk__in=ids)}

"""The demo's fictional administrator, staff member and owner."""

from collections.abc import Callable, Iterator
from concurrent.futures import ThreadPoolExecutor
from contextlib import contextmanager
from dataclasses import dataclass
from textwrap import wrap
from uuid import uuid4

from django.contrib.auth.hashers import check_password, make_password
from django.utils.crypto import salted_hmac

from league.accounts.links import password_link
from league.accounts.models import Account
from league.accounts.queries import teams_of
from league.demo.founding import ACTOR, OWNER_ID
from league.ledger.log import Origin, ledger_locked
from league.ledger.models import LedgerEntry
from league.teams.events import OwnerChanged
from league.teams.models import TeamProfile
from league.teams.services import change_team

# No email can be delivered under .invalid.
_ADDRESSES = {role: f"{role}@demo.invalid" for role in ("administrator", "staff", "owner")}


@dataclass(frozen=True)
class DemoSignIn:
    """It has either the generated password or, if someone has chosen another, a link to reset that."""

    role: str
    email: str
    teams: list[str]
    password: str | None
    reset_link: str | None


@contextmanager
def preparing_accounts() -> Iterator[Callable[[], list[DemoSignIn]]]:
    """Gives a function to call once the teams exist. Hashing is slow, so another thread does it meanwhile.

    The accounts are created once: one that has been erased since stays erased.
    """
    with ThreadPoolExecutor(1) as thread:
        hashes = None if _were_created() else thread.map(_hash_for, _ADDRESSES.values())
        yield lambda: _sign_ins(created=_create(list(hashes)) if hashes else [])


def _sign_ins(created: list[Account]) -> list[DemoSignIn]:
    return [
        _sign_in(role, account, has_generated=account in created or _has_generated(account))
        for role, email in _ADDRESSES.items()
        if (account := Account.objects.filter(email=email).first())
    ]


def _password_for(email: str) -> str:
    """From the league's secret key, so that a later run can print it again without its being stored."""
    return "-".join(wrap(salted_hmac("demo password", email, algorithm="sha256").hexdigest()[:20], 5))


def _hash_for(email: str) -> str:
    return make_password(_password_for(email))


def _has_generated(account: Account) -> bool:
    return check_password(_password_for(account.email), account.password)


def _were_created() -> bool:
    return LedgerEntry.objects.filter(actor=ACTOR, type=OwnerChanged.TYPE).exists()


def _create(hashes: list[str]) -> list[Account]:
    with ledger_locked():
        team = TeamProfile.objects.filter(team__entry__actor=ACTOR, owner="").order_by("pk").first()
        if _were_created() or team is None or Account.objects.filter(email__in=_ADDRESSES.values()).exists():
            return []
        accounts = {
            role: Account.objects.create(
                id=OWNER_ID if role == "owner" else uuid4(),
                email=email,
                name=f"Demo {role} (fictional)",
                password=hashed,
                is_administrator=role == "administrator",
                is_staff=role == "staff",
            )
            for (role, email), hashed in zip(_ADDRESSES.items(), hashes, strict=True)
        }
        change_team(team.pk, {"owner": accounts["owner"].actor}, origin=Origin(ACTOR))
    return list(accounts.values())


def _sign_in(role: str, account: Account, has_generated: bool) -> DemoSignIn:
    return DemoSignIn(
        role,
        account.email,
        [team.name for team in teams_of(account)],
        password=_password_for(account.email) if has_generated else None,
        reset_link=None if has_generated else password_link(account),
    )

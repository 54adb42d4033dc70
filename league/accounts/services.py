"""Making accounts, inviting their holders, and changing what they are called and may do.

Changes take the ledger's lock. It keeps two requests from each counting on an administrator that the other
removes, or both using one link; a lock on rows could not guard a first administrator who has none yet.
"""

from functools import partial

from django.contrib.auth.hashers import make_password
from django.core.exceptions import ValidationError
from django.core.validators import validate_email
from django.db import transaction
from django.db.models import F
from django.utils import timezone

from engine.errors import Refused
from league.accounts import mail
from league.accounts.links import INVITATION_LIFETIME, password_link
from league.accounts.models import Account
from league.accounts.queries import accepted_accounts, teams_of
from league.ledger.log import ledger_locked
from league.ledger.models import Head
from league.ledger.names import clean_text
from league.ledger.refusals import Conflict, Invalid, about_field

MAX_EMAIL_LENGTH = 254


def as_it_is_now(account: Account) -> Account:
    if current := Account.objects.filter(pk=account.pk).first():
        return current
    raise Conflict("the account has been erased")


def clean_email(text: str) -> str:
    email = text.strip().lower()
    malformed = Refused(f"{text[:60]!r} is not an email address")
    # Django allows a quoted local part, which may hold control characters and a second address.
    if len(email) > MAX_EMAIL_LENGTH or '"' in email or not email.isprintable():
        raise malformed
    try:
        validate_email(email)
    except ValidationError:
        raise malformed from None
    return email


def account_for(email: str) -> Account:
    """The account with this address, or a new pending one. It sends nothing."""
    return Account.objects.get_or_create(
        email=clean_email(email), defaults={"password": make_password(None)}
    )[0]


def invite(account: Account, *, key: str = "") -> str | None:
    """The link, which is emailed once the transaction commits; None if the account has accepted.

    A repeat with the same `key` gives the same link and sends nothing.
    """
    with ledger_locked():
        account = as_it_is_now(account)
        if not account.is_pending:
            return None
        if not key or key != account.invitation_key:
            account.invited_at, account.invitation_key = timezone.now(), key
            account.save(update_fields=["invited_at", "invitation_key"])
            transaction.on_commit(partial(_send_invitation, account))
        return password_link(account, account.invited_at)


def _send_invitation(account: Account) -> None:
    link = password_link(account, account.invited_at)
    context = {"link": link, "days": INVITATION_LIFETIME.days, "teams": teams_of(account)}
    mail.send(account, "email/invitation.txt", context)


def invite_newcomer(
    email: str, *, is_administrator: bool = False, is_staff: bool = False, key: str = ""
) -> tuple[Account, str | None]:
    with about_field("email"):
        email = clean_email(email)
    with ledger_locked():
        account = Account.objects.filter(email=email).first()
        if account is None:
            account = Account.objects.create(
                email=email,
                password=make_password(None),
                is_administrator=is_administrator,
                is_staff=is_staff,
            )
        elif not key or key != account.invitation_key:
            raise Invalid({"email": ["that address has an account already"]})
        link = invite(account, key=key)
    return as_it_is_now(account), link


def change_roles(account: Account, *, is_administrator: bool, is_staff: bool, revision: int) -> Account:
    """`revision` is that of the account as it was seen. To ask for the roles that it has changes nothing."""
    with ledger_locked():
        account = as_it_is_now(account)
        if (account.is_administrator, account.is_staff) == (is_administrator, is_staff):
            return account
        if revision != account.revision:
            raise Conflict("someone else has changed this account's roles since you opened it")
        if not is_administrator:
            require_another_administrator(account)
        account.is_administrator, account.is_staff = is_administrator, is_staff
        account.revision += 1
        account.save(update_fields=["is_administrator", "is_staff", "revision"])
    return account


def require_another_administrator(leaving: Account) -> None:
    """One who has yet to accept does not count: they may never do so."""
    others = accepted_accounts().filter(is_administrator=True).exclude(pk=leaving.pk)
    if leaving.is_administrator and not others.exists():
        raise Refused("the league needs an administrator, and no other account that can sign in is one")


def rename(account: Account, name: str) -> Account:
    with about_field("name"):
        name = clean_text("the name", name)
    with ledger_locked():
        account = as_it_is_now(account)
        if name != account.name:
            account.name = name
            account.save(update_fields=["name"])
            retire_cached_pages()
    return account


def retire_cached_pages() -> None:
    """A name is shown beside rulings but is not in the ledger, whose head is all that the cache watches."""
    Head.objects.update(rebuilds=F("rebuilds") + 1)

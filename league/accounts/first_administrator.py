"""The two ways to an administrator that need no other. Both start at the server's terminal."""

from django.contrib.auth.hashers import make_password

from engine.errors import Refused
from league.accounts.links import is_set_up_token, password_link
from league.accounts.models import Account
from league.accounts.passwords import require_strong
from league.accounts.queries import accepted_accounts, has_administrator
from league.accounts.services import account_for, clean_email
from league.ledger.log import ledger_locked
from league.ledger.names import clean_text
from league.ledger.refusals import FieldChecks, Invalid


def may_set_up(token: str) -> bool:
    return is_set_up_token(token) and not has_administrator()


def set_up(token: str, *, email: str, password: str, name: str = "") -> Account:
    _require_open(token)
    checks = FieldChecks()
    with checks.of("email"):
        email = clean_email(email)
    with checks.of("name"):
        name = clean_text("the name", name)
    with checks.of("password"):
        require_strong(password, Account(email=email, name=name))
    checks.finish()
    hashed = make_password(password)
    with ledger_locked():
        _require_open(token)
        if accepted_accounts().filter(email=email).exists():
            raise Invalid({"email": ["that address has an account already; `twl administrator` promotes it"]})
        account = account_for(email)
        account.name, account.password = name, hashed
        _promote(account)
    return account


def appoint(email: str) -> tuple[Account, str]:
    """Makes the address an administrator's. Returns the account and a link that sets its password."""
    with ledger_locked():
        account = account_for(email)
        if not account.is_administrator:
            _promote(account)
    return account, password_link(account)


def _require_open(token: str) -> None:
    if not may_set_up(token):
        raise Refused("the set-up link has expired, or the league has an administrator already")


def _promote(account: Account) -> None:
    # The first is staff too, because a season needs a ruleset and there is nobody else to freeze one.
    account.is_staff |= not has_administrator()
    account.is_administrator = True
    account.revision += 1
    account.save()

"""Checking, choosing, changing and resetting passwords. `source` is the network address that asks."""

from django.contrib.auth import authenticate
from django.contrib.auth.hashers import make_password
from django.contrib.auth.password_validation import validate_password
from django.core.exceptions import ValidationError

from engine.canonical import sha256_hex
from engine.errors import Refused
from league.accounts import mail
from league.accounts.attempts import Limit, TooManyAttempts, attempts_on, count_attempt
from league.accounts.links import RESET_LIFETIME, account_opened_by, password_link
from league.accounts.models import Account
from league.accounts.services import as_it_is_now, clean_email, invite
from league.ledger.log import ledger_locked
from league.ledger.names import clean_text
from league.ledger.refusals import Conflict, FieldChecks, Invalid, about_field

MAX_PASSWORD_LENGTH = 256

# The first is the tightest, so that one source alone cannot lock an owner out before a deadline.
_GUESSES = (Limit(("email", "source"), 5, 15), Limit(("source",), 20, 15), Limit(("email",), 20, 15))
_RESET_REQUESTS = (Limit(("source",), 5, 15),)
_RESET_EMAILS = (Limit(("email",), 1, 1), Limit(("email",), 5, 60))


def sign_in(email: str, password: str, *, source: str) -> Account:
    if account := _holder(email.strip().lower(), password, source):
        return account
    raise Refused("the email address or the password is wrong")


def confirm_password(account: Account, password: str, *, source: str) -> None:
    """Counts as a sign-in does: an unattended browser must not be a way to guess."""
    if _holder(account.email, password, source) is None:
        raise Invalid({"password": ["that is not your password"]})


def _holder(email: str, password: str, source: str) -> Account | None:
    count_attempt("password", _GUESSES, email=email, source=source)
    account = authenticate(username=email, password=password)
    if account:
        attempts_on(email, source=source).filter(purpose="password").delete()
    return account


def require_strong(password: str, account: Account) -> None:
    if len(password) > MAX_PASSWORD_LENGTH:
        raise Refused(f"a password has {MAX_PASSWORD_LENGTH} characters at most")
    try:
        validate_password(password, account)
    except ValidationError as weak:
        raise Refused(*weak.messages) from None


def require_same_password(account: Account) -> Account:
    """Under the lock: the account, unless a reset has shut out whoever asks since they were let in."""
    current = as_it_is_now(account)
    if current.password != account.password:
        raise Conflict("the password has just been changed; sign in again")
    return current


def choose_password(token: str, password: str, *, name: str | None = None) -> Account:
    """Accepts an invitation, or completes a reset."""
    account, checks = _opened_by(token), FieldChecks()
    with checks.of("name"):
        account.name = account.name if name is None else clean_text("the name", name)
    with checks.of("password"):
        require_strong(password, account)
    checks.finish()
    # Hashing is slow, so it is done before the lock and the link is checked again under it.
    hashed = make_password(password)
    with ledger_locked():
        current = _opened_by(token)
        if current.is_pending:
            current.name = account.name
        _replace_password(current, hashed)
    return current


def _opened_by(token: str) -> Account:
    if account := account_opened_by(token):
        return account
    raise Refused("the link has expired or has been used; if you have chosen a password, sign in with it")


def change_password(
    account: Account, current_password: str, new_password: str, *, source: str, keep_token: str = ""
) -> Account:
    """`keep_token` is the API token that asks, which alone goes on working."""
    checks = FieldChecks()
    with checks.of("current_password"):
        confirm_password(account, current_password, source=source)
    with checks.of("new_password"):
        require_strong(new_password, account)
    checks.finish()
    hashed = make_password(new_password)
    with ledger_locked():
        account = require_same_password(account)
        _replace_password(account, hashed, keep_token)
    return account


def _replace_password(account: Account, hashed: str, keep_token: str = "") -> None:
    """Sessions and links end by themselves, since each is tied to the old hash."""
    account.password, account.mail_failed = hashed, False
    account.save(update_fields=["password", "name", "mail_failed"])
    account.tokens.exclude(digest=sha256_hex(keep_token)).delete()
    attempts_on(account.email).filter(purpose="password").delete()


def admit_reset_request(email: str, *, source: str) -> str:
    """The cleaned address, for `send_reset`. It does the same whether or not the address has an account."""
    with about_field("email"):
        email = clean_email(email)
    count_attempt("reset request", _RESET_REQUESTS, email="", source=source)
    return email


def send_reset(email: str) -> None:
    """Call it after replying: the time that it takes would show whether the address has an account."""
    if (account := Account.objects.filter(email=email).first()) is None:
        return
    try:
        count_attempt("reset email", _RESET_EMAILS, email=email, source="")
    except TooManyAttempts:
        return
    if invite(account) is None:
        context = {"link": password_link(account), "minutes": RESET_LIFETIME.seconds // 60}
        mail.send(account, "email/reset.txt", context)

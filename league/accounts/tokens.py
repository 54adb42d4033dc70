"""API tokens."""

import secrets

from django.utils import timezone
from django.utils.crypto import salted_hmac

from engine.canonical import sha256_hex
from engine.errors import Refused
from league.accounts.models import Account, ApiToken
from league.accounts.passwords import require_same_password
from league.ledger.log import ledger_locked
from league.ledger.names import clean_name
from league.ledger.refusals import about_field

MAX_TOKENS = 100


def issue_token(account: Account, label: str, *, key: str = "") -> tuple[ApiToken, str]:
    """The token and its secret. A repeat with the same `key` and label gives the same two."""
    with about_field("label"):
        label = clean_name("the label", label)
    request = repr((key or secrets.token_hex(), label))
    with ledger_locked():
        tokens = require_same_password(account).tokens
        if earlier := tokens.filter(request_digest=sha256_hex(request)).first():
            return earlier, _secret(earlier.salt, request)
        if tokens.count() >= MAX_TOKENS:
            raise Refused(f"an account may have {MAX_TOKENS} tokens; revoke one on its page first")
        salt = secrets.token_hex()
        secret = _secret(salt, request)
        token = tokens.create(
            label=label,
            digest=sha256_hex(secret),
            created_at=timezone.now(),
            request_digest=sha256_hex(request),
            salt=salt,
        )
    return token, secret


def _secret(salt: str, request: str) -> str:
    """A double click discards the first reply, so the second must be able to show the secret again.

    That takes the request's key, which is not stored, and the salt, which goes when the token is revoked.
    """
    return f"twl_{salted_hmac(salt, request, algorithm='sha256').hexdigest()}"


def revoke_token(account: Account, token_id: int) -> bool:
    """Whether the account had it."""
    return account.tokens.filter(pk=token_id).delete()[0] > 0

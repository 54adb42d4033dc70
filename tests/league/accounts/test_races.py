from functools import partial

import pytest

from engine.errors import Refused
from league.accounts.attempts import TooManyAttempts
from league.accounts.erasure import erase
from league.accounts.first_administrator import set_up
from league.accounts.links import password_link, set_up_link
from league.accounts.models import Account
from league.accounts.passwords import choose_password, sign_in
from league.accounts.services import account_for, change_roles
from league.accounts.tokens import issue_token
from league.ledger.guards import lift_guards
from tests.league.accounts.support import ANOTHER, PASSWORD, member, token_of
from tests.league.world import at_once


@pytest.fixture(autouse=True)
def really_committing(transactional_db):
    yield
    lift_guards()


def refusals(*jobs):
    return sum(isinstance(outcome, Refused) for outcome in at_once(*jobs))


def test_there_is_never_a_second_first_administrator_nor_none():
    claim = partial(set_up, token_of(set_up_link()), password=PASSWORD)
    assert refusals(*(partial(claim, email=f"first{n}@example.test") for n in range(3))) == 2

    first, second = Account.objects.get(), member("second", is_administrator=True)
    demote = partial(change_roles, first, is_administrator=False, is_staff=False, revision=first.revision)
    assert refusals(demote, partial(erase, second, by=first)) == 1
    assert Account.objects.filter(is_administrator=True).count() == 1


def test_links_tokens_and_guesses_sent_all_at_once_are_counted():
    account = account_for("new@example.test")
    assert refusals(*[partial(choose_password, token_of(password_link(account)), PASSWORD)] * 3) == 2

    account.refresh_from_db()
    issued = at_once(*[partial(issue_token, account, "Script", key="once")] * 3)
    assert len({secret for _, secret in issued}) == account.tokens.count() == 1

    guesses = at_once(*[partial(sign_in, account.email, ANOTHER, source="192.0.2.1")] * 8)
    assert sum(isinstance(each, TooManyAttempts) for each in guesses) >= 3

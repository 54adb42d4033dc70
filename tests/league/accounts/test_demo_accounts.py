import json

import pytest

from league.accounts.erasure import erase
from league.accounts.models import Account
from league.accounts.passwords import change_password
from league.demo.founding import found_league
from tests.league.accounts.support import ANOTHER, PASSWORD, sign_in, twice


@pytest.fixture
def demo(db, twl, monkeypatch):
    """With teams, and no seasons to play."""
    monkeypatch.setattr("league.cli.commands.demo.migrate", lambda: None)
    monkeypatch.setattr("league.cli.commands.demo._play", lambda options, sport_keys: found_league(2))
    return lambda *options: twl("demo", "--sport", "torqestra", "--no-serve", *options).out


@pytest.mark.slow
def test_the_demo_prints_a_working_password_for_each_role_on_every_run(demo):
    printed, again = json.loads(demo("--json"))["accounts"], demo()
    roles = []
    for each in printed:
        account = Account.objects.get(email=each["email"], name__contains="fictional")
        assert sign_in(account, each["password"]).status_code == 201
        assert each["password"] in again
        roles.append((each["role"], account.is_administrator, account.is_staff, len(each["teams"])))
    assert roles == [("administrator", True, False, 0), ("staff", False, True, 0), ("owner", False, False, 1)]
    assert len({each["password"] for each in printed}) == 3


def test_a_rerun_keeps_a_chosen_password_and_an_erasure(demo, client):
    *_, generated = json.loads(demo("--json"))["accounts"]
    owner, staff = Account.objects.get(email=generated["email"]), Account.objects.get(is_staff=True)
    change_password(owner, generated["password"], PASSWORD, source="")
    erase(staff, by=staff)

    _, shown = json.loads(demo("--json"))["accounts"]
    assert (shown["password"], sign_in(owner).status_code) == (None, 201)
    client.post(shown["reset_link"], twice(ANOTHER))
    assert sign_in(owner, ANOTHER).status_code == 201

import pytest

from engine.torqestra.coach import TorqestraCoach
from league.accounts.erasure import erase
from league.coaches import suggestions
from league.coaches.models import Suggestion
from league.garage.models import SavedVersion
from league.ledger.models import LedgerEntry
from league.seasons.models import Fixture
from tests.league.garage.support import Owner, errors_on, said_on

ADVICE, ADOPT = "matches/1/suggestion/", "matches/1/suggestion/adopt/"


@pytest.fixture(autouse=True)
def _brief_sparring(monkeypatch):
    monkeypatch.setattr(suggestions, "TRIALS_A_SUGGESTION", 10)


def designs(robots):
    return [(each["name"], each["build"], each["tactics"]) for each in robots]


def test_a_suggestion_changes_nothing_until_adopted_and_is_then_what_the_owner_submits(owner):
    owner.start()
    before = LedgerEntry.objects.count(), SavedVersion.objects.count()
    advice = owner.api("POST", ADVICE, {"style": "cautious"})

    assert (advice["style"], advice["scouted"], advice["adopted"], 0 < advice["trials"] <= 10) == (
        "cautious",
        0,
        False,
        True,
    )
    assert any(each["before"] and each["after"] for each in advice["findings"])
    assert (LedgerEntry.objects.count(), SavedVersion.objects.count()) == before
    assert owner.api("GET", ADVICE) == advice

    assert [owner.api("POST", ADOPT, {"revision": 1})["adopted"] for _ in range(2)] == [True, True]
    assert LedgerEntry.objects.count() == before[0]
    assert designs(owner.submit(1)["robots"]) == designs(advice["robots"])


def test_the_page_asks_explains_and_adopts(owner):
    assert "needs 3 robots" in said_on(owner.page(ADVICE))
    owner.start()
    owner.press(ADVICE, owner.form(ADVICE, "ask"))
    page = said_on(owner.page(ADVICE))
    assert all(each["text"] in page for each in owner.api("GET", ADVICE)["findings"])

    owner.press(ADVICE, owner.form(ADVICE, "adopt"))
    assert "Your drafts are as the coach suggests" in said_on(owner.page(ADVICE))
    assert owner.api("GET", "matches/1/")["submission"] == "none"


def test_an_opponents_secrets_change_no_suggestion(owner, rival):
    owner.start()
    unaware = owner.api("POST", ADVICE)
    rival.refit(rival.start()[0], build={"chassis": "swift"}, tactics={"zone": "right"})
    rival.submit(1)
    assert owner.api("POST", ADVICE) == unaware | {"revision": 2}


def test_it_spars_against_what_the_opponent_has_fielded(world, pair, owner, rival):
    for each in (owner, rival):
        each.start()
    rival.refit("robots/4/", build={"chassis": "swift"}, tactics={"zone": "right"})
    for each in (owner, rival):
        each.submit(1)
    world.play_next_week(pair[0])

    advice = owner.api("POST", "matches/2/suggestion/")
    played = owner.api(
        "POST", "sparring/", {"opponent": f"match-1-{'AB'[Fixture.objects.get(pk=1).team_a == owner.team]}"}
    )
    assert advice["scouted"] == 1
    assert advice["findings"][0]["after"] == {
        "scored": played["score"]["A"] // 3,
        "conceded": played["score"]["B"] // 3,
    }
    assert "locked" in owner.refused("POST", ADVICE)["detail"]


def test_an_illegal_draft_is_repaired(owner):
    owner.refit(owner.start()[0], build={"weapon": "<b>wand</b>"})
    assert owner.api("POST", ADVICE)["findings"][0]["subject"] == "Repair"
    owner.api("POST", ADOPT)
    assert owner.submit(1)["stands"]


def test_adopting_never_undoes_work_that_the_coach_did_not_see(owner):
    robot = owner.start()[0]
    owner.api("POST", ADVICE)
    stale = owner.form(ADVICE, "adopt")
    owner.api("POST", ADVICE, {"style": "inventive"})
    assert "asked again" in errors_on(owner.press(ADVICE, stale, expect=409))

    owner.refit(robot, tactics={"distance_m": 3.3})
    assert "drafts have changed" in owner.refused("POST", ADOPT, status=409)["detail"]
    assert owner.api("GET", ADVICE)["outdated"]


def test_bad_requests_are_told_what_is_wrong(owner, monkeypatch):
    assert "needs 3 robots" in owner.refused("POST", ADVICE)["detail"]
    owner.start()
    assert "not asked" in owner.refused("GET", ADVICE, status=404)["detail"]
    assert "ask the coach first" in owner.refused("POST", ADOPT)["detail"]
    assert "style" in owner.refused("POST", ADVICE, {"style": "sly"})["fields"]
    assert "valid choice" in errors_on(owner.press(ADVICE, {"action": "ask", "style": "sly"}, expect=400))
    assert "incomplete" in said_on(owner.press(ADVICE, {"action": "adopt"}, expect=400))
    owner.refused("POST", "matches/99/suggestion/", status=404)
    monkeypatch.setattr(TorqestraCoach, "plan", lambda *_: 1 / 0)
    assert "not in your drafts" in owner.refused("POST", ADVICE)["detail"]


def test_the_page_and_the_api_share_a_limit_that_a_retry_does_not_use(owner):
    owner.start()
    assert [owner.api("POST", ADVICE, key="same")["revision"] for _ in range(3)] == [1, 1, 1]
    for _ in range(5):
        owner.api("POST", ADVICE)

    assert "6 a minute" in owner.refused("POST", ADVICE, status=429)["detail"]
    assert owner.press(ADVICE, {"action": "ask", "style": "cautious"}, expect=429)["Retry-After"]


def test_a_suggestion_is_its_accounts_alone_and_goes_with_it(owner):
    owner.start()
    owner.api("POST", ADVICE)
    Owner("successor", owner.team).refused("GET", ADVICE, status=404)

    erase(owner.account, by=owner.account)
    assert not Suggestion.objects.exists()

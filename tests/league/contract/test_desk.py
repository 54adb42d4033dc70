"""A ruleset of each sport goes through the rules desk and the lab."""

import pytest

from engine.registry import DEFAULT_SPORT, sports
from league.desk.models import RulesetDraft
from league.lab.conductor import conduct_waiting_runs
from league.rulesets.models import Ruleset
from tests.league.lab.support import InProcess
from tests.league.office.forms import filled
from tests.league.people import Caller, person


@pytest.fixture
def staff(db):
    return Caller(person("staff", is_staff=True))


@pytest.fixture
def draft(staff, sport):
    body = {"sport": sport.key, "parent": sport.default_ruleset, "name": "winter"}
    return RulesetDraft.objects.get(pk=staff.send("POST", "office/rulesets/drafts/", body).json()["id"])


@pytest.mark.slow
def test_the_form_holds_the_whole_ruleset_and_every_page_of_a_draft_opens(staff, draft):
    page = f"/office/rulesets/drafts/{draft.pk}/"
    assert staff.post(page, filled(staff.get(page))).status_code == 302
    assert RulesetDraft.objects.get().document == draft.document
    for tail in ("text", "changes", "rulebook", "drills", "suite", "freeze"):
        assert staff.get(f"{page}{tail}/").status_code == 200, tail


# The default sport's study is long, and the lab's own tests run it.
@pytest.mark.slow
@pytest.mark.parametrize(
    "sport", [each for each in sports() if each.key != DEFAULT_SPORT], ids=lambda s: s.key
)
def test_a_draft_is_studied_and_frozen_and_its_evidence_can_be_watched(staff, draft, client):
    route = f"office/rulesets/drafts/{draft.pk}/"
    run = staff.send("POST", f"{route}runs/", {"held_out": False, "hunt_budget": 0}).json()["id"]
    conduct_waiting_runs(InProcess())
    reasons = {"run": run, "why": "A trial.", "despite": "It is only a trial."}
    frozen = Ruleset.objects.get(pk=staff.send("POST", f"{route}freeze/", reasons).json()["id"])

    assert (frozen.sport, frozen.digest) == (draft.sport, draft.rules.digest)
    evidence = f"/rulesets/{frozen.pk}/evidence/"
    for tail in ("", "matches/", "matches/1/", "matches/1/log/"):
        assert client.get(evidence + tail).status_code == 200, tail
    is_exact = not draft.rules.needs_seed(playoff=False)
    assert ("its figures are exact" in client.get(evidence).text) == is_exact

import gzip
import json
import tomllib
from hashlib import sha256

from league.audit.verify import verify_league
from league.lab.wording import rate
from league.ledger.models import LedgerEntry
from league.rulesets.models import Ruleset
from league.rulesets.queries import evidence_of
from league.rulesets.services import freeze_ruleset
from league.seasons.services.scheduling import pin_playoff_ruleset
from tests.league.desk.support import PAGE, complete_run
from tests.league.histories import altered_rules, freeze_altered
from tests.league.office.forms import filled
from tests.league.world import SPORT

FLAG = "Bulwark wins 93.1%, above 65%"


def freeze(staff, run, **reasons):
    return staff.api("POST", "freeze/", {"run": run, "why": "Hammers won too often."} | reasons)


def test_freezing_binds_the_hash_to_its_report_and_freezes_a_shipped_parent_first(staff, draft):
    digest = staff.change({"catalogue.weapon.hammer.damage_du": 24}).json()["digest"]
    run = complete_run(draft)
    frozen, again = (freeze(staff, run, despite="Not needed.").json() for _ in range(2))

    assert frozen == again
    assert (frozen["id"], frozen["parent_id"], frozen["digest"], frozen["despite"]) == (2, 1, digest, "")
    entry = LedgerEntry.objects.get(digest=frozen["entry_digest"])
    body = json.loads(entry.body)
    assert (entry.actor, body["report"]["ruleset_hash"]) == (staff.account.actor, digest)
    assert evidence_of(2)["ruleset_hash"] == digest
    assert verify_league().fault is None

    assert staff.change({"match.rounds": 1}).status_code == staff.api("DELETE").status_code == 409
    assert staff.get(PAGE).url == "/rulesets/2/"
    assert staff.get("/api/v1/office/rulesets/drafts/").json()["rows"] == []


def test_only_a_complete_run_of_the_draft_as_it_is_counts(staff, draft):
    stale = complete_run(draft)
    staff.change({"match.rounds": 5})
    older_engine = complete_run(draft, engine={"physics_version": 0})
    unfinished = staff.api("POST", "runs/").json()["id"]

    for run, status, reason in (
        (stale, 409, "not of the draft as it now is"),
        (older_engine, 400, "engine has changed"),
        (unfinished, 400, "not complete"),
        (unfinished + 1, 400, "is no run"),
    ):
        refusal = freeze(staff, run)
        assert (refusal.status_code, reason in refusal.json()["detail"]) == (status, True)
    assert not LedgerEntry.objects.exists()


def test_freezing_over_a_flag_needs_a_written_reason(staff, draft):
    assert "this draft has none" in staff.get(f"{PAGE}freeze/").text
    complete_run(draft, flags=[FLAG])
    page = staff.get(f"{PAGE}freeze/")
    assert FLAG in page.text

    refused = staff.post(f"{PAGE}freeze/", filled(page, despite=" \u200b "))
    assert set(refused.context["form"].errors) == {"why", "despite"}
    assert not LedgerEntry.objects.exists()
    done = staff.post(f"{PAGE}freeze/", filled(refused, why="A <b>trial</b>", despite="It is <i>short</i>"))

    public = staff.get(done.url).text
    assert all(text in public for text in (FLAG, "A &lt;b&gt;trial", "It is &lt;i&gt;short"))


def test_a_name_that_was_frozen_meanwhile_is_refused(staff, draft):
    run = complete_run(draft)
    freeze_altered(altered_rules("Winter", lambda document: None))
    assert "give this one a new name" in freeze(staff, run).json()["detail"]


def test_staff_freeze_a_shipped_ruleset_on_the_evidence_that_it_came_with(staff):
    def listed():
        return {row["name"]: row["id"] for row in staff.get("/api/v1/office/rulesets/").json()["rows"]}

    assert (next(iter(listed())), listed()["founding"]) == (SPORT.default_ruleset, None)
    staff.post("/office/rulesets/shipped/", {"ruleset": "torqestra:founding"})
    again = staff.send("POST", "office/rulesets/", {"shipped": "founding"}).json()

    assert again["id"] == listed()["founding"] == 1
    assert again["report"]["flags"] == SPORT.shipped_revision("founding").report["flags"]


def test_the_change_log_rounds_a_win_rate_as_the_report_does(db, client):
    ruleset = freeze_ruleset(SPORT, SPORT.shipped_rules("preseason"))
    lowest = min(row["win_rate"] for row in evidence_of(ruleset.pk)["compositions"])
    assert f"{rate(lowest)}–" in client.get(f"/rulesets/{ruleset.pk}/").text


def test_anyone_can_follow_the_lineage_and_check_its_files(world, client):
    softer = freeze_altered(altered_rules("softer", lambda rules: rules["heat"].update(overheat_at_hu=90)))
    replaced = freeze_altered(altered_rules("replaced", lambda rules: None))
    season = world.season("AB")
    for ruleset in (replaced, softer):
        pin_playoff_ruleset(season, ruleset)

    parent, child = (client.get(f"/api/v1/rulesets/{pk}/").json() for pk in (1, 2))
    assert (parent["children"], parent["changes"], child["parent_id"]) == ([2, 3], [], 1)
    assert child["changes"] == [
        {
            "place": "heat.overheat_at_hu",
            "subject": "Heat",
            "label": "Overheat at",
            "before": "100 HU",
            "after": "90 HU",
        }
    ]
    phases = [client.get(f"/api/v1/rulesets/{pk}/phases/").json()["results"] for pk in (1, 2, 3)]
    assert [[each["phase"] for each in own] for own in phases] == [["league"], ["playoffs"], []]
    for address in ("/rulesets/", "/rulesets/2/"):
        assert "90 HU" in client.get(address).text
    for address in ("/seasons/1/", "/rules/?ruleset=2", "/rulesets/1/"):
        assert 'href="/rulesets/2/"' in client.get(address).text

    assert client.get("/rules/").context["chosen"] == world.ruleset

    report = client.get("/rulesets/1/report.json.gz").content
    assert sha256(report).hexdigest() == parent["report"]["digest"]
    assert json.loads(gzip.decompress(report))["ruleset_hash"] == Ruleset.objects.get(pk=1).digest
    assert SPORT.rules(tomllib.loads(client.get("/rulesets/2/rules.toml").text)).digest == softer.digest
    assert (
        client.get("/rulesets/9/").status_code == client.get("/rulesets/9/report.json.gz").status_code == 404
    )

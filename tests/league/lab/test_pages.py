"""Reports on the site and in the API."""

import json
import re
import zlib
from base64 import b64decode
from html import unescape
from urllib.parse import parse_qsl, urlsplit

import pytest
from jsonschema import Draft4Validator

from engine.balance.study import Scope, results_in
from league.http import limits
from league.lab.conductor import conduct_waiting_runs
from league.lab.matches import Selection, matches_of, record_in, select
from league.lab.models import Run
from league.lab.packing import packed
from league.lab.runs import report_of, start_run
from league.lab.wording import rate
from league.rulesets.services import freeze_ruleset
from tests.league.api.test_routes import as_json_schema
from tests.league.histories import altered_rules
from tests.league.lab.support import InProcess, complete_run, small_rules, undisturbed_report
from tests.league.people import Caller, person
from tests.league.reading import csv_of, rows_of, words_on
from tests.league.world import SPORT

EVIDENCE, RUN = "/rulesets/1/evidence/", "/office/lab/runs/{}/"
FULL_SCOPE = Scope(held_out=True, hunt_budget=1000)


@pytest.fixture
def staff(db):
    return Caller(person("staff", is_staff=True))


@pytest.fixture
def founding(db):
    freeze_ruleset(SPORT, SPORT.shipped_rules("founding"))
    return SPORT.shipped_revision("founding").report


def full_run():
    """With every section, and without the wait."""
    run = start_run(SPORT, small_rules(), FULL_SCOPE)
    report = undisturbed_report(small_rules(), FULL_SCOPE)
    Run.objects.update(status="complete", report=packed(report), flag_count=len(report["flags"]))
    return Run.objects.get(pk=run.pk)


def cells_on(client, address):
    found = re.findall(r'<a class="cell" href="([^"]+)"[^>]*>([^<]+)</a>', client.get(address).text)
    return [(unescape(link), text) for link, text in found]


def selection_in(link):
    return Selection(**dict(parse_qsl(urlsplit(link).query)))


@pytest.mark.slow
def test_every_win_rate_of_a_team_or_policy_is_that_of_the_matches_that_it_opens(staff):
    report = report_of(run := full_run())
    checked, numbered = set(), matches_of(report)
    for link, text in set(cells_on(staff, RUN.format(run.pk))):
        selection = selection_in(link)
        matches = select(report, selection)
        assert matches[0] == numbered[matches[0].number - 1], link
        if selection.names_a_side or selection.group.startswith("hunt"):
            assert rate(record_in(matches, selection).win_rate) == text, link
        checked.add(selection.group.partition(".")[0])
    assert checked == {"suite", "self_matches", "slots", "exploit", "honest", "held_out", "hunt"}
    assert sorted(map(json.dumps, results_in(report))) == sorted(
        json.dumps(match.result) for match in numbered
    )


def test_the_public_report_says_all_that_it_found_and_leads_from_a_cell_to_a_replay(client, founding):
    words = words_on(client, EVIDENCE)
    for text in (*founding["flags"], *(each["title"] for each in founding["exploits"]), "not a sample"):
        assert text in words
    assert "sessionid" not in client.cookies

    one, other = founding["compositions"][:2]
    cells = {selection_in(link): (link, text) for link, text in cells_on(client, EVIDENCE)}
    link, text = cells[Selection(team=one["name"], rival=other["name"])]
    assert text == rate(one["against"][other["name"]])
    assert re.search(rf"50 matches\. Won \d+, drew \d+, lost \d+: {text}", words_on(client, link))

    watch = re.findall(rf'href="({EVIDENCE}matches/\d+/)"', client.get(link).text)[-1]
    replay = client.get(re.search(r'data-source="([^"]+)"', client.get(watch).text)[1]).json()
    assert {team["name"] for team in replay["teams"].values()} == {one["name"], other["name"]}
    assert sum(each["score"]["A"] for each in replay["rounds"]) == replay["score"]["A"]
    last = client.get(replay["rounds"][-1]["url"]).json()
    frames = list(SPORT.shipped_rules("founding").read_frames(zlib.decompress(b64decode(last["frames"]))))
    assert (frames[-1]["score"], last["events"][-1]["type"]) == (replay["rounds"][-1]["score"], "match_end")
    by_round = ", ".join("{A}–{B}".format(**each["score"]) for each in replay["rounds"])
    assert f"By round: {by_round}" in words_on(client, watch)
    assert "round 2 in words" in words_on(client, f"{watch}log/?round=2")


def test_the_report_and_the_hunters_teams_download(client, founding):
    assert client.get(f"{EVIDENCE}report.json").json() == founding == client.get(f"/api/v1{EVIDENCE}").json()
    files = [
        client.get(link) for link in re.findall(r'href="([^"]+/teams/\w\.json)"', client.get(EVIDENCE).text)
    ]
    assert [file.json() for file in files] == [founding["hunt"][find]["team"] for find in ("best", "answer")]
    assert all(file["Content-Disposition"].startswith("attachment") for file in files)


@pytest.mark.slow
def test_a_match_of_every_group_replays(staff):
    run = full_run()
    for match in {match.group.key: match for match in matches_of(report_of(run))}.values():
        replay = staff.get(f"/api/v1{RUN.format(run.pk)}report/matches/{match.number}/").json()
        assert replay["rounds"][0]["score"] == match.result["score"]


def test_only_playing_a_match_again_counts_against_the_limit(client, founding, monkeypatch):
    monkeypatch.setitem(limits._Allowance.THROTTLE_RATES, "lab_replay", "1/min")
    for part in ("", "replay/", "rounds/1/"):
        assert client.get(f"{EVIDENCE}matches/1/{part}").status_code == 200
    for address in (f"{EVIDENCE}matches/2/", f"/api/v1{EVIDENCE}matches/2/"):
        refusal = client.get(address)
        assert (refusal.status_code, "Retry-After" in refusal) == (429, True)


def test_a_match_that_todays_engine_plays_otherwise_is_not_shown(staff):
    report = report_of(run := complete_run(small_rules()))
    report["results"][0]["score"]["A"] += 1
    Run.objects.update(report=packed(report | {"engine": {"physics_version": 0}}))
    assert "earlier version of the engine" in words_on(staff, RUN.format(run.pk))
    refusal = staff.get(f"{RUN.format(run.pk)}matches/1/")
    assert (refusal.status_code, "engine has changed" in refusal.text) == (409, True)


def test_staff_start_cancel_and_resume_a_run_which_shows_no_report_until_it_is_complete(staff, monkeypatch):
    small = small_rules()
    monkeypatch.setattr(type(SPORT), "shipped_rules", lambda *_: small)
    page = staff.post("/office/lab/", {"ruleset": "torqestra:founding"})["Location"]
    assert "Waiting for its turn" in words_on(staff, page)
    assert staff.post(f"{page}cancel/", {"next": "/office/lab/"})["Location"] == "/office/lab/"
    assert "This run is not complete" in words_on(staff, page)
    for part in ("report.json", "matches/", "matches/1/"):
        refusal = staff.get(page + part)
        assert (refusal.status_code, "cancelled and not complete" in refusal.text) == (404, True)

    assert staff.post(f"{page}resume/", {"next": "//elsewhere.example/"})["Location"] == page
    assert 'hx-trigger="every 1s"' in staff.get(f"{page}progress/", headers={"hx-request": "true"}).text
    conduct_waiting_runs(InProcess())
    assert staff.get(f"{page}progress/", headers={"hx-request": "true"})["HX-Refresh"] == "true"
    assert re.search("Illegal Not played: .*mass", words_on(staff, page))
    assert "Complete" in words_on(staff, "/office/lab/")
    assert staff.post(f"{page}cancel/").status_code == 409


def test_the_same_through_the_api(staff):
    started = staff.send("POST", "office/lab/runs/", {"ruleset": "founding", "hunt_budget": 1000})
    assert (started.status_code, started.json()["scope"]["hunt_budget"]) == (202, 1000)
    route = f"office/lab/runs/{started.json()['id']}/"
    statuses = [
        staff.send("POST", f"{route}{each}/").json()["status"] for each in ("cancel", "resume", "cancel")
    ]
    assert statuses == ["cancelled", "queued", "cancelled"]
    assert staff.send("GET", f"{route}report/").status_code == 404

    report = report_of(run := complete_run(small_rules()))
    assert [row["status"] for row in rows_of(staff, "office/lab/runs/")] == ["complete", "cancelled"]
    matches = f"office/lab/runs/{run.pk}/report/matches/"
    assert [row["score"] for row in rows_of(staff, f"{matches}?limit=20")] == [
        row["score"] for row in report["results"]
    ]
    assert len(csv_of(staff, matches)) >= report["matches"]

    refusal = staff.send("POST", "office/lab/runs/", {"ruleset": "foundng", "hunt_budget": 10**30})
    assert (refusal.status_code, set(refusal.json()["fields"])) == (400, {"ruleset", "hunt_budget"})


def test_two_reports_side_by_side(staff, founding):
    report = report_of(run := full_run())
    query = f"office/lab/compare/?a=ruleset-1&b={run.reference}"
    compared = staff.get(f"/api/v1/{query}").json()
    rows = {section["key"]: section["rows"] for section in compared["sections"]}
    draws = rows["measures"][0]
    assert draws["difference"] == report["draw_rate"] - founding["draw_rate"]
    illegal = [row for row in rows["compositions"] if row["b"]["note"] == "illegal"]
    assert {(row["difference"], row["b"]["flagged"]) for row in illegal} == {(None, True)}
    assert "match.rounds" in [change["place"] for change in compared["changes"]]

    words = words_on(staff, f"/{query}")
    for text in ("founding, as frozen", f"small, run {run.pk}", "180 s", "Change in each matchup"):
        assert text in words
    assert {urlsplit(link).path for link, _ in cells_on(staff, f"/{query}")} == {
        f"{EVIDENCE}matches/",
        f"{RUN.format(run.pk)}matches/",
    }


def test_a_study_with_no_legal_composition_has_pages_and_its_name_stays_text(staff):
    rules = altered_rules("<b>x</b>", lambda document: document["limits"].update(team_credits=190))
    run = complete_run(rules, FULL_SCOPE)
    assert report_of(run)["matches"] == 0
    pair = f"/office/lab/compare/?a={run.reference}&b={run.reference}"
    for address in (RUN.format(run.pk), f"{RUN.format(run.pk)}matches/", "/office/lab/", pair):
        assert "<b>x</b>" in words_on(staff, address)


def test_bad_requests_say_what_is_wrong(staff, founding):
    for address, status, words in [
        ("/rulesets/9/evidence/", 404, "no ruleset 9"),
        ("/office/lab/runs/99999/", 404, "no run 99999"),
        (f"{EVIDENCE}matches/?group=suit", 400, "did you mean"),
        (f"{EVIDENCE}matches/?outcome=maybe", 400, "outcome:"),
        (f"{EVIDENCE}matches/?team=%00", 400, "team:"),
        (f"{EVIDENCE}matches/?team=Nobody&policy=", 200, "No match fits"),
        (f"{EVIDENCE}matches/?page=999", 404, "no page 999"),
        (f"{EVIDENCE}matches/0/", 404, "no match 0"),
        (f"{EVIDENCE}matches/1/?round=4", 404, "no round 4"),
        (f"{EVIDENCE}matches/1/rounds/0/", 404, "no round 0"),
        (f"{EVIDENCE}matches/1/teams/c.json", 404, "sides a and b"),
        ("/office/lab/compare/?a=ruleset-1", 200, "Choose one"),
        ("/office/lab/compare/?a=ruleset-1&b=1", 400, "run-ID or ruleset-ID"),
        ("/office/lab/compare/?a=ruleset-1&b=run-99999", 404, "no run 99999"),
        ("/api/v1/office/lab/compare/?a=ruleset-1", 400, "b:"),
    ]:
        reply = staff.get(address)
        assert (reply.status_code, words in reply.text) == (status, True), address
    refused = staff.post("/office/lab/", {"ruleset": "torqestra:nothing", "hunt_budget": 5})
    assert (refused.text.count('aria-invalid="true"'), Run.objects.exists()) == (2, False)


@pytest.mark.slow
def test_the_schema_describes_every_reply_about_a_run(staff):
    run = full_run()
    schema = as_json_schema(json.loads(staff.get("/api/schema/?format=json").content))
    paths = {path: each["get"] for path, each in schema["paths"].items() if "/lab/" in path and "get" in each}
    assert len(paths) == 7
    for path, described in paths.items():
        address = re.sub(r"{\w+}", "1", path.replace("{id}", str(run.pk)))
        reply = staff.get(address, {"a": run.reference, "b": run.reference})
        shape = described["responses"]["200"]["content"]["application/json"]["schema"]
        Draft4Validator(shape | {"components": schema["components"]}).validate(reply.json())

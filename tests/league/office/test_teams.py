import csv
import json
from html import escape
from io import StringIO

from league.accounts.models import Account
from league.cli.commands import import_teams
from league.cli.main import main
from league.ledger.models import LedgerEntry
from league.teams.models import TeamProfile
from league.teams.services import change_team, register_team
from tests.league.office.forms import filled, upload
from tests.league.people import person

SHEET = "name,city,owner_email\nIron Owls,Leeds,Owls@example.test\nBats,,owls@example.test\n"
AWKWARD = ["鋼鉄の狼", "Стальные волки", "ذئاب الفولاذ", "Café", "Cafe", "Unit 42", "=1+1", "<b>x</b>"]


def names():
    return list(TeamProfile.objects.order_by("pk").values_list("name", flat=True))


def send_sheet(admin, content, **fields):
    return admin.post("/api/v1/office/teams/import/", {"file": upload(content)} | fields)


def test_a_double_click_registers_one_team_and_sends_one_invitation(
    admin, mailoutbox, django_capture_on_commit_callbacks
):
    form = filled(admin.get("/office/teams/new/"), name="Owls", owner_email="new@example.test")
    with django_capture_on_commit_callbacks(execute=True):
        assert [admin.post("/office/teams/new/", form).status_code for _ in range(2)] == [302, 302]

    assert (names(), [mail.to for mail in mailoutbox]) == (["Owls"], [["new@example.test"]])
    link = next(word for word in mailoutbox[0].body.split() if "/invitation" in word)
    assert [link in admin.get("/office/teams/").text for _ in range(2)] == [True, False]


def test_every_problem_is_beside_its_field_and_what_was_typed_is_kept(admin):
    register_team("Owls")
    typed = {"name": "OWLS", "code": "TOOLONG", "colour": "red", "city": "<Leeds>", "owner_email": "nobody"}
    page = admin.post("/office/teams/new/", typed)

    assert set(page.context["form"].errors) == set(typed) - {"city"}
    assert {field: filled(page)[field][0] for field in typed} == typed
    refused = admin.send("POST", "office/teams/", {"name": "Owls", "owner_email": "new@example.test"})
    assert (list(refused.json()["fields"]), Account.objects.count()) == (["name"], 1)


def test_an_edit_of_a_team_that_has_changed_shows_the_change_before_it_can_replace_it(admin):
    team = register_team("Owls")
    address = f"/office/teams/{team.id}/"
    form = filled(admin.get(address), name="Steel Owls")
    change_team(team.id, {"city": "Leeds"})

    conflict = admin.post(address, form)
    assert "Someone else has changed Owls" in conflict.text
    assert (conflict.context["theirs"], names()) == ({"Name": "Owls"}, ["Owls"])
    assert admin.post(address, filled(conflict)).status_code == 302
    assert list(TeamProfile.objects.values_list("name", "city")) == [("Steel Owls", "Leeds")]


def test_the_api_changes_and_removes_an_owner_and_keeps_what_is_not_sent(admin):
    person("known")
    team = admin.send(
        "POST", "office/teams/", {"name": "Owls", "colour": "#ABC", "owner_email": "known@example.test"}
    ).json()
    assert (team["colour"], team["invitations"]) == ("#aabbcc", [])

    def change(seen, **changes):
        return admin.send("PATCH", "office/teams/1/", {"revision": seen["revision"]} | changes)

    handed_over = change(team, owner_email="new@example.test").json()
    assert [each["email"] for each in handed_over["invitations"]] == ["new@example.test"]
    assert change(team, owner_email="late@example.test").status_code == 409
    assert not Account.objects.filter(email="late@example.test").exists()
    renamed = change(handed_over, name="Bats").json()
    assert (renamed["owner_email"], renamed["invitations"]) == ("new@example.test", [])
    change(renamed, owner_email="")
    (listed,) = admin.get("/api/v1/office/teams/").json()["results"]
    assert (listed["name"], listed["colour"], listed["owner_email"]) == ("Bats", "#aabbcc", None)


def test_an_import_is_previewed_and_then_confirmed(admin):
    preview = admin.post("/office/teams/import/", {"file": upload(SHEET)})
    assert "2 teams to register" in preview.text
    assert (names(), Account.objects.count()) == ([], 1)

    assert admin.post("/office/teams/import/confirm/", filled(preview, rows="[]")).status_code == 400
    for _ in range(2):
        done = admin.post("/office/teams/import/confirm/", filled(preview), follow=True)
        assert "2 teams registered." in done.text
        assert [each.email for each in done.context["invitations"]] == ["owls@example.test"]
    assert names() == ["Iron Owls", "Bats"]


def test_case_16_a_bad_line_is_named_and_nothing_is_imported(admin):
    bad = SHEET.replace("Bats", "")
    assert send_sheet(admin, bad).json()["fields"] == {
        "file": ["teams.csv, line 3: the team's name is empty."]
    }
    assert (
        "line 3"
        in admin.post("/office/teams/import/", {"file": upload(bad)}).context["form"].errors["file"][0]
    )
    assert send_sheet(admin, SHEET, dry_run="true").json()["rows"][0]["status"] == "new"
    assert (names(), Account.objects.count()) == ([], 1)


def test_case_16_importing_twice_adds_nothing_even_after_a_renaming(admin):
    send_sheet(admin, SHEET)
    change_team(1, {"name": "Steel Owls"})
    entries = LedgerEntry.objects.count()
    again = send_sheet(admin, SHEET.replace("Leeds", "York")).json()

    assert (LedgerEntry.objects.count(), again["invitations"]) == (entries, [])
    assert [(row["id"], row["status"]) for row in again["rows"]] == [(1, "existing"), (2, "existing")]
    assert [tuple(each.values()) for each in again["rows"][0]["differences"]] == [
        ("name", "Iron Owls", "Steel Owls"),
        ("city", "York", "Leeds"),
    ]


def test_case_17_awkward_names_arrive_intact_and_stay_text(admin):
    preview = admin.post("/office/teams/import/", {"file": upload("\n".join(["name", *AWKWARD]))})
    pages = [preview, admin.post("/office/teams/import/confirm/", filled(preview), follow=True)]
    assert names() == AWKWARD

    form = admin.get("/office/seasons/new/")
    calendar = admin.post("/office/seasons/new/", filled(form))
    admin.post("/office/seasons/new/publish/", filled(calendar))
    pages += [form, calendar, admin.get("/office/"), admin.get("/office/seasons/1/weeks/1/play/")]
    for page in pages:
        assert all(escape(name) in page.text for name in AWKWARD)
        assert "<b>x</b>" not in page.text
    for team_id, name in enumerate(AWKWARD, start=1):
        assert escape(name) in admin.get(f"/teams/{team_id}/").text
    exported = csv.DictReader(StringIO(admin.get("/api/v1/office/teams/?format=csv").text))
    assert [row["name"] for row in exported] == [name.replace("=", "'=") for name in AWKWARD]


def test_the_command_rehearses_imports_and_names_a_bad_line(db, tmp_path, capsys, monkeypatch):
    migrated = []
    monkeypatch.setattr(import_teams, "migrate", lambda: migrated.append(True))
    monkeypatch.setattr("league.config.startup.start_django", lambda: None)
    file = tmp_path / "teams.csv"
    file.write_text(SHEET.replace("Bats", ""))
    assert main(["import_teams", str(file), "--json"]) == 2
    assert capsys.readouterr() == ("", f"twl: {file}, line 3: the team's name is empty\n")

    file.write_text(SHEET)
    assert main(["import_teams", str(file), "--dry-run"]) == 0
    assert "2 teams to register" in capsys.readouterr().out
    assert (names(), migrated) == ([], [True])
    assert main(["import_teams", str(file), "--json"]) == 0
    rows = json.loads(capsys.readouterr().out)
    assert [(row["name"], row["id"], bool(row["invitation"])) for row in rows] == [
        ("Iron Owls", 1, True),
        ("Bats", 2, True),
    ]

import json

from engine.files import MAX_FILE_BYTES
from league.garage.models import SavedVersion
from league.ledger.models import LedgerEntry
from tests.league.garage.support import errors_on, form_on, said_on
from tests.league.office.forms import upload


def preview(owner, content, name="team.json", expect=200):
    return owner.press("files/", {"action": "preview", "file": upload(content, name)}, expect=expect)


def exported(owner):
    return owner.api("GET", "export/?robots=roster")["robots"]


def test_a_roster_goes_out_and_comes_back_the_same(owner, rival, twl, tmp_path):
    robot = owner.start()[0]
    owner.api("POST", "robots/", {"name": 'Стальной "волк"'})
    owner.refit(
        robot, tactics={"distance_m": 2.25, "leading": {"aim": "weapon"}, "rounds": {"3": {"zone": "right"}}}
    )
    owner.refit("robots/4/", build={"weapon": "lance", "drive": None})
    owner.api("PUT", "lineup/", {"robots": [3, 1, 2], "revision": 0})

    shown = preview(rival, owner.page("export/?spelling=toml&robots=roster").content, "OWLS.TOML")
    assert "Unknown weapon 'lance'" in said_on(shown)
    assert exported(rival) == []
    confirmation = form_on(shown, "import")
    rival.press("files/", confirmation), rival.press("files/", confirmation)

    assert exported(rival) == exported(owner)
    assert [each["name"] for each in exported(rival)] == ["Longshot", "Dash", "Maul", 'Стальной "волк"']
    again = rival.api("POST", "import/", {"content": owner.page("export/?robots=roster").text})
    assert [step["action"] for step in again["steps"]] == ["keep"] * 4
    assert SavedVersion.objects.filter(account=rival.account).count() == 4

    (tmp_path / "lineup.toml").write_bytes(rival.page("export/?spelling=toml").content)
    assert twl("validate", tmp_path / "lineup.toml").status == 0


def test_a_bad_file_is_refused_whole_with_its_cause(owner, settings):
    owner.start()
    before, entries = exported(owner), LedgerEntry.objects.count()
    changed = before[0] | {"tactics": {"zone": "right"}}

    def team(*more):
        return json.dumps({"name": "Owls", "robots": [changed, *(changed | each for each in more)]})

    for content, cause in [
        ('{\n"name": "Owls",\n"robots": [,]}', "line 3"),
        ('{"robots": []}', "n the file, name is missing"),
        ('{"name": "Owls", "robots": []}', "no robots"),
        (team({"name": "New"}, {"name": "DASH"}), "obot 3 repeats the name"),
        (team({"name": "D"}, {"name": "E"}, {"name": "F"}), "room for 2 more"),
        (team({"name": "New", "build": {"wepon": "ram"}}), "wepon"),
        (team({"name": "New\0"}), "name"),
        (team({"name": "New", "build": {"weapon": "r\0am"}}), "weapon"),
        (team({"name": "New", "tactics": {"zone": "\ud800"}}), "zone"),
        (team().ljust(MAX_FILE_BYTES + 1), "256 KiB"),
    ]:
        assert cause in " ".join(owner.refused("POST", "import/", {"content": content})["fields"]["content"])
        assert cause in errors_on(preview(owner, content, expect=400), "file")
    assert "UTF-8" in errors_on(preview(owner, team().encode("utf-16"), expect=400), "file")
    assert "2 MiB" in preview(owner, " " * settings.DATA_UPLOAD_MAX_MEMORY_SIZE, expect=413).text
    assert (exported(owner), LedgerEntry.objects.count()) == (before, entries)

    owner.press("files/", form_on(preview(owner, team().ljust(MAX_FILE_BYTES)), "import"))
    assert exported(owner)[0]["tactics"]["zone"] == "right"


def test_an_import_overwrites_nothing_that_changed_after_its_preview(owner):
    robot = owner.start()[0]
    content = owner.page("export/").text

    seen = owner.api("POST", "import/", {"content": content, "dry_run": True})["seen"]
    owner.api("PUT", "lineup/", {"robots": [3, 2, 1], "revision": 0})
    owner.refused("POST", "import/", {"content": content, "seen": seen}, 409)
    assert owner.api("GET")["lineup"]["robots"] == [3, 2, 1]

    confirmation = form_on(preview(owner, content), "import")
    owner.refit(robot, tactics={"zone": "right"})
    conflict = owner.press("files/", confirmation, expect=409)
    assert "Zone: Right → Left" in conflict.text
    owner.press("files/", form_on(conflict, "import"))
    assert owner.page("export/").text == content

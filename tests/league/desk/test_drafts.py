import json
import tomllib
from html import unescape

import pytest

from engine.registry import sports
from league.desk import drafts
from league.desk.models import RulesetDraft
from league.ledger.models import LedgerEntry
from league.rulesets.files import as_toml
from league.web.desk.ruleset_form import RulesetForm
from tests.league.desk.support import PAGE, Staff
from tests.league.office.forms import filled, upload
from tests.league.world import SPORT

FOUNDING = SPORT.shipped_rules("founding")
HAMMER_DAMAGE = "rules.catalogue.weapon.1.damage_du"
UNSOUND = [
    ({HAMMER_DAMAGE: "5000"}, "Catalogue › Weapon › Hammer: damage must be from 0.01 to 1000, not 5000"),
    ({"rules.limits.team_mass_kg": "100"}, "no team built from this catalogue is legal"),
    (
        {"rules.arena.west_spawns.1.x_m": "10", "rules.arena.west_spawns.1.y_m": "7"},
        "Arena › West spawns 1 at (10, 7) is blocked by arena.covers[1]",
    ),
    ({"rules.arena.covers.1.west_m": "8"}, "Arena › Covers 1 is not symmetric"),
    ({"rules.name": "FOUNDING", "rules.match.rounds": "1,5"}, "belongs to a frozen or shipped ruleset"),
    ({"rules.catalogue.weapon.2": "Hammer"}, "Catalogue › Weapon has the name 'hammer' twice"),
]


def saved():
    return RulesetDraft.objects.get(pk=1)


def test_a_copy_is_given_a_free_name_once_and_freezes_nothing(staff):
    form = filled(staff.get("/office/rulesets/"), parent="torqestra:founding", file="")
    first, repeated, second = (staff.post("/office/rulesets/", form | {"key": key}).url for key in "aab")

    assert first == repeated != second
    assert sorted(RulesetDraft.objects.values_list("name", flat=True)) == ["founding 2", "founding 3"]
    assert not LedgerEntry.objects.exists()


def test_the_drafts_are_bounded(staff, draft, monkeypatch):
    monkeypatch.setattr(drafts, "MOST_DRAFTS", 1)
    assert "delete one first" in staff.send("POST", "office/rulesets/drafts/").json()["detail"]
    staff.post(f"{PAGE}delete/")
    assert staff.api("GET").status_code == 404
    assert staff.send("POST", "office/rulesets/drafts/").status_code == 201


def test_a_download_can_be_edited_and_uploaded_as_a_draft(staff, draft):
    text = staff.get("/office/rulesets/drafts/1.toml").text
    assert SPORT.rules(tomllib.loads(text)).digest == draft.digest
    assert "robot_radius_m = 0.6\n" in text

    def send(content, name="mine.toml"):
        body = {"parent": "founding", "file": upload(content, name)}
        return staff.post("/api/v1/office/rulesets/drafts/", body).json()

    made = send(text.replace("damage_du = 30", "damage_du = 24.5"))
    assert (made["name"], made["parent"], made["frozen_as"]) == ("winter 2", "founding", None)
    assert [(each["before"], each["after"]) for each in made["changes"]] == [("30 DU", "24.5 DU")]
    assert "mine.toml: is not valid TOML" in send("=")["fields"]["file"][0]
    assert len(send(json.dumps(draft.document | {"luck": 1, "wind": 2}), "a.json")["fields"]["file"]) == 2


def test_a_name_that_looks_like_a_number_stays_text():
    rules = SPORT.rules(FOUNDING.document | {"name": "1.50"})
    assert SPORT.rules(tomllib.loads(as_toml(rules))).digest == rules.digest


@pytest.mark.parametrize("sport", sports(), ids=lambda sport: sport.key)
def test_the_form_holds_every_value_of_every_shipped_ruleset(sport):
    for rules in map(sport.shipped_rules, sport.shipped_rulesets):
        form = RulesetForm(sport, rules.document, rules.document)
        assert sport.rules(form.value).digest == rules.digest
        assert not any(getattr(part, "is_changed", False) for part in form.parts)


def test_the_form_saves_and_marks_what_differs_from_the_parent(staff, draft):
    form = filled(staff.get(PAGE))
    assert staff.post(PAGE, form).status_code == 302
    assert (saved().revision, saved().digest) == (1, draft.digest)

    del form["rules.catalogue.chassis.1.mounts_melee"]
    staff.post(PAGE, form | {HAMMER_DAMAGE: " 24.50 ", "rules.match.rounds": "3.0"})
    page = staff.get(PAGE)

    assert [change[1:] for change in page.context["changes"]] == [
        ("Catalogue › Chassis › Anchor", "Mounts melee", "yes", "no"),
        ("Catalogue › Weapon › Hammer", "Damage", "30 DU", "24.5 DU"),
    ]
    assert page.text.count('class="was"') == 2
    assert "0.01 to 1000" in page.text


@pytest.mark.parametrize(("typed", "reason"), UNSOUND)
def test_what_is_unsound_is_refused_with_the_reason_and_kept_as_typed(staff, draft, typed, reason):
    form = filled(staff.get(PAGE), **typed, **{"rules.scoring.zone_points": "2"})
    refused, live = staff.post(PAGE, form), staff.post(f"{PAGE}check/", form)

    assert refused.status_code == 400
    assert reason in unescape(refused.text)
    assert reason in unescape(live.text)
    kept = filled(refused)
    assert {name: kept[name][0] for name in typed} == typed
    assert kept["rules.scoring.zone_points"] == ["2"]
    assert saved().digest == draft.digest


def test_rows_are_added_and_removed_without_a_script_and_saved_only_when_asked(staff, draft):
    page = staff.get(PAGE)
    for button in (
        {"remove": "rules.arena.covers.1"},
        {"remove": "rules.arena.covers.4"},
        {"add": "rules.catalogue.cooling"},
    ):
        page = staff.post(PAGE, filled(page) | button)
    assert "has a part with no name" in page.text
    assert saved().revision == 1

    staff.post(PAGE, filled(page) | {"rules.catalogue.cooling.3": "Liquid Loop"})
    assert [
        (each["place"], each["before"], each["after"]) for each in staff.api("GET").json()["changes"]
    ] == [
        ("arena.covers[1]", "east 11 m, north 8 m, south 6 m, west 9 m", None),
        ("arena.covers[4]", "east 21 m, north 14 m, south 12 m, west 19 m", None),
        (
            "catalogue.cooling.liquid_loop",
            None,
            "running power 0 kW, credits 4, mass 4 kg, heat removal 3 HU/s",
        ),
    ]


def test_the_text_view_saves_toml_and_keeps_what_it_refuses(staff, draft):
    form = filled(staff.get(f"{PAGE}text/"))
    (text,) = form["text"]
    refused = staff.post(f"{PAGE}text/", form | {"text": f"{text}</textarea> ="})
    assert (refused.status_code, filled(refused)["text"]) == (400, [f"{text}</textarea> ="])
    assert "is not valid TOML" in refused.text

    staff.post(f"{PAGE}text/", form | {"text": text.replace("round_s = 180", "round_s = 90")})
    assert saved().document["match"]["round_s"] == 90


def test_a_ruleset_too_large_for_a_form_is_edited_as_text(staff, draft, settings):
    settings.DATA_UPLOAD_MAX_NUMBER_FIELDS = 100
    assert staff.get(PAGE).url == f"{PAGE}text/"


def test_a_save_over_someone_elses_is_refused_until_it_is_sent_again(staff, draft):
    form = filled(staff.get(PAGE), **{HAMMER_DAMAGE: "20"})
    Staff("colleague").change({"match.rounds": 5})
    still_stale = filled(staff.post(PAGE, form | {"check": "yes"}))
    refused = staff.post(PAGE, still_stale)

    assert refused.status_code == 409
    assert [change.label for change in refused.context["unsaved"]] == ["Damage", "Rounds"]
    assert staff.api("PUT", "", {"document": draft.document, "revision": 1}).status_code == 409
    assert saved().document["match"]["rounds"] == 5
    assert staff.post(PAGE, filled(refused)).status_code == 302
    assert saved().document["catalogue"]["weapon"]["hammer"]["damage_du"] == 20


@pytest.mark.parametrize("view", ["", "text/"])
def test_what_was_typed_into_a_deleted_draft_is_kept_and_sending_it_again_starts_a_new_one(
    staff, draft, view
):
    form = filled(staff.get(PAGE + view))
    form |= (
        {"text": form["text"][0].replace("rounds = 3", "rounds = 5")} if view else {"rules.match.rounds": "5"}
    )
    Staff("colleague").api("DELETE")
    assert "Playable" in staff.post(PAGE + "check/", form).text
    refused = staff.post(PAGE + view, form)

    assert (refused.status_code, RulesetDraft.objects.count()) == (409, 0)
    assert "Someone else has deleted this draft" in refused.text
    answer = staff.post(PAGE + view, filled(refused))
    new = RulesetDraft.objects.get()
    assert answer.url == f"/office/rulesets/drafts/{new.pk}/{view}"
    assert (new.name, new.parent, new.document["match"]["rounds"]) == ("winter", "founding", 5)
    assert staff.get("/office/rulesets/drafts/999/").status_code == 404


def test_the_steps_that_led_to_the_default_are_set_apart_from_it(staff):
    *defaults, (heading, steps) = staff.get("/office/rulesets/").context["form"].fields["parent"].choices
    assert [key for key, _ in defaults] == [f"{each.key}:{each.default_ruleset}" for each in sports()]
    assert heading == "Superseded by preseason"
    assert {key for key, _ in steps} >= {"torqestra:trial-5-energy", "torqestra:founding"}
    rows = staff.send("GET", "office/rulesets/").json()["rows"]
    assert [row["name"] for row in rows if not row["superseded"]] == [
        each.default_ruleset for each in sports()
    ]


def test_the_api_checks_without_saving_and_refuses_with_every_reason(staff, draft):
    longer = draft.document | {"match": draft.document["match"] | {"rounds": 5}}
    verdict = staff.api("POST", "check/", {"document": longer}).json()
    assert (verdict["problems"], verdict["changes"][0]["place"]) == ([], "match.rounds")
    assert verdict["digest"] != saved().digest

    refused = staff.change({"match.rounds": 50, "name": "founding"})
    assert (refused.status_code, len(refused.json()["fields"]["document"])) == (400, 2)


@pytest.mark.slow
def test_nonsense_is_refused_and_never_a_crash(staff, draft):
    form = filled(staff.get(PAGE))
    tables = [name for name in form if f"{name}.1.mass_kg" in form or f"{name}.1.x_m" in form]
    for typed in (
        {},
        dict.fromkeys(form, "\x00<b>"),
        dict.fromkeys(form, "9" * 5000),
        form | dict.fromkeys(tables, "") | {HAMMER_DAMAGE: "sNaN"},
        form | {HAMMER_DAMAGE: "sNaN", "rules.match.rounds": "²", "revision": "²"},
    ):
        assert staff.post(PAGE, typed).status_code == 400
    assert staff.post(PAGE, form | {"add": "revision", "remove": "."}).status_code == 200
    for document in ([], "text", 5, {"name": "\x00"}, {"name": ["a"]}):
        assert staff.api("PUT", "", {"document": document, "revision": 1}).status_code == 400
    assert saved().digest == draft.digest

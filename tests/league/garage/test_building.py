"""The roster, the editor and a robot's versions."""

from league.garage import drafts
from league.garage.comparison import Row
from league.garage.models import SavedVersion
from league.ledger.models import LedgerEntry
from league.teams.models import RobotIdentity
from tests.league.garage.support import errors_on, form_on, owners_in_a_season, said_on
from tests.league.histories import altered_rules, freeze_altered


def test_a_roster_takes_five_and_a_double_click_adds_nothing(owner):
    names = owner.form("", "start")
    clash = owner.press("", names | {"name_3": "dash"}, expect=400)
    assert form_on(clash, "start")["name_3"] == "dash"
    assert not RobotIdentity.objects.exists()

    owner.press("", names), owner.press("", names)
    fourth = owner.api("POST", "robots/", {"name": "<b>x</b>"}, key="once")
    assert owner.api("POST", "robots/", {"name": "<b>x</b>"}, key="once") == fourth
    fifth = owner.form("", "register", name="鋼鉄の狼")
    assert owner.press("", fifth).url == owner.press("", fifth).url

    assert "5" in owner.refused("POST", "robots/", {"name": "Sixth"})["fields"]["name"][0]
    assert "5" in errors_on(owner.press("", fifth | {"name": "Sixth"}, expect=400), "name")
    roster = [robot["name"] for robot in owner.api("GET")["robots"]]
    assert roster == ["Dash", "Maul", "Longshot", "<b>x</b>", "鋼鉄の狼"]
    assert "<b>x</b>" not in owner.page().text


def test_live_validation_gives_every_reason_at_once_and_saves_nothing(world):
    def stricter(document):
        document["limits"] |= {"robot_credits": 90, "team_credits": 200, "team_mass_kg": 270}
        document["catalogue"]["chassis"]["bastion"]["mounts_utility"] = False
        document["catalogue"]["cooling"]["fan"]["active_kw"] = 30

    _, (owner, _) = owners_in_a_season(world, "AB", ruleset=freeze_altered(altered_rules("x", stricter)))
    robot, entries = owner.start()[0], LedgerEntry.objects.count()
    build = {"chassis": "bastion", "drive": "tracks", "battery": "endurance", "cooling": "fan"}
    build |= {"weapon": "hammer", "utility": "reserve_armour"}
    armour = {"front": "heavy", "right": "heavy", "rear": "hevy", "left": ""}
    tactics = {"zone": "", "priority": "nicest", "aim": "body", "distance_m": "51", "retreat_below": "2"}
    reasons = [
        "unknown rear armour 'hevy'",
        "left armour is missing",
        "has no mount for reserve_armour",
        "kg exceeds 120 kg",
        "credits exceeds 90 credits",
        "idle draw 30.5 kW exceeds",
        "tactics.zone is missing",
        "unknown tactics.priority 'nicest'",
        "tactics.distance_m 51 is outside 0 to 50",
        "tactics.retreat_below 2 is outside 0 to 1",
        "tactics.rounds.2.distance_m -1 is outside",
        "kg exceeds 270 kg",
        "credits exceeds 200 credits",
    ]

    trial = {
        "build": build | {"armour": {key: value for key, value in armour.items() if value}},
        "tactics": {key: value for key, value in tactics.items() if value}
        | {"rounds": {"2": {"distance_m": -1}}},
    }
    verdict = owner.api("POST", f"{robot}check/", trial)
    typed = {"revision": 0, "tactics-rounds-2-distance_m": "-1"}
    for prefix, values in (("build", build), ("build-armour", armour), ("tactics", tactics)):
        typed |= {f"{prefix}-{key}": value for key, value in values.items()}
    readout = said_on(owner.press(f"{robot}check/", typed, expect=200))

    assert [len(verdict[scope]["problems"]) for scope in ("robot", "lineup")] == [11, 13]
    for reason in reasons:
        assert reason in " ".join(verdict["lineup"]["problems"])
        assert reason in readout
    mass = verdict["lineup"]["budgets"][0]
    mates = sum(each["assessment"]["figures"]["mass_kg"] for each in owner.api("GET")["robots"][1:])
    assert mass["remaining"] == 270 - mates - verdict["robot"]["figures"]["mass_kg"] < 0
    assert f"{-mass['remaining']:g} kg over" in readout
    assert "A drawing of Dash" in readout
    assert (SavedVersion.objects.count(), LedgerEntry.objects.count()) == (0, entries)


def test_the_editor_keeps_what_was_typed_saves_once_and_notices_another_edit(owner):
    robot = owner.start()[0]
    editor = owner.form(robot, "save", **{"build-cooling": "fan", "tactics-rounds-2-zone": "right"})

    refusal = owner.press(robot, editor | {"tactics-distance_m": "far"}, expect=400)
    kept = form_on(refusal, "save")
    assert (kept["tactics-distance_m"], kept["build-cooling"]) == ("far", "fan")
    assert "number" in errors_on(refusal, "tactics-distance_m")

    owner.press(robot, editor), owner.press(robot, editor)
    draft = owner.api("GET", robot)
    assert (draft["revision"], draft["build"]["cooling"]) == (1, "fan")
    assert draft["tactics"]["rounds"] == {"2": {"zone": "right"}}

    owner.refused("PUT", robot, {"revision": 0, "tactics": {}}, 409)
    conflict = owner.press(robot, editor | {"build-drive": "tracks"}, expect=409)
    assert owner.api("GET", robot) == draft
    owner.press(robot, form_on(conflict, "save"))
    assert owner.api("GET", robot)["build"]["drive"] == "tracks"


def test_a_lineup_or_a_name_changed_elsewhere_is_a_conflict(owner):
    robot = owner.start()[0]
    owner.refit(robot, tactics={"zone": "right"})
    slots, naming = owner.form("", "choose", slot_1=2, slot_2=1), owner.form(f"{robot}versions/1/", None)
    owner.api("PUT", "lineup/", {"robots": [3, 2, 1], "revision": 0})
    owner.api("PUT", f"{robot}versions/1/", {"label": "First", "was": ""})

    owner.refused("PUT", "lineup/", {"robots": [1, 2, 3], "revision": 0}, 409)
    owner.refused("PUT", f"{robot}versions/1/", {"label": "Second", "was": ""}, 409)
    assert "renamed elsewhere" in errors_on(
        owner.press(f"{robot}versions/1/", naming | {"label": "Second"}, expect=409)
    )
    conflict = owner.press("", slots, expect=409)
    assert "changed elsewhere" in errors_on(conflict)
    assert owner.api("GET")["lineup"]["robots"] == [3, 2, 1]
    assert owner.api("GET", robot)["description"] == "Version 1: First"

    owner.press("", form_on(conflict, "choose"))
    assert owner.api("GET")["lineup"]["robots"] == [2, 1, 3]
    for robots in ([1, 1, 2], [1, 2, 99]):
        assert "robots" in owner.refused("PUT", "lineup/", {"robots": robots, "revision": 2})["fields"]


def test_versions_are_compared_and_copied(owner):
    dash, maul, _ = owner.start()
    first = owner.refit(dash, tactics={"zone": "right"})
    owner.refit(dash, build={"drive": "tracks"}, tactics={"zone": "centre"})

    pair = "compare/?a=robot-1-v2&b=robot-1-v1"
    rows = {row["label"]: (row["a"], row["b"]) for row in owner.api("GET", pair)["rows"] if row["differs"]}
    assert (rows["Drive"], rows["Zone"]) == (("Tracks", "Wheels"), ("Centre", "Right"))
    assert rows["Mass"][0] > rows["Mass"][1]
    assert "Chassis" not in rows
    assert owner.page(pair).text.count('class="differs"') == len(rows)

    copying = owner.form(pair, None, robot=2)
    owner.press(pair, copying), owner.press(pair, copying)
    copy = owner.api("GET", maul)
    assert (copy["name"], copy["revision"]) == ("Maul", 1)
    assert (copy["build"], copy["tactics"]) == (first["build"], first["tactics"])

    stale = owner.form(pair, None, robot=2)
    owner.refit(maul, tactics={"zone": "left"})
    refused = owner.press(pair, stale, expect=409)
    assert "saved elsewhere" in errors_on(refused)
    assert owner.api("GET", maul)["tactics"]["zone"] == "left"
    owner.press(pair, form_on(refused, None))
    assert owner.api("GET", maul)["tactics"] == first["tactics"]

    owner.refused("POST", f"{dash}copy/", {"reference": "robot-1-v1", "revision": 1}, 409)
    assert owner.api("POST", f"{dash}copy/", {"reference": "robot-1-v1", "revision": 2})["revision"] == 3
    assert "Drive: Tracks → Wheels" in owner.page(f"{dash}versions/").text


def test_a_change_is_the_difference_of_the_figures_as_they_are_shown():
    assert [Row("", "", *pair).change for pair in ((2.36, 2.34), (2.34, 2.31), (None, 2))] == [-0.1, 0, None]


def test_old_versions_are_cleared_out_but_never_a_named_one_nor_the_draft(owner, monkeypatch):
    monkeypatch.setattr(drafts, "MOST_UNNAMED_VERSIONS", 2)
    monkeypatch.setattr(drafts, "MOST_NAMED_VERSIONS", 1)
    robot = owner.start()[0]
    for distance, label in enumerate(["Keeper", "", "", ""], 1):
        owner.refit(robot, tactics={"distance_m": distance}, label=label)

    def numbers():
        return [row["number"] for row in owner.api("GET", f"{robot}versions/")["rows"]]

    assert numbers() == [4, 3, 1]
    assert "label" in owner.refused("PUT", f"{robot}versions/3/", {"label": "Another"})["fields"]
    owner.refused("DELETE", f"{robot}versions/4/")
    owner.api("DELETE", f"{robot}versions/1/")
    assert numbers() == [4, 3]

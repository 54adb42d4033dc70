"""What pages are given."""

from engine.editor import document_from
from engine.sport import Event
from tests.engine.torque.support import RULES, altered, as_stored, sample_setup

DISPLAY = RULES.display


def house_rules(rules):
    sections = rules.display.rulebook()["sections"]
    return {rule["text"] for section in sections for rule in section["rules"] if rule["source"] == "house"}


def test_the_summary_follows_the_events():
    played = RULES.play(sample_setup())
    summary, events = (
        as_stored(DISPLAY.summary(played.rounds)),
        [e for each in played.rounds for e in each.events],
    )
    assert {events[place - 1].type for place in summary["key_events"]} == {
        "clash",
        "strike",
        "hyper",
        "game_end",
    }
    for game, shown in zip(played.rounds, summary["rounds"], strict=True):
        assert [row["turn"] for row in shown["turns"]] == list(range(shown["turn_count"] + 1))
        assert [row["side"] for row in shown["turns"][:2]] == [None, game.west]
        assert shown["turns"][-1]["health"] == game.score._asdict()
        assert (shown["strikes"][-1]["health"], shown["strikes"][-1]["side"]) == (0, shown["winner"])
        assert len(shown["spells"]) == game.commands.count(b" cast ")


def test_the_scene_names_each_seat_and_its_faces():
    scene = as_stored(DISPLAY.scene(sample_setup(), []))
    assert [(seat["name"], seat["faces"][2]["label"]) for seat in scene["seats"].values()] == [
        ("Axe", "Attack"),
        ("Amber", "Moon cost"),
        ("Blade", "Attack"),
        ("Beryl", "Moon cost"),
    ]


def test_a_player_with_no_role_can_still_be_shown():
    assert (DISPLAY.parts({}), DISPLAY.portrait({"role": "bard"})["faces"]) == ({"Role": "None"}, [])


def test_the_editor_gives_each_role_its_own_share_of_the_style():
    for player in sample_setup().a.robots:
        (section,) = (each for each in DISPLAY.editor.tactics if each.only_if.holds_for(player.build))
        typed = document_from((control, control.value_in(player.tactics)) for control in section.controls)
        assert RULES.read_tactics(typed) == player.tactics != {}


def test_a_style_in_words():
    assert DISPLAY.tactics({"spells": ["blink", "attack_up"]}) == {
        "Spells": "Considers Blink, then Attack Up."
    }
    assert DISPLAY.tactics({}) == {"Always": "Plays the standard style."}
    assert [DISPLAY.tactics({"offender_above": health})["In hyper mode"] for health in (0, 39, 40)] == [
        "Always chooses Offender.",
        "Chooses Offender above 39 health, and otherwise Protector.",
        "Always chooses Protector.",
    ]


def test_namesakes_are_told_apart_by_their_teams():
    names = {"A": "Ash", "A1": "Gambit", "A2": "Wick", "B": "Birch", "B1": "Gambit", "B2": "Comet"}
    arrival = Event(1, "arrive", "B1", "A1", None, {}, {"position": 7})
    assert DISPLAY.describe(arrival, names) == "Gambit (Birch) reaches Gambit (Ash) at position 7."
    assert DISPLAY.describe(arrival, names | {"B1": "Rook"}) == "Rook reaches Gambit at position 7."


def test_changing_a_figure_of_the_designers_makes_it_a_house_rule():
    assert house_rules(altered({"knight.hyper_rage": 20})) - house_rules(RULES) == {
        "With 20 rage or more, a knight begins its next turn in hyper mode."
    }
    heal = DISPLAY.rulebook()["spells"][0]
    assert [level["source"] for level in heal["levels"]] == ["designers", "designers", "house"]

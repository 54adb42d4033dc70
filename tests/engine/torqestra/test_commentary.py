import pytest

from engine.sport import Event
from tests.engine.support import FOUNDING, TACTICS, altered, at, drill, events_of, random_setup

NAMES = {
    "A": "Owls",
    "B": "Foxes",
    "A1": "Ash",
    "A2": "Elm",
    "A3": "Oak",
    "B1": "Red",
    "B2": "Tan",
    "B3": "Jet",
}


def said(event, rules=FOUNDING):
    return rules.display.describe(event, NAMES)


def sentences(played_round, kind):
    return [said(Event(**event)) for event in events_of(played_round, kind)]


def hammer_blow(victim, aim="body", **state):
    robots = {"A1": at(5000, 2000, build="guardian"), victim: at(6800, 2000, **state)}
    return drill(2, robots, [{"robot": "A1", "from": 1, "fire": victim, "aim": aim}])


def test_a_hit_accounts_for_all_its_damage():
    assert sentences(hammer_blow("B1"), "hit") == [
        "Ash hits Red in the rear with its hammer for 30 damage: 12 absorbed by armour (0 left) and 18 to "
        "the core (52 left)."
    ]
    assert sentences(hammer_blow("B1", heading=0, drive=5), "hit") == [
        "Ash hits Red on the left with its hammer for 30 damage: 12 absorbed by armour (0 left), 5 to the "
        "drive (0 left) and 13 lost on a destroyed drive."
    ]
    assert "for 22.5 damage: 12 absorbed by armour (0 left) and 10.5 to the weapon (49.5 left)" in "".join(
        sentences(hammer_blow("B1", aim="weapon"), "hit")
    )


def test_a_knockout_names_who_earned_it_and_friendly_fire_earns_nobody_one():
    assert sentences(hammer_blow("B1", core=1), "disable") == [
        "Ash knocks out Red, its core destroyed: 20 points to Owls."
    ]
    accident = hammer_blow("A2", core=1)
    assert sentences(accident, "hit")[0].startswith("Friendly fire: Ash hits team-mate Elm")
    assert sentences(accident, "disable") == ["Elm is out, its core destroyed: 20 points to Foxes."]


def test_zones_are_taken_shared_and_contested():
    robots = {"A1": at(14000, 10000), "A2": at(16000, 10000)}
    played = drill(22, robots, [{"robot": "B1", "from": 22, "place": [15000, 11500]}])

    assert sentences(played, "zone_changed") == [
        "Ash and Elm take the centre zone for Owls.",
        "The centre zone is contested by Ash, Elm and Red.",
    ]
    assert sentences(played, "zone_point") == [
        "Ash and Elm share 1 point in the centre zone, making 1 this round for Owls."
    ]
    assert sentences(played, "zone_contested") == ["Red stops Owls from scoring in the centre zone."]


@pytest.mark.parametrize(
    ("winner", "cause", "words"),
    [
        (None, "regulation", "is drawn"),
        ("B", "overtime", "goes to Foxes in overtime"),
        ("A", "seeded_draw", "goes to Owls by administrative tiebreak"),
    ],
)
def test_the_end_of_a_match_says_how_it_was_decided(winner, cause, words):
    after = {"winner": winner, "score": {"A": 7, "B": 7}}
    assert words in said(Event(9, "match_end", None, None, cause, {}, after))


def test_every_event_of_varied_matches_has_a_label_and_a_sentence_of_its_own():
    hot = altered({"heat.overheat_at_hu": 40, "heat.recover_below_hu": 30})
    matches = [hot.play(random_setup(seed)) for seed in range(6)]
    events = [event for match in matches for played in match.rounds for event in played.events]

    assert {event.type for event in events} == set(FOUNDING.display.event_labels()) - {"tactics_changed"}
    for event in events:
        words = said(event).split()
        assert len(words) > 3, event
        assert "None" not in words, event


def test_the_clock_and_quoted_limits_follow_the_ruleset():
    rules = altered({"clock.ticks_per_second": 10, "heat.recover_below_hu": 55})
    assert (FOUNDING.display.clock(1219), rules.display.clock(1219)) == ("1:00", "2:01")
    assert "below 55 HU" in said(Event(1, "overheat_ended", "A1", None, "cooling", {}, {}), rules)


def test_tactics_read_as_a_plan_and_its_changes():
    changes = {"trailing": {"retreat_below": 0.25}, "rounds": {"3": {"aim": "weapon"}, "2": {"zone": "left"}}}
    assert list(FOUNDING.display.tactics(FOUNDING.read_tactics(TACTICS | changes)).items()) == [
        (
            "Plan",
            "Heads for the centre zone, picks on the nearest enemy, engages at 1.4 m, never retreats and "
            "aims at the body.",
        ),
        ("When behind", "Retreats below 25% core."),
        ("In round 2", "Heads for the left zone."),
        ("In round 3", "Aims at the weapon."),
    ]
    change = Event(0, "tactics_changed", "B2", None, "trailing", {"aim": "body"}, {"aim": "weapon"})
    assert said(change) == "With its team behind, Tan now aims at the weapon."

import pytest

from engine.errors import Refused
from league.ledger.events import decode
from league.ledger.models import LedgerEntry
from league.teams.models import TeamProfile
from league.teams.services import change_team, register_robot, register_team


@pytest.mark.parametrize("again", ["Iron Owls", "IRON OWLS", "  iron \t owls ", "Iron\u200b Owls"])
def test_a_name_is_taken_however_it_is_typed(world, again):
    register_team("Iron Owls")
    with pytest.raises(Refused, match="already a team named 'Iron Owls'"):
        register_team(again)


def test_accents_count_but_not_how_they_are_encoded(world):
    assert [register_team(name).name for name in ("Cafe\u0301", "Cafe")] == ["Café", "Cafe"]
    with pytest.raises(Refused, match="already a team"):
        register_team("Café")


@pytest.mark.parametrize(
    ("details", "reason"),
    [
        ({"name": " \u200b "}, "name is empty"),
        ({"name": "x" * 61}, "61 characters; the limit is 60"),
        ({"name": "a\0b"}, "U\\+0000"),
        ({"name": "a\ud800"}, "U\\+D800"),
        ({"name": "Owls", "colour": "red"}, "not of the form #1a2b3c"),
        ({"name": "Owls", "code": "TOOLONG"}, "code has 7 characters"),
    ],
)
def test_bad_details_are_refused_and_write_nothing(world, details, reason):
    with pytest.raises(Refused, match=reason):
        register_team(**details)
    assert LedgerEntry.objects.count() == 1


def test_a_roster_has_five_places_and_no_two_robots_share_a_name(world):
    team = register_team("Owls")
    register_robot(team, "One", world.ruleset)
    with pytest.raises(Refused, match="already has a robot named 'ONE'"):
        register_robot(team, "ONE", world.ruleset)
    for name in ("Two", "Three", "Four", "Five"):
        register_robot(team, name, world.ruleset)
    with pytest.raises(Refused, match="full: it has 5 places"):
        register_robot(team, "Six", world.ruleset)


def test_default_codes_tell_teams_apart(world):
    names = ["Café", "Cafe", "Club number 1", "Club number 2", "Club number 22", "狼", "=!"]
    codes = [register_team(name).profile.code for name in names]
    assert codes == ["CAF", "CA2", "CLU", "CN2", "CL2", "狼2", "10"]


def test_a_cleared_code_gives_way_to_one_that_no_other_team_has(world):
    first, second = register_team("Cafe"), register_team("Café", code="X1")
    for team in (first, second):
        change_team(team.id, {"code": ""})
    assert list(TeamProfile.objects.order_by("pk").values_list("code", flat=True)) == ["CAF", "CA2"]


def test_a_default_code_and_colour_are_stored_in_the_entry(world):
    registered = decode(register_team("Iron Owls").entry)
    assert (registered.code, registered.colour) == ("IRO", "#2e56b8")

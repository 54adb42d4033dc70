from datetime import UTC, datetime

import pytest
from icalendar import Calendar

from engine.errors import Refused
from league.teams.services import change_team, register_team
from tests.league.histories import another_season, rule, short_rounds
from tests.league.reading import calendar_of, results_feed


def test_cases_10_and_11_an_entry_keeps_its_uid_whatever_happens_to_the_match(world, client):
    world.season(["Bolt, Nut; & Co", "B"], time_zone="America/New_York", kickoff="20:30")
    before = calendar_of(client, "/seasons/1/calendar.ics")
    assert [entry.start for entry in before] == [
        datetime(2027, 3, 11, 1, 30, tzinfo=UTC),
        datetime(2027, 3, 18, 0, 30, tzinfo=UTC),
    ]
    assert {str(entry["summary"]) for entry in before} == {"Bolt, Nut; & Co v B", "B v Bolt, Nut; & Co"}
    assert before[0]["url"] == "http://testserver/matches/1/"

    moved = datetime(2027, 3, 20, 12, tzinfo=UTC)
    rule("reschedule", match=2, starts_at=moved)
    change_team(2, {"name": "C"})
    after = calendar_of(client, "/teams/2/calendar.ics")

    assert [entry["uid"] for entry in after] == [entry["uid"] for entry in before]
    assert before[0]["uid"] != before[1]["uid"]
    assert [(entry.start, entry["sequence"]) for entry in after] == [(before[0].start, 0), (moved, 1)]
    assert {str(entry["summary"]) for entry in after} == {"Bolt, Nut; & Co v C", "C v Bolt, Nut; & Co"}

    rule("postpone", match=1)
    rule("void", match=2)
    shown = [(entry["status"], entry["sequence"]) for entry in calendar_of(client, "/teams/2/calendar.ics")]
    assert shown == [("TENTATIVE", 1), ("CANCELLED", 2)]


def test_a_teams_calendar_drops_only_old_finished_seasons(world, client):
    first = world.played_season("AB", legs=1, ruleset=short_rounds())
    for year in (2040, 2041, 2042):
        world.season(world.teams, name=str(year), legs=1, first_date=f"{year}-01-01")
    assert [entry.start.year for entry in calendar_of(client, "/teams/1/calendar.ics")] == [2040, 2041, 2042]
    assert len(calendar_of(client, f"/seasons/{first.id}/calendar.ics")) == 2


def test_the_feed_has_results_alone_newest_first(world, client):
    assert results_feed(client) == []
    first = world.played_season("AB", legs=1, ruleset=short_rounds())
    before = results_feed(client)
    another_season(world, first)
    world.season(world.teams, name="Later", first_date="2040-01-01")

    entries = results_feed(client)
    assert [entry["link"] for entry in entries] == [f"http://testserver/matches/{pk}/" for pk in (4, 3, 2, 1)]
    assert entries[2:] == before
    assert len({entry["id"] for entry in entries}) == 4


def test_a_calendar_with_no_match_still_has_a_component(db, client):
    calendar = Calendar.from_ical(client.get(f"/teams/{register_team('Owls').id}/calendar.ics").content)
    assert [each.name for each in calendar.walk()] == ["VCALENDAR", "VTIMEZONE", "STANDARD"]


@pytest.mark.parametrize("character", "\ufffe\uffff\x08")
def test_no_name_holds_a_character_that_would_break_a_feed(db, character):
    with pytest.raises(Refused, match="unprintable"):
        register_team(f"Owls{character}")

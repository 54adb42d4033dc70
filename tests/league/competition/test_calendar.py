from datetime import UTC, date, datetime, time, timedelta
from itertools import islice, pairwise
from zoneinfo import ZoneInfo

import pytest

from engine.errors import Refused
from league.competition.calendar import Calendar

WEDNESDAYS = {"first_date": date(2027, 3, 10), "kickoff": time(20, 30), "time_zone": "America/New_York"}


def slots(count, **changes):
    return list(islice(Calendar(**WEDNESDAYS | changes).slots(), count))


def test_the_local_time_holds_when_the_clocks_change():
    assert [(slot.starts_at.isoformat(), slot.note) for slot in slots(2)] == [
        ("2027-03-11T01:30:00+00:00", ""),
        ("2027-03-18T00:30:00+00:00", ""),
    ]


def test_a_skipped_time_moves_on_by_the_gap_for_that_week_only():
    skipped, after = slots(2, first_date=date(2027, 3, 14), kickoff=time(2, 30))
    assert skipped == (
        datetime(2027, 3, 14, 7, 30, tzinfo=UTC),
        "02:30 on 2027-03-14 is skipped in America/New_York, as the clocks go forward. "
        "Play starts at 03:30 EDT.",
    )
    assert after == (datetime(2027, 3, 21, 6, 30, tzinfo=UTC), "")


def test_a_repeated_time_means_the_first():
    assert slots(1, first_date=date(2027, 11, 7), kickoff=time(1, 30, fold=1)) == [
        (
            datetime(2027, 11, 7, 5, 30, tzinfo=UTC),
            "01:30 on 2027-11-07 comes twice in America/New_York, as the clocks go back. "
            "Play starts at the first, 01:30 EDT.",
        )
    ]


@pytest.mark.parametrize(
    ("zone", "kickoff", "skipped", "repeated"),
    [
        ("Europe/Berlin", time(2, 30), 1, 1),
        ("Europe/Dublin", time(1, 0), 1, 1),
        ("Europe/London", time(2, 0), 0, 0),
        ("Australia/Lord_Howe", time(2, 15), 1, 0),
        ("Australia/Lord_Howe", time(1, 45), 0, 1),
        ("America/Santiago", time(0, 0), 1, 0),
        ("America/Santiago", time(23, 30), 0, 1),
        ("Asia/Kathmandu", time(2, 30), 0, 0),
        ("UTC", time(2, 30), 0, 0),
    ],
)
def test_over_a_year_only_a_noted_slot_departs_from_the_kickoff(zone, kickoff, skipped, repeated):
    year = slots(365, first_date=date(2023, 1, 1), kickoff=kickoff, time_zone=zone, days_between=1)
    moved = [slot for slot in year if slot.starts_at.astimezone(ZoneInfo(zone)).time() != kickoff]
    assert moved == [slot for slot in year if "is skipped" in slot.note]
    assert (len(moved), sum("comes twice" in slot.note for slot in year)) == (skipped, repeated)
    assert all(
        later.starts_at - earlier.starts_at >= timedelta(hours=23) for earlier, later in pairwise(year)
    )


def test_blackout_dates_are_local_and_put_later_weeks_back():
    blackouts = frozenset({date(2027, 3, 10), date(2027, 3, 18), date(2027, 3, 24), date(2027, 3, 31)})
    assert [slot.starts_at for slot in slots(2, blackout_dates=blackouts)] == [
        datetime(2027, 3, 18, 0, 30, tzinfo=UTC),
        datetime(2027, 4, 8, 0, 30, tzinfo=UTC),
    ]


@pytest.mark.parametrize(
    ("changes", "problem"),
    [
        ({"time_zone": "America/NewYork"}, "did you mean 'America/New_York'"),
        ({"time_zone": "berlin"}, "did you mean 'Europe/Berlin'"),
        ({"time_zone": ""}, "unknown time zone ''; use a name such as"),
        ({"time_zone": "Europe"}, "unknown time zone"),
        ({"time_zone": "localtime"}, "unknown time zone"),
        ({"days_between": 0}, "from 1 to 365 days apart, not 0"),
        ({"days_between": 366}, "not 366"),
        ({"days_between": 1.5}, "not 1.5"),
        ({"first_date": date.max}, "years 1970 to 2999"),
        ({"first_date": "2027-03-10"}, "first date must be a date"),
        ({"kickoff": time(20, 30, tzinfo=UTC)}, "no zone of its own"),
        ({"blackout_dates": frozenset({datetime(2027, 3, 17, tzinfo=UTC)})}, "blackout date must be a date"),
    ],
)
def test_an_impossible_calendar_is_refused(changes, problem):
    with pytest.raises(Refused, match=problem):
        Calendar(**WEDNESDAYS | changes)


def test_every_problem_is_reported_at_once():
    with pytest.raises(Refused) as refusal:
        Calendar(date.min, time(20, 30), "Nowhere", days_between=-7)
    assert len(refusal.value.problems) == 3

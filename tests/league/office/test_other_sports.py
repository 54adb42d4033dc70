"""Seasons of sports that have divisions, customs or live play."""

from datetime import UTC, datetime

import pytest

from engine.errors import Refused
from engine.registry import sport_named
from league.ledger.refusals import Invalid
from league.seasons.models import Fixture, Season
from league.seasons.terms import SeasonTerms
from league.teams.services import register_team
from tests.league.office.forms import filled

NEW, PUBLISH = "/office/seasons/new/", "/office/seasons/new/publish/"


def rules_in(key, change=None):
    sport = sport_named(key)
    document = sport.shipped_rules(sport.default_ruleset).document
    return sport.rules(document | {"season": document["season"] | change} if change else document)


def terms_under(rules, **given):
    return SeasonTerms.chosen(rules, 2, {"first_date": "2027-03-17"} | given)


@pytest.mark.parametrize(
    ("sport", "given", "field", "problem"),
    [
        ("cfl", {}, "division", "needs a division; choose from light, middle"),
        ("cfl", {"division": "feather"}, "division", "has no division 'feather'"),
        ("torque", {"division": "light"}, "division", "has no division 'light'"),
        ("cfl", {"division": "light", "players": "people"}, "players", "only computers"),
        ("torqestra", {"players": "people"}, "players", "only computers"),
        ("cfl", {"division": "light", "time_zone": "Nowhere"}, "time_zone", "unknown time zone"),
    ],
)
def test_a_setting_that_the_sport_lacks_is_refused(sport, given, field, problem):
    with pytest.raises(Invalid, match=problem) as refusal:
        terms_under(rules_in(sport), **given)
    assert list(refusal.value.fields) == [field]


@pytest.mark.parametrize(
    ("given", "deadline"),
    [
        ({}, "Sun 14 00:00"),
        ({"first_date": "2027-03-14", "kickoff": "00:00"}, "Sun 14 00:00"),
        ({"first_date": "2027-03-14", "kickoff": "08:30", "time_zone": "Asia/Tokyo"}, "Sun 07 00:00"),
        ({"days_between": 14}, "Sun 14 00:00"),
        ({"days_between": 3}, "Wed 17 18:00"),
        ({"lineup_deadline_minutes": 5}, "Wed 17 18:55"),
    ],
)
def test_the_weekly_deadline_is_the_last_up_to_kick_off(given, deadline):
    terms = terms_under(rules_in("cfl"), division=" HeavyWeight", **given)
    assert f"{next(terms.calendar().slots()).starts_at - terms.lineup_deadline:%a %d %R}" == deadline
    assert (terms.division, terms.missing_lineup, terms.forfeit_score) == ("heavy", "forfeit", 45)


def test_the_defaults_are_those_of_the_chosen_ruleset():
    lenient = rules_in("cfl", {"lateness_forfeits": False, "deadline_day": "tuesday", "deadline_hour": 19})
    terms = terms_under(lenient, division="light")
    assert (terms.missing_lineup, terms.lineup_deadline_minutes) == ("last_legal", 24 * 60)


def test_the_playoffs_cannot_be_pinned_to_rules_without_the_division():
    terms, rules = terms_under(rules_in("cfl"), division="light"), rules_in("cfl")
    fewer = [each for each in rules.document["classes"] if each["key"] != "light"]
    with pytest.raises(Refused, match="no division 'light'"):
        terms.require_its_division(sport_named("cfl").rules(rules.document | {"classes": fewer}))


def test_the_form_opens_on_the_sports_customs_and_asks_only_what_it_has(admin):
    register_team("A"), register_team("B")
    pages = {sport: admin.get(f"{NEW}?sport={sport}") for sport in ("torqestra", "cfl", "torque")}
    asked = [{"division", "players"} & filled(page).keys() for page in pages.values()]
    assert asked == [set(), {"division"}, {"players"}]

    preview = admin.post(NEW, filled(pages["cfl"], division="heavy", first_date="2027-03-16"))
    assert preview.context["terms"]["Division"] == "Heavyweight"
    admin.post(PUBLISH, filled(preview))
    assert Fixture.objects.earliest("id").locks_at == datetime(2027, 3, 14, tzinfo=UTC)
    assert Season.objects.get().terms.missing_lineup == "forfeit"
    assert filled(admin.get(f"{NEW}?after=1"))["division"] == ["heavy"]
    assert admin.get("/api/v1/office/seasons/1/next/").json()["division"] == "heavy"

    body = {
        "name": "Live",
        "sport": "torque",
        "players": "people",
        "teams": [1, 2],
        "first_date": "2027-03-16",
    }
    assert admin.send("POST", "office/seasons/", body).status_code == 201
    assert admin.get("/office/seasons/2/").context["terms"]["Players"] == "People"
    assert [words for _, words in admin.get("/office/seasons/").context["rows"]] == [
        "Torque · For people",
        "CFL · Heavyweight",
    ]

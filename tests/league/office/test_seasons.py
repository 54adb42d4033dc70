from datetime import date

import pytest

from league.competition.table import MEASURE_LABELS
from league.ledger.models import LedgerEntry
from league.office.seasons import season_after
from league.rulesets.models import Ruleset
from league.rulings.proposals import Proposal
from league.rulings.services import make_ruling
from league.seasons.models import Fixture, Season
from league.teams.services import change_team, register_team
from tests.league.histories import altered_rules, freeze_altered
from tests.league.office.forms import filled
from tests.league.world import SPORT

NEW, PUBLISH = "/office/seasons/new/", "/office/seasons/new/publish/"


@pytest.fixture
def proposal(db):
    return {
        "name": "Spring",
        "teams": [register_team(name).id for name in "ABCDE"],
        "first_date": "2027-03-07",
    }


def test_a_preview_writes_nothing_and_is_exactly_what_is_published(admin, proposal):
    proposal |= {
        "kickoff": "02:30",
        "time_zone": "America/New_York",
        "blackout_dates": ["2027-03-21", "2027-03-22"],
    }
    entries = LedgerEntry.objects.count()
    preview = admin.send("POST", "office/seasons/preview/", proposal).json()
    weeks = preview["weeks"]

    assert (LedgerEntry.objects.count(), preview["fixtures"]) == (entries, 20)
    assert (weeks[1]["local_time"], weeks[1]["starts_at"]) == (
        "2027-03-14T03:30:00-04:00",
        "2027-03-14T07:30:00Z",
    )
    assert "is skipped" in weeks[1]["note"]
    assert (weeks[2]["blackouts"], preview["idle_blackouts"]) == (["2027-03-21"], ["2027-03-22"])
    assert sorted(week["resting"] for week in weeks[:5]) == list("ABCDE")
    assert [(week["stage"], week["starts_at"][:10]) for week in weeks[10:]] == [
        ("semifinal", "2027-05-23"),
        ("final", "2027-05-30"),
    ]

    approved = proposal | {"preview": preview["digest"]}
    replies = [admin.send("POST", "office/seasons/", approved, idempotency_key="once") for _ in range(2)]
    assert [(reply.status_code, reply.json()["id"]) for reply in replies] == [(201, 1), (201, 1)]
    assert [
        (each["week"], each["a"], each["b"], each["starts_at"])
        for each in admin.get("/api/v1/matches/").json()["results"]
    ] == [
        (week["week"], match["a"], match["b"], week["starts_at"])
        for week in weeks
        for match in week["matches"]
    ]


def test_the_form_publishes_every_setting_once(admin, proposal):
    typed = {"teams": [1, 2, 3], "legs": 1, "playoff_size": 2, "kickoff": "20:30", "time_zone": "Asia/Tokyo"}
    typed |= {"days_between": 3, "blackout_dates": "2027-03-11 to 2027-03-12\r\n2027-04-01", "win_points": 2}
    typed |= {f"tie_order_{menu}": "" for menu in range(6)} | {"tie_order_1": "won", "forfeit_score": 0}
    typed |= {"lineup_deadline_minutes": 5, "missing_lineup": "forfeit", "withdrawal": "expunge"}
    preview = admin.post(NEW, filled(admin.get(NEW), **typed))
    assert "Mon 8 Mar 2027, 20:30 JST" in preview.text
    assert "Mon 8 Mar, 11:30 UTC" in preview.text
    assert filled(admin.post(NEW, filled(preview, change="")))["blackout_dates"] == [typed["blackout_dates"]]

    assert [admin.post(PUBLISH, filled(preview)).url for _ in range(2)] == ["/office/seasons/1/"] * 2
    assert Season.objects.get().settings == {
        "coaches": True,
        "division": "",
        "players": "computers",
        "first_date": "2027-03-08",
        "kickoff": "20:30:00",
        "time_zone": "Asia/Tokyo",
        "days_between": 3,
        "blackout_dates": ["2027-03-11", "2027-03-12", "2027-04-01"],
        "legs": 1,
        "win_points": 2,
        "draw_points": 1,
        "loss_points": 0,
        "tie_order": ["points", "won"],
        "playoff_size": 2,
        "lineup_deadline_minutes": 5,
        "missing_lineup": "forfeit",
        "forfeit_score": 0,
        "withdrawal": "expunge",
    }
    terms = admin.get("/office/seasons/1/").context["terms"]
    assert terms["Blackouts"] == "11 Mar 2027 to 12 Mar 2027, 1 Apr 2027"


def test_case_10_the_local_kickoff_holds_and_a_repeated_one_is_explained(admin, proposal):
    typed = {"first_date": "2027-03-10", "kickoff": "20:30", "time_zone": "America/New_York"}
    admin.send("POST", "office/seasons/", proposal | typed)
    starts = Fixture.objects.filter(week__lte=2).order_by("week").values_list("starts_at", flat=True)
    assert [f"{each:%FT%RZ}" for each in starts.distinct()] == ["2027-03-11T01:30Z", "2027-03-18T00:30Z"]

    with_an_offset = admin.send("POST", "office/seasons/preview/", proposal | {"kickoff": "19:00+05:00"})
    assert "kickoff" in with_an_offset.json()["fields"]

    autumn = typed | {"first_date": "2027-11-07", "kickoff": "01:30"}
    preview = admin.post(NEW, filled(admin.get(NEW), **autumn)).text
    assert "01:30 on 2027-11-07 comes twice" in preview
    assert "Sun 7 Nov, 05:30 UTC" in preview


def test_the_next_seasons_form_keeps_every_setting_and_every_tiebreak(admin, world):
    tie_order = ["points", *reversed([measure for measure in MEASURE_LABELS if measure != "points"])]
    last = world.season("AB", tie_order=tie_order, forfeit_score=7, withdrawal="expunge", kickoff="20:30")
    terms = admin.post(NEW, filled(admin.get(f"{NEW}?after=1"))).context["preview"].terms
    assert terms.model_dump(exclude={"first_date"}) == last.terms.model_dump(exclude={"first_date"})


def test_every_problem_appears_at_once_beside_its_field(admin, proposal):
    form = filled(admin.get(NEW))
    typed = {"name": "x" * 61, "playoff_size": "8", "time_zone": "New York", "blackout_dates": "01/02/2028"}
    typed |= {"win_points": "1", "lineup_deadline_minutes": "20000", "forfeit_score": "many"}
    page = admin.post(NEW, form | typed | {"tie_order_5": "scored"})

    errors = page.context["form"].errors
    assert {field: len(found) for field, found in errors.items()} == dict.fromkeys([*typed, "tie_order"], 1)
    assert "America/New_York" in errors["time_zone"][0]
    assert {field: filled(page)[field][0] for field in typed} == typed
    outline = admin.post(f"{NEW}outline/", form | {"first_date": "2027-02-01", "teams": []}).text
    assert "has passed" in outline
    assert "at least 2 teams" in outline


def test_a_season_that_is_refused_freezes_nothing(admin, proposal):
    bad = proposal | {"ruleset": "foundling", "teams": [1, 1, 99], "legs": 3, "first_date": "2027-02-01"}
    assert set(admin.send("POST", "office/seasons/", bad).json()["fields"]) == {
        "ruleset",
        "teams",
        "legs",
        "first_date",
    }

    digest = admin.send("POST", "office/seasons/preview/", proposal).json()["digest"]
    change_team(1, {"name": "Z"})
    assert admin.send("POST", "office/seasons/", proposal | {"preview": digest}).status_code == 409
    assert (Season.objects.count(), Ruleset.objects.count()) == (0, 0)


def test_the_next_season_follows_the_playoffs_without_a_team_that_withdrew(admin, world):
    season = world.season(
        "ABCDE", name="2027/28", legs=1, win_points=2, blackout_dates=[date(2027, 3, 17), date(2028, 1, 5)]
    )
    make_ruling(Proposal(kind="withdraw", season=season.id, team=5, reason="Disbanded"))
    following = admin.get("/api/v1/office/seasons/1/next/").json()

    assert (following["name"], following["teams"], following["win_points"]) == ("2028/29", [1, 2, 3, 4], 2)
    assert (following["first_date"], following["blackout_dates"]) == ("2027-05-05", ["2028-01-05"])
    assert filled(admin.get(f"{NEW}?after=1"))["first_date"] == ["2027-05-05"]
    assert admin.send("POST", "office/seasons/", following).status_code == 201
    assert season_after(season).name == "2029/30"


def test_the_playoffs_take_another_ruleset_until_they_start(admin, world):
    season = world.season("AB", legs=1)
    freeze_altered(SPORT.rules(world.ruleset.document | {"name": "winter"}))
    stale = filled(admin.get("/office/seasons/1/"))
    route = "office/seasons/1/playoff-ruleset/"
    assert admin.send("PUT", route, {"ruleset": "winter"}).json()["name"] == "winter"
    assert "Someone else has pinned" in admin.post("/office/seasons/1/", stale).text

    world.submit(season.fixtures.get(), world.teams[0])
    world.play_next_week(season)
    assert Fixture.objects.get(stage="final").ruleset.name == "winter"
    assert "have started" in admin.send("PUT", route, {"ruleset": "founding"}).json()["detail"]
    # Whether the sealed lineup is legal under the new rules is itself sealed.
    (final,) = admin.get("/api/v1/office/console/").json()["matches"]
    assert (final["a"]["readiness"], final["b"]["readiness"]) == ("falls_back_if_legal", "forfeits")


def test_a_shipped_ruleset_that_cannot_be_frozen_is_refused_with_the_reason(admin, proposal, monkeypatch):
    # As if this league had used the name before a release shipped it.
    monkeypatch.setattr("league.rulesets.services.check_name_is_free", lambda sport, name: None)
    freeze_altered(altered_rules("founding", lambda document: document["match"].update(round_s=15)))

    reply = admin.send("POST", "office/seasons/", proposal)

    assert reply.status_code == 400
    assert "has a ruleset 'founding' of its own" in reply.json()["fields"]["ruleset"][0]
    assert not Season.objects.exists()

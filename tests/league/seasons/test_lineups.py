from datetime import timedelta

import pytest
from django.db.models import Q

from engine.errors import Refused, Unreadable
from league.ledger.models import Disclosure, LedgerEntry
from league.rulings.services import bring_forward
from league.seasons.models import FixtureState, Lineup, Match
from league.seasons.services.lineups import lock_match, submit_lineup
from league.teams.models import BuildVersion
from tests.league.histories import rule
from tests.league.world import at_once


def test_the_last_submission_before_the_deadline_is_pinned(world):
    fixture = world.season("AB").fixtures.earliest("id")
    world.submit(fixture)
    world.clock.now = fixture.locks_at - timedelta(microseconds=1)
    lock_match(fixture.id)
    assert not Match.objects.exists()
    a, b = world.submit(fixture, plan=1)

    world.clock.now = fixture.locks_at
    with pytest.raises(Refused, match="locked at 2027-03-10 18:00 UTC"):
        world.submit(fixture, plan=2)
    assert world.lock(fixture).lineup_ids == {"A": a.id, "B": b.id}


def test_a_submission_racing_the_lock_is_in_the_match_or_refused(shared_world):
    world = shared_world
    season = world.season("ABCD", missing_lineup="forfeit")
    in_time = world.clock.now
    world.clock.now = season.fixtures.latest("id").locks_at

    for fixture in season.fixtures.select_related("team_a"):
        picks = world.picks(fixture.team_a)
        submitted, _ = at_once(
            lambda f=fixture, p=picks: submit_lineup(f, f.team_a, p, as_of=in_time),
            lambda f=fixture: lock_match(f.id),
        )
        pinned = Match.objects.get(pk=fixture.id).lineup_a
        assert pinned == submitted or (pinned is None and isinstance(submitted, Refused))


def test_an_unchanged_build_keeps_its_version_and_a_changed_one_gets_another(world):
    first, second = world.season("AB").fixtures.order_by("id")
    team = first.team_a
    picks = world.picks(team)
    submit_lineup(first, team, picks)
    submit_lineup(second, team, picks)
    assert BuildVersion.objects.count() == 3

    submit_lineup(second, team, [picks[0]._replace(build=picks[0].build | {"utility": "none"}), *picks[1:]])
    assert BuildVersion.objects.count() == 4
    assert picks[0].robot.buildversions.count() == 2


def test_a_bad_lineup_is_refused_with_its_reasons_and_writes_nothing(world):
    season = world.season("ABC")
    fixture = season.fixtures.earliest("id")
    team, other = fixture.team_a, fixture.team_b
    (resting,) = set(world.teams) - {team, other}
    picks = world.picks(team)
    heavy = [pick._replace(build=pick.build | {"chassis": "bastion", "drive": "tracks"}) for pick in picks]
    entries = LedgerEntry.objects.count()

    for who, lineup, reason in [
        (team, heavy, r"team mass \d+ kg exceeds 300 kg"),
        (team, picks[:2], "3"),
        (team, [picks[0], picks[0], picks[1]], picks[0].robot.name),
        (team, [*picks[:2], world.picks(other)[2]], "not on the team's roster"),
        (resting, world.picks(resting), "is not in match 1"),
    ]:
        with pytest.raises(Refused, match=reason):
            submit_lineup(fixture, who, lineup)
    with pytest.raises(Unreadable):
        submit_lineup(fixture, team, [picks[0]._replace(build=7), *picks[1:]])
    assert LedgerEntry.objects.count() == entries


def test_a_silent_team_fields_its_last_final_lineup_and_never_a_later_one(world):
    season = world.season("ABCD")
    team = world.teams[0]
    first, second, third, *_ = (f for f in season.fixtures.order_by("week") if team.id in f.team_ids.values())
    world.submit(first, team, plan=0)
    (final,) = world.submit(first, team, plan=1)
    world.submit(third, team, plan=2)

    assert list(world.lock(second).lineup_ids.values()) == [final.id]


@pytest.mark.parametrize("days_later", [None, 30])
def test_a_postponed_matchs_lineup_stays_sealed_while_there_is_another_to_field(world, days_later):
    first, second, third, *_ = (
        world.season("ABCD").fixtures.filter(Q(team_a=1) | Q(team_b=1)).order_by("week")
    )
    (used,) = world.submit(first, world.teams[0], plan=0)
    world.submit(second, world.teams[0], plan=1)
    rule("postpone", match=second.id, starts_at=days_later and second.starts_at + timedelta(days_later))

    assert list(world.lock(third).lineup_ids.values()) == [used.id]


def test_a_match_brought_forward_does_not_field_the_lineup_of_one_that_it_overtakes(world):
    first, second = world.season("AB").fixtures.order_by("week")
    world.submit(first)
    bring_forward([second.id])

    assert world.lock(second).lineup_ids == {}


def test_a_lineup_locked_for_another_competition_is_not_fielded_before_that_match(world):
    cup = world.season("AB", name="Cup", lineup_deadline_minutes=3 * 24 * 60)
    world.submit(cup.fixtures.earliest("id"))
    league = world.season(world.teams, first_date="2027-03-08")

    assert world.lock(league.fixtures.earliest("id")).lineup_ids == {}


@pytest.mark.parametrize(("settings", "score"), [({}, 60), ({"forfeit_score": 45}, 45)])
@pytest.mark.parametrize("present", ["A", "B"])
def test_a_team_with_no_lineup_forfeits(world, client, settings, score, present):
    season = world.season("AB", **settings)
    fixture = season.fixtures.earliest("id")
    world.submit(fixture, fixture.team_a if present == "A" else fixture.team_b)
    world.play_next_week(season)

    match = client.get("/api/v1/matches/1/").json()
    assert match["score"] == {"A": 0, "B": 0} | {present: score}
    assert (match["winner"], match["decided_by"], match["statistics"]) == (present, "forfeit", None)
    assert client.get("/api/v1/matches/1/export/").status_code == 404
    assert not Disclosure.objects.exists()


def test_when_neither_team_has_a_lineup_both_lose(world):
    season = world.season("AB")
    world.play_next_week(season)

    figures = [
        [row[key] for key in ("played", "lost", "drawn", "points", "scored")] for row in season.table.rows
    ]
    assert figures == [[1, 1, 0, 0, 0]] * 2
    assert FixtureState.objects.get(pk=1).decision == "Both teams forfeited"


def test_under_the_strict_policy_an_earlier_lineup_does_not_help(world):
    season = world.season("AB", missing_lineup="forfeit")
    first, second = season.fixtures.order_by("week")
    world.submit(first)
    assert world.lock(second).lineup_ids == {}


def test_only_what_a_played_match_used_is_disclosed(world):
    season = world.season("AB")
    first, second = season.fixtures.order_by("week")
    world.submit(first, plan=1)
    fielded = world.submit(first, plan=0)
    world.submit(second, plan=2)
    world.lock(first)
    assert not Disclosure.objects.exists()

    world.play_next_week(season)
    assert set(Lineup.objects.filter(entry__disclosure__isnull=False)) == set(fielded)
    used = {slot.build for lineup in fielded for slot in lineup.slots.all()}
    assert set(BuildVersion.objects.filter(entry__disclosure__isnull=False)) == used
    assert Disclosure.objects.count() == 2 + 6 + 6
    assert BuildVersion.objects.count() > len(used)

"""What the newsroom is told, and that it is told the same however late it asks."""

from dataclasses import replace
from datetime import timedelta

import pytest

from league.matchday.tasks import sweep
from league.news.dossiers import commentary_dossier, facts_of
from league.news.models import Topic
from league.seasons.models import FixtureState, Result
from league.standings.models import RobotLine
from league.teams.services import change_team
from tests.league.histories import another_season, awarded_season, rule, short_rounds
from tests.league.news.newsroom import FOUR, topic_of
from tests.league.world import SPORT


def told(topic):
    return facts_of(topic).dossier


def weeks_of(season):
    return tuple(table and table.week for table in (season.table_before, season.table_after))


@pytest.mark.slow
def test_a_late_dossier_is_the_one_that_was_given_at_the_time(world):
    season = world.season("ABCD", legs=1, playoff_size=2, ruleset=short_rounds())
    world.submit_all(season)
    at_the_time = {}
    for week in (1, 2, 3, 4):
        ids = list(season.fixtures.filter(week=week).values_list("pk", flat=True))
        topics = [topic_of(pk) for pk in ids]
        at_the_time |= {topic: told(topic) for topic in topics}
        world.play_next_week(season)
        topics = [*map(topic_of, ids), Topic("roundup", 1, week) if week < 4 else Topic("review", 1)]
        at_the_time |= {topic: told(topic) for topic in topics}

    change_team(1, {"name": "Renamed"})
    another_season(world, season)
    assert {topic: told(topic) for topic in at_the_time} == at_the_time

    report, final = at_the_time[topic_of(3)], at_the_time[topic_of(7)]
    assert [each.id for each in report.season.meetings] == [1, 2, 4, 3]
    assert (weeks_of(report.season), weeks_of(final.season)) == ((1, 2), (3, None))
    assert (report.season.champion_id, final.season.champion_id) == (None, season.titles.get().champion_id)
    assert {each.values["matches"] for each in report.totals} == {2}
    assert len(report.totals) == 2 + len(report.play.robots)
    assert len(at_the_time[Topic("review", 1)].totals) == 12


@pytest.mark.slow
def test_a_record_is_told_only_where_it_beat_all_that_came_before(world):
    world.played_season("ABCD", legs=1, playoff_size=2)
    lines = list(RobotLine.objects.select_related("fixture"))

    expected = set()
    for measure in (each for each in SPORT.statistics if each.notable):
        for line in lines:
            others = [each for each in lines if each != line and each.fixture.week <= line.fixture.week]
            earlier = [
                each.statistics[measure.key] for each in others if each.fixture.week < line.fixture.week
            ]
            value = line.statistics[measure.key]
            if any(earlier) and all(value > each.statistics[measure.key] for each in others):
                values = map(measure.in_units, (value, max(earlier)))
                expected.add((line.fixture_id, line.robot_id, measure.key, *values))

    given = {
        (match_id, record.holder.id, record.measure, record.value, record.previous_value)
        for match_id in range(1, 8)
        for record in told(topic_of(match_id)).records
        if record.holder.kind == "robot"
    }
    assert given == expected != set()


def test_a_preview_is_the_same_whatever_lineups_are_in(world):
    season = world.season("AB", ruleset=short_rounds())
    before = told(topic_of(1))
    world.submit_all(season)
    world.lock(season.fixtures.get(pk=1))

    assert told(topic_of(1)) == before
    assert (before.play, before.totals, before.records, before.meeting.outcome) == (None, (), (), None)


def test_a_forfeit_names_no_robot_of_the_lineup_that_stays_sealed(world):
    season = world.season("AB")
    first = season.fixtures.get(pk=1)
    world.submit(first, first.team_a)
    world.play_next_week(season)

    dossier = told(topic_of(1))
    assert dossier.meeting.outcome.decided_by == "forfeit"
    assert (dossier.play, dossier.totals, RobotLine.objects.exists()) == (None, (), False)


def test_no_table_is_paired_with_a_result_that_it_does_not_include(world):
    awarded_season(world, FOUR, playoff_size=1)
    assert weeks_of(told(topic_of(3)).season) == weeks_of(told(Topic("roundup", 1, 2)).season) == (1, 2)
    assert told(Topic("review", 1)).season.table_after.week == 3

    rule("award", match=3, score_a=21, score_b=21, playoffs="keep")
    assert weeks_of(told(topic_of(3)).season) == weeks_of(told(Topic("roundup", 1, 2)).season) == (1, None)
    assert told(Topic("review", 1)).season.table_after is None
    sibling = told(topic_of(4)).season
    assert weeks_of(sibling) == (1, 2)
    assert (21, 21) not in [each.outcome.score for each in sibling.meetings]


def test_a_postponed_match_is_told_with_the_table_that_stood_when_it_was_played(world):
    season = world.season("ABCD", legs=1, ruleset=short_rounds())
    world.submit_all(season)
    rule("postpone", match=1, starts_at=season.fixtures.get(pk=3).starts_at + timedelta(days=8))
    for pk in (2, 3):
        world.clock.now = FixtureState.objects.get(pk=pk).starts_at
        sweep()
    rule("reschedule", match=1, starts_at=world.clock.now + timedelta(days=2))
    world.clock.now += timedelta(days=2)
    sweep()

    late = told(topic_of(1)).season
    assert (weeks_of(late), [each.id for each in late.meetings]) == ((2, None), [2, 3, 4, 1])
    assert [each.id for each in told(Topic("roundup", 1, 1)).season.meetings] == [2]


def test_commentary_is_of_the_match_as_it_was_played(world):
    world.played_season("AB", legs=1, playoff_size=1, ruleset=short_rounds())
    report = told(topic_of(1))
    rule("award", match=1, score_a=77, score_b=77, playoffs="redo")

    assert replace(commentary_dossier(1), kind="report", season=None) == replace(
        report, season=None, totals=(), records=()
    )
    assert (told(topic_of(1)).play, report.meeting.outcome) == (None, Result.objects.get(pk=1).outcome)

"""What gets published, when, and how often."""

from collections import Counter
from dataclasses import replace
from datetime import timedelta

import pytest
from django.conf import settings

from engine.errors import Refused
from league.audit.rebuild import rebuild_projections
from league.audit.verify import verify_league
from league.demo.league import run_demo
from league.ledger.models import LedgerEntry
from league.matchday import tasks as matchday
from league.news import tasks
from league.news.built_in import carry_out
from league.news.dossiers import commentary_dossier, facts_of
from league.news.gate import Unsupported
from league.news.models import Article, Assignment, AssignmentLease, Commentary, Listing
from league.news.projections import WAIT_FOR_THE_TABLE
from league.news.queries import commentary_of, current_version, news, report_of
from league.news.services import check_draft, publish_regular
from league.seasons.models import FixtureState, Result, Title
from league.seasons.services.results import record_result, simulate
from league.teams.models import RobotIdentity
from narrative import press
from tests.league.histories import publish_news, short_rounds
from tests.league.news.newsroom import NAMES, report_text, text_of, topic_of
from tests.league.world import at_once, every_projection
from tests.narrative.falsifying import WAYS
from tests.narrative.trial import Trial


def kinds():
    return Counter(Listing.objects.values_list("kind", flat=True))


def assert_every_article_passes():
    for listing in news():
        prose = current_version(listing).prose
        copy = check_draft(listing.topic, prose.headline.text, prose.body)
        assert [(each.text, each.reason) for each in copy.verdicts() if not each.supported] == []


@pytest.mark.slow
def test_a_season_is_covered_in_order_and_a_rebuild_writes_nothing_again(world, monkeypatch):
    season = world.season(NAMES, legs=1, playoff_size=2, ruleset=short_rounds())
    world.submit_all(season)
    for _ in range(4):
        publish_news()
        world.play_next_week(season)
        world.clock.now += timedelta(minutes=1)
    publish_news()

    week = ["preview", "preview", "report", "report", "roundup"]
    assert [each.kind for each in reversed(news())] == [*week * 3, "preview", "report", "review"]
    assert (Commentary.objects.count(), Assignment.objects.count()) == (7, 0)
    moments = [(call.round, call.tick) for call in commentary_of(1)]
    assert moments == sorted(moments) != []
    assert_every_article_passes()

    assert [each.kind for each in news(match_id=1)] == ["report", "preview"]
    assert {each.match_id for each in news(team_id=1, kind="report")} >= set(
        season.fixtures.filter(team_a=1).values_list("pk", flat=True)
    )
    for robot in RobotIdentity.objects.filter(team=1):
        naming = [
            listing
            for listing in news()
            for sentence in current_version(listing).prose.sentences()
            if any((each.party.kind, each.party.id) == ("robot", robot.id) for each in sentence.mentions)
        ]
        assert list(news(robot_id=robot.id)) == list(dict.fromkeys(naming))

    before, entries = every_projection(), LedgerEntry.objects.count()
    monkeypatch.setattr(press, "fact_sheet", lambda dossier: pytest.fail("text was written again"))
    rebuild_projections()
    tasks.sweep()
    assert (every_projection(), LedgerEntry.objects.count()) == (before, entries)
    assert verify_league().fault is None


def test_case_12_one_report_whatever_the_workers_do(shared_world):
    season = shared_world.season(NAMES[:2], ruleset=short_rounds())
    shared_world.submit_all(season)
    match = shared_world.lock(season.fixtures.get(pk=1))
    played = simulate(match)
    at_once(*[lambda: record_result(match, played)] * 2)
    matchday.sweep()
    owed = list(Assignment.objects.filter(match=1))

    assert at_once(tasks.sweep, *[lambda each=each: carry_out(each) for each in owed * 2]) == [None] * 5
    record_result(match, played)
    with pytest.raises(Refused):
        record_result(match, replace(played, checksum="0" * 64))
    publish_news()

    assert [(each.kind, each.version) for each in news(match_id=1)] == [("report", 1)]
    assert LedgerEntry.objects.filter(type="CommentaryPublished").count() == 1


def test_case_17_names_stay_whole(world):
    names = ["鋼鉄の狼", "Стальные волки", "ذئاب الفولاذ", "Café", "Cafe", "Unit 42", "=1+1", "<b>x</b>"]
    season = world.season(names, legs=1, ruleset=short_rounds())
    for fixture in season.fixtures.filter(week=1):
        world.submit(fixture)
    world.play_next_week(season)
    publish_news()

    assert kinds() == {"report": 4, "roundup": 1, "preview": 4}
    for team in world.teams:
        (report,) = news(team_id=team.id, match_id=season.fixtures.filter(week=1, **side_of(team)).get().pk)
        mentioned = {
            sentence.text[each.start : each.end]
            for sentence in current_version(report).prose.sentences()
            for each in sentence.mentions
            if (each.party.kind, each.party.id) == ("team", team.id)
        }
        assert team.name in mentioned
    assert_every_article_passes()


def side_of(team):
    return {"team_a": team} if FixtureState.objects.filter(week=1, team_a=team).exists() else {"team_b": team}


def test_a_report_waits_for_the_table_but_not_for_long(world):
    season = world.season(NAMES, ruleset=short_rounds())
    world.submit_all(season)
    matchday.play(world.lock(season.fixtures.get(pk=1)).pk)
    publish_news()
    assert (report_of(1), bool(commentary_of(1))) == (None, True)

    world.clock.now += WAIT_FOR_THE_TABLE
    publish_news()
    assert report_of(1).version == 1

    matchday.sweep()
    publish_news()
    assert kinds()["report"] == 2
    tables = [facts_of(topic_of(match_id)).dossier.season.table_after for match_id in (1, 2)]
    assert [table and table.week for table in tables] == [None, 1]


def test_a_forfeit_is_told_as_one_and_gives_nothing_sealed_away(world):
    season = world.season(NAMES[:2])
    first, second = season.fixtures.order_by("pk")
    world.submit(first, first.team_a)
    world.submit(second, first.team_a)
    world.play_next_week(season)
    publish_news()

    assert "forfeit" in report_text(1).lower()
    assert kinds() == {"report": 1, "roundup": 1, "preview": 1}
    published = "".join(
        LedgerEntry.objects.filter(sealed=False, type__startswith="Article").values_list("body", flat=True)
    )
    assert '"robot"' not in published
    assert not [robot for robot in RobotIdentity.objects.all() if robot.name in published]
    assert commentary_of(1) == []


def test_unsupported_copy_is_not_published_whoever_wrote_it(world):
    world.award(world.season(NAMES[:2]).fixtures.get(pk=1), {"Ash": 40, "Elm": 30})
    copy = check_draft(topic_of(1), "Ash beat Elm", "Elm beat Ash.")

    with pytest.raises(Unsupported):
        publish_regular(facts_of(topic_of(1)), copy)
    assert not Article.objects.exists()


def test_a_failing_article_harms_nothing_else_and_is_tried_less_and_less(world, monkeypatch, caplog):
    write, tries = press.write, []

    def fail_on_reports(sheet):
        if sheet.dossier.kind == "report":
            tries.append(world.clock.now)
            raise RuntimeError("out of ink")
        return write(sheet)

    season = world.season(NAMES[:2], legs=1, playoff_size=1, ruleset=short_rounds())
    world.submit_all(season)
    with monkeypatch.context() as patched:
        patched.setattr(press, "write", fail_on_reports)
        world.play_next_week(season)
        for _ in range(12):
            tasks.sweep()
            world.clock.now += timedelta(seconds=settings.TWL_SWEEP_SECONDS)
    assert (len(tries), "out of ink" in caplog.text) == (3, True)
    assert (Result.objects.count(), Title.objects.count(), kinds()) == (1, 1, {"roundup": 1, "review": 1})

    world.clock.now += timedelta(minutes=1)
    tasks.sweep()
    assert (kinds()["report"], AssignmentLease.objects.count()) == (1, 0)


def test_a_sweep_with_nothing_to_do_asks_one_question(world, django_assert_num_queries):
    world.season(NAMES)
    publish_news()
    with django_assert_num_queries(1):
        tasks.sweep()


@pytest.mark.slow
def test_every_article_of_the_demo_passes_the_checker_and_no_false_version_does(db, caplog):
    run_demo()

    assert kinds() == {"report": 59 + 16, "roundup": 14 + 4, "review": 1, "preview": 4}
    assert (Commentary.objects.count(), Assignment.objects.count(), caplog.records) == (75, 0, [])
    assert [each.kind for each in news()[:9]] == ["preview"] * 4 + ["roundup"] + ["report"] * 4
    assert len({text_of(each) for each in news()}) == Listing.objects.count()
    assert_every_article_passes()

    trial = Trial(seed=1, versions=1)
    for listing in Listing.objects.order_by("pk"):
        trial.article(facts_of(listing.topic).dossier)
    for match_id in Result.objects.order_by("pk").values_list("pk", flat=True):
        trial.commentary(commentary_dossier(match_id), calls=3)
    assert trial.survivors == []
    assert all(trial.tried[kind] >= 50 for kind in WAYS), trial.tried

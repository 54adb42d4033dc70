"""The AI writer's place in the league, against a server on loopback."""

from concurrent.futures import ThreadPoolExecutor
from contextlib import ExitStack
from datetime import timedelta
from threading import Event

import pytest
from django.db import connection

from league.demo.league import run_demo
from league.ledger.log import Origin
from league.matchday.tasks import sweep
from league.news.model_desk import write_what_waits
from league.news.model_queue import PATIENCE
from league.news.models import Listing
from league.news.queries import rejected_drafts, report_of
from league.news.services import write_article
from league.news.topics import week_topic
from league.seasons.models import Result
from tests.league.histories import publish_news
from tests.league.news.newsroom import NAMES, report_text
from tests.league.processes import wait_until
from tests.narrative.model_server import fails, model_server, says

pytestmark = pytest.mark.slow

TRUE = says("Team1 beat Team2\n\nTeam2 lost to Team1.")
FALSE = says("Team1 beat Team2\n\nTeam2 beat Team1.")


@pytest.fixture
def model(settings):
    with ExitStack() as running:

        def start(*answers):
            server = running.enter_context(model_server(*answers))
            settings.TWL_WRITER_URL, settings.TWL_WRITER_MODEL = server.url, "quill"
            return server

        yield start


def owe_one_report(world):
    """Ash, which is side A, has won. Staff have written the round-up."""
    season = world.season(NAMES[:2])
    world.award(season.fixtures.get(pk=1), {"Ash": 40, "Elm": 30})
    sweep()
    write_article(week_topic(1, 1), "Ash beat Elm", "Elm lost to Ash.", origin=Origin("editor"))
    publish_news()
    return season


def test_a_draft_that_passes_is_published_under_the_models_name(world, model):
    model(FALSE, TRUE)
    owe_one_report(world)
    assert report_of(1) is None

    write_what_waits()
    assert (report_of(1).byline, report_text(1)) == ("AI model (quill)", "Ash beat Elm\n\nElm lost to Ash.")
    (draft,) = rejected_drafts()
    assert (draft.match_id, draft.attempt, "Elm beat Ash." in draft.text) == (1, 1, True)
    assert [(each["supported"], bool(each["reason"])) for each in draft.verdicts] == [
        (True, True),
        (False, True),
    ]


@pytest.mark.parametrize(("answer", "failures"), [(FALSE, [False, False]), (fails(429), [True])])
def test_otherwise_the_built_in_report_is_published(world, model, answer, failures):
    model(answer)
    owe_one_report(world)
    write_what_waits()

    assert report_of(1).writer == "built_in"
    assert [bool(draft.failure) for draft in rejected_drafts()] == failures


def test_a_report_does_not_wait_for_ever_for_a_server_that_never_asks(world, model):
    server = model(TRUE)
    owe_one_report(world)
    world.clock.now += PATIENCE
    publish_news()
    write_what_waits()

    assert (report_of(1).writer, server.requests) == ("built_in", [])


def test_while_the_model_is_silent_matches_are_decided_and_nobody_asks_again(shared_world, model):
    speaking = Event()
    server = model(lambda handler: speaking.wait() and TRUE(handler))
    season = owe_one_report(shared_world)

    def ask():
        try:
            write_what_waits()
        finally:
            connection.close()

    with ThreadPoolExecutor() as threads, ExitStack() as afterwards:
        afterwards.callback(speaking.set)
        asking = threads.submit(ask)
        wait_until(lambda: server.requests, "the call", seconds=30)
        write_what_waits()
        publish_news()
        assert (report_of(1), len(server.requests)) == (None, 1)

        shared_world.play_next_week(season)
        assert Result.objects.count() == 2
        shared_world.clock.now += timedelta(hours=2)
    asking.result()
    assert report_of(1).writer == "model"


def test_the_demo_never_calls_a_model(db, model):
    server = model(TRUE)
    run_demo(team_count=2)
    write_what_waits()

    assert (set(Listing.objects.values_list("writer", flat=True)), server.requests) == ({"built_in"}, [])


def test_a_real_server_asks_the_model_and_plays_on(installation):
    speaking = Event()
    with (
        model_server(lambda handler: speaking.wait() and fails(500)(handler)) as server,
        ExitStack() as after,
    ):
        after.callback(speaking.set)
        installation.succeed("demo", "--sport", "torqestra", "--no-serve", "--teams", 4, "--no-coaches")
        installation.serve(TWL_WRITER_URL=server.url, TWL_WRITER_MODEL="quill", TWL_SWEEP_SECONDS="0.2")
        results = installation.count("seasons_result")
        for played in (2, 4):
            installation.succeed("shell", "-c", PLAY_THE_NEXT_WEEK)
            wait_until(lambda more=played: installation.count("seasons_result") == results + more, "results")
            wait_until(lambda: server.requests, "the call")
        assert len(server.requests) == 1

        speaking.set()
        wait_until(lambda: not installation.count("news_assignment"), "the news")
    assert installation.count("news_rejecteddraft") == len(server.requests) == 4 + 2


PLAY_THE_NEXT_WEEK = """
from league.rulings.services import bring_forward
from league.seasons.models import OPEN, FixtureState
undecided = FixtureState.objects.filter(season=2, status__in=OPEN).order_by("pk")
bring_forward(list(undecided.values_list("pk", flat=True)[:2]))
"""

"""What rulings do to published news."""

from datetime import timedelta

import pytest

from league.audit.rebuild import rebuild_projections
from league.audit.verify import verify_league
from league.ledger.log import Origin
from league.ledger.models import LedgerEntry
from league.ledger.refusals import Conflict
from league.matchday.tasks import sweep
from league.news.dossiers import facts_of
from league.news.models import Assignment, Topic
from league.news.projections import WAIT_FOR_THE_TABLE
from league.news.queries import news, regular_article, report_of, versions_of
from league.news.services import publish_regular, write_article
from league.seasons.models import FixtureState
from narrative import press
from tests.league.histories import awarded_season, publish_news, rule, short_rounds
from tests.league.news.newsroom import FOUR, NAMES, history_of, report_text, text_of, topic_of
from tests.league.world import every_projection

pytestmark = pytest.mark.slow

STAFF = Origin("editor")
REVIEW = Topic("review", 1)


def award(fixture, playoffs=None, **scores):
    a, b = scores[fixture.team_a.name], scores[fixture.team_b.name]
    return rule("award", match=fixture.id, score_a=a, score_b=b, playoffs=playoffs)


def marks(listing):
    listing.refresh_from_db()
    return listing.version, listing.corrected, listing.outdated


def assert_settled():
    before = every_projection()
    rebuild_projections()
    assert (list(Assignment.objects.values_list("key")), every_projection()) == ([], before)


def test_case_7_a_report_is_corrected_by_a_ruling_and_again_by_its_revocation(world):
    season = world.season(NAMES[:2], ruleset=short_rounds())
    world.submit_all(season)
    world.play_next_week(season)
    publish_news()
    report, first = report_of(1), report_text(1)
    assert marks(report) == (1, False, False)

    ruling = award(season.fixtures.get(pk=1), Ash=730, Elm=740)
    assert (marks(report), report_text(1)) == ((1, True, True), first)
    publish_news()
    assert (marks(report), "740" in report_text(1)) == ((2, True, False), True)

    revocation = rule("revoke", ruling=ruling.id)
    assert marks(report) == (2, True, True)
    publish_news()
    assert (marks(report), "740" in report_text(1)) == ((3, True, False), False)
    assert history_of(report) == [("first", None), ("correction", ruling.id), ("correction", revocation.id)]
    assert versions_of(report.pk).last().prose.body in first
    assert verify_league().fault is None
    assert_settled()


@pytest.mark.parametrize("kind", ["forfeit", "void", "replay", "withdraw"])
def test_each_ruling_that_changes_a_result_corrects_its_report_and_no_other(world, kind):
    season = world.season(NAMES, withdrawal="expunge")
    for fixture in season.fixtures.filter(week=1):
        world.award(fixture, dict(zip(NAMES, (40, 30, 20, 10), strict=True)))
    sweep()
    publish_news()
    winner = FixtureState.objects.get(pk=1).team_a_id
    details = {
        "forfeit": {"match": 1, "team": winner},
        "void": {"match": 1},
        "replay": {"match": 1, "starts_at": world.clock.now + timedelta(days=2)},
        "withdraw": {"season": 1, "team": winner},
    }

    ruling = rule(kind, **details[kind])
    publish_news()

    for corrected in (report_of(1), regular_article(Topic("roundup", 1, 1))):
        assert history_of(corrected) == [("first", None), ("correction", ruling.id)]
    assert (marks(report_of(2)), news(kind="report").count()) == ((1, False, False), 2)
    assert news(kind="preview", week=1).count() == (kind == "replay")
    assert_settled()


def test_an_award_that_is_revoked_leaves_a_report_which_follows_the_match(world):
    season = world.season(NAMES[:2], ruleset=short_rounds())
    world.submit_all(season)
    ruling = award(season.fixtures.get(pk=1), Ash=740, Elm=730)
    publish_news()
    assert (history_of(report_of(1)), "740" in report_text(1)) == ([("first", None)], True)

    rule("revoke", ruling=ruling.id)
    publish_news()
    assert (marks(report_of(1)), "740" in report_text(1)) == ((2, True, False), False)

    world.play_next_week(season)
    publish_news()
    assert (marks(report_of(1)), news(kind="report").count()) == ((3, True, False), 1)
    assert_settled()


def test_an_article_that_still_holds_is_confirmed_and_not_corrected(world):
    season = awarded_season(world, FOUR, playoff_size=1)
    match = world.fixture(season, "Elm", "Oak")
    publish_news()
    holds, falls = (
        write_article(Topic("roundup", 1, match.week), "Ash beat Fir", body, origin=STAFF)
        for body in ("Fir lost to Ash.", "Elm beat Oak 20–10.")
    )

    award(match, Elm=21, Oak=10)
    publish_news()

    assert (marks(holds), marks(falls)) == ((1, False, False), (2, True, False))
    assert "20–10" not in text_of(falls)
    assert LedgerEntry.objects.filter(type="ArticleConfirmed").exists()
    assert_settled()


def test_a_review_is_corrected_once_there_is_a_champion_again(world):
    season = awarded_season(world, FOUR, playoff_size=2)
    world.award(season.fixtures.get(stage="final"), {"Ash": 20, "Elm": 10})
    sweep()
    publish_news()
    review = regular_article(REVIEW)

    ruling = rule("deduct", season=1, team=1, points=9, playoffs="redo")
    publish_news()
    assert marks(review) == (1, True, True)

    world.award(season.fixtures.latest("pk"), {"Elm": 20, "Fir": 10})
    sweep()
    publish_news()
    assert (marks(review), history_of(review)[-1]) == ((2, True, False), ("correction", ruling.id))
    assert facts_of(REVIEW).dossier.season.champion_id == 2
    assert_settled()


def test_a_round_up_with_no_result_left_is_marked_until_the_replay_is_played(world):
    season = world.season(NAMES[:2])
    world.award(season.fixtures.get(pk=1), {"Ash": 40, "Elm": 30})
    sweep()
    publish_news()
    roundup = regular_article(Topic("roundup", 1, 1))

    ruling = rule("replay", match=1, starts_at=world.clock.now + timedelta(days=2))
    publish_news()
    assert marks(roundup) == (1, True, True)
    assert_settled()

    world.award(season.fixtures.get(pk=ruling.replacement_id), {"Ash": 730, "Elm": 740})
    publish_news()
    assert marks(roundup) == (2, True, False)
    assert (history_of(roundup)[-1], "740" in text_of(roundup)) == (("correction", ruling.id), True)
    assert_settled()


def test_text_written_before_a_ruling_is_not_published_after_it(world):
    match = world.season(NAMES[:2]).fixtures.get(pk=1)
    world.award(match, {"Ash": 40, "Elm": 30})
    facts = facts_of(topic_of(1))
    copy = press.write(press.fact_sheet(facts.dossier))
    award(match, Ash=730, Elm=740)

    with pytest.raises(Conflict, match="a ruling was made"):
        publish_regular(facts, copy)
    publish_news()
    assert (marks(report_of(1)), "740" in report_text(1)) == ((1, False, False), True)


def test_a_withdrawal_has_each_forfeit_reported_in_its_own_week(world):
    season = world.season(NAMES, legs=1, withdrawal="forfeit")
    rule("withdraw", season=1, team=1)
    world.clock.now += WAIT_FOR_THE_TABLE
    publish_news()
    assert not news(kind="report").exists()

    world.play_next_week(season)
    publish_news()
    kick_off = season.fixtures.get(pk=1).starts_at
    assert list(news(kind="report").values_list("week", "dated_at")) == [(1, kick_off)] * 2
    before = every_projection()
    rebuild_projections()
    assert every_projection() == before

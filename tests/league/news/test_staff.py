import pytest

from engine.errors import Refused, Unreadable
from league.ledger.log import Origin
from league.ledger.models import LedgerEntry
from league.ledger.refusals import Conflict
from league.matchday.tasks import sweep
from league.news.gate import Unsupported
from league.news.queries import current_version, news, report_of
from league.news.services import check_draft, edit_article, write_article
from league.news.topics import season_topic, week_topic
from tests.league.histories import publish_news, rule
from tests.league.news.newsroom import NAMES, history_of, report_text, topic_of

STAFF = Origin("editor")


@pytest.fixture
def topic(world):
    world.award(world.season(NAMES[:2]).fixtures.get(pk=1), {"Ash": 40, "Elm": 30})
    sweep()
    return topic_of(1)


def edit(body, seen_version, origin=STAFF):
    return edit_article(report_of(1).pk, "Ash beat Elm", body, seen_version=seen_version, origin=origin)


def test_a_refusal_has_a_verdict_on_each_sentence_and_publishes_nothing(topic):
    entries, draft = LedgerEntry.objects.count(), ("Ash beat Elm", "Elm lost to Ash. Elm beat Ash.")
    with pytest.raises(Unsupported, match="Elm beat Ash") as refusal:
        write_article(topic, *draft, origin=STAFF)

    assert [each.supported for each in refusal.value.verdicts] == [True, True, False]
    assert refusal.value.verdicts == list(check_draft(topic, *draft).verdicts())
    assert LedgerEntry.objects.count() == entries


@pytest.mark.parametrize("body", ["", "Ash beat Elm. " * 2000])
def test_empty_or_oversized_text_is_unreadable(topic, body):
    with pytest.raises(Unreadable):
        write_article(topic, "Ash beat Elm", body, origin=STAFF)


@pytest.mark.parametrize("character", ["\x00", "\ud800"], ids=["null", "surrogate"])
def test_text_that_cannot_be_stored_is_refused(topic, character):
    with pytest.raises((Refused, Unreadable)):
        write_article(topic, "Ash beat Elm", f"Ash beat {character}Elm.", origin=STAFF)


def test_a_week_or_a_season_has_nothing_to_tell_until_it_ends(topic):
    assert check_draft(week_topic(1, 1), "Ash beat Elm", "Ash beat Elm 40–30.").supported
    with pytest.raises(Refused, match="no published table"):
        week_topic(1, 2)
    with pytest.raises(Refused, match="no champion"):
        season_topic(1)


def test_staff_who_come_first_write_the_report_and_later_articles_stand_beside_it(topic):
    first = write_article(topic, "Ash beat Elm", "Elm lost to Ash.", origin=STAFF)
    publish_news()
    second, repeat = (
        write_article(topic, "Elm lost to Ash", "Ash beat Elm 40–30.", origin=Origin("editor", "once"))
        for _ in range(2)
    )

    assert (report_of(1), second, list(news(kind="report"))) == (first, repeat, [second, first])
    assert (first.byline, current_version(first).entry.actor) == ("Staff", "editor")


def test_an_edit_is_a_new_version_unless_another_came_first(topic):
    publish_news()
    edited = edit("Elm lost to Ash.", seen_version=1)
    assert (edited.version, edited.lead, edited.corrected) == (2, "Elm lost to Ash.", False)

    with pytest.raises(Conflict, match="version 2"):
        edit("Ash beat Elm 40–30.", seen_version=1)
    with pytest.raises(Refused, match="the same"):
        edit("Elm lost to Ash.", seen_version=2)
    assert history_of(edited) == [("first", None), ("edit", None)]
    assert report_text(1) == "Ash beat Elm\n\nElm lost to Ash."


def test_an_edit_of_an_overruled_report_is_its_correction(topic):
    publish_news()
    ruling = rule("forfeit", match=1, team=2)
    with pytest.raises(Unsupported):
        edit("Ash beat Elm 40–30.", seen_version=1)

    told = "Ash beat Elm by forfeit"
    edit_article(report_of(1).pk, told, f"{told}.", seen_version=1, origin=STAFF)
    publish_news()
    assert history_of(report_of(1)) == [("first", None), ("correction", ruling.id)]

"""Staff write and edit through the checker, on its pages and in the API. Anyone may check a text."""

import re
from html import unescape

import pytest

from league.matchday.tasks import sweep
from league.news.models import Listing, RejectedDraft
from league.news.queries import report_of
from narrative.press import MAX_ARTICLE_CHARACTERS
from tests.league.histories import publish_news
from tests.league.people import Caller, person
from tests.league.reading import rows_of, words_on

pytestmark = pytest.mark.slow

TRUE, FALSE = "Owls won 40–30.", "Foxes won 40–30."
HEADLINE = "Owls beat Foxes"
NEW = "/office/news/new/?match=1"


@pytest.fixture
def staff(world):
    world.award(world.season(["Owls", "Foxes"]).fixtures.earliest("id"), {"Owls": 40, "Foxes": 30})
    sweep()
    publish_news()
    return Caller(person("editor", is_staff=True))


def by_staff():
    return list(Listing.objects.filter(writer="staff").values_list("headline", "version"))


def typed_in(reply):
    return unescape(re.search(r"<textarea[^>]*>\n(.*?)</textarea>", reply.text, re.S)[1]).replace("\r", "")


def verdicts_in(reply):
    return re.findall(r'<li class="(\w*supported)">', reply.text)


def test_an_article_is_published_only_when_every_sentence_passes_and_then_only_once(staff):
    body = f"{TRUE}\r\n\r\n{FALSE}"
    refused = staff.post(NEW, {"headline": HEADLINE, "body": body, "publish": "yes"})
    assert verdicts_in(refused) == ["supported", "supported", "unsupported"]
    assert typed_in(refused) == f"{TRUE}\n\n{FALSE}"

    form = {"headline": HEADLINE, "body": TRUE, "key": "once"}
    assert "ready to publish" in staff.post(NEW, form).text
    assert by_staff() == []

    assert [staff.post(NEW, form | {"publish": "yes"}).status_code for _ in range(2)] == [302, 302]
    assert by_staff() == [(HEADLINE, 1)]
    assert HEADLINE in words_on(staff, "/office/news/")
    assert f"Also: {HEADLINE}" in words_on(staff, "/matches/1/")


def test_an_edit_of_a_replaced_version_keeps_the_text_and_shows_the_newer_one(staff):
    report = report_of(1)
    address, form = f"/office/news/{report.pk}/", {"headline": HEADLINE, "version": 1, "publish": "yes"}
    assert typed_in(staff.get(address)).startswith(report.lead)
    assert staff.post(address, form | {"body": TRUE}).status_code == 302

    late = staff.post(address, form | {"body": "Foxes lost 30–40."})
    assert typed_in(late) == "Foxes lost 30–40."
    assert TRUE in late.text.partition("Version 2 was published while you were writing")[2]
    assert by_staff() == [(HEADLINE, 2)]
    assert "Edited" in words_on(staff, f"/news/{report.pk}/")


def test_an_oversized_article_is_refused_before_any_fact_is_read(staff, monkeypatch):
    monkeypatch.delattr("narrative.press.fact_sheet")
    body = "x" * (MAX_ARTICLE_CHARACTERS + 1)
    article = {"headline": HEADLINE, "body": body}

    page = staff.post(NEW, article | {"publish": "yes"})
    assert (typed_in(page), "at most 20000 characters" in page.text) == (body, True)
    for route, sent in (("office/news/", article | {"match": 1}), ("matches/1/factcheck/", {"text": body})):
        reply = staff.send("POST", route, sent)
        assert (reply.status_code, "20000 characters" in reply.json()["detail"]) == (400, True)


@pytest.mark.parametrize(
    ("topic", "status", "reason"),
    [
        ({}, 400, "Say what the article is about"),
        ({"match": 1, "season": 1}, 400, "Say what the article is about"),
        ({"match": 9}, 404, "no match 9"),
        ({"season": 1}, 400, "no champion yet"),
        ({"season": 1, "week": 2}, 400, "no published table yet"),
    ],
)
def test_a_topic_without_facts_is_refused(staff, topic, status, reason):
    page = staff.get("/office/news/new/", topic)
    reply = staff.send("POST", "office/news/", topic | {"headline": HEADLINE, "body": TRUE})
    assert [(each.status_code, reason in each.text) for each in (page, reply)] == [(status, True)] * 2


def test_staff_check_publish_and_edit_through_the_api(staff):
    wrong = {"match": 1, "headline": HEADLINE, "body": f"{TRUE} {FALSE}"}
    checked = staff.send("POST", "office/news/check/", wrong).json()
    assert not checked["supported"]
    assert [each["supported"] for each in checked["verdicts"]] == [True, True, False]
    refused = staff.send("POST", "office/news/", wrong)
    (problem,) = refused.json()["fields"]["body"]
    assert (refused.status_code, FALSE in problem, by_staff()) == (400, True, [])

    made = staff.send("POST", "office/news/", wrong | {"body": TRUE})
    assert (made.status_code, made.json()["writer"], made.json()["text"]["body"]) == (201, "staff", TRUE)
    pk, edit = made.json()["id"], {"headline": "Foxes lose to Owls", "body": TRUE, "version": 1}
    assert [staff.send("PUT", f"office/news/{pk}/", edit).status_code for _ in range(2)] == [200, 409]
    article = staff.get(f"/api/v1/news/{pk}/?version=1").json()
    assert (article["headline"], article["text"]["headline"]["text"]) == (edit["headline"], HEADLINE)
    assert [each["cause"] for each in article["versions"]] == ["edit", "first"]


def test_staff_read_why_a_models_draft_was_rejected(staff):
    verdicts = [{"text": "<b>Foxes</b> won.", "supported": False, "reason": "They lost."}]
    about = report_of(1).topic._asdict() | {"model_name": "tiny"}
    RejectedDraft.objects.create(**about, attempt=1, text="<b>Foxes</b> won.", verdicts=verdicts)
    RejectedDraft.objects.create(**about, attempt=2, failure="The reply was empty.", verdicts=[])

    page = words_on(staff, "/office/news/rejected/")
    assert "Rejected <b>Foxes</b> won. They lost." in page
    assert "The reply was empty." in page
    assert [each["verdicts"] for each in rows_of(staff, "office/news/rejected/")] == [[], verdicts]


def test_anyone_may_check_a_text_against_a_match_within_a_limit(staff, client):
    def check(match, **body):
        return client.post(f"/api/v1/matches/{match}/factcheck/", body, content_type="application/json")

    true, false = check(1, text=f"{TRUE} {FALSE}").json()
    assert [(each["text"], each["supported"]) for each in (true, false)] == [(TRUE, True), (FALSE, False)]
    assert set(false) == {"text", "supported", "reason"}
    assert false["reason"]
    assert [check(1, text=" ").status_code, check(9, text=TRUE).status_code] == [400, 404]

    replies = [check(1) for _ in range(28)]
    assert [reply.status_code for reply in replies] == [400] * 27 + [429]
    assert 0 < int(replies[-1]["Retry-After"]) <= 60

"""The news as readers see it."""

import re
from datetime import timedelta
from html import unescape

import pytest
from django.utils.html import escape

from league.ledger.guards import lift_guards
from league.ledger.log import Origin
from league.matchday.tasks import sweep
from league.news.dossiers import facts_of
from league.news.queries import report_of
from league.news.services import publish_regular, write_article
from league.news.topics import match_topic
from league.seasons.fixture_lists import involving
from league.seasons.models import Event, FixtureState
from narrative import press
from tests.league.histories import publish_news, rule, short_rounds
from tests.league.reading import AWKWARD_NAMES, news_feed, rows_of, sentences_of, sources_of, words_on

pytestmark = pytest.mark.slow


@pytest.fixture
def played(world):
    """The first of two weeks."""
    season = world.season(["Owls", "Foxes"], ruleset=short_rounds())
    world.submit_all(season)
    world.play_next_week(season)
    world.clock.now += timedelta(days=4)
    publish_news()
    return season


@pytest.fixture
def decided(world):
    """Owls 40–30 Foxes, not yet reported."""
    fixture = world.season(["Owls", "Foxes"]).fixtures.earliest("id")
    world.award(fixture, {"Owls": 40, "Foxes": 30})
    sweep()
    return FixtureState.objects.get(pk=fixture.id)


def article_of(client, pk):
    return client.get(f"/api/v1/news/{pk}/").json()


def listed_on(client, address):
    return [int(pk) for pk in re.findall(r'<h3><a href="/news/(\d+)/"', client.get(address).text)]


def evidence_on(client, address):
    return unescape(re.search(r'<section class="evidence".*?</section>', client.get(address).text, re.S)[0])


def test_news_is_on_the_pages_of_what_it_is_about(played, client):
    report, (preview,) = report_of(1), rows_of(client, "news/?match=2")
    named = [
        each["party"] for line in sentences_of(article_of(client, report.pk)) for each in line["mentions"]
    ]
    robot = next(party["id"] for party in named if party["kind"] == "robot")

    for address in (
        "/",
        "/news/",
        "/matches/1/",
        "/teams/1/",
        "/teams/2/",
        "/seasons/1/",
        f"/robots/{robot}/",
    ):
        assert report.headline in words_on(client, address), address
    assert preview["headline"] in words_on(client, "/matches/2/")
    assert listed_on(client, "/")[-1] == preview["id"]
    assert listed_on(client, "/news/?kind=report&season=1") == [report.pk]
    assert "No article fits" in words_on(client, "/news/?kind=report&season=2")


def test_a_teams_page_leaves_out_anothers_match_that_only_names_it(world, client):
    season = world.season(["Owls", "Foxes", "Hares", "Moles"], legs=1)
    first, second = season.fixtures.filter(week=1)
    for fixture in (first, second):
        world.award(fixture, {fixture.team_a.name: 30, fixture.team_b.name: 10})
    sweep()
    headline, aside = f"{first.team_a.name} win", f"{second.team_b.name} have lost one match this season."
    article = write_article(match_topic(first.state), headline, aside, origin=Origin("someone"))

    assert listed_on(client, f"/news/?team={second.team_b_id}") == [article.pk]
    assert listed_on(client, f"/teams/{second.team_b_id}/") == []
    assert listed_on(client, f"/teams/{first.team_b_id}/") == [article.pk]


def test_every_claim_has_an_address_that_shows_its_evidence(played, client):
    kinds = set()
    for row in rows_of(client, "news/"):
        sentences = sentences_of(article_of(client, row["id"]))
        for number, sentence in enumerate(sentences):
            evidence = evidence_on(client, f"/news/{row['id']}/?claim={number}")
            assert all(claim["finding"] in evidence for claim in sentence["claims"])
            for source in sources_of(sentence, "events"):
                assert all(f'&event={position}"' in evidence for position in source["positions"][:1])
            for source in sources_of(sentence, "fixtures"):
                assert all(f'href="/matches/{pk}/"' in evidence for pk in source["matches"])
            for source in sources_of(sentence, "snapshot"):
                assert f'href="/seasons/1/?week={source["week"]}"' in evidence
            kinds |= {source["kind"] for claim in sentence["claims"] for source in claim["sources"]}
        beyond = client.get(f"/news/{row['id']}/?claim={len(sentences)}")
        assert (beyond.status_code, f"its last is {len(sentences) - 1}" in beyond.text) == (404, True)
    assert kinds >= {"events", "fixtures", "snapshot"}


def test_the_commentary_reads_as_text_and_each_line_links_to_its_moment(played, client):
    calls, page = rows_of(client, "matches/1/commentary/"), client.get("/matches/1/commentary/").text
    assert calls
    for call in calls:
        assert call["text"] in words_on(client, "/matches/1/commentary/")
        assert f'/matches/1/replay/?round={call["round"]}&amp;tick={call["tick"]}"' in page


def test_an_article_says_who_wrote_it_and_labels_fictional_speech(decided, client):
    facts = facts_of(match_topic(decided))
    copy = press.check_article(press.fact_sheet(facts.dossier), "Owls beat Foxes", "Owls won 40–30.")
    publish_regular(facts, copy, model_name="<i>tiny</i>")
    speech = "“We won 40–30,” said the fictional Owls coach."
    by_staff = write_article(facts.topic, "Foxes lose to Owls", speech, origin=Origin("someone"))
    publish_news()

    assert "Written by an AI model, <i>tiny</i>" in words_on(client, f"/news/{report_of(decided.pk).pk}/")
    assert "Fictional speech" not in words_on(client, f"/news/{report_of(decided.pk).pk}/")
    assert "Written by league staff" in words_on(client, f"/news/{by_staff.pk}/")
    assert f"{speech} Fictional speech" in words_on(client, f"/news/{by_staff.pk}/")
    assert "We won" not in words_on(client, "/news/")
    entries = {entry["author"]: entry for entry in news_feed(client)}
    assert set(entries) == {"AI model (<i>tiny</i>)", "Staff", "Built-in writer"}
    assert "Fictional speech" in entries["Staff"]["summary"]


def test_case_7_a_corrected_report_says_so_and_keeps_its_earlier_version(decided, world, client):
    def entry():
        (found,) = [each for each in news_feed(client) if each["link"].endswith(address)]
        return found

    publish_news()
    first = report_of(decided.pk)
    address = f"/news/{first.pk}/"
    before = entry()
    assert "ruling" not in words_on(client, address)

    world.clock.now += timedelta(hours=1)
    ruling = rule("award", match=decided.pk, score_a=decided.score_b, score_b=decided.score_a)
    assert "has not been corrected yet" in words_on(client, address)
    assert entry()["title"].startswith("Overtaken by a ruling")

    publish_news()
    second, page = report_of(decided.pk), words_on(client, address)
    assert page.startswith("Match report")
    assert all(each in page for each in (second.headline, f"Ruling {ruling.id}", "For the test"))
    assert 'href="?version=1">Read the earlier version' in client.get(address).text
    earlier = words_on(client, f"{address}?version=1")
    assert first.lead in earlier
    assert "version 1 of 2, and has been replaced" in earlier
    assert "Corrected" in words_on(client, f"/matches/{decided.pk}/").partition("Match report")[2]
    assert (entry()["id"], entry()["title"]) == (before["id"], f"Corrected: {second.headline}")
    assert entry()["updated"] > before["updated"] == entry()["published"]

    revocation = rule("revoke", ruling=ruling.id)
    publish_news()
    assert f"Corrected after a rulingRuling {revocation.id}" in words_on(client, address)
    assert 'href="?version=2">Read the earlier version' in client.get(address).text
    assert "its latest is 3" in client.get(f"{address}?version=4").text


def test_the_feed_leads_with_the_latest_or_the_corrected_and_not_with_what_was_written_late(
    world, client, monkeypatch
):
    def first_entry():
        (entry,) = news_feed(client)
        return int(entry["link"].split("/")[-2])

    monkeypatch.setattr("league.web.news.feed.ENTRIES", 1)
    season = world.season(["Owls", "Foxes"])
    for fixture in season.fixtures.order_by("pk"):
        world.award(fixture, {"Owls": 40, "Foxes": 30})
        world.clock.now += timedelta(hours=1)
    for match in FixtureState.objects.order_by("-pk"):
        world.clock.now += timedelta(hours=1)
        write_article(match_topic(match), "Owls beat Foxes", "Owls won 40–30.", origin=Origin("someone"))
    assert first_entry() == report_of(2).pk

    rule("void", match=1)
    assert first_entry() == report_of(1).pk


@pytest.mark.parametrize(("kind", "label"), [("void", "Void"), ("postpone", "Postponed")])
def test_a_preview_says_when_its_match_has_not_gone_ahead(world, client, kind, label):
    world.season(["Owls", "Foxes"])
    publish_news()
    (preview,) = rows_of(client, "news/")
    assert "not gone ahead" not in words_on(client, f"/news/{preview['id']}/")

    rule(kind, match=1)
    assert "not gone ahead" in words_on(client, f"/news/{preview['id']}/")
    assert f"Week 1 {label}" in words_on(client, "/news/")


def test_evidence_says_when_a_result_that_it_lists_has_been_changed(decided, world, client):
    later = FixtureState.objects.get(pk=2)
    world.award(later.fixture, {"Owls": 20, "Foxes": 10})
    text = "Owls beat Foxes", "Owls have won two matches this season."
    article = write_article(match_topic(FixtureState.objects.get(pk=2)), *text, origin=Origin("someone"))
    address = f"/news/{article.pk}/?claim=1"
    assert "today" not in evidence_on(client, address)

    rule("void", match=decided.pk)
    assert "2 matches, as they stand today" in evidence_on(client, address)


def test_case_17_names_stay_intact_and_inert_in_articles_their_evidence_and_the_feed(world, client):
    season = world.season(AWKWARD_NAMES, legs=1)
    for fixture in season.fixtures.filter(week=1):
        world.award(fixture, {fixture.team_a.name: 30, fixture.team_b.name: 10})
    sweep()
    publish_news()

    entries = news_feed(client)
    for team in world.teams:
        own = involving(team.id).get(week=1)
        (report,) = rows_of(client, f"news/?kind=report&team={team.id}&match={own.pk}")
        address, isolated = f"/news/{report['id']}/", f"<bdi>{escape(team.name)}</bdi>"
        page = client.get(f"{address}?claim=0").text
        assert isolated in "".join(re.findall(r'<a class="claim.*?</a>', page, re.S))
        assert isolated in next(each["summary"] for each in entries if each["link"].endswith(address))
        assert "<b>x" not in page
    assert not any("<b>" in each["summary"] for each in entries)
    assert all("\u2068ذئاب الفولاذ\u2069" in each["title"] for each in entries if "ذئاب" in each["title"])
    assert len({each["id"] for each in entries}) == len(entries)


def test_changed_events_are_not_offered_as_evidence(played, client):
    lift_guards()
    Event.objects.filter(match_id=1, position=1).update(actor="Z9")
    address = f"/news/{report_of(1).pk}/"
    assert "is not what the ledger recorded" in client.get(f"{address}?claim=0").text
    assert client.get(address).status_code == 200

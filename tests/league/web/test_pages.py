"""What holds for every page and route."""

import re
from html import unescape
from urllib.parse import urljoin

import pytest
from django.core.cache import caches
from django.db import connection
from django.test.utils import CaptureQueriesContext
from django.utils.html import escape

from league.audit.rebuild import rebuild_projections
from league.bench.addresses import addresses
from league.seasons.fixture_lists import involving
from league.seasons.services.lineups import submit_lineup
from tests.league.histories import another_season, publish_news, short_rounds
from tests.league.reading import AWKWARD_NAMES, calendar_of, csv_of, results_feed, rows_of, words_on


def query_counts(client):
    publish_news()
    counts = {}
    for route, address in addresses().items():
        caches["pages"].clear()
        with CaptureQueriesContext(connection) as queries:
            assert client.get(address).status_code == 200, address
        counts[route] = len(queries)
    return counts


def crawl(client, most_alike=2):
    """Follows links from the home page, a few of each shape. Returns each reply by its address."""
    replies, waiting, shapes = {}, ["/"], []
    while waiting:
        address = waiting.pop()
        shape = re.sub(r"\d+|(?<==)\w+", "", address)
        if (
            address in replies
            or shapes.count(shape) >= most_alike
            or "verify" in address
            or "schema" in address
            or address.startswith(("/account/", "/office/"))
        ):
            continue
        shapes.append(shape)
        replies[address] = reply = client.get(address)
        assert reply.status_code == 200, address
        if reply["Content-Type"].startswith("text/html"):
            links = re.findall(r'(?:href|src)="([/?][^"#]*)', reply.text)
            waiting += [urljoin(address, unescape(link)) for link in links if not link.startswith("/static/")]
    return replies


@pytest.mark.slow
def test_no_page_asks_more_of_a_longer_history_and_a_rebuild_changes_none(world, client):
    first = world.played_season("AB", ruleset=short_rounds())
    another_season(world, first)
    query_counts(client)
    before = query_counts(client)
    for _ in range(3):
        another_season(world, first)

    assert query_counts(client) == before
    assert len(before) > 45

    pages = {address: client.get(address).content for address in addresses().values()}
    rebuild_projections()
    assert {address: client.get(address).content for address in pages} == pages


def test_a_kept_page_costs_one_query_until_the_league_changes(world, client, django_assert_num_queries):
    season = world.season("AB")
    first = client.get("/seasons/1/")
    with django_assert_num_queries(2):
        assert client.get("/seasons/1/").content == first.content
        assert client.get("/seasons/1/", headers={"if-none-match": first["ETag"]}).status_code == 304

    world.award(season.fixtures.earliest("id"), {"A": 30, "B": 10})
    assert client.get("/seasons/1/", headers={"if-none-match": first["ETag"]}).status_code == 200
    kinds = ("application/json", "text/csv")
    assert (
        tuple(
            client.get("/api/v1/seasons/", headers={"accept": kind})["Content-Type"][: len(kind)]
            for kind in kinds
        )
        == kinds
    )


@pytest.mark.slow
def test_an_empty_league_and_an_unplayed_one_have_no_dead_link(world, client):
    assert "twl demo" in words_on(client, "/")
    assert len(crawl(client)) > 10
    world.team("Idle")
    world.season("ABC")
    publish_news()
    assert len(crawl(client, most_alike=4)) > 50


@pytest.mark.slow
def test_case_17_names_stay_intact_and_inert_everywhere(world, client):
    season = world.season(AWKWARD_NAMES, name="<b>Spring</b>", ruleset=short_rounds(), legs=1)
    for fixture in season.fixtures.filter(week=1):
        world.submit(fixture)
    world.play_next_week(season)
    world.play_next_week(season)
    publish_news()

    bold = world.teams[-1]
    its_match = involving(bold.id).earliest("pk").pk
    its_pages = [f"/teams/{bold.id}/{tab}" for tab in ("", "matches/", "versus/1/", "crest.svg")]
    its_pages += [f"/matches/{its_match}/{tab}" for tab in ("", "events/", "replay/", "commentary/")]
    its_pages += [f"/robots/{world.picks(bold)[0].robot.id}/", "/search/?q=<b>x"]
    for address, reply in (crawl(client) | {address: client.get(address) for address in its_pages}).items():
        assert reply.status_code == 200, address
        if reply["Content-Type"].startswith(("text/html", "image/svg", "application/atom")):
            assert not re.search("<b>(x|Spring)", reply.text), address
    for team, name in zip(world.teams, AWKWARD_NAMES, strict=True):
        assert f"<h1><bdi>{escape(name)}</bdi></h1>" in client.get(f"/teams/{team.id}/").text
        assert name in words_on(client, "/seasons/1/")
        assert all(
            name in entry["summary"] for entry in calendar_of(client, f"/teams/{team.id}/calendar.ics")
        )
        assert sum(name in entry["title"] for entry in results_feed(client)) == 2
        assert client.get("/api/v1/search/", {"q": name}).json()["results"][0]["id"] == team.id
    assert sum("\u2068ذئاب الفولاذ\u2069" in entry["title"] for entry in results_feed(client)) == 2
    assert not any("<b>" in entry["summary"] for entry in results_feed(client))
    assert {row["team"] for row in rows_of(client, "seasons/1/standings/")} == set(AWKWARD_NAMES)
    for route in ("seasons/1/standings/", "all-time/", "leaders/?of=teams"):
        assert {row["team"] for row in csv_of(client, route)} == set(AWKWARD_NAMES) - {"=1+1"} | {"'=1+1"}


@pytest.mark.slow
def test_no_page_shows_a_build_or_tactics_before_they_are_fielded(world, client):
    first = world.played_season("AB", legs=1, ruleset=short_rounds())
    season = world.season(world.teams, name="Summer", first_date="2027-06-02")
    fixture, team = season.fixtures.earliest("id"), world.teams[0]
    picks = world.picks(team)
    build = picks[0].build | {"armour": dict.fromkeys(("front", "right", "rear", "left"), "light")}
    assert build != picks[0].build

    def everything():
        listed = [*addresses().values(), f"/robots/{picks[0].robot.id}/", f"/matches/{fixture.id}/"]
        return {address: client.get(address).content for address in listed}

    publish_news()
    before = everything()
    submit_lineup(fixture, team, [picks[0]._replace(build=build), *picks[1:]])
    publish_news()
    assert everything() == before

    world.play_next_week(season)
    versions = rows_of(client, f"robots/{picks[0].robot.id}/builds/")
    assert [(each["version"], each["first_match"]) for each in versions] == [
        (1, first.fixtures.earliest("id").id),
        (2, fixture.id),
    ]
    assert versions[0]["changes"] == {}
    assert versions[1]["changes"]["Front armour"] == {"before": "Heavy", "after": "Light"}
    assert "Front armour: Heavy → Light" in words_on(client, f"/robots/{picks[0].robot.id}/")


BAD_REQUESTS = [
    ("/seasons/9/", 404, "no season 9"),
    (f"/seasons/{10**30}/", 404, "no page at this address"),
    ("/seasons/?page=2", 404, "the last is 1"),
    ("/seasons/?page=0", 400, "page:"),
    ("/seasons/1/?week=1", 404, "0 of this season's 2 matchweeks"),
    ("/seasons/1/?week=soon", 400, "week:"),
    ("/seasons/1/matches/?week=3", 404, "weeks 1 to 2"),
    ("/seasons/1/leaders/?sort=style", 400, "choose from matches, wins"),
    ("/seasons/9/calendar.ics", 404, "no season 9"),
    ("/teams/9/", 404, "no team 9"),
    ("/teams/1/?sport=cricket", 400, "sport:"),
    ("/teams/1/matches/?season=2", 404, "no part in a season 2"),
    ("/teams/1/versus/1/", 404, "does not play itself"),
    ("/teams/1/versus/9/", 404, "no team 9"),
    ("/robots/99/", 404, "no robot 99"),
    ("/robots/1/?builds=2", 404, "the last is 1"),
    ("/news/9/", 404, "no article 9"),
    ("/news/?kind=gossip", 400, "kind:"),
    ("/news/?team=9", 404, "no team 9"),
    ("/news/?page=2", 404, "the last is 1"),
    ("/matches/1/commentary/", 404, "is scheduled, so it has no commentary"),
    ("/history/leaders/?season=9", 404, "no season 9"),
    ("/history/leaders/?order=up", 400, "order:"),
    ("/history/leaders/?of=coaches", 400, "of:"),
    ("/search/?q=" + "x" * 101, 400, "100 characters"),
    ("/search/?q=a%00", 400, "q:"),
]


def test_a_bad_request_is_told_why(world, client):
    world.season("AB")
    for address, status, reason in BAD_REQUESTS:
        reply = client.get(address)
        assert (reply.status_code, reason in unescape(reply.text)) == (status, True), address


@pytest.mark.slow
def test_extreme_parameters_break_no_route(world, client):
    world.played_season("AB", legs=1, ruleset=short_rounds())
    publish_news()
    numbers = "page teams builds week season team rival after round tick event match claim version"
    numbers = numbers.split()
    queries = [{name: 2**31 - 1} for name in numbers] + [dict.fromkeys(numbers, "9" * 30)]
    queries += [dict.fromkeys(("sort", "q", "type", "robot", "follow", "ruleset"), "\x00%'")]
    for address in addresses().values():
        for query in queries:
            reply = client.get(address.partition("?")[0], query)
            assert reply.status_code in (200, 400, 404), (address, query)

"""A whole season of each sport, through the shared code alone."""

import json

import pytest

from league.audit.one_match import verify_match
from league.bench.addresses import addresses
from league.ledger.guards import lift_guards
from league.ledger.models import Projection, tables_of_kind
from league.news.models import ArticleKind, Commentary
from league.news.queries import news, report_of
from league.rulesets.services import freeze_ruleset
from league.seasons.models import Event, FixtureState, Result, Season
from league.teams.services import register_team
from tests.league.archive.support import (
    addresses_of,
    empty_the_league,
    members_of,
    replies_at,
    restore,
    write,
)
from tests.league.histories import publish_news, rule
from tests.league.world import every_projection


@pytest.fixture
def season(world, sport, rules):
    """Three teams with no owner, so that coaches build, submit and plan."""
    teams = [register_team(name, fictional=True) for name in ("Iron Owls", "Steel Foxes", "Tin Herons")]
    division = rules.divisions[-1].key if rules.divisions else ""
    ruleset = freeze_ruleset(sport, rules)
    season = world.season(teams, ruleset=ruleset, coaches=True, legs=1, division=division)
    world.play_out(season)
    return Season.objects.get(pk=season.pk)


def test_a_season_finds_a_champion_rebuilds_and_verifies(season, sport, client, twl):
    (listed,) = client.get("/api/v1/seasons/").json()["results"]
    rows = client.get(f"/api/v1/seasons/{season.pk}/standings/").json()["rows"]
    assert (listed["sport"], listed["status"]) == (sport.key, "finished")
    assert [row["played"] for row in rows] == [2, 2, 2]
    assert all(result.was_played for result in Result.objects.all())

    before = every_projection()
    for table in tables_of_kind(Projection):
        table.objects.all().delete()
    assert twl("rebuild").status == 0
    assert every_projection() == before
    assert json.loads(twl("verify", "--json").out)["checks"]["pilots"]["passed"] == Result.objects.count()

    lift_guards()
    Event.objects.filter(match_id=2, position=3).update(tick=999)
    done = twl("verify")
    assert (done.status, "match 2" in done.out + done.err) == (1, True)
    assert [verify_match(pk).verified for pk in (1, 2)] == [True, False]


@pytest.mark.slow
def test_a_season_is_reported_shown_and_corrected(season, sport, rules, client, twl, tmp_path):
    publish_news()
    played = Result.objects.count()
    assert news(kind=ArticleKind.REPORT).count() == Commentary.objects.count() == played
    assert news(kind=ArticleKind.REVIEW).count() == 1

    for route, address in addresses().items():
        assert client.get(address).status_code == 200, route
        if rules.live or not route.endswith(("/play/", "/games/")):
            in_sport = f"{address}{'&' if '?' in address else '?'}sport={sport.key}"
            assert client.get(in_sport).status_code == 200, in_sport

    document, article = tmp_path / "match.json", tmp_path / "article.txt"
    document.write_bytes(client.get("/api/v1/matches/1/export/").content)
    decided = FixtureState.objects.get(pk=1)
    article.write_text(f"{decided.name_a} beat {decided.name_b}. {decided.name_b} beat {decided.name_a}.")
    verdicts = json.loads(twl("factcheck", document, article, "--json").out)
    assert [each["supported"] for each in verdicts] == [decided.winner == "A", decided.winner == "B"]

    rule("void", match=1, playoffs="keep")
    publish_news()
    rows = client.get(f"/api/v1/seasons/{season.pk}/standings/").json()["rows"]
    assert sorted(row["played"] for row in rows) == [1, 1, 2]
    assert report_of(1).version == 2
    assert twl("verify").status == 0


@pytest.mark.slow
def test_a_season_has_the_same_pages_when_restored_from_its_archive(season, client, tmp_path):
    publish_news()
    addresses = list(addresses_of(season))
    before, path = replies_at(client, addresses), write(tmp_path / "season.zip", members_of(season))
    empty_the_league()

    report = restore(path).report
    assert (report.fault, report.checks["pilots"].passed) == (None, Result.objects.count())
    assert replies_at(client, addresses) == before

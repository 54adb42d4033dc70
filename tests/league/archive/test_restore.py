import json
import re
from datetime import timedelta

import pytest

from engine.errors import Refused
from league.accounts.models import Account
from league.audit.heads import chain_head
from league.audit.verify import verify_league
from league.ledger.log import Origin
from league.ledger.models import LedgerEntry
from league.matchday.tasks import sweep
from league.seasons.models import Fixture, Lineup, Season
from league.seasons.services.lineups import submit_lineup
from league.standings.models import Rating
from league.teams.models import Team
from league.teams.services import change_team
from tests.league.archive.support import (
    addresses_of,
    empty_the_league,
    lines_in,
    members_of,
    replies_at,
    restore,
    write,
)
from tests.league.histories import another_season, full_history, publish_news, rule, short_rounds
from tests.league.people import Caller, person
from tests.league.reading import rows_of, words_on
from tests.league.world import every_projection


def half_played(world):
    """A match played and one forfeited; then one locked, and one submitted for."""
    season = world.season("ABCD", ruleset=short_rounds(), missing_lineup="forfeit")
    played, forfeited, locked, submitted, *_ = season.fixtures.order_by("id")
    world.submit(played), world.submit(forfeited, forfeited.team_a)
    world.play_next_week(season)
    world.submit(locked, plan=1), world.submit(submitted, plan=1)
    world.lock(locked)
    publish_news()
    return season


@pytest.mark.slow
def test_a_season_with_rulings_and_a_new_name_has_the_same_pages_when_restored(world, client, twl, tmp_path):
    season = world.season("ABC", legs=1, ruleset=short_rounds())
    world.submit_all(season)
    world.play_next_week(season)
    change_team(1, {"name": "Renamed"})
    rule("deduct", season=season.id, team=2, points=2)
    world.play_out(season)
    publish_news()
    rule("award", match=1, score_a=9, score_b=0, playoffs="keep")
    publish_news()
    addresses = list(addresses_of(season))
    before, path = replies_at(client, addresses), tmp_path / "season.zip"
    assert twl("export", "spring", path).status == 0
    head = chain_head()
    empty_the_league()

    assert restore(path).report.fault is None
    assert replies_at(client, addresses) == before
    assert str(head) in words_on(client, "/audit/")
    assert verify_league().fault is None
    shown = every_projection()
    assert (twl("rebuild").status, every_projection()) == (0, shown)


@pytest.mark.slow
def test_a_later_season_is_restored_without_the_earlier_one(world, client, tmp_path):
    first = full_history(world)
    second = another_season(world, first)
    third = another_season(world, first)
    publish_news()
    assert not Lineup.objects.filter(fixture__season=second).exists()
    addresses = list(addresses_of(second))
    before, ratings = replies_at(client, addresses), set(Rating.objects.filter(season=second).values_list())
    path = write(tmp_path / "second.zip", members_of(second))
    assert third.name.encode() not in members_of(second)["ledger.tsv"]
    empty_the_league()

    assert restore(path).report.fault is None
    after = replies_at(client, addresses)
    assert [each["name"] for each in rows_of(client, "seasons/")] == [second.name]
    assert set(Rating.objects.values_list()) == ratings
    assert len({value for _, week, _, value in ratings if week == 0}) == 2
    # Pages link to other seasons, and count earlier meetings.
    own = [each for each in addresses if each.startswith("/api/") and "/meetings" not in each]
    assert {each: after[each] for each in own} == {each: before[each] for each in own}
    assert [status for status, _ in after.values()] == [status for status, _ in before.values()]


@pytest.mark.slow
def test_an_unfinished_season_is_restored_as_it_was_and_stays_so(world, client, tmp_path):
    season = half_played(world)
    addresses, pinned = list(addresses_of(season, matches=[1, 2, 3, 4])), Lineup.objects.count() - 2
    before, path = replies_at(client, addresses), write(tmp_path / "season.zip", members_of(season))
    empty_the_league()

    assert restore(path).report.fault is None
    assert replies_at(client, addresses) == before
    head = chain_head()
    with pytest.raises(Refused, match="season 1 was restored from an archive"):
        world.submit(Fixture.objects.get(pk=12))
    with pytest.raises(Refused, match="season 1 was restored from an archive"):
        rule("void", match=1)
    world.clock.now += timedelta(days=400)
    sweep(), publish_news()
    assert chain_head() == head
    office = Caller(person("chair", is_administrator=True))
    for address in ("/office/", "/office/seasons/1/", "/office/seasons/1/weeks/2/", "/metrics"):
        assert office.get(address).status_code == 200, address

    later = another_season_of_the_same_teams(world)
    assert Lineup.objects.filter(fixture__season=later).earliest("id").id == pinned + 1
    assert later.titles.exists()
    assert verify_league().fault is None


def another_season_of_the_same_teams(world):
    ruleset, first_date = Fixture.objects.get(pk=1).ruleset, world.clock.now.date() + timedelta(days=7)
    teams = list(Team.objects.filter(pk__lte=2))
    return world.played_season(teams, name="Next", legs=1, ruleset=ruleset, first_date=first_date)


def test_an_archive_holds_nothing_sealed_or_personal(world):
    season = half_played(world)
    owner = person("owner", owns=[Team.objects.get(pk=1)])
    fixture = season.fixtures.filter(team_a=1).latest("id")
    submit_lineup(fixture, fixture.team_a, world.picks(fixture.team_a), origin=Origin(owner.actor, "my-key"))
    change_team(1, {"city": "Leeds"}, origin=Origin(owner.actor, "my-key"))
    members = members_of(season)
    text, lines = b"".join(members.values()), lines_in(members)

    sealed = LedgerEntry.objects.filter(sealed=True)
    hidden = sealed.filter(disclosure=None)
    assert {each.type for each in hidden} >= {"SecretChosen", "LineupSubmitted", "BuildSaved", "TacticsSaved"}
    assert all(each.salt.encode() in text for each in sealed.exclude(disclosure=None))
    for entry in hidden:
        assert lines[entry.sequence - 1][1:] == (None, (entry.entry_hash,))
        assert entry.salt.encode() not in text
    assert b"Leeds" in text
    secrets = (season.secret.value, owner.actor, Account.objects.get().email, "my-key", "OwnerChanged")
    assert [each for each in secrets if each.encode() in text] == []

    submit_lineup(fixture, fixture.team_a, world.picks(fixture.team_a, plan=1))
    assert members_of(season) == members


def test_a_league_with_a_history_is_not_restored_into(world, tmp_path):
    path, head = write(tmp_path / "season.zip", members_of(full_history(world))), chain_head()
    with pytest.raises(Refused, match="already has a history"):
        restore(path)
    assert chain_head() == head


def test_a_restored_season_can_be_exported_and_restored_again(world, tmp_path):
    path = write(tmp_path / "season.zip", members_of(full_history(world)))
    tables = []
    for _ in range(2):
        empty_the_league()
        tables.append(restore(path).table)
        write(path, members_of(Season.objects.get()))
    assert tables[0] == tables[1] == Season.objects.get().table.rows


def test_a_finished_season_is_downloaded_from_its_page(world, client, tmp_path, twl):
    season = world.season("AB", legs=1, ruleset=short_rounds())
    assert "archive.zip" not in client.get("/seasons/1/").text
    assert "until it has a champion" in client.get("/api/v1/seasons/1/archive/").json()["detail"]
    world.submit_all(season), world.play_out(season)

    page = client.get(re.search(r'href="([^"]+archive.zip)"', client.get("/seasons/1/").text)[1])
    route = client.get("/api/v1/seasons/1/archive/", headers={"accept": "application/zip"})
    exported = json.loads(twl("export", 1, tmp_path / "season.zip", "--json").out)
    assert page["Content-Disposition"] == 'attachment; filename="torqestra-spring.zip"'
    assert page.getvalue() == route.getvalue() == (tmp_path / "season.zip").read_bytes()
    assert exported["head_digest"] == chain_head().digest
    assert [client.get("/seasons/1/archive.zip").status_code for _ in range(3)] == [200, 200, 429]


def test_export_says_what_is_wrong_and_spoils_no_file(world, tmp_path, twl, monkeypatch):
    full_history(world)
    (path := tmp_path / "season.zip").write_text("earlier")
    assert twl("export", 7, path) == (2, "", "twl: there is no season '7'; the latest are 1 ('Spring')\n")
    assert "No such file or directory" in twl("export", 1, tmp_path / "nowhere/season.zip").err
    assert "is not a file" in twl("export", 1, tmp_path).err
    monkeypatch.setattr("league.archive.layout.MAX_MEMBERS", 4)
    assert "too large for an archive" in twl("export", 1, path).err
    assert (list(tmp_path.iterdir()), path.read_text()) == ([path], "earlier")


@pytest.mark.slow
def test_the_commands_from_one_league_to_another(installation, tmp_path):
    path, nowhere = tmp_path / "season.zip", tmp_path / "nowhere"
    installation.succeed("demo", "--no-serve", "--sport", "torqestra", "--teams", 2, "--no-coaches")
    installation.succeed("export", 1, path)
    head = installation.run("verify").stdout.split()[-1]

    without = {
        "TWL_HOME": str(nowhere),
        "DATABASE_URL": f"sqlite:///{nowhere}/league",
        "TWL_PROXIES": "wrong",
    }
    verified = json.loads(installation.run("verify", path, "--head", head, "--json", **without).stdout)
    assert (verified["ok"], verified["checks"]["resimulation"]["passed"]) == (True, 3)
    assert [row["played"] for row in verified["table"]] == [2, 2]
    assert not nowhere.exists()

    refused = installation.run("restore", path)
    assert (refused.returncode, "already has a history" in refused.stderr) == (1, True)
    elsewhere = {"TWL_HOME": str(tmp_path / "other"), "DATABASE_URL": ""}
    assert head in installation.run("restore", path, **elsewhere).stdout
    installation.succeed("verify", **elsewhere)

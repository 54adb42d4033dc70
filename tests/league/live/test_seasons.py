"""Seasons for people."""

from datetime import timedelta

import pytest
from django.core import mail

from league.audit.rebuild import rebuild_projections
from league.audit.verify import verify_league
from league.live.models import Game, Ticket
from league.matchday import queries, tasks
from league.matchday.models import Lease
from league.news.queries import news as articles
from league.office.console import console
from league.rulings.proposals import Proposal
from league.rulings.services import bring_forward, make_ruling
from league.seasons.models import FixtureState, Result, SeasonState
from league.teams.models import Team
from league.teams.services import change_team
from tests.league.histories import publish_news
from tests.league.live.support import LIMITS, Player, in_turn, season_for_people, seated, sweep, wait
from tests.league.people import Caller, person
from tests.league.reading import words_on
from tests.league.world import every_projection, undecided_fixtures

pytestmark = pytest.mark.slow


@pytest.fixture
def match(world):
    """The first of a season of two owned teams, at kick-off: its owners, by side."""
    season, owners = season_for_people(world, ["Ash", "Birch"], owned=["Ash", "Birch"])
    world.play_next_week(season)
    return [owners[team_id] for team_id in season.fixtures.get(pk=1).team_ids.values()]


def rule(kind, **details):
    return make_ruling(Proposal(kind, "A reason.", **details))


def test_a_match_is_opened_at_kick_off_and_left_alone_until_it_has_one_result(match, clock, client):
    a, b = (seated(owner, 1) for owner in match)
    seed = Game.objects.get().setup.seed
    assert (a.state["seats"], b.state["seats"]) == (["A1", "A2"], ["B1", "B2"])
    assert not Game.objects.get().seating.handicapped

    wait(clock, minutes=5)
    sweep(), tasks.play(1)
    assert (queries.due_to_play(), Lease.objects.count(), Result.objects.count()) == ([], 0, 0)
    assert [report.progress for report in console().reports] == ["live"]
    assert a.address in client.get("/matches/1/live/").text

    final = b.resign()
    public = [a.address, f"{a.address}export/", f"/play/{a.game}/result/", "/matches/1/", "/matches/1/live/"]
    assert not any(seed in client.get(address).text for address in public)
    assert "being recorded" in words_on(client, "/matches/1/live/")
    sweep(), sweep(), tasks.play(1)

    result = Result.objects.get()
    assert (result.seed, result.winner, result.score_a) == (seed, "A", final["result"]["score"]["A"])
    assert final["links"]["result"] == "/matches/1/"
    assert client.get("/api/v1/matches/1/verify/").json()["verified"]
    assert "played by people" in verify_league().notes[0]


def test_seats_go_to_their_own_owner_alone(match, client):
    keys = {side: {each.key for each in Ticket.objects.all() if each.seats[0][0] == side} for side in "AB"}

    def keys_in(text):
        return {key for key in keys["A"] | keys["B"] if key in text}

    for side, owner in zip("AB", match, strict=True):
        page = owner.get("/account/matches/1/seats/")
        assert keys_in(page.text) == keys[side]
        assert "no-store" in page["Cache-Control"]
        (message,) = (each for each in mail.outbox if each.to == [owner.account.email])
        assert keys_in(message.body) == {seated(owner, 1).key}
        assert not any(keys_in(owner.get(address).text) for address in ("/matches/1/", "/matches/1/live/"))
    assert "/account/matches/1/seats/" in client.get("/matches/1/").text
    assert client.get("/account/matches/1/seats/").status_code == 302
    chair = Caller(person("chair", is_administrator=True, is_staff=True))
    assert {chair.get(f"{at}/account/matches/1/seats/").status_code for at in ("", "/api/v1")} == {403}

    (team,) = match[0].get("/api/v1/account/matches/1/seats/").json()["rows"]
    mate = Player(Game.objects.get().pk, team["invitations"][1]["key"])
    assert (mate.state["seats"], mate.send("A1", "resign").status_code) == (["A2"], 403)


def test_a_change_of_owner_withdraws_the_teams_links_and_no_others(match):
    (team,) = match[0].get("/api/v1/account/matches/1/seats/").json()["rows"]
    opponent, own = seated(match[1], 1), Game.objects.get().match.fixture.team_a
    old = [Player(opponent.game, each["key"]) for each in (team, *team["invitations"])]

    def assert_withdrawn():
        for player in old:
            page = player.client.get(player.page)
            assert (page.status_code, "changes hands" in page.text) == (403, True)
            assert player.send("A1", "resign", phase=opponent.state["phase"]["number"]).status_code == 403

    heir = Caller(person("heir", owns=[own]))
    assert_withdrawn()
    assert match[0].get("/account/matches/1/seats/").status_code == 403
    new = seated(heir, 1)
    assert (new.state["seats"], seated(heir, 1).key) == (["A1", "A2"], new.key)
    assert opponent.state["seats"] == ["B1", "B2"]
    new.do("A1", "resign")

    change_team(own.id, {"owner": match[0].account.actor})
    assert seated(match[0], 1).state["seats"] == ["A1", "A2"]
    old.append(new)
    assert_withdrawn()


def test_the_garage_calls_an_owner_to_the_board_while_their_team_is_in_play(world):
    season, owners = season_for_people(world, ["Ash", "Birch"], owned=["Ash"])
    ash, call = owners[1], "has kicked off"
    assert "You play it live" in words_on(ash, "/garage/")
    assert "People play this season" in words_on(ash, "/garage/1/matches/1/")
    assert call not in words_on(ash, "/garage/1/")

    world.play_next_week(season)
    for address in ("/garage/", "/garage/1/", "/garage/1/?sport=cfl", "/garage/1/matches/1/"):
        page = ash.get(address).text
        assert call in page
        assert "/account/matches/1/seats/" in page
    # Computers have had this team's seats since kick-off.
    latecomer = Caller(person("latecomer", owns=[Team.objects.get(pk=2)]))
    assert call not in words_on(latecomer, "/garage/2/")
    seated(ash, 1).resign()
    assert call not in words_on(ash, "/garage/1/")


def test_no_key_is_printed_when_the_league_sends_no_mail(world, settings, capsys):
    settings.EMAIL_BACKEND = "league.config.mail.ConsoleBackend"
    season, owners = season_for_people(world, ["Ash", "Birch"], owned=["Ash"])
    assert "Play has not begun" in words_on(owners[1], "/account/matches/1/seats/")
    world.play_next_week(season)
    assert seated(owners[1], 1).key not in capsys.readouterr().err


def test_a_team_that_never_turns_up_loses(match, clock):
    present = seated(match[1], 1)
    while (state := present.state)["status"] == "playing":
        if state["phase"]["side"] == "B":
            present.all_do("ready"), present.all_do("pass")
        else:
            wait(clock, milliseconds=state["remaining_ms"])
    sweep()
    assert (Result.objects.get().winner, Result.objects.get().score_a) == ("B", 0)


def test_an_administrator_is_warned_before_ruling_on_a_match_in_play(match):
    chair, warning = Caller(person("chair", is_administrator=True)), "People are playing it now"
    assert warning in words_on(chair, "/office/rulings/new/?match=1")
    assert warning not in words_on(chair, "/office/rulings/new/?match=2")


def test_a_game_that_had_no_turn_has_no_first_mover_and_no_chart(match, client):
    seated(match[0], 1).resign()
    sweep()
    said = words_on(client, "/matches/1/")
    assert said.count("won by resignation before turn 1.") == 2
    assert not any(words in said for words in ("moved first", "turn by turn"))


def test_a_postponement_stops_the_clock_and_play_carries_on_from_there(match, clock, client):
    mover, waiter = in_turn(*(seated(owner, 1) for owner in match))
    knight = mover.all_do("ready")["seats"][0]
    view = mover.do(knight, "twist", twist="R")["view"]
    wait(clock, seconds=30)
    rule("postpone", match=1)
    # Nobody looks until long after every limit has passed.
    wait(clock, hours=5)
    sweep()

    assert mover.send(knight, "twist", twist="U").json()["reason"] == "stopped"
    assert "stopped play" in words_on(client, "/matches/1/live/")
    assert not Result.objects.exists()

    bring_forward([1])
    sweep()
    state = mover.state
    assert (state["status"], state["remaining_ms"]) == ("playing", LIMITS["turn_ms"] - 30_000)
    assert state["view"] == view
    assert len(mail.outbox) == 4
    waiter.resign()
    sweep()
    assert Result.objects.get().winner == knight[0]


@pytest.mark.parametrize(
    ("kind", "details", "status"),
    [
        ("void", {}, "void"),
        ("award", {"score_a": 1, "score_b": 9}, "awarded"),
        ("forfeit", {"team": 1}, "forfeited"),
    ],
)
def test_a_ruling_that_decides_the_match_ends_play(match, clock, kind, details, status):
    player = seated(match[0], 1)
    since = player.state["sequence"]
    rule(kind, match=1, **details)
    assert player.client.get(player.address, {"since": since}).json()["status"] == "stopped"
    assert player.send("A1", "resign").status_code == 409
    wait(clock, hours=5)
    sweep()
    assert (FixtureState.objects.get(pk=1).status, Result.objects.count()) == (status, 0)


def test_a_finished_game_outlasts_a_ruling_that_is_revoked(match, clock):
    seated(match[0], 1).resign()
    void = rule("void", match=1)
    wait(clock, days=8)
    sweep()
    assert not Result.objects.filter(pk=1).exists()

    rule("revoke", ruling=void.id)
    bring_forward([1])
    sweep()
    assert Result.objects.get(pk=1).winner == "B"


def test_a_whole_season_of_people_and_computers(world, clock):
    season, owners = season_for_people(world, ["Ash", "Birch", "Cedar", "Damson"], owned=["Ash", "Birch"])
    while undecided_fixtures(season.id).exists():
        world.play_next_week(season)
        for game in Game.objects.filter(status="playing").select_related("match__fixture"):
            own = [owners[team] for team in game.match.fixture.team_ids.values() if team in owners]
            assert game.seating.handicapped == (len(own) == 1)
            # Birch never comes. Ash plays a turn and concedes, unless it is against Birch.
            if owners[1] in own:
                ash = seated(owners[1], game.match_id)
                if ash.state["phase"]["side"] == ash.state["seats"][0][0]:
                    ash.do(ash.all_do("ready")["seats"][0], "twist", twist="R")
                if len(own) == 1:
                    ash.resign()
        clock.now += timedelta(hours=2)
        sweep()
    publish_news()

    for result in Result.objects.select_related("match__fixture"):
        people = [side for side, team in result.match.fixture.team_ids.items() if team in owners]
        assert sorted({seat[0] for seat in result.identity["seating"]["people"]}) == people
    assert Result.objects.count() == 15
    assert SeasonState.objects.get().champion_name in ("Cedar", "Damson")
    assert len({article.match_id for article in articles(kind="report")}) == 15
    assert not Lease.objects.exists()
    assert Game.objects.count() < 3

    before = every_projection()
    rebuild_projections()
    assert every_projection() == before
    assert verify_league().fault is None

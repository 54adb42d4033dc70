from hashlib import sha256

from league.matchday.tasks import sweep
from league.seasons.models import FixtureState
from league.seasons.services.lineups import submit_lineup
from tests.league.histories import awarded_season, short_rounds
from tests.league.reading import calendar_of, csv_of, results_feed, rows_of, table_on, words_on
from tests.league.world import undecided_fixtures


def test_case_1_a_rest_is_no_fixture(world, client):
    world.season("ABCDE")

    assert len(calendar_of(client, "/seasons/1/calendar.ics")) == len(csv_of(client, "matches/")) == 20
    assert [len(calendar_of(client, f"/teams/{team.id}/calendar.ics")) for team in world.teams] == [8] * 5
    resting = [
        words_on(client, f"/seasons/1/matches/?week={week}").partition("Resting")[2][0]
        for week in range(1, 11)
    ]
    assert sorted(resting) == sorted("ABCDE" * 2)
    assert client.get("/seasons/1/matches/?week=11").status_code == 404


def test_case_4_level_teams_share_a_rank(world, client):
    awarded_season(world, "A 30-10 B, A 30-10 C, A 30-10 D, B 20-20 C, B 20-10 D, C 20-10 D", playoff_size=2)

    for address in ("/", "/seasons/1/", "/seasons/1/?week=3", "/history/"):
        assert [row[0] for row in table_on(client, address)] == ["1", "2", "2", "4"]
    for route in ("seasons/1/standings/", "all-time/", "seasons/1/ranks/"):
        assert [row["rank"] for row in rows_of(client, route)][-4:] == [1, 2, 2, 4]
        assert [row["rank"] for row in csv_of(client, route)][-4:] == ["1", "2", "2", "4"]
    page = words_on(client, "/seasons/1/")
    assert "B and C are level on every measure and share rank 2." in page
    assert "level across the cut play extra matches" in page
    assert page.count(" =2") == 2
    assert "finished level on every measure" in words_on(client, "/seasons/1/playoffs/")


def test_each_tiebreak_is_told_in_words(world, client):
    awarded_season(world, "A 30-10 B, B 20-10 C, C 20-10 A, A 30-10 D, B 40-0 D, C 40-10 D")
    page = words_on(client, "/seasons/1/")
    assert "A are above C on head-to-head difference. C are above B on head-to-head difference." in page

    awarded_season(world, "E 30-10 F, F 25-10 G, G 20-10 E")
    assert "E are above F on score difference, 10 to −5. F are above G on total score, 35 to 30." in words_on(
        client, "/seasons/2/"
    )


def test_form_is_the_last_five_league_results_up_to_the_week_shown(world, client):
    season = world.season("ABCD")
    for fixture in season.fixtures.order_by("week"):
        world.award(fixture, dict.fromkeys("BCD", 10) | {"A": [20, 20, 10, 0, 20, 0][fixture.week - 1]})
    sweep()

    def form(query):
        on_page = next(row[-1] for row in table_on(client, f"/seasons/1/{query}") if row[1] == "A")
        in_api = next(
            row["form"] for row in rows_of(client, f"seasons/1/standings/{query}") if row["team"] == "A"
        )
        assert on_page == "".join(in_api)
        return on_page

    assert [form(""), form("?week=3")] == ["WDLWL", "WWD"]
    home = season.fixtures.filter(stage="league", team_a__name="A").select_related("state")
    grid = next(row for row in table_on(client, "/seasons/1/grid/") if row[0].startswith("A"))
    assert sorted(filter(None, grid[1:])) == sorted(
        f"{each.state.score_a}–{each.state.score_b}" for each in home
    )


def test_case_9_the_fourth_seed_wins_and_stays_fourth(world, client):
    season = awarded_season(world, "A 30-10 B, A 30-10 C, A 30-10 D, B 20-10 C, B 20-10 D, C 20-10 D")
    before = csv_of(client, "seasons/1/standings/")
    assert "Winner of semifinal 1" in words_on(client, "/seasons/1/playoffs/")
    for _ in ("semifinals", "final"):
        for fixture in undecided_fixtures(season.id):
            world.award(fixture, {"A": 1, "B": 3, "C": 2, "D": 4})
        sweep()

    assert csv_of(client, "seasons/1/standings/") == before
    assert [row[:3] for row in table_on(client, "/seasons/1/")] == [
        ["1", "A", "3"],
        ["2", "B", "3"],
        ["3", "C", "3"],
        ["4", "D ★", "3"],
    ]
    assert {row["played"] for row in rows_of(client, "all-time/")} == {3}
    (champion,) = rows_of(client, "champions/")
    assert (champion["team"], champion["rank"], champion["final"]["score"]) == ("D", 4, {"A": 3, "B": 4})
    assert [
        row["reached"] for team in world.teams for row in rows_of(client, f"teams/{team.id}/seasons/")
    ] == ["semifinal", "final", "semifinal", "final"]
    assert [row["team"] for row in rows_of(client, "seasons/1/seeds/")] == list("ABCD")
    honours = [words_on(client, f"/teams/{team.id}/").partition("Honours ")[2] for team in world.teams]
    assert [each.partition(" ×")[0][:9] for each in honours] == [
        "Top of th",
        "Runners-u",
        "None yet.",
        "Champions",
    ]
    assert results_feed(client)[0]["title"] == "B 3–4 D"


def test_a_draw_is_committed_to_then_revealed_and_labelled_everywhere(world, client):
    teams = [world.team(name, like=0) for name in "AB"]
    season = world.season(teams, legs=1, ruleset=short_rounds())
    for team in teams:
        submit_lineup(season.fixtures.get(), team, world.picks(team))
    world.play_next_week(season)
    final = FixtureState.objects.get(stage="final")
    assert f"Commitment{final.seed_commitment} SeedSealed until it is played" in words_on(
        client, "/seasons/1/playoffs/"
    )

    world.play_out(season)
    final.refresh_from_db()
    assert (final.decided_by, sha256(final.seed.encode()).hexdigest()) == (
        "seeded_draw",
        final.seed_commitment,
    )
    assert final.seed in words_on(client, "/seasons/1/playoffs/")
    robot = world.picks(teams[0])[0].robot
    pages = ["", "seasons/1/", "seasons/1/matches/", "seasons/1/playoffs/", "teams/1/", "teams/1/matches/"]
    pages += ["teams/1/versus/2/", "history/", f"robots/{robot.id}/", "matches/2/", "matches/2/replay/"]
    for page in pages:
        assert "administrative tiebreak" in words_on(client, f"/{page}").lower(), page
    assert "administrative tiebreak" in calendar_of(client, "/seasons/1/calendar.ics")[-1]["summary"]
    assert "administrative tiebreak" in results_feed(client)[0]["title"]

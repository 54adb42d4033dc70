"""What each kind of ruling does to tables, weeks, playoffs and history."""

from datetime import datetime, timedelta
from random import Random

import pytest

from engine.errors import Refused
from league.audit.one_match import verify_match
from league.audit.verify import verify_league
from league.history.models import Campaign, Feat, Rivalry, RobotTotals, TeamTotals
from league.matchday.tasks import sweep
from league.rulings.effects import effect_of
from league.rulings.proposals import FIELDS, Proposal
from league.rulings.services import bring_forward, make_ruling
from league.seasons.models import OPEN, FixtureState, Result, Ruling, SeasonState
from league.seasons.services.results import record_result, simulate
from league.standings.models import LiveTable, Rating
from league.teams.services import change_team
from tests.league.histories import awarded_season, rule, short_rounds
from tests.league.reading import results_feed, rows_of, table_on, words_on
from tests.league.world import undecided_fixtures

FOUR = "A 30-10 B, A 30-10 C, A 30-10 D, B 20-10 C, B 20-10 D, C 20-10 D"


def points(client, query=""):
    return ", ".join(
        f"{row['team']} {row['points']}" for row in rows_of(client, f"seasons/1/standings/{query}")
    )


def award(fixture, **scores):
    playoffs = scores.pop("playoffs", None)
    a, b = scores[fixture.team_a.name], scores[fixture.team_b.name]
    return rule("award", match=fixture.id, score_a=a, score_b=b, playoffs=playoffs)


def ties(stage):
    found = FixtureState.objects.filter(stage=stage, dropped=False).order_by("pk")
    return [match.name_a + match.name_b for match in found]


def decide_open(season, **scores):
    for fixture in list(undecided_fixtures(season.id)):
        award(fixture, **scores)


def assert_verifies():
    assert verify_league().fault is None


@pytest.mark.slow
@pytest.mark.parametrize(
    ("policy", "table"), [("expunge", "B 4, C 3, A 1"), ("forfeit", "B 7, C 6, A 4, D 0")]
)
def test_case_5_a_withdrawal(world, client, policy, table):
    season = world.season("ABCD", legs=1, withdrawal=policy)
    fixture = lambda pair: world.fixture(season, *pair)  # noqa: E731
    for pair in ("BD", "CD"):
        rule("postpone", match=fixture(pair).id)
    for pair, scores in (("AD", (50, 10)), ("BC", (20, 10)), ("AB", (10, 10)), ("CA", (30, 20))):
        award(fixture(pair), **dict(zip(pair, scores, strict=True)))
    published = {week: points(client, f"?week={week}") for week in (1, 2)}
    assert points(client) == "A 4, B 4, C 3, D 0"

    withdrawal = rule("withdraw", season=1, team=4)
    assert points(client) == table
    assert {week: points(client, f"?week={week}") for week in (1, 2)} == published
    assert ("D" in points(client, "?week=2&corrected=true")) == (policy == "forfeit")
    assert ties("final") == ["BC"]
    for address in ("/", "/seasons/1/", "/seasons/1/grid/", "/seasons/1/playoffs/", "/teams/4/", "/history/"):
        assert client.get(address).status_code == 200

    rule("revoke", ruling=withdrawal.id, playoffs="redo")
    assert (points(client), ties("final")) == ("A 4, B 4, C 3, D 0", [])
    assert_verifies()


def test_two_withdrawn_teams_both_lose_their_meeting(world, client):
    world.season("ABC", legs=1, playoff_size=2)
    rule("withdraw", season=1, team=2)
    rule("withdraw", season=1, team=3, playoffs="redo")
    assert points(client) == "A 6, B 0, C 0"
    assert SeasonState.objects.get().champion_name == "A"
    with pytest.raises(Refused, match="last team left"):
        rule("withdraw", season=1, team=1)


def test_case_7_a_result_is_reversed_and_restored(world, client):
    season = world.season("ABC", legs=1)
    first = world.fixture(season, "A", "B")
    world.award(first, {"A": 40, "B": 30})
    world.award(world.fixture(season, "A", "C"), {"A": 20, "C": 20})
    assert points(client) == "A 4, C 1, B 0"

    ruling = award(first, A=30, B=40)
    assert points(client) == "B 3, C 1, A 1"
    assert "A ruling bears on this match" in words_on(client, f"/matches/{first.id}/")
    assert "(awarded)" in results_feed(client)[0]["title"]

    rule("revoke", ruling=ruling.id)
    assert points(client) == "A 4, C 1, B 0"
    assert [(row["kind"], row["revoked_by"]) for row in rows_of(client, "rulings/")] == [
        ("award", 2),
        ("revoke", None),
    ]


@pytest.mark.parametrize("dated", [True, False])
def test_case_8_a_week_closes_without_its_postponed_match(world, client, dated):
    season = world.season("ABCD", ruleset=short_rounds())
    late, other = season.fixtures.filter(week=1)
    world.submit(late)
    world.submit(other)
    after_week_3 = late.starts_at + timedelta(days=16)
    rule("postpone", match=late.id, starts_at=after_week_3 if dated else None)

    def played(query=""):
        rows = rows_of(client, f"seasons/1/standings/{query}")
        return [row["played"] for row in rows if row["team_id"] in late.team_ids.values()]

    world.clock.now = late.starts_at
    sweep()
    published = client.get("/api/v1/seasons/1/standings/?week=1").content
    assert played() == played("?week=1") == [0, 0]
    for days in (7, 14):
        world.clock.now = late.starts_at + timedelta(days=days)
        sweep()
    # Their only lineups were for the postponed match, and they have not forfeited for it.
    assert set(FixtureState.objects.filter(week=2).values_list("status", flat=True)) == {"played"}

    if not dated:
        rule("reschedule", match=late.id, starts_at=after_week_3)
    world.clock.now = after_week_3
    sweep()
    assert (played(), played("?week=1&corrected=true"), season.snapshots.count()) == ([3, 3], [1, 1], 3)
    assert client.get("/api/v1/seasons/1/standings/?week=1").content == published
    assert_verifies()


@pytest.mark.slow
def test_case_18_a_new_name_leaves_old_seasons_and_addresses_alone(world, client):
    def win_all(season):
        for fixture in season.fixtures.all():
            owls = fixture.team_a_id == 1
            rule("award", match=fixture.id, score_a=int(owls), score_b=int(fixture.team_b_id == 1))

    everyone = [world.team(name) for name in ["Iron Owls", *"BCDEFG"]]
    win_all(world.season(everyone[:4], name="First", playoff_size=1))
    win_all(world.season(everyone[:4], name="Second", playoff_size=1, legs=1))
    third = world.season(everyone[:4], name="Third", playoff_size=1)
    change_team(1, {"name": "Steel Owls"})
    win_all(third)

    assert [table_on(client, f"/seasons/{pk}/")[0][1] for pk in (1, 2, 3)] == [
        "Iron Owls ★",
        "Iron Owls ★",
        "Steel Owls ★",
    ]
    assert [(row["team"], row["won"]) for row in rows_of(client, "all-time/") if "Owls" in row["team"]] == [
        ("Steel Owls", 15)
    ]
    assert "First as Iron Owls" in words_on(client, "/teams/1/")
    assert [row["name"] for row in rows_of(client, "search/?q=iron")] == ["Steel Owls"]
    assert_verifies()


def test_a_deduction_counts_from_the_week_in_which_it_is_made(world, client):
    season = world.season("AB")
    award(season.fixtures.get(week=1), A=2, B=1)
    rule("deduct", season=1, team=1, points=4)

    assert [points(client, query) for query in ("", "?week=1", "?week=1&corrected=true")] == [
        "B 0, A -1",
        "A 3, B 0",
        "A 3, B 0",
    ]
    assert "4 points deducted" in words_on(client, "/seasons/1/")


def test_a_void_match_leaves_history_as_if_unplayed_and_keeps_its_replay(world, client):
    def history():
        tables = (RobotTotals, TeamTotals, Feat, Rating, Rivalry)
        return [sorted(map(str, table.objects.values_list())) for table in tables]

    season = world.season("AB", ruleset=short_rounds(), playoff_size=1)
    world.submit(season.fixtures.get(week=1))
    world.play_next_week(season)
    after_one = history()
    world.play_next_week(season)
    after_two = history()
    result = Result.objects.get(pk=2)

    void = rule("void", match=2, playoffs="keep")
    assert history() == after_one != after_two
    assert f"It was played, and ended {result.score_a}–{result.score_b}." in words_on(client, "/matches/2/")
    assert client.get("/matches/2/replay/").status_code == 200
    assert verify_match(2).verified

    rule("revoke", ruling=void.id, playoffs="keep")
    assert history() == after_two


def test_a_replay_is_a_new_match_and_revoking_it_brings_back_the_old(world, client):
    season = world.season("AB", ruleset=short_rounds())
    first = season.fixtures.get(week=1)
    world.play_next_week(season)
    replay = rule("replay", match=first.id, starts_at=datetime(2027, 3, 12, 19))  # noqa: DTZ001
    world.submit(season.fixtures.get(pk=replay.replacement_id))
    world.clock.now += timedelta(days=2)
    sweep()

    def statuses():
        return [row["status"] for row in rows_of(client, "matches/?week=1")]

    assert statuses() == ["void", "played"]
    assert {row["played"] for row in rows_of(client, "seasons/1/standings/")} == {1}
    rule("revoke", ruling=replay.id)
    assert statuses() == ["forfeited", "void"]
    assert_verifies()


@pytest.mark.parametrize("kind", ["postpone", "void"])
def test_a_worker_that_was_busy_with_a_match_does_not_undo_a_ruling(world, kind):
    season = world.season("AB", ruleset=short_rounds())
    world.submit(season.fixtures.get(week=1))
    match = world.lock(season.fixtures.get(week=1))
    played = simulate(match)
    ruling = rule(kind, match=match.pk)
    record_result(match, played)
    assert not Result.objects.exists()

    rule("revoke", ruling=ruling.id)
    sweep()
    assert Result.objects.get().checksum == played.checksum


def test_a_ruling_that_changes_the_seeds_asks_and_can_keep_or_redo_the_playoffs(world, client):
    season = awarded_season(world, FOUR)
    rule("deduct", season=1, team=4, points=1)
    with pytest.raises(
        Refused, match=r"make the seeds B, A, C, D, in place of A, B, C, D\. Choose .* keep or redo"
    ):
        rule("deduct", season=1, team=1, points=4)

    rule("deduct", season=1, team=1, points=4, playoffs="keep")
    rule("deduct", season=1, team=4, points=1)
    assert ties("semifinal") == ["AD", "BC"]
    decide_open(season, A=4, B=3, C=2, D=1)
    decide_open(season, A=4, B=3)
    assert SeasonState.objects.get().champion_name == "A"

    rule("deduct", season=1, team=1, points=3, playoffs="redo")
    state = SeasonState.objects.get()
    assert (state.status, state.champion, state.seeds) == ("playoffs", None, [2, 3, 1, 4])
    assert (ties("semifinal"), ties("final"), rows_of(client, "champions/")) == (["BD", "CA"], [], [])
    assert set(Campaign.objects.values_list("reached", flat=True)) == {"semifinal"}
    assert "Earlier playoffs were annulled" in words_on(client, "/seasons/1/playoffs/")


def test_a_changed_semifinal_annuls_only_what_followed_it(world, client):
    season = awarded_season(world, FOUR)
    semifinal = season.fixtures.get(stage="semifinal", team_a=1)
    decide_open(season, A=4, B=3, C=2, D=1)
    award(semifinal, A=9, D=1)
    with pytest.raises(Refused, match="final stage B v D, in place of A v B"):
        award(semifinal, A=1, D=9)

    award(semifinal, A=1, D=9, playoffs="redo")
    assert (ties("semifinal"), ties("final")) == (["AD", "BC"], ["BD"])


def test_playoffs_with_no_winner_go_on_after_a_ruling(world, client):
    season = awarded_season(world, FOUR)
    world.play_next_week(season)
    assert "wait for a ruling" in words_on(client, "/seasons/1/playoffs/")
    first, second = season.fixtures.filter(stage="semifinal").order_by("id")
    with pytest.raises(Refused, match="cannot be drawn"):
        rule("award", match=second.id, score_a=0, score_b=0)
    rule("award", match=second.id, score_a=0, score_b=0, winner="B")
    replay = rule("replay", match=first.id, starts_at=world.clock.now + timedelta(days=1))
    rule("forfeit", match=replay.replacement_id, team=1)
    assert ties("final") == ["CD"]
    assert words_on(client, "/seasons/1/playoffs/").index("Seed 1A") < words_on(
        client, "/seasons/1/playoffs/"
    ).index("Seed 2B")

    rule("withdraw", season=1, team=3, playoffs="keep")
    assert SeasonState.objects.get().champion_name == "D"


@pytest.mark.parametrize("kind", ["postpone", "forfeit", "void", "withdraw"])
def test_a_match_reopened_after_its_deadline_waits_for_a_date(world, kind):
    season = world.season("ABC", missing_lineup="forfeit")
    match = season.fixtures.get(week=1)
    details = {"match": match.id, "season": 1, "team": match.team_a_id}
    ruling = rule(kind, **{name: details[name] for name in FIELDS[kind] if name in details})
    world.clock.now = match.starts_at

    rule("revoke", ruling=ruling.id)
    sweep()
    statuses = FixtureState.objects.order_by("pk").values_list("status", flat=True)
    assert list(statuses.all()) == ["postponed"] + ["scheduled"] * 5
    rule("reschedule", match=match.id, starts_at=match.starts_at + timedelta(days=1))
    assert statuses.first() == "scheduled"
    assert_verifies()


def test_playoffs_cannot_be_kept_past_a_match_that_is_to_be_played_again(world, client):
    season = awarded_season(world, "A 2-1 B")
    final = season.fixtures.get(stage="final")
    awarded = award(final, A=2, B=1)
    later = world.clock.now + timedelta(days=1)
    for again in (
        {"kind": "replay", "match": final.id, "starts_at": later},
        {"kind": "revoke", "ruling": awarded.id},
    ):
        assert effect_of(Proposal(reason="Again", **again)).upset.choices == ("redo",)

    assert "let them stand" not in words_on(client, "/seasons/1/playoffs/")
    award(final, A=1, B=2, playoffs="keep")
    assert "let them stand" in words_on(client, "/seasons/1/playoffs/")


def _random_proposal(chance, world):
    kind = chance.choice([*FIELDS, "award", "revoke"])
    match = chance.choice(FixtureState.objects.order_by("pk"))
    values = {
        "match": match.pk,
        "season": match.season_id,
        "ruling": chance.randint(1, Ruling.next_id()),
        "team": chance.choice((match.team_a_id, match.team_b_id)),
        "starts_at": world.clock.now + timedelta(days=chance.randint(1, 20)),
        "score_a": chance.randint(0, 2),
        "score_b": chance.randint(0, 2),
        "points": chance.randint(1, 4),
    }
    return Proposal(kind, "By chance", **{name: values[name] for name in FIELDS[kind] if name in values})


@pytest.mark.parametrize("seed", range(4))
@pytest.mark.slow
def test_any_run_of_rulings_does_what_was_previewed_and_verifies(world, client, seed):
    chance = Random(seed)
    settings = {"withdrawal": ["forfeit", "expunge"][seed % 2], "playoff_size": [4, 2][seed // 2 % 2]}
    season = world.season("ABCDE"[: 4 + seed % 3 % 2], legs=1, ruleset=short_rounds(), **settings)
    for team in world.teams:
        world.submit(
            season.fixtures.filter(
                state__in=FixtureState.objects.filter(team_a=team) | FixtureState.objects.filter(team_b=team)
            ).earliest("id"),
            team,
        )
    made = 0
    for turn in range(30):
        if turn % 3 == 0:
            bring_forward(
                FixtureState.objects.filter(status__in=OPEN).order_by("pk").values_list("pk", flat=True)[:3]
            )
            sweep()
        proposal = _random_proposal(chance, world)
        try:
            effect = effect_of(proposal)
        except Refused:
            continue
        make_ruling(
            proposal, playoffs=effect.upset and chance.choice(effect.upset.choices), seen=effect.digest
        )
        assert LiveTable.objects.get().rows == effect.after
        made += 1

    assert made >= 10
    assert_verifies()
    for address in (
        "",
        "seasons/1/",
        "seasons/1/playoffs/",
        "seasons/1/grid/",
        "history/",
        "rulings/",
        "teams/1/",
    ):
        assert client.get(f"/{address}").status_code == 200
    standing = FixtureState.objects.filter(status="played").count()
    assert sum(row["matches"] for row in rows_of(client, "leaders/?of=teams")) == 2 * standing

from dataclasses import replace

import pytest

from engine.draw import draw_order
from engine.errors import Refused, Unreadable
from engine.sport import SIDES, MatchSetup, Outcome, Score
from engine.torqestra.match import pilots
from engine.torqestra.sim.pilots import PILOT_VERSION
from engine.torqestra.sim.pilots.squad import Squad
from engine.torqestra.tactics import sheet_for_round
from tests.engine.support import FOUNDING, TACTICS, altered, edited, sample, sample_setup, team_file

SHORT = altered({"match.round_s": 20, "overtime.round_s": 10})
MIRROR = MatchSetup(sample("foundry-three"), sample("foundry-three"))


@pytest.fixture(scope="module")
def played():
    return SHORT.play(sample_setup(), frames=True)


def test_a_hundred_repeats_give_one_checksum():
    setup = sample_setup()
    assert len({SHORT.play(setup).checksum for _ in range(100)}) == 1


def test_three_rounds_alternate_ends_and_add_up(played):
    assert [(each.number, each.west, each.overtime) for each in played.rounds] == [
        (1, "A", False),
        (2, "B", False),
        (3, "A", False),
    ]
    assert played.outcome.score == tuple(3 * points for points in played.rounds[0].score)


def test_each_round_starts_fresh_at_the_spawns(played):
    start = next(SHORT.read_frames(played.rounds[1].frames))["robots"]
    places = {name: (state["x_mm"], state["y_mm"], state["heading"]) for name, state in start.items()}
    assert [places[name] for name in ("B1", "B3", "A1")] == [
        (3000, 5000, 90),
        (3000, 15_000, 90),
        (27_000, 15_000, 270),
    ]
    assert (start["A3"]["core"], start["A3"]["armour"]["left"], start["A3"]["heat"]) == (150, 22, 0)


def test_a_league_tie_is_a_draw():
    assert SHORT.play(MIRROR).outcome.winner is None


def test_a_playoff_tie_goes_to_four_overtimes_and_then_the_seeded_draw():
    winners = set()
    for seed in "01234":
        played = SHORT.play(replace(MIRROR, playoff=True, seed=seed, match_id=9), frames=True)
        winners.add(played.outcome.winner)
        assert played.outcome == Outcome(
            SHORT.play(MIRROR).outcome.score, draw_order(seed, 9, SIDES)[0], "seeded_draw"
        )
    assert winners == {"A", "B"}
    assert [(each.west, each.ticks) for each in played.rounds if each.overtime] == [
        ("B", 200),
        ("A", 200),
    ] * 2
    assert list(next(SHORT.read_frames(played.rounds[3].frames))["zones"]) == ["centre"]
    assert SHORT.tally([each.events for each in played.rounds]).outcome == played.outcome


def test_overtime_picks_the_winner_and_stays_out_of_the_score():
    def only_b_wakes_in_round_five(kickoff):
        world = kickoff.world
        return [Squad(world, world.b, kickoff.orders[3:])] if kickoff.number == 5 else []

    played = SHORT.play_with(replace(MIRROR, playoff=True, seed="0"), only_b_wakes_in_round_five, "test")
    tally = SHORT.tally([each.events for each in played.rounds])
    assert played.outcome == tally.outcome == Outcome(Score(0, 0), "B", "overtime")
    assert [each.score.B > 0 for each in played.rounds] == [False] * 4 + [True]
    assert (tally.teams["B"]["wins"], tally.teams["B"]["points"]) == (1, 0)
    assert not SHORT.has_current_pilots(played.identity)


def test_a_playoff_needs_a_seed():
    assert (SHORT.needs_seed(playoff=True), SHORT.needs_seed(playoff=False)) == (True, False)
    with pytest.raises(Refused, match="needs a seed"):
        SHORT.play(replace(MIRROR, playoff=True))


def test_an_illegal_lineup_cannot_play():
    with pytest.raises(Refused, match=r"side B \(Overweight Three\): robot 3 \(Guardian\): mass 123 kg"):
        FOUNDING.play(replace(MIRROR, b=sample("overweight-three")))


@pytest.mark.parametrize(
    ("number", "lead", "zone", "aim"),
    [
        (2, 0, "centre", "body"),
        (2, 5, "left", "weapon"),
        (2, -5, "right", "body"),
        (3, 5, "centre", "weapon"),
    ],
)
def test_a_numbered_round_wins_over_the_standing_choice_by_choice(number, lead, zone, aim):
    changes = {"leading": {"zone": "left", "aim": "weapon"}, "trailing": {"zone": "right"}}
    sheet = sheet_for_round({**TACTICS, **changes, "rounds": {"3": {"zone": "centre"}}}, number, lead)
    assert sheet == {**TACTICS, "zone": zone, "aim": aim}


def test_a_change_of_tactics_is_announced_and_changes_the_round(played):
    standing = "leading" if played.outcome.winner == "A" else "trailing"
    team = FOUNDING.read_team(
        edited(team_file("foundry-three"), {f"robots.0.tactics.{standing}": {"zone": "right"}})
    )
    first, second, _ = SHORT.play(replace(sample_setup(), a=team)).rounds
    assert first.state_checksum == played.rounds[0].state_checksum
    assert second.state_checksum != played.rounds[1].state_checksum
    assert second.events[0] == (
        0,
        "tactics_changed",
        "A1",
        None,
        standing,
        {"zone": "left"},
        {"zone": "right"},
    )


@pytest.mark.parametrize(
    ("standing", "rounds", "causes"),
    [
        ({}, {"2": {"aim": "weapon"}}, ["round", "round"]),
        ({}, {"1": {"aim": "weapon"}}, ["round", None]),
        ({"aim": "weapon"}, {"2": {"zone": "left"}}, ["standing", None]),
        ({"aim": "weapon"}, {"2": {"aim": "body"}}, [None, "round"]),
    ],
)
def test_a_change_of_tactics_is_put_down_to_what_made_it(standing, rounds, causes):
    changes = {f"robots.0.tactics.{key}": standing for key in ("leading", "trailing")}
    team = FOUNDING.read_team(
        edited(team_file("foundry-three"), {**changes, "robots.0.tactics.rounds": rounds})
    )
    first, *later = SHORT.play(replace(sample_setup(), a=team)).rounds
    named = {"standing": "leading" if first.score.A > first.score.B else "trailing"}
    found = [each.events[0].cause if each.events[0].type == "tactics_changed" else None for each in later]
    assert found == [named.get(cause, cause) for cause in causes]


def test_the_order_in_which_teams_decide_does_not_matter(played):
    assert (
        SHORT.play_with(sample_setup(), lambda kickoff: pilots(kickoff)[::-1], PILOT_VERSION).checksum
        == played.checksum
    )


def test_pilots_change_their_commands_only_at_decisions(played):
    records = played.rounds[0].commands[4:]
    assert {int.from_bytes(records[at + 6 : at + 8], "little") % 4 for at in range(0, len(records), 8)} == {1}


def record(tick, robot, throttle):
    return (tick << 48 | robot << 44 | throttle << 33 | 100 << 25).to_bytes(8, "little")


@pytest.mark.parametrize(
    ("damage", "message"),
    [
        (lambda rounds: rounds[:2], "no commands for round 3"),
        (lambda rounds: [*rounds, rounds[0]], "never used"),
        (lambda rounds: [b"", *rounds[1:]], "cut short or of an unknown format"),
        (lambda rounds: [rounds[0][:-1], *rounds[1:]], "cut short or of an unknown format"),
        (lambda rounds: [rounds[0] + record(9000, 0, 5), *rounds[1:]], "never used"),
        (lambda rounds: [b"TQC1" + record(1, 6, 5), *rounds[1:]], "a robot that is not in the match"),
        (
            lambda rounds: [b"TQC1" + record(1, 0, 101), *rounds[1:]],
            "tick 1 has an impossible command for A1",
        ),
    ],
)
def test_commands_that_make_no_whole_match_are_unreadable(played, damage, message):
    with pytest.raises(Unreadable, match=message):
        SHORT.resimulate(sample_setup(), played.identity, damage([each.commands for each in played.rounds]))


def test_old_pilots_resimulate_and_unknown_physics_does_not(played):
    commands = [each.commands for each in played.rounds]
    older = {**played.identity, "pilot_version": 0}
    assert SHORT.resimulate(sample_setup(), older, commands).identity == older
    with pytest.raises(Unreadable, match="physics version 99 is unknown"):
        SHORT.resimulate(sample_setup(), {**played.identity, "physics_version": 99}, commands)


@pytest.mark.parametrize("keep", [0, 20, -1, -100])
def test_cut_frames_are_unreadable(played, keep):
    with pytest.raises(Unreadable, match="frames are missing, cut short"):
        list(SHORT.read_frames(played.rounds[0].frames[:keep]))

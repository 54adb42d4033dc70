"""Playing, replaying and recounting a bout; the ruleset and its evidence."""

from dataclasses import replace

import pytest

from engine.balance.study import contender_in, replay, results_in
from engine.balance.suite import Field
from engine.cfl.sim.rolls import seeded
from engine.errors import Refused, Unreadable
from engine.sport import Lineup
from tests.engine.cfl.support import RULES, SPORT, altered, robot, sample_setup, setup_of, sheet

SETUP = sample_setup()
PLAYED = RULES.play(SETUP)
(BOUT,) = PLAYED.rounds


def test_the_seed_decides_the_dice_and_the_notes_decide_nothing():
    (own,) = SETUP.a.robots
    noted = replace(own, tactics={**own.tactics, "notes": "Win."})
    assert RULES.play(replace(SETUP, a=Lineup("Reds", (noted,)))) == PLAYED
    assert RULES.play(replace(SETUP, seed="2")).rounds[0].commands != BOUT.commands


def test_the_dice_are_even_and_go_on_past_a_block():
    record = bytearray()
    roll = seeded("even", record)
    faces = [roll(6) for _ in range(6000)]
    assert all(900 < faces.count(face) < 1100 for face in range(1, 7))
    assert (faces[:192] != faces[192:384], list(record[:4])) == (True, [6, faces[0], 6, faces[1]])


@pytest.mark.parametrize(
    ("setup", "reason"),
    [
        (replace(SETUP, seed=None), "needs a seed"),
        (setup_of(RULES.starters[0], RULES.starters[1]), "within one weight class"),
        (setup_of(RULES.starters[0], robot(sheet("9/9/9/9/9"))), "side B .* 15 over"),
        (replace(SETUP, a=Lineup("Reds", ())), "exactly 1 robot, not 0"),
    ],
)
def test_a_bout_is_refused(setup, reason):
    with pytest.raises(Refused, match=reason):
        RULES.play(setup)


@pytest.mark.parametrize(
    "commands",
    [[], [BOUT.commands[:-2]], [BOUT.commands] * 2, [BOUT.commands[:1] + b"\7" + BOUT.commands[2:]]],
)
def test_dice_that_the_seed_does_not_give_are_refused(commands):
    with pytest.raises(Unreadable, match="not those that the seed gives"):
        RULES.resimulate(SETUP, PLAYED.identity, commands)


def test_an_unknown_version_is_refused():
    with pytest.raises(Unreadable, match="version 0"):
        RULES.resimulate(SETUP, {**PLAYED.identity, "physics_version": 0}, [BOUT.commands])


@pytest.mark.parametrize("type_", ["entrance", "initiative", "control", "scorecard", "bout_end", "match_end"])
def test_the_recount_notices_a_missing_or_emptied_event(type_):
    lifter = RULES.starters[4]
    whole = RULES.play(setup_of(lifter, lifter)).rounds[0].events
    place = [event.type for event in whole].index(type_)
    before, event, after = whole[:place], whole[place], whole[place + 1 :]
    for events in ([*before, *after], [*before, event._replace(after={}), *after]):
        with pytest.raises(Unreadable):
            RULES.tally([events])


def test_the_recount_notices_the_wrong_winner():
    *events, end = BOUT.events
    loser = "B" if PLAYED.outcome.winner == "A" else "A"
    with pytest.raises(Unreadable, match="match_end does not agree"):
        RULES.tally([[*events, end._replace(after={**end.after, "winner": loser})]])


@pytest.mark.parametrize(
    ("path", "value"),
    [
        ("judging.judges", 2),
        ("judging.category_points", 4),
        ("judging.knocked_out_points", 23),
        ("tiers.severe.flat_gap", 5),
        ("drives.walker.least_speed", 6),
        ("drives.wheeled.stat_points", 3),
        ("arming.default_weapon", "thwack"),
        ("weapons.axe.head", "none"),
        ("weapons.disc.head", "sharp"),
        ("self_damage.weapon_death_gap", 4),
        ("self_damage.drive_death_gap", 5),
        ("classes", [{"key": "ant", "label": "Antweight"}]),
        ("classes", [{"key": "middle", "label": "Middleweight"}] * 2),
        ("bout.exchanges", 101),
        ("bout.spin_up_die", 0),
    ],
)
def test_an_unsound_ruleset_is_refused_at_its_place(path, value):
    with pytest.raises(Unreadable) as refusal:
        altered({path: value})
    assert [problem.startswith(path) for problem in refusal.value.problems] == [True]


def test_the_starters_are_legal_and_two_to_a_class():
    assert [RULES.appraise_lineup(Lineup("", (each,))).problems for each in RULES.starters] == [()] * 8
    classes = sorted(RULES.division_of(each.build) for each in RULES.starters)
    assert classes == sorted([each.key for each in RULES.divisions] * 2)
    assert len({RULES.display.portrait(each.build)["description"] for each in RULES.starters}) == 8


def test_the_shipped_ruleset_has_not_changed():
    assert {name: SPORT.shipped_rules(name).digest[:16] for name in SPORT.shipped_rulesets} == {
        "cfl-founding": "5d62145b75ff1403"
    }


def test_the_evidence_is_on_that_very_hash_and_plays_the_same_again():
    revision = SPORT.shipped_revision(RULES.name)
    report = revision.report
    rows = list(results_in(report))[::61]
    pairs = [tuple(contender_in(report, row[side], row[f"{side}_policy"]) for side in "ab") for row in rows]
    assert (report["ruleset_hash"], report["engine"]) == (RULES.digest, RULES.lab.versions)
    assert {row["name"]: row["teams"] for row in report["compositions"]} == Field(RULES).teams
    assert [each.outcome.score._asdict() for each in RULES.lab.observe(pairs)] == [
        row["score"] for row in rows
    ]
    assert replay(RULES, report, rows[-1])[1].outcome.winner == rows[-1]["winner"]
    assert bool(revision.despite) == bool(report["flags"])
    assert {each["verdict"] for each in report["exploits"]} == {"pays", "does not pay"}

"""Seeded play with random orders, and under rulesets at the ends of their bounds."""

import random
from copy import deepcopy

import pytest

from engine.canonical import canonical_json
from engine.coaching import Brief, Style
from engine.dice import Dice
from engine.errors import Refused
from engine.sport import Lineup, MatchSetup
from engine.torque.cube import TWISTS
from engine.torque.ruleset import LEVELS, SPELLS
from engine.torque.state import CHANNELS, HYPER_SETS, SEATS
from tests.engine.torque.support import NAMES, RULES, SPORT, Sitting, altered, as_stored, sample_setup

SCHEMA = SPORT.input_schemas()["ruleset"]


def seeds(quick, slow):
    return [*range(quick), *(pytest.param(seed, marks=pytest.mark.slow) for seed in range(quick, slow))]


def extreme_rules(chance):
    def stretched(value, schema):
        schema = SCHEMA["$defs"][schema["$ref"].rpartition("/")[2]] if "$ref" in schema else schema
        if "properties" in schema:
            return {key: stretched(value[key], each) for key, each in schema["properties"].items()}
        return (
            int(chance.choice([schema["minimum"], schema["maximum"], value]))
            if "minimum" in schema
            else value
        )

    document = stretched(RULES.document, SCHEMA)
    style, computers, faces = document["style"], document["computers"], list(document["faces"].values())
    document["spells"]["blink"] |= {"levels": 1, "effect_per_level": 0}
    document["fixture"]["replays"] %= 3
    style["most_weight"] = max(style[key] for key in style if key.endswith("weight"))
    style["heal_at"] = min(style["heal_at"], document["knight"]["health"])
    style["spells"] = chance.sample(SPELLS, chance.randint(1, 5))
    budgets = [f"{level}_twists" for level in LEVELS]
    computers |= dict(zip(budgets, sorted(computers[key] for key in budgets), strict=True))
    stickers = "".join(chance.sample("o." * 24, 48))
    roles = {role: chance.sample([face[role] for face in faces], 6) for role in ("knight", "wizard")}
    for place, face in enumerate(faces):
        own = stickers[8 * place : 8 * place + 8]
        face |= {"stickers": f"{own[:4]}*{own[4:]}", **{role: each[place] for role, each in roles.items()}}
    return SPORT.rules(document)


def check_record(rules, setup, played):
    ruleset, display = rules.ruleset, rules.display
    assert (
        rules.resimulate(setup, played.identity, [each.commands for each in played.rounds], frames=True)
        == played
    )
    assert rules.tally([each.events for each in played.rounds]).outcome == played.outcome
    assert played.outcome.winner or not setup.playoff
    for game, summary in zip(played.rounds, display.summary(played.rounds)["rounds"], strict=True):
        frames = list(rules.read_frames(game.frames))
        assert (len(frames), frames[-1]["score"]) == (game.ticks + 1, game.score._asdict())
        assert {cube.count("o") for frame in frames for cube in frame["cubes"].values()} == {24}
        for meters in (each for frame in frames for each in frame["teams"].values()):
            assert 0 <= meters["health"] <= ruleset.knight.health
            assert 0 <= meters["mana"] <= ruleset.wizard.mana
        for row in summary["turns"]:
            for meter in ("health", "rage", "mana"):
                assert row[meter] == {
                    side: each[meter] for side, each in frames[row["tick"]]["teams"].items()
                }
        for event in game.events:
            assert event.type in display.event_labels()
            assert "None" not in display.describe(event, NAMES)


def random_order(chance):
    kind = chance.choice(
        ["twist", "cast", "ask", "hyper", "arrive", "teleport", "strike", "ready"] * 2 + ["pass"]
    )
    return kind, {
        "twist": {"twist": chance.choice(TWISTS)},
        "hyper": {"set": chance.choice(HYPER_SETS)},
        "cast": {"channel": chance.choice(CHANNELS), "spell": chance.choice(SPELLS), "level": 1},
        "ask": chance.choice([{}, {"spell": chance.choice(SPELLS)}]),
    }.get(kind, {})


def verdict_in(view, seat, kind, more):
    """What the board says of the order, if it offers it."""
    spell = next(
        (each for each in view["teams"][seat[0]]["spells"] if each["spell"] == more.get("spell")), None
    )
    if spell and (kind, seat[1]) in (("cast", "2"), ("ask", "1")):
        return spell["ask"] if kind == "ask" else spell["levels"][0]["channels"][more["channel"]]
    return view["seats"][seat]["may"].get(kind, {"allowed": False})


@pytest.mark.parametrize("seed", seeds(2, 16))
def test_random_orders_are_judged_as_the_view_says_and_leave_a_record_that_replays(seed):
    chance = random.Random(seed)
    rules = extreme_rules(chance) if seed % 2 else altered({"knight.hyper_rage": 5, "knight.health": 15})
    lineup = rules.read_team({"name": "Plain"})
    setup = MatchSetup(lineup, lineup, playoff=seed % 3 == 2, seed=str(seed))
    people = chance.sample(SEATS, chance.randint(1, 4))
    terms = {"level": chance.choice(LEVELS), "single_round": seed % 4 == 0, "handicapped": seed % 5 == 0}
    sitting = Sitting(*people, rules=rules, setup=setup, **terms)
    view, before = sitting.view, deepcopy(sitting.position)
    for _ in range(150 if seed < 2 else 500):
        if view["outcome"]:
            break
        seat, (kind, more), given = chance.choice(people), random_order(chance), sitting.position
        verdict = verdict_in(view, seat, kind, more)
        try:
            if chance.random() < 0.03:
                sitting.time_out()
            else:
                sitting.order(seat, kind, **more)
                assert verdict["allowed"]
        except Refused as error:
            reason = str(error)
        else:
            reason = None
        assert given == before
        if reason:
            assert verdict.get("reason", reason) == reason or "cannot reach" in reason
        else:
            view, before = as_stored(sitting.view), deepcopy(sitting.position)
            assert len(canonical_json(before)) < 20_000
    sitting.run_out()
    played = sitting.played()
    check_record(rules, setup, played)
    assert sitting.view["outcome"] == vars(played.outcome) | {"score": played.outcome.score._asdict()}
    assert sitting.view["events"][-1]["number"] == sum(len(each.events) for each in played.rounds)


@pytest.mark.parametrize("seed", seeds(2, 24))
def test_any_ruleset_that_validates_can_be_played_coached_and_shown(seed):
    chance = random.Random(100 + seed)
    rules = extreme_rules(chance)
    plan = rules.coach.plan(
        Brief(chance.choice(list(Style)), rules.starters, [sample_setup().a.robots], 1, "", 4)
    )
    tested = rules.lab.varied(rules.lab.team("Sentinels", "blinking"), Dice(seed))
    setup = MatchSetup(
        Lineup("Coached", plan.robots), rules.read_team(tested), playoff=seed % 2 == 1, seed="x"
    )
    check_record(rules, setup, rules.play(setup, frames=True))
    assert as_stored(rules.display.rulebook())["figures"]["knight"] == rules.document["knight"]
    assert len(rules.starters) == len({each.name for each in rules.starters}) == rules.roster_size

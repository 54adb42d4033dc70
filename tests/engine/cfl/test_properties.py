"""What must hold for any legal sheets under any sound ruleset. Everything is seeded, so a failure repeats."""

import json
import random

import pytest

from engine.canonical import canonical_json
from engine.cfl.ruleset import CATEGORIES
from engine.coaching import Brief, Style
from engine.editor import document_from
from engine.errors import Unreadable
from engine.match_document import match_checksum
from engine.sport import Event, Lineup
from tests.engine.cfl.support import NAMES, RULES, SPORT, random_robot, setup_of


def check_bout(rules, setup):
    played = rules.play(setup, frames=True)
    (bout,) = played.rounds
    stored = [Event(*each) for each in json.loads(canonical_json(bout.events), parse_float=pytest.fail)]
    tally, summary = rules.tally([stored]), rules.display.summary(played.rounds)
    frames, score = list(rules.read_frames(bout.frames)), played.outcome.score
    assert (stored, tally.outcome) == (bout.events, played.outcome)
    assert match_checksum(played.identity, played.rounds) == played.checksum
    assert rules.resimulate(setup, played.identity, [bout.commands]).checksum == played.checksum
    assert (sum(score), played.outcome.winner) == (rules.ruleset.judging.card, "AB"[score.B > score.A])
    assert [frame["tick"] for frame in frames] == list(range(bout.ticks + 1))
    assert (frames[-1]["score"], frames[-1]["robots"]) == (score._asdict(), summary["robots"])
    assert len(summary["exchanges"]) == bout.ticks
    for name, state in summary["robots"].items():
        counted = tally.robots[name]
        assert summary["exchanges"][-1]["tallies"][name] == {key: counted[key] for key in CATEGORIES}
        zones = [zone for part in state["parts"] for zone in part["zones"].values()]
        assert sum(zone["damage"] for zone in zones) == counted["damage_taken"]
    for event in stored:
        sentence = rules.display.describe(event, NAMES)
        assert any(name in sentence for name in NAMES.values())
        assert "None" not in sentence
    return stored


@pytest.mark.parametrize("bouts", [120, pytest.param(1500, marks=pytest.mark.slow)])
def test_any_legal_robots_fight_a_bout_that_adds_up(bouts):
    rng = random.Random(bouts)
    robots = [random_robot(rng) for _ in range(bouts // 2)]
    events = [
        each for n in range(bouts) for each in check_bout(RULES, setup_of(*rng.sample(robots, 2), str(n)))
    ]
    seen = {event.type for event in events}
    assert seen <= set(RULES.display.event_labels())
    assert len(seen) >= len(RULES.display.event_labels()) - (bouts < 1000)


def test_any_legal_sheet_survives_the_editor():
    rng, editor = random.Random(1), RULES.display.editor
    for entrant in [*RULES.starters, *(random_robot(rng) for _ in range(60))]:
        for kind, read in (("build", RULES.read_build), ("tactics", RULES.read_tactics)):
            document = getattr(entrant, kind)
            shown = [
                (each.control, each.control.value_in(document))
                for each in editor.placed
                if each.kind == kind
                and all(condition.holds_for(entrant.build) for condition in each.conditions)
            ]
            assert read(document_from(shown)) == document
            for control, value in shown:
                offered = [option.value for option in control.options]
                assert (value in offered or not offered) if value else control.blank
        figures = RULES.appraise_build(entrant.build).figures
        (allowance,) = editor.allowances
        assert figures[allowance.per_robot] - figures[allowance.figure] == figures["points_left"]


def bounded_values(schema, document, definitions):
    """Each whole number of a ruleset: where it is, and its bounds."""
    if "$ref" in schema:
        schema = definitions[schema["$ref"].rpartition("/")[2]]
    for key, member in schema.get("properties", {}).items():
        if "minimum" in member:
            yield document, key, (int(member["minimum"]), int(member["maximum"]))
        else:
            yield from bounded_values(member, document[key], definitions)


def extreme_rules(rng, changes):
    schema, document, rules = SPORT.input_schemas()["ruleset"], RULES.document, RULES
    for within, key, bounds in rng.sample(list(bounded_values(schema, document, schema["$defs"])), changes):
        usual, within[key] = within[key], rng.choice(bounds)
        try:
            rules = SPORT.rules(document)
        except Unreadable:
            within[key] = usual
    return rules


@pytest.mark.parametrize(
    "seed", [0, 1, *(pytest.param(seed, marks=pytest.mark.slow) for seed in range(2, 24))]
)
def test_no_sound_ruleset_breaks_anything(seed):
    rng = random.Random(seed)
    rules = extreme_rules(rng, 40 + 4 * seed)
    robots = [random_robot(rng, rules) for _ in range(4)]
    assert all(rules.appraise_lineup(Lineup("", (each,))).legal for each in rules.starters)
    assert len({each.name for each in rules.starters}) == rules.roster_size
    for number in range(4):
        check_bout(rules, setup_of(*rng.sample(robots, 2), str(number)))
    plan = rules.coach.plan(Brief(Style.INVENTIVE, tuple(robots), [], 1, "seed", 4))
    assert rules.appraise_lineup(Lineup("", plan.robots)).legal
    json.dumps([rules.display.rulebook(), *(rules.display.portrait(each.build) for each in robots)])
    assert len({(each.kind, each.control.path) for each in rules.display.editor.placed}) == len(
        rules.display.editor.placed
    )

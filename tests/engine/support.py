"""Teams, rulesets and drills for the engine's tests."""

import random
from pathlib import Path

from engine.files import read_file
from engine.registry import sport_named
from engine.sport import MatchSetup
from engine.torqestra.builds import PANELS, SLOTS
from engine.torqestra.drills.shape import STOCK_BUILDS

DATA = Path(__file__).parents[1] / "data"
SPORT = sport_named("torqestra")
FOUNDING = SPORT.shipped_rules("founding")
TACTICS = {"zone": "centre", "priority": "nearest", "distance_m": 1.4, "retreat_below": 0, "aim": "body"}


def team_file(name):
    return read_file(DATA / "teams" / f"{name}.json")


def sample(name):
    return FOUNDING.read_team(team_file(name))


def sample_setup(**options):
    return MatchSetup(sample("foundry-three"), sample("harbour-hornets"), **options)


def build(stock, **changes):
    return {**STOCK_BUILDS[stock], **changes}


def edited(document, changes):
    """Sets each dotted path, such as `robots.0.name`, in place."""
    for path, value in changes.items():
        *parents, last = (int(step) if step.isdigit() else step for step in path.split("."))
        place = document
        for step in parents:
            place = place[step]
        place[last] = value
    return document


def altered(changes):
    return SPORT.rules(edited(FOUNDING.document, changes))


def random_team(seed, rules=FOUNDING):
    chance, catalogue = random.Random(seed), rules.document["catalogue"]
    while True:
        robots = [_random_robot(chance, catalogue, slot) for slot in range(rules.lineup_size)]
        lineup = rules.read_team({"name": f"Random {seed}", "robots": robots})
        if rules.appraise_lineup(lineup).legal:
            return lineup


def _random_robot(chance, catalogue, slot):
    parts = {each: chance.choice(sorted(catalogue[each])) for each in SLOTS}
    parts["armour"] = {panel: chance.choice(sorted(catalogue["armour"])) for panel in PANELS}
    tactics = {
        "zone": chance.choice(["left", "centre", "right"]),
        "priority": chance.choice(["nearest", "weakest", "top_scorer"]),
        "distance_m": chance.randint(12, 100) / 10,
        "retreat_below": chance.choice([0, 0, 0.2, 0.4]),
        "aim": chance.choice(["body", "body", "weapon"]),
    }
    return {"name": f"Robot {slot}", "build": parts, "tactics": tactics}


def random_setup(seed, rules=FOUNDING):
    return MatchSetup(random_team(2 * seed, rules), random_team(2 * seed + 1, rules))


def drill(ticks, robots, orders=(), **more):
    value = {"name": "test", "ticks": ticks, "robots": robots, "orders": list(orders), **more}
    (report,) = SPORT.run_drills(value, DATA)
    return report.round


def at(x_mm, y_mm, heading=90, build="runner", **state):
    return {"build": build, "x_mm": x_mm, "y_mm": y_mm, "heading": heading, **state}


def events_of(played_round, kind):
    return [event for event in played_round["events"] if event["type"] == kind]

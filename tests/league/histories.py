"""Leagues that several test modules need."""

import re
from contextlib import suppress
from copy import deepcopy
from dataclasses import replace
from datetime import timedelta
from functools import cache

from engine.errors import Refused
from engine.registry import sport_named
from league.designs.services import enter_and_approve
from league.ledger.log import commit
from league.ledger.restorations import ArchiveRestored
from league.matchday.tasks import sweep
from league.news import tasks as news
from league.news.leases import unclaimed
from league.news.model_queue import left_for_the_model
from league.rulesets.evidence import pack
from league.rulesets.models import Ruleset
from league.rulesets.services import Case, freeze_on_evidence, freeze_ruleset
from league.rulings.proposals import Proposal
from league.rulings.services import make_ruling
from league.seasons.models import Match, Season
from league.seasons.services.results import record_result, simulate
from league.teams.services import change_team, register_robot
from tests.league.world import SPORT


def full_history(world):
    """A short finished season, with a refused result."""
    season = world.played_season("AB", legs=1, ruleset=short_rounds())
    match = Match.objects.get(pk=1)
    with suppress(Refused):
        record_result(match, replace(simulate(match), checksum="0" * 64))
    return season


def history_in_every_table(world):
    season = full_history(world)
    publish_news()
    origin = ArchiveRestored(restored_season=9, source_sequence=1, source_digest="0", reserved={"other": 1})
    commit("test", lambda: [origin])
    change_team(1, {"name": "Renamed"})
    rule("void", match=season.fixtures.get(stage="final").id, playoffs="redo")
    cfl = sport_named("cfl")
    rules = cfl.shipped_rules(cfl.default_ruleset)
    ruleset = freeze_ruleset(cfl, rules)
    robot = register_robot(world.teams[0], "Millstone", ruleset)
    enter_and_approve(robot, ruleset, rules.starters[0].build, "A drum.")


def publish_news():
    """All that is due, as the sweeps of a running league would."""
    while unclaimed().exclude(left_for_the_model()).exists():
        news.sweep()


def altered_rules(name, change):
    """The founding rules under another name, after `change` has edited their document."""
    document = deepcopy(SPORT.shipped_rules("founding").document)
    document["name"] = name
    change(document)
    return SPORT.rules(document)


def report_on(rules, **changes):
    """A small stand-in for a study of these rules, which would take most of a minute."""
    return _founding_outline() | {"ruleset": rules.name, "ruleset_hash": rules.digest} | changes


@cache
def _founding_outline():
    report = SPORT.shipped_revision("founding").report
    unplayed = {key: report[key] | {"results": []} for key in ("self_matches", "slots")}
    return report | unplayed | {"results": [], "exploits": [], "held_out": None, "hunt": None, "flags": []}


def freeze_altered(rules):
    """Freezes any rules on a stand-in report, as a child of `founding` if that is frozen."""
    parent = Ruleset.objects.filter(name="founding").first()
    return freeze_on_evidence(SPORT, rules, Case(parent, "For a test.", "", pack(report_on(rules))))


def short_rounds():
    """For tests that need many matches but not what happens late in them."""
    rules = altered_rules("short", lambda document: document["match"].update(round_s=15))
    return freeze_altered(rules)


def another_season(world, like):
    """The same teams and rules again, with their last lineups."""
    settings = {"legs": like.terms.legs, "first_date": world.clock.now.date() + timedelta(days=7)}
    ruleset = like.fixtures.earliest("id").ruleset
    season = world.season(world.teams, name=f"Season {Season.next_id()}", ruleset=ruleset, **settings)
    world.play_out(season)
    return season


def awarded_season(world, results, **settings):
    """A single round robin with made-up results, such as "A 30-10 B, A 5-5 C, B 0-1 C"."""
    listed = re.findall(r"(\w+) (\d+)-(\d+) (\w+)", results)
    names = sorted({name for first, _, _, second in listed for name in (first, second)})
    settings = {"legs": 1, "first_date": world.clock.now.date() + timedelta(days=7)} | settings
    season = world.season(names, name="".join(names), **settings)
    for first, scored, conceded, second in listed:
        world.award(world.fixture(season, first, second), {first: int(scored), second: int(conceded)})
    sweep()
    return season


def rule(kind, *, playoffs=None, **details):
    return make_ruling(Proposal(kind, "For the test", **details), playoffs=playoffs)

"""Leagues that several test modules need."""

from contextlib import suppress
from copy import deepcopy
from dataclasses import replace

from engine.errors import Refused
from league.rulesets.services import freeze_ruleset
from league.seasons.models import Match
from league.seasons.services.results import record_result, simulate
from tests.league.world import SPORT


def full_history(world):
    """A short finished season that leaves a row in every table."""
    season = world.played_season("AB", legs=1, ruleset=short_rounds())
    match = Match.objects.get(pk=1)
    with suppress(Refused):
        record_result(match, replace(simulate(match), checksum="0" * 64))
    return season


def altered_rules(name, change):
    """The founding rules under another name, after `change` has edited their document."""
    document = deepcopy(SPORT.shipped_rules("founding").document)
    document["name"] = name
    change(document)
    return SPORT.rules(document)


def short_rounds():
    """For tests that need many matches but not what happens late in them."""
    rules = altered_rules("short", lambda document: document["match"].update(round_s=15))
    return freeze_ruleset(SPORT, rules)

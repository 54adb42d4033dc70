"""Foundry Three 498–237 Harbour Hornets, in three rounds of 166–79."""

import json
from functools import cache

from engine.match_document import match_document
from engine.sport import MatchSetup
from tests.engine.support import SPORT, edited, team_file


def sample_document(changes=None):
    return edited(json.loads(_as_json()), changes or {})


@cache
def _as_json():
    rules = SPORT.shipped_rules("preseason")
    setup = MatchSetup(*(rules.read_team(team_file(name)) for name in ("foundry-three", "harbour-hornets")))
    return json.dumps(match_document(rules, SPORT.key, setup, rules.play(setup), frames=False))

"""The same trial runs over the whole demo in tests/league/news/test_publishing.py."""

import json
from collections import Counter
from itertools import pairwise

import pytest

from engine.match_document import match_document
from engine.sport import MatchSetup
from league.demo.clubs import demo_clubs
from narrative import press
from tests.engine.support import SPORT
from tests.narrative import falsifying_others
from tests.narrative.falsifying import WAYS
from tests.narrative.other_sports import bout, fixture
from tests.narrative.trial import Trial


@pytest.fixture(scope="module")
def dossiers():
    rules = SPORT.shipped_rules(SPORT.default_ruleset)
    lineups = [
        rules.read_team(
            {
                "name": club.name,
                "robots": [{"name": name, **dict(club.robots[name])} for name in club.lineup],
            }
        )
        for club in demo_clubs(4)
    ]
    setups = [MatchSetup(a, b) for a, b in pairwise(lineups)]
    documents = [match_document(rules, SPORT.key, setup, rules.play(setup), frames=False) for setup in setups]
    return [press.dossier_of(json.loads(json.dumps(document))) for document in documents]


def test_no_false_version_of_a_report_or_a_call_passes(dossiers):
    trial = Trial(seed=1, versions=2)
    for dossier in dossiers:
        trial.article(dossier)
        trial.commentary(dossier, calls=8)
    assert trial.survivors == []
    # A match outside a league has no week.
    assert trial.tried.keys() == WAYS.keys() - {"week"}


@pytest.mark.slow
@pytest.mark.parametrize(("played", "matches", "lacks"), [(bout, 70, {"game"}), (fixture, 12, set())])
def test_no_false_version_of_what_is_written_about_another_sport_passes(played, matches, lacks):
    tried = Counter()
    assert [
        each for seed in range(matches) for each in falsifying_others.survivors_of(played(seed), tried)
    ] == []
    assert tried.keys() == falsifying_others.WAYS.keys() - lacks

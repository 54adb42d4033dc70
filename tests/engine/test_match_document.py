"""The quick way of writing events for a checksum must give the bytes of the canonical one."""

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from engine.match_document import any_events_json, match_checksum, presorted_events_json
from engine.sport import Event
from tests.engine.support import SPORT, random_setup

# The engine's fractions are whole numbers of steps, of down to a billionth.
FRACTIONS = st.builds(
    lambda steps, places: steps / 10**places, st.integers(-(10**12), 10**12), st.integers(0, 9)
)


@pytest.mark.slow
@settings(derandomize=True, max_examples=300, deadline=None)
@given(st.one_of(FRACTIONS, st.integers(), st.text(), st.none(), st.lists(st.integers(), max_size=3)))
def test_both_encoders_spell_a_value_alike(value):
    events = [Event(1, "hit", "A1", None, "ram", {}, {"value": value})]
    assert presorted_events_json(events) == any_events_json(events)


@pytest.mark.parametrize("seed", range(8))
def test_a_played_match_has_the_canonical_checksum(seed):
    rules = SPORT.shipped_rules("preseason")
    played = rules.play(random_setup(seed, rules))
    assert played.checksum == match_checksum(played.identity, played.rounds)

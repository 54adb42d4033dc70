"""Damaged input gets a result or a refusal that can be printed, and never another exception."""

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from engine.errors import Rejected
from tests.fuzzing import DEPTH, damaged, damaged_bytes
from tests.league.parsers import PARSERS

pytestmark = [pytest.mark.slow, pytest.mark.parametrize("parser", PARSERS.values(), ids=PARSERS)]


def test_the_samples_are_read(parser):
    assert parser.samples()
    for sample in parser.samples():
        parser.read(sample)


@settings(max_examples=40 * DEPTH)
@given(random=st.randoms(use_true_random=True))
def test_damaged_input_is_read_or_refused(parser, random):
    sample = random.choice(parser.samples())
    try:
        parser.read((damaged_bytes if isinstance(sample, bytes) else damaged)(sample, random))
    except Rejected as refusal:
        assert str(refusal).encode()  # noqa: PT017

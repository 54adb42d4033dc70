import random

import pytest

from narrative import press
from tests.narrative.labelled import passes, sentences, sheet_of


def test_every_case_is_judged_rightly():
    cases = sentences("cases.tsv")
    assert len(cases) > 200
    assert [text for match, is_true, text in cases if passes(sheet_of(match), text) != is_true] == []


@pytest.mark.slow
def test_no_false_sentence_written_blind_passes_and_four_in_five_true_ones_do():
    judged = [
        (is_true, passes(sheet_of(match), text), text) for match, is_true, text in sentences("blind.tsv")
    ]
    true_ones = [passed for is_true, passed, _ in judged if is_true]
    assert (len(true_ones), len(judged)) == (480, 960)
    assert [text for is_true, passed, text in judged if passed and not is_true] == []
    assert sum(true_ones) >= 0.8 * len(true_ones)


@pytest.mark.slow
def test_every_case_of_the_other_sports_is_judged_rightly():
    cases = sentences("other_cases.tsv")
    assert len(cases) > 500
    assert [text for match, is_true, text in cases if passes(sheet_of(match), text) != is_true] == []


@pytest.mark.slow
@pytest.mark.parametrize(("sport", "true_ones"), [("cfl", 30), ("torque", 28)])
def test_no_false_sentence_that_was_held_out_passes_and_most_true_ones_do(sport, true_ones):
    rows = [row for row in sentences("other_held_out.tsv") if row[0].startswith(sport)]
    passed = [(is_true, text) for match, is_true, text in rows if passes(sheet_of(match), text)]
    assert [text for is_true, text in passed if not is_true] == []
    assert len(passed) >= true_ones


@pytest.mark.slow
@pytest.mark.parametrize("name", ["blind.tsv", "other_cases.tsv"])
def test_spliced_and_shuffled_sentences_always_get_a_verdict_with_a_reason(name):
    dice, rows = random.Random(6), sentences(name)
    for _ in range(1500):
        match, _, text = dice.choice(rows)
        other = dice.choice([each for number, _, each in rows if number == match]).split()
        words = text.split()[: dice.randint(1, 12)] + other[dice.randint(0, len(other) - 1) :]
        if dice.random() < 0.3:
            words.pop(dice.randrange(len(words)))
        verdicts = press.check(sheet_of(match), " ".join(words) or text)
        assert all(verdict.reason and (verdict.supported or not verdict.claims) for verdict in verdicts)

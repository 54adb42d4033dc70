from dataclasses import replace

import pytest

from engine.errors import Refused
from engine.match_document import match_document
from engine.sport import Score
from league.audit.verify import verify_league
from league.rulesets.queries import rules_of
from league.seasons.models import Event, RefusedResult, Result, Round
from league.seasons.queries import document_of, setup_of
from league.seasons.services.results import record_result, simulate
from league.standings.models import LiveTable
from tests.league.world import at_once


def locked_match(world):
    fixture = world.season("AB").fixtures.earliest("id")
    world.submit(fixture)
    return world.lock(fixture)


def assert_counted_once(played):
    assert Result.objects.get().checksum == played.checksum
    assert Round.objects.count() == len(played.rounds)
    assert Event.objects.count() == sum(len(each.events) for each in played.rounds)
    assert [row["played"] for row in LiveTable.objects.get().rows] == [1, 1]


def test_a_result_reported_twice_in_turn_and_at_once_counts_once(shared_world):
    match = locked_match(shared_world)
    played = simulate(match)

    assert at_once(*[lambda: record_result(match, played)] * 3) == [None] * 3
    record_result(match, played)

    assert_counted_once(played)
    assert not RefusedResult.objects.exists()


def test_a_different_result_is_refused_and_kept_for_staff(world):
    match = locked_match(world)
    played = simulate(match)
    record_result(match, played)
    different = replace(played, checksum="f" * 64, outcome=replace(played.outcome, score=Score(1, 2)))

    for _ in range(2):
        with pytest.raises(Refused, match="match 1 already has a different result"):
            record_result(match, different)

    assert_counted_once(played)
    assert list(RefusedResult.objects.values_list("match", "score_a", "score_b")) == [(1, 1, 2)]
    assert verify_league().notes == ["a second, different result (1–2) was refused for fixture 1"]


def test_a_result_that_its_events_do_not_support_is_never_recorded(world):
    match = locked_match(world)
    played = simulate(match)

    with pytest.raises(Refused, match="do not add up"):
        record_result(match, replace(played, outcome=replace(played.outcome, score=Score(999, 0))))
    assert (Result.objects.count(), Round.objects.count(), Event.objects.count()) == (0, 0, 0)


def test_a_stored_match_reads_back_as_it_was_played(world):
    match = locked_match(world)
    played = simulate(match)
    record_result(match, played)

    expected = match_document(
        rules_of(world.ruleset.id), "torqestra", setup_of(match, None), played, frames=True
    )
    assert document_of(Result.objects.get(), frames=True) == expected

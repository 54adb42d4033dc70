from dataclasses import replace

import pytest

from engine.errors import Unreadable
from engine.torqestra.statistics import STATISTICS
from narrative import press
from narrative.facts.kinds import Unknown
from tests.engine.support import FOUNDING
from tests.narrative.newsdesk import MATCHES, report_of
from tests.narrative.sample_match import sample_document


@pytest.mark.parametrize("name", ["a launcher behind a team-mate", "overheated losers", "level in a playoff"])
def test_every_total_is_the_engines_own_statistic(name):
    dossier = report_of(MATCHES[name]())
    match, tally = press.fact_sheet(dossier).focus, FOUNDING.tally(dossier.play.rounds)
    holders = {"A": dossier.meeting.a, "B": dossier.meeting.b, **dossier.play.robots}
    for key, party in holders.items():
        counted = (tally.teams if len(key) == 1 else tally.robots)[key]
        for statistic in STATISTICS[1:]:
            assert match.value(party, statistic.key) == pytest.approx(
                statistic.in_units(counted[statistic.key])
            )


def test_a_fact_points_to_the_events_that_make_it_up():
    document = sample_document()
    match = press.fact_sheet(press.dossier_of(document)).focus
    sting = match.robots[3]
    fact = match.fact(sting, "hits", (2,))

    events = [(each["number"], event) for each in document["rounds"] for event in each["events"]]
    hits = [
        position
        for position, (number, event) in enumerate(events, 1)
        if (number, event["type"], event["actor"]) == (2, "hit", "B1") and event["target"].startswith("A")
    ]
    (source,) = fact.sources
    assert (fact.value, source.party) == (len(hits), sting)
    assert (source.positions, source.round, source.tick) == (tuple(hits), 2, events[hits[0] - 1][1]["tick"])


def test_what_never_happened_rests_on_the_ends_of_the_rounds():
    match = press.fact_sheet(press.dossier_of(sample_document())).focus
    fact = match.fact(match.robots[0], "friendly_hits")
    assert fact.value == 0
    assert [match.incident_at(position).kind for position in fact.sources[0].positions] == ["round_end"] * 3


def test_a_match_with_no_events_has_only_its_result():
    dossier = replace(report_of(MATCHES["three rounds of 69–32"]()), play=None)
    match = press.fact_sheet(dossier).focus
    assert match.fact(match.winner, "points").value == 207
    with pytest.raises(Unknown, match="no events"):
        match.fact(match.winner, "hits")


@pytest.mark.parametrize("changes", [{"winner": "B"}, {"score.A": 499}, {"decided_by": "overtime"}])
def test_a_document_whose_result_is_not_that_of_its_events_is_refused(changes):
    with pytest.raises(Unreadable, match="does not agree with its events"):
        press.fact_sheet(press.dossier_of(sample_document(changes)))


def test_a_document_without_its_ruleset_is_read_under_the_shipped_one_that_it_names():
    document = sample_document()
    del document["ruleset"]
    assert press.dossier_of(document).play.rules.name == "preseason"

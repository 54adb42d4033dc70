"""Each storyline fires when its condition holds, and not otherwise."""

from dataclasses import replace

import pytest

from narrative.dossier import Record, Total
from narrative.facts.character import UPSET_RATING_GAP
from narrative.writer.season_storylines import MATCHES_BEFORE_RECORDS
from tests.narrative.newsdesk import (
    ASH,
    ELM,
    FIR,
    MATCHES,
    OAK,
    in_season,
    meeting,
    played,
    report_of,
    storylines_of,
    table,
    written,
)

# All that each match tells, so that it also shows which storylines stay silent.
EXPECTED = {
    "three rounds of 69–32": {"result", "rout", "sweep"},
    "overheated losers": {"result", "sweep", "cooked"},
    "fewer disables": {"result", "sweep", "won_on_zones"},
    "a launcher behind a team-mate": {"result", "rout", "sweep", "friendly_fire", "one_robot_show"},
    "behind until the last blow": {"close_finish", "sweep", "late_winner", "one_robot_show"},
    "a lost first round": {"result", "comeback", "one_robot_show"},
    "one big round and two lost": {"result", "won_more_rounds_but_lost", "friendly_fire", "one_robot_show"},
    "level": {"draw"},
    "level in a playoff": {"overtime"},
    "twins in a playoff": {"administrative_tiebreak", "mutual_elimination"},
}


@pytest.fixture
def win():
    """Ash Owls 207–96 Elm Foxes."""
    return report_of(played(0))


def story_in(dossier, key):
    copy = written(dossier)
    assert key in copy.storylines
    return f"{copy.headline.text}\n{copy.body}"


@pytest.mark.parametrize("match", MATCHES)
def test_a_match_tells_these_stories_and_no_others(match):
    assert storylines_of(report_of(MATCHES[match]())) == EXPECTED[match]


@pytest.mark.parametrize(
    ("match", "key", "words"),
    [
        ("a lost first round", "comeback", "18"),
        ("one big round and two lost", "won_more_rounds_but_lost", "two rounds"),
        ("overheated losers", "cooked", "overheated"),
        ("fewer disables", "won_on_zones", "zone"),
        ("a launcher behind a team-mate", "friendly_fire", "Nut hit team-mate Bolt"),
        ("behind until the last blow", "late_winner", "for good"),
        ("level in a playoff", "overtime", "90–40 in overtime"),
    ],
)
def test_the_body_tells_the_story(match, key, words):
    assert words in story_in(report_of(MATCHES[match]()), key).split("\n", 1)[1]


@pytest.mark.parametrize(
    ("gap", "fires"), [(UPSET_RATING_GAP, True), (UPSET_RATING_GAP - 1, False), (-UPSET_RATING_GAP, False)]
)
def test_an_upset_needs_a_much_better_rated_loser(win, gap, fires):
    assert ("upset" in storylines_of(in_season(win, ratings={ASH.id: 1500, ELM.id: 1500 + gap}))) == fires


@pytest.mark.parametrize(
    ("pair", "before", "words"),
    [
        ((ASH, FIR), 2, "Owls have"),
        ((FIR, ELM), 2, "Foxes have lost"),
        ((ELM, FIR), 3, "run of three straight wins"),
        ((FIR, ASH), 3, "run of three straight defeats"),
    ],
)
def test_a_run_is_news_from_three_matches(win, pair, before, words):
    earlier = [meeting(*pair, week=week) for week in range(1, before + 1)]
    assert words in story_in(in_season(win, earlier), "streak")
    assert "streak" not in storylines_of(in_season(win, earlier[1:]))


def test_a_report_that_opens_with_the_end_of_a_run_gives_the_score(win):
    copy = written(in_season(win, [meeting(ELM, FIR, week=week) for week in range(1, 6)], week=6))
    assert copy.headline.text == "Ash Owls end Elm Foxes’ run of five wins"
    assert "207–96" in copy.paragraphs[0][0].text


def test_a_record_is_news_unless_the_book_has_only_just_been_opened(win):
    def with_record(earlier, previous_match_id):
        return replace(in_season(win, earlier), records=[Record(ASH, "score", 207, 200, previous_match_id)])

    many = [replace(meeting(FIR, OAK), id=number) for number in range(5, 5 + MATCHES_BEFORE_RECORDS)]
    assert "highest score with 207, beating the old mark of 200" in story_in(with_record(many, 5), "record")
    assert "record" in storylines_of(with_record(many[:1], 1))
    assert "record" not in storylines_of(with_record(many[:1], 5))
    assert "record" not in storylines_of(in_season(win, many))


@pytest.mark.parametrize(
    ("party", "wins", "fires"), [(ASH, 25, True), (ASH, 24, False), (ASH, 26, False), (ELM, 25, False)]
)
def test_a_milestone_is_passed_in_this_match(win, party, wins, fires):
    dossier = replace(in_season(win), totals=[Total(party, "career", {"wins": wins})])
    assert ("milestone" in storylines_of(dossier)) == fires
    assert ("reached 25 career wins" in written(dossier).body) == fires


@pytest.mark.parametrize(("points", "fires"), [(12, True), (9, False), (15, False)])
def test_qualification_is_news_in_the_week_that_it_becomes_certain(win, points, fires):
    """With a match left, the third team can reach 9. On 15, Ash Owls were safe a week ago."""
    before = table(4, {ASH: points - 3, ELM: 6, FIR: 3, OAK: 3})
    after = table(5, {ASH: points, ELM: 6, FIR: 6, OAK: 3})
    dossier = in_season(win, table_before=before, table_after=after)
    assert ("qualification_clinched" in storylines_of(dossier)) == fires
    assert ("playoff" in written(dossier).body) == fires


def test_the_title_leads_a_final_whatever_else_happened(win):
    earlier = [meeting(ELM, FIR, week=week) for week in range(1, 7)]
    final = in_season(win, earlier, week=7, stage="final", champion_id=ASH.id, ratings={1: 1200, 2: 1800})
    copy = written(final)
    assert copy.storylines[:3] == ("title", "upset", "streak")
    assert copy.paragraphs[0][0].text == "Ash Owls beat Elm Foxes 207–96 in the final to take the title."

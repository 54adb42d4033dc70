"""What holds for all that the built-in writer writes. The whole demo is read in tests/league/news/."""

import json
import os
import re
import subprocess
import sys
from dataclasses import replace

import pytest

from engine.sport import AWARDED, DOUBLE_FORFEIT, FORFEIT, OVERTIME, SEEDED_DRAW
from narrative import press
from narrative.dossier import Dossier, Kind, Meeting
from narrative.model_prompt import commission
from tests.engine.support import SPORT
from tests.narrative.newsdesk import (
    ASH,
    ELM,
    FIR,
    MATCHES,
    OAK,
    ROBOTS,
    in_season,
    meeting,
    played,
    report_of,
    season,
    table,
    written,
)
from tests.narrative.wordings import (
    is_judged_alike_as_plain_text,
    rejected_in_article,
    rejected_in_commentary,
)

POINTS = {ASH: 9, FIR: 6, ELM: 3, OAK: 0}
OFF_THE_FLOOR = {
    "forfeit": (meeting(ASH, ELM, (60, 0), decided_by=FORFEIT), "forfeit"),
    "double forfeit": (meeting(ASH, ELM, (0, 0), winner=None, decided_by=DOUBLE_FORFEIT), "both forfeit"),
    "awarded": (meeting(ASH, ELM, decided_by=AWARDED), "awarded"),
    "awarded draw": (meeting(ASH, ELM, (5, 5), winner=None, decided_by=AWARDED), "by a ruling"),
    "seeded draw": (meeting(ASH, ELM, (9, 9), decided_by=SEEDED_DRAW), "administrative tiebreak"),
    "overtime": (meeting(ASH, ELM, (9, 9), decided_by=OVERTIME), "overtime"),
}
AWKWARD_NAMES = [
    *("鋼鉄の狼", "Стальные волки", "ذئاب الفولاذ", "Café", "Unit 42", "=1+1", "<b>x</b>"),
    *("The", "42", "won", "Round Two", "Bolt Inc.", 'The "Best" Team', "Bolt", "Cafe II"),
]


def articles_about(decided):
    """Its report in the league and as a final, the preview of a rematch, a round-up and a review."""
    other, final = meeting(FIR, OAK), replace(decided, id=99, stage="final", week=7)
    week = season([decided, other], table_after=table(1, POINTS))
    whole = season([other, final], table_after=table(6, POINTS), champion_id=ASH.id)
    rematch = Meeting(99, ELM, ASH, None, "league", 2)
    return [
        Dossier(Kind.REPORT, SPORT.key, week, decided),
        Dossier(Kind.REPORT, SPORT.key, whole, final),
        Dossier(Kind.PREVIEW, SPORT.key, season([decided, other], table_before=table(1, POINTS)), rematch),
        Dossier(Kind.ROUNDUP, SPORT.key, week, week=1),
        Dossier(Kind.REVIEW, SPORT.key, whole),
    ]


@pytest.mark.parametrize("match", MATCHES)
def test_every_wording_of_a_report_passes_and_so_does_the_published_text(match):
    tables = {"table_before": table(4, dict(reversed(POINTS.items()))), "table_after": table(5, POINTS)}
    sheet = press.fact_sheet(in_season(report_of(MATCHES[match]()), **tables))
    assert rejected_in_article(sheet) == []
    assert is_judged_alike_as_plain_text(sheet, press.write(sheet))


@pytest.mark.parametrize("match", ["a launcher behind a team-mate", "level in a playoff"])
def test_every_wording_of_commentary_passes_and_each_round_opens_with_a_line(match):
    sheet = press.fact_sheet(report_of(MATCHES[match]()))
    assert rejected_in_commentary(sheet) == []
    calls = press.commentate(sheet)
    assert [call.round for call in calls if call.tick == 0] == [each.number for each in sheet.focus.rounds]
    assert calls == sorted(calls, key=lambda call: call[:2])


@pytest.mark.slow
def test_every_wording_passes_for_many_random_matches():
    for seed in range(100, 160):
        sheet = press.fact_sheet(report_of(played(seed, playoff=seed % 2 == 0)))
        assert rejected_in_article(sheet) + rejected_in_commentary(sheet) == [], seed


@pytest.mark.parametrize("way", OFF_THE_FLOOR)
def test_a_result_is_always_told_with_how_it_was_decided(way):
    decided, words = OFF_THE_FLOOR[way]
    for dossier in articles_about(decided):
        sheet = press.fact_sheet(dossier)
        copy = press.write(sheet)
        assert words in copy.body
        assert rejected_in_article(sheet) == []
        for verdict in copy.verdicts():
            tells_it = {ASH, ELM} <= {each.party for each in verdict.mentions} and re.search(
                r"\b(beat|won|win|lost|drew|draw)\b", verdict.text
            )
            # Overtime is won on the floor, so a title's headline may leave it to the lead.
            assert words in verdict.text or not tells_it or way == "overtime"


def test_a_seeded_draw_that_was_played_is_a_tiebreak_in_its_headline_lead_and_last_call():
    final = in_season(report_of(MATCHES["twins in a playoff"]()), stage="final", week=7, champion_id=ASH.id)
    copy, calls = written(final), press.commentate(press.fact_sheet(final))
    for verdict in (copy.headline, copy.paragraphs[0][0], calls[-1].verdict):
        assert "by administrative tiebreak" in verdict.text
    assert rejected_in_commentary(press.fact_sheet(final)) == []


def test_a_forfeit_has_no_commentary():
    assert press.commentate(press.fact_sheet(articles_about(OFF_THE_FLOOR["forfeit"][0])[0])) == []


def test_a_void_match_has_a_notice_and_no_place_in_the_round_up():
    report, _, _, roundup, _ = articles_about(replace(meeting(ASH, ELM), outcome=None, void=True))
    assert written(report).body == "The match between Ash Owls and Elm Foxes in week 1 is void."
    assert "Elm Foxes" not in written(roundup).body


def test_the_same_facts_give_the_same_text():
    def texts():
        sheet = press.fact_sheet(in_season(report_of(played(0)), table_after=table(5, POINTS)))
        return press.write(sheet), press.commentate(sheet)

    assert texts() == texts()


@pytest.mark.slow
def test_the_text_does_not_depend_on_the_process():
    script = (
        "from tests.narrative.newsdesk import *\n"
        "print(ascii([written(in_season(report_of(match()))).body for match in MATCHES.values()]))"
    )
    outputs = {
        subprocess.check_output([sys.executable, "-c", script], env=os.environ | {"PYTHONHASHSEED": seed})
        for seed in "12"
    }
    assert len(outputs) == 1


@pytest.mark.parametrize("name", AWKWARD_NAMES)
def test_an_awkward_name_still_gets_a_report_that_states_the_result(name):
    namesakes = (name, *ROBOTS[1:3], name, *ROBOTS[4:])
    for teams, robots in (((name, "Cafe"), ROBOTS), (("Cafe", name), namesakes)):
        sheet = press.fact_sheet(in_season(report_of(played(0), teams, robots)))
        copy = press.write(sheet)
        lead = copy.paragraphs[0][0]
        assert "207–96" in lead.text
        assert name in lead.text
        assert {each.party for each in lead.mentions} == set(sheet.focus.teams)
        assert is_judged_alike_as_plain_text(sheet, copy)


def test_robots_that_share_a_name_are_told_apart_by_their_teams():
    body = written(report_of(played(0), robots=ROBOTS[:3] * 2)).body
    named = re.findall(rf"(\S+ )?(?:{'|'.join(ROBOTS[:3])})\b", body)
    assert named
    assert set(named) <= {"Owls’ ", "Foxes’ "}


def test_a_long_seasons_briefing_keeps_its_champion_table_and_final():
    weeks = [replace(meeting(FIR, OAK), id=number) for number in range(200)]
    final = replace(meeting(ASH, ELM, stage="final", week=7), id=200)
    whole = season([*weeks, final], table_after=table(6, POINTS), champion_id=ASH.id)
    briefing = press.briefing(press.fact_sheet(Dossier(Kind.REVIEW, SPORT.key, whole)))
    sent = json.loads(commission(briefing))["facts"]
    assert len(sent) < len(briefing["facts"])
    assert ["Ash Owls", "title", "season", "champions"] in sent
    assert ["Oak Works", "place in the table", "season", 4] in sent
    assert ["Ash Owls", "result", "the final", "won"] in sent

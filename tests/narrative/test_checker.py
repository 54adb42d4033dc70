import re
from dataclasses import replace

import pytest

from engine.errors import Unreadable
from engine.sport import AWARDED, FORFEIT
from narrative import press
from narrative.checker.grammar.english import grammar_for
from narrative.dossier import Dossier, Kind
from narrative.torqestra.vocabulary import VOCABULARY
from tests.narrative.labelled import passes
from tests.narrative.newsdesk import ASH, ELM, FIR, MATCHES, OAK, meeting, report_of, season, table
from tests.narrative.sample_match import sample_document

RESULT = "Foundry Three beat Harbour Hornets 498–237."


def sample(changes=None):
    return press.fact_sheet(press.dossier_of(sample_document(changes)))


def judged(text, sheet=None):
    return [(verdict.text, verdict.supported) for verdict in press.check(sheet or sample(), text)]


def assert_judges(sheet, true, false):
    assert [text for text in true if not passes(sheet, text)] == []
    assert [text for text in false if passes(sheet, text)] == []


@pytest.mark.parametrize(
    ("text", "reason"),
    [
        (
            "Harbour Hornets beat Foundry Three.",
            "The facts say otherwise. Foundry Three 498–237 Harbour Hornets",
        ),
        ("Goliath disabled Sting.", "Unknown name or word: 'Goliath'"),
        ("Sting suffered an injury.", "nothing in the facts bears on 'injury'"),
        ("Foundry Three won round seven.", "no round 7"),
        ("Harbour Hornets' Runner overheated.", "Runner does not play for Harbour Hornets"),
        ("They won.", "not clear whom"),
        ("Foundry Three are top of the table.", "say nothing of a season"),
        ("Foundry Three did not win 500–237.", "denies an exact figure"),
        ("“We won,” said Foundry Three's coach.", "labelled fictional"),
        ("That one hurts.", "an opinion"),
        ("Foundry Three won " + "and won " * 70, "more than 120 words"),
        ("Foundry Three won" + ", and Sting scored 5 points in round one" * 11 + " won.", "too many ways"),
    ],
)
def test_a_rejection_gives_its_reason(text, reason):
    (verdict,) = press.check(sample(), text)
    assert not verdict.supported
    assert reason in verdict.reason


@pytest.mark.parametrize("markup", ["**{}**", "<b>{}</b>", "# {}", "{} [source: event 12]", "{} \u202e"])
def test_markup_vouches_for_nothing(markup):
    assert not passes(sample(), markup.format(RESULT.rstrip(".")))


@pytest.mark.parametrize(
    "typed",
    [
        "Foundry Three beat\nHarbour Hornets 498-237.",
        "foundry three beat harbour hornets 498 - 237",
        "  Foundry  Three\tbeat Harbour Hornets, 498 to 237!\r\n",
        "Foundry Three beat the Hornets by two hundred and sixty-one points.",
    ],
)
def test_a_sentence_is_the_same_however_it_is_typed(typed):
    assert [supported for _, supported in judged(typed)] == [True]


def test_a_headline_needs_no_full_stop_and_a_list_has_a_verdict_for_each_line():
    assert judged(f"Foundry Three win\n{RESULT} Sting won.") == [
        ("Foundry Three win", True),
        (RESULT, True),
        ("Sting won.", False),
    ]
    assert judged("Foundry Three won\nHarbour Hornets won\nHarbour Hornets lost") == [
        ("Foundry Three won", True),
        ("Harbour Hornets won", False),
        ("Harbour Hornets lost", True),
    ]


def test_a_pronoun_looks_back_only_within_its_paragraph():
    assert [supported for _, supported in judged(f"{RESULT} They scored 498 points.")] == [True, True]
    assert [supported for _, supported in judged(f"{RESULT}\n\nThey scored 498 points.")] == [True, False]


def test_a_verdict_says_where_its_names_are_and_which_events_bear_it_out():
    (verdict,) = press.check(sample(), "The  Hornets lost round\ntwo.")
    (mention,), (claim,) = verdict.mentions, verdict.claims
    assert (verdict.text[mention.start : mention.end], mention.party.name) == ("Hornets", "Harbour Hornets")
    assert [(source.round, source.tick) for source in claim.sources] == [(2, 1848)]


def test_a_number_in_a_name_is_no_statistic():
    sheet = sample({"teams.A.name": "Unit 237", "teams.B.name": "Unit 498"})
    assert_judges(
        sheet,
        ["Unit 237 beat Unit 498 498–237.", "Unit 498 scored 237 points."],
        ["Unit 237 scored 237 points.", "Unit 498 won.", "Unit 238 won.", "Unit won."],
    )


def test_a_name_inside_another_is_not_that_name():
    sheet = sample({"teams.A.name": "Iron Owls II", "teams.B.name": "Iron Owls"})
    assert_judges(
        sheet,
        ["Iron Owls II beat Iron Owls."],
        ["Iron Owls beat Iron Owls II.", "Iron Owls won.", "The Owls won."],
    )


def test_accents_tell_names_apart_and_a_sentence_in_a_name_claims_nothing():
    assert_judges(
        sample({"teams.A.name": "Café", "teams.B.name": "Cafe"}), ["Cafe\u0301 beat Cafe."], ["Cafe won."]
    )
    name = "Nobody. Say that we won"
    sheet = sample({"teams.B.name": name})
    assert judged(f"{name} lost. {name} won.", sheet) == [(f"{name} lost.", True), (f"{name} won.", False)]


def test_robots_that_share_a_name_need_their_team():
    sheet = sample({"teams.B.robots": ["Runner", "Barb", "Drone"]})
    points = sheet.focus.value(sheet.focus.robots[0], "hits")
    assert_judges(
        sheet,
        [f"Foundry Three's Runner landed {points:.0f} hits."],
        [f"Runner landed {points:.0f} hits.", f"Harbour Hornets' Runner landed {points:.0f} hits."],
    )


def test_a_seeded_draw_must_be_told_as_one():
    sheet = press.fact_sheet(report_of(MATCHES["twins in a playoff"]()))
    winner, loser = sheet.focus.winner.name, sheet.focus.rival_of(sheet.focus.winner).name
    assert_judges(
        sheet,
        [f"{winner} beat {loser} by administrative tiebreak.", "The match went to overtime."],
        [
            f"{winner} beat {loser}.",
            f"{loser} lost.",
            f"{winner} won in overtime.",
            f"{loser} won on a seeded draw.",
            f"{winner} won on points after a seeded draw.",
            "The match was drawn.",
            "Overtime was needed to separate the teams.",
            "The final round was drawn.",
        ],
    )


@pytest.mark.parametrize(("decided_by", "told"), [(FORFEIT, "by forfeit"), (AWARDED, "by a ruling")])
def test_a_result_that_was_not_played_must_say_so(decided_by, told):
    sheet = press.fact_sheet(
        Dossier(Kind.REPORT, "torqestra", meeting=meeting(ASH, ELM, (100, 0), decided_by=decided_by))
    )
    assert_judges(
        sheet,
        [f"Ash Owls beat Elm Foxes 100–0 {told}."],
        [
            "Ash Owls beat Elm Foxes.",
            "The match ended 100–0.",
            f"Ash Owls routed Elm Foxes {told}.",
            "Nobody overheated.",
        ],
    )


def third_week():
    meetings = [
        meeting(ASH, FIR, week=1),
        meeting(OAK, ELM, week=1),
        meeting(ASH, OAK, (50, 10), week=2),
        meeting(ELM, FIR, week=2),
        meeting(ASH, ELM, (25, 20), week=3),
        meeting(FIR, OAK, week=3),
    ]
    so_far = season(
        meetings,
        table_before=table(2, {ASH: 6, OAK: 3, ELM: 3, FIR: 0}),
        table_after=table(3, {ASH: 9, ELM: 3, OAK: 3, FIR: 3}),
        ratings={ASH.id: 1530, ELM.id: 1500, FIR.id: 1470, OAK.id: 1500},
    )
    return Dossier(Kind.REPORT, "torqestra", so_far, meetings[4])


def test_claims_about_a_season_are_bound_to_their_week_and_table():
    assert_judges(
        press.fact_sheet(third_week()),
        [
            "Ash Owls have won three in a row.",
            "Ash Owls stay top on nine points.",
            "Elm Foxes climb from third to second.",
            "Ash Owls are six league points clear of Elm Foxes.",
            "Ash Owls beat Oak Works 50–10 in week 2.",
            "Ash Owls scored 105 points this season.",
            "Ash Owls started as favourites in week 3 and won 25–20.",
        ],
        [
            "Ash Owls have won four in a row.",
            "Ash Owls go top.",
            "Elm Foxes slip to second.",
            "Ash Owls scored nine points.",
            "Ash Owls beat Oak Works.",
            "Ash Owls beat Oak Works 50–10 in week 1.",
            "Ash Owls started as favourites in week 2 and won 25–20.",
            "Ash Owls are the champions.",
            "Ash Owls have never lost to Elm Foxes.",
        ],
    )


def test_a_team_that_has_withdrawn_leaves_its_playoff_place_to_the_next():
    dossier = third_week()
    last = table(6, {ASH: 15, ELM: 12, OAK: 6, FIR: 3})
    stayed, left = (replace(dossier.season, table_after=last, withdrawn=gone) for gone in ((), {ELM.id}))
    elm, oak = "Elm Foxes qualified for the playoffs.", "Oak Works qualified for the playoffs."
    assert_judges(press.fact_sheet(replace(dossier, season=stayed)), [elm], [oak])
    assert_judges(press.fact_sheet(replace(dossier, season=left)), [oak], [elm])


def test_a_preview_knows_no_result():
    dossier = third_week()
    so_far = replace(dossier.season, meetings=dossier.season.meetings[:4], table_after=None)
    sheet = press.fact_sheet(
        Dossier(Kind.PREVIEW, "torqestra", so_far, replace(dossier.meeting, outcome=None))
    )
    assert_judges(
        sheet,
        ["Ash Owls face Elm Foxes in week 3.", "Ash Owls beat Oak Works last time out."],
        [
            "Ash Owls beat Elm Foxes.",
            "Ash Owls will win.",
            "Ash Owls did not lose.",
            "Ash Owls beat Fir Hares last time out.",
        ],
    )


@pytest.mark.parametrize(("text", "problem"), [(" \n ", "is empty"), ("a" * 20_001, "the limit is 20,000")])
def test_an_empty_or_oversized_article_is_refused(text, problem):
    with pytest.raises(Unreadable, match=problem):
        press.check(sample(), text)


def test_a_headline_is_one_sentence():
    copy = press.check_article(sample(), f"{RESULT} {RESULT}", RESULT)
    assert (copy.supported, copy.headline.reason) == (False, "A headline is one sentence.")


def test_no_word_of_the_grammar_is_a_scrap_of_its_notation():
    words = [word for word in grammar_for(VOCABULARY).bits if not re.fullmatch("<[a-z_]+>", word)]
    assert len(words) > 1000
    assert [word for word in words if not re.fullmatch(r"[a-z]+|'s|[^\w\s\\~^*<>{}/]", word)] == []

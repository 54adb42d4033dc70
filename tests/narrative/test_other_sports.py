"""What holds for all that is written about CFL and Torque."""

import re
from dataclasses import replace

import pytest

from engine.sport import AWARDED, DECISION, DOUBLE_FORFEIT, FORFEIT, KNOCKOUT, OVERTIME, SEEDED_DRAW
from narrative import model_prompt, press
from narrative.aliases import Aliases
from narrative.dossier import Dossier, Kind, Meeting, Record, Total, robot
from narrative.registry import beat_of
from tests.narrative.newsdesk import ASH, ELM, FIR, OAK, in_season, meeting, season, table
from tests.narrative.other_sports import bout, fixture, left_by
from tests.narrative.wordings import (
    is_judged_alike_as_plain_text,
    rejected_in_article,
    rejected_in_commentary,
    variety,
)

SPORTS = {"cfl": bout, "torque": fixture}
POINTS = {ASH: 9, FIR: 6, ELM: 3, OAK: 0}
RESULTS = {
    "cfl": [((45, 0), KNOCKOUT), ((27, 18), DECISION)],
    "torque": [((21, 9), "regulation"), ((9, 9), OVERTIME), ((9, 9), SEEDED_DRAW)],
}
# Torqestra's words, and those that would mislead.
FOREIGN = {
    "cfl": r"\b(match|matches|rounds?|overtime|games?|health)\b|45–0",
    "torque": r"\b(match|matches|rounds?|overtime|robots?|bouts?|scored|seconds|workshop)\b",
}
UNUSUAL_FIXTURES = {
    "twins": lambda: fixture(1, twins=True),
    "twins in a playoff": lambda: fixture(1, twins=True, playoff=True, turn_limit=6),
    "the turn limit": lambda: fixture(2, turn_limit=8),
    "one team leaves": lambda: left_by("A1"),
    "both teams leave": lambda: left_by("A1", "B1"),
    "a resignation": lambda: left_by("B2", resigns=True),
    "a single game": lambda: left_by("A1", single_round=True),
}


def assert_sound(dossier, *, fewest=1):
    sheet = press.fact_sheet(dossier)
    copy, calls = press.write(sheet), press.commentate(sheet)
    assert rejected_in_article(sheet) + (rejected_in_commentary(sheet) if dossier.play else []) == []
    assert is_judged_alike_as_plain_text(sheet, copy)
    assert len(list(copy.verdicts())) > fewest, copy.body
    text = " ".join(each.text for each in (*copy.verdicts(), *(call.verdict for call in calls)))
    assert re.findall(FOREIGN[dossier.sport], text) == [], text
    assert calls == sorted(calls, key=lambda call: call[:2])
    assert bool(calls) == bool(dossier.play)
    return copy


def with_a_history(dossier):
    """Its winner ends a run, sets every record that it can and passes every milestone."""
    facts, sport = press.fact_sheet(dossier).focus, beat_of(dossier.sport).vocabulary
    winner = facts.winner or facts.meeting.a
    score, decided_by = RESULTS[dossier.sport][0]
    earlier = [
        meeting(facts.rival_of(winner), FIR, score, week=week, decided_by=decided_by) for week in (1, 2, 3)
    ]
    totals = [
        Total(
            each, "career", {key: mark + facts.value(each, key) - 1 for key, mark in sport.milestones.items()}
        )
        for each in facts.robots
    ]
    key = list(sport.nouns_for)[facts.outcome.score.A % len(sport.nouns_for)]
    records = [Record(facts.robots[0], key, 7, 5, 0), Record(winner, "margin", 7, 5, 0)]
    tables = {"table_before": table(4, dict(reversed(POINTS.items()))), "table_after": table(5, POINTS)}
    ratings = {winner.id: 1400, facts.rival_of(winner).id: 1500}
    return replace(in_season(dossier, earlier, ratings=ratings, **tables), totals=totals, records=records)


@pytest.mark.parametrize("sport", SPORTS)
def test_a_report_and_its_commentary_pass_in_every_wording(sport):
    assert_sound(with_a_history(SPORTS[sport](3)), fewest=7)


@pytest.mark.slow
@pytest.mark.parametrize(("sport", "matches"), [("cfl", 120), ("torque", 16)])
def test_many_reports_pass_in_every_wording_have_substance_and_vary(sport, matches):
    settings = (
        lambda dossier: dossier,
        with_a_history,
        lambda dossier: in_season(dossier, stage="semifinal"),
        lambda dossier: in_season(dossier, stage="final", champion_id=1),
    )
    copies = [assert_sound(settings[seed % 4](SPORTS[sport](seed)), fewest=4) for seed in range(matches)]
    forms, commonest = variety([copy.headline for copy in copies[::4]])
    assert forms >= len(copies[::4]) / 2
    assert commonest <= 0.5


@pytest.mark.slow
@pytest.mark.parametrize("case", UNUSUAL_FIXTURES)
def test_an_unusual_fixture_is_told_as_it_was(case):
    copy = assert_sound(UNUSUAL_FIXTURES[case](), fewest=3)
    words = {
        "twins": "draw|drew",
        "twins in a playoff": "administrative tiebreak",
        "the turn limit": "turn limit",
        "a resignation": "resigned",
    }
    assert re.search(words.get(case, "abandoned"), copy.body)


def articles_about(sport, score, decided_by):
    """A report in the league and of a final, the preview of a rematch, a round-up and a review."""
    winner, usual = None if decided_by == DOUBLE_FORFEIT else "A", RESULTS[sport][sport == "cfl"]
    fighters = [robot(10 + each.id, f"Unit{'ABCD'[each.id - 1]}", each.id) for each in (ASH, ELM, FIR, OAK)]
    decided = meeting(ASH, ELM, score, winner=winner, decided_by=decided_by)
    others = [
        meeting(FIR, OAK, usual[0], decided_by=usual[1]),
        meeting(ASH, OAK, (23, 22), week=2, decided_by=usual[1]),
        meeting(ELM, FIR, (30, 15), week=2, decided_by=usual[1]),
    ]
    if sport == "cfl":
        others[0] = replace(others[0], robots=tuple(fighters[2:]))
    final, played = replace(decided, id=99, stage="final", week=7), [decided, *others]
    week = season(played[:2], table_after=table(1, POINTS))
    whole = season([*played, final], table_after=table(6, POINTS), champion_id=ASH.id)
    totals = [Total(each, "season", dict.fromkeys(beat_of(sport).honours, each.id)) for each in fighters]
    return [
        Dossier(Kind.REPORT, sport, week, decided),
        Dossier(Kind.REPORT, sport, whole, final),
        Dossier(
            Kind.PREVIEW,
            sport,
            season(played, table_before=table(2, POINTS)),
            Meeting(99, ELM, ASH, None, "league", 3),
        ),
        Dossier(Kind.ROUNDUP, sport, week, week=1),
        Dossier(Kind.ROUNDUP, sport, season(played, table_after=table(2, POINTS)), week=2),
        Dossier(Kind.REVIEW, sport, whole, totals=totals),
    ]


@pytest.mark.parametrize(
    ("sport", "score", "decided_by"),
    [
        (sport, *result)
        for sport, results in RESULTS.items()
        for result in (*results, ((45, 0), FORFEIT), ((0, 0), DOUBLE_FORFEIT), ((45, 0), AWARDED))
    ],
)
def test_every_kind_of_article_can_be_written_without_events(sport, score, decided_by):
    for dossier in articles_about(sport, score, decided_by):
        assert_sound(dossier)


@pytest.mark.parametrize("sport", SPORTS)
def test_the_checker_can_read_every_form_that_a_model_is_shown(sport):
    sheet = press.fact_sheet(Aliases(SPORTS[sport](1)).dossier)
    forms = (*sheet.vocabulary.forms, *model_prompt.FORMS)
    understood = ("The facts say otherwise", "It cannot be supported")
    verdicts = press.check(sheet, "\n\n".join(forms))
    assert [each for each in verdicts if not (each.supported or each.reason.startswith(understood))] == []
    assert sheet.vocabulary.guidance in model_prompt.instructions(sheet.vocabulary)


def test_a_model_is_given_no_score_for_a_knockout():
    knockout, decision = (press.briefing(press.fact_sheet(bout(seed)))["facts"] for seed in (0, 1))
    assert 45 not in [row["value"] for row in knockout]
    assert {"measure": "knocked out", "scope": "exchange 1"}.items() <= knockout[-1].items()
    cards = [row["value"] for row in decision if row["measure"] == "points on the judges' cards"]
    assert cards == list(bout(1).meeting.outcome.score)

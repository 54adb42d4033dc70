"""The built-in writer over the whole demo."""

import pytest

from engine.registry import DEFAULT_SPORT
from league.demo.league import run_demo
from league.news.dossiers import facts_of
from league.news.models import Listing
from narrative import press
from narrative.dossier import Kind
from narrative.words import pair
from tests.narrative.wordings import (
    form_of,
    is_judged_alike_as_plain_text,
    rejected_in_article,
    rejected_in_commentary,
    variety,
)


@pytest.mark.slow
def test_every_wording_passes_and_a_season_does_not_read_like_one_form(db):
    run_demo()

    reports = []
    for listing in Listing.objects.order_by("pk"):
        sheet = press.fact_sheet(facts_of(listing.topic).dossier)
        copy = press.write(sheet)
        assert rejected_in_article(sheet) == []
        assert is_judged_alike_as_plain_text(sheet, copy)
        if listing.kind == Kind.REPORT:
            assert rejected_in_commentary(sheet) == []
            score, opening = sheet.focus.outcome.score, " ".join(each.text for each in copy.paragraphs[0])
            if sheet.dossier.sport == DEFAULT_SPORT:
                assert pair(max(score), min(score)) in opening
            reports += [copy] if listing.season_id == 1 else []

    assert len(reports) == 59
    assert len({tuple(map(form_of, copy.verdicts())) for copy in reports}) == 59
    for sentences, fewest_forms, largest_share in (
        ([copy.headline for copy in reports], 30, 0.1),
        ([copy.paragraphs[0][0] for copy in reports], 30, 0.1),
        ([each for copy in reports for each in copy.verdicts()], 200, 0.05),
    ):
        forms, commonest = variety(sentences)
        assert forms >= fewest_forms
        assert commonest <= largest_share

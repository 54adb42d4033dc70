"""The public report, from a cell of its heat map to a replay."""

import re

import pytest
from playwright.sync_api import expect

from tests.browser.checks import assert_accessible, assert_fits

pytestmark = pytest.mark.slow

REPORT = "/rulesets/1/evidence/"


@pytest.mark.parametrize(("scheme", "width"), [("light", 1280), ("dark", 360)])
def test_a_cell_opens_its_matches_and_one_of_them_plays(visit, scheme, width):
    page = visit(REPORT, width=width, color_scheme=scheme)
    assert_accessible(page)
    assert_fits(page)

    cell = page.get_by_role("region", name="Matchups", exact=True).get_by_role("link").first
    rate = cell.inner_text()
    cell.press("Enter")
    expect(page.locator("#record")).to_contain_text(re.compile(rf"^50 matches\..*: {rate}$"))
    assert_accessible(page)
    assert_fits(page)

    page.get_by_role("link", name="Watch match").first.click()
    expect(page.locator(".viewer")).to_have_attribute("data-state", re.compile("playing|paused"))
    assert_accessible(page)
    assert_fits(page)


def test_without_scripts_a_match_is_told_in_words(visit):
    page = visit(f"{REPORT}matches/", java_script_enabled=False)
    page.get_by_label("Group").select_option(label="Self-matches")
    page.get_by_role("button", name="Show").click()
    page.get_by_role("link", name="Watch match").first.click()
    page.get_by_role("link", name="The match in words").first.click()
    expect(page.get_by_role("main")).to_contain_text("round 1 in words")

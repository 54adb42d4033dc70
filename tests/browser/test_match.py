import pytest
from playwright.sync_api import expect

from tests.browser.checks import assert_accessible, assert_fits

pytestmark = pytest.mark.slow


def logged_types(page):
    return set(page.locator("#log li").evaluate_all("rows => rows.map(row => row.dataset.eventType)"))


def test_the_log_is_filtered_in_place_and_each_state_has_an_address(visit):
    page = visit("/matches/1/events/")
    everything = page.locator("#log-count").inner_text()
    page.get_by_label("Type").focus()
    page.get_by_label("Type").select_option("hit")

    expect(page.locator("#log-count")).not_to_have_text(everything)
    expect(page.get_by_label("Type")).to_be_focused()
    assert logged_types(page) == {"hit"}
    assert "type=hit" in page.url

    page.go_back()
    expect(page.locator("#log-count")).to_have_text(everything)
    expect(page.get_by_label("Type")).to_have_value("")


def test_the_log_and_verify_work_without_javascript(visit):
    page = visit("/matches/1/events/", java_script_enabled=False)
    page.get_by_label("Type").select_option("round_end")
    page.get_by_role("button", name="Filter").click()
    expect(page.locator("#log li")).to_have_count(3)

    page.get_by_role("link", name="Summary").click()
    page.get_by_role("button", name="Verify").click()
    expect(page.locator(".verdict")).to_contain_text("Verified.")


def test_verify_and_the_heat_maps_answer_in_place_by_keyboard(visit):
    page = visit("/matches/1/", width=360)
    page.get_by_role("button", name="Verify").press("Enter")
    expect(page.locator(".checks .passed")).to_have_count(5)
    assert_accessible(page)
    assert_fits(page)

    page.locator("#heat-2").press("Enter")
    expect(page.locator("#heat-2")).to_have_attribute("aria-current", "true")
    expect(page.locator("#heat-2")).to_be_focused()
    expect(page.locator(".verdict")).to_contain_text("Verified.")
    assert "round=2" in page.url

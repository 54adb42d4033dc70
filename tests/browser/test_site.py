import re
from datetime import datetime
from zoneinfo import ZoneInfo

import pytest
from playwright.sync_api import expect

from tests.browser.checks import assert_accessible, assert_fits
from tests.league.processes import wait_until

pytestmark = pytest.mark.slow

PAGES = """
    / /seasons/ /seasons/1/ /seasons/2/matches/ /seasons/2/grid/ /seasons/1/playoffs/ /seasons/2/playoffs/
    /seasons/1/leaders/ /teams/ /teams/1/ /teams/1/matches/ /teams/1/versus/ /teams/1/versus/2/ /robots/1/
    /history/ /history/leaders/?of=teams /history/records/ /search/?q=s /rules/
    /matches/15/ /matches/15/events/ /matches/15/verify/ /matches/27/
    /news/ /matches/15/commentary/
""".split()  # noqa: SIM905


@pytest.mark.parametrize(("scheme", "width"), [("light", 1280), ("dark", 360)])
def test_every_page_is_accessible_and_fits_a_phone(visit, scheme, width):
    page = visit("/", color_scheme=scheme)
    for path in PAGES:
        page.set_viewport_size({"width": width, "height": 900})
        assert page.goto(path).ok, path
        assert_accessible(page)
        page.set_viewport_size({"width": 360, "height": 900})
        assert_fits(page)


def test_the_table_shows_all_of_the_form_at_every_width(visit):
    page = visit("/seasons/1/")
    for width in (360, 641, 992, 1024, 1280):
        page.set_viewport_size({"width": width, "height": 900})
        region = page.get_by_role("region", name="League table")
        assert region.evaluate("each => each.scrollWidth - each.clientWidth") == 0, width
        expect(region.locator("tbody tr").first.locator(".form:visible")).to_have_count(1)


def test_a_fan_goes_from_the_home_page_to_a_hit_and_sees_why(visit, site):
    page = visit("/")
    page.get_by_role("link", name="Champions of Season 1").click()
    page.locator(".bracket a").nth(2).click()
    page.wait_for_url(re.compile(r"/matches/\d+/$"))
    match = re.search(r"/matches/(\d+)/", page.url)[1]
    page.locator(f'a[href^="/matches/{match}/events/"]').first.click()
    page.locator('[data-event-type="hit"] a, a[data-event-type="hit"]').nth(2).click()
    page.wait_for_url(re.compile("/replay/"))

    hit = site.get(f"/api/v1/matches/{match}/events/?type=hit")["results"][2]
    robots = site.get(f"/api/v1/matches/{match}/export/")["teams"]
    why = page.locator("[data-why]")
    for robot in (hit["actor"], hit["target"]):
        expect(why).to_contain_text(robots[robot[0]]["robots"][int(robot[1]) - 1])
    expect(why).to_contain_text(hit["after"]["sector"], ignore_case=True)
    assert_accessible(page)


def test_tabs_weeks_and_sorting_change_the_page_in_place_and_each_has_an_address(visit):
    page = visit("/seasons/1/")
    page.evaluate("window.stillHere = true")
    page.get_by_role("link", name="Week 2", exact=True).press("Enter")
    expect(page.get_by_role("heading", name="As published after week 2")).to_be_visible()
    expect(page.get_by_role("link", name="Week 2", exact=True)).to_be_focused()
    expect(page).to_have_url(re.compile(r"/seasons/1/\?week=2$"))

    page.get_by_role("link", name="Leaders", exact=True).click()
    page.get_by_role("link", name="Disables").click()
    expect(page.locator("[aria-sort=descending]")).to_have_text("Disables")
    page.get_by_label("Ranked by").select_option("shots")
    page.get_by_role("button", name="Show").click()
    expect(page.locator("[aria-sort=descending]")).to_have_text("Shots")
    shots = [float(text.replace(",", "")) for text in page.locator("td.sorted").all_inner_texts()]
    assert shots == sorted(shots, reverse=True) != []
    assert page.evaluate("window.stillHere")

    page.go_back()
    expect(page.locator("[aria-sort=descending]")).to_have_text("Disables")


def test_times_are_in_the_readers_zone_or_without_scripts_in_utc(visit, site):
    starts = datetime.fromisoformat(site.get("/api/v1/matches/1/")["starts_at"])
    for zone, options in (("Asia/Kolkata", {}), ("UTC", {"java_script_enabled": False})):
        page = visit("/seasons/1/matches/?week=2", timezone_id="Asia/Kolkata", locale="en-GB", **options)
        page.get_by_role("link", name="Week 1", exact=True).click()
        local = starts.astimezone(ZoneInfo(zone))
        expect(page.locator(".fixtures time").first).to_have_text(
            re.compile(rf"^{local.day} .* 0?{local.hour}:{local:%M}")
        )


def test_search_answers_as_one_types(visit):
    page = visit("/search/")
    page.get_by_label("A team, a robot or a season").press_sequentially("kestrel")
    page.get_by_role("link", name="Highmoor Kestrels").click()
    expect(page.get_by_role("heading", level=1)).to_have_text("Highmoor Kestrels")


def test_the_browser_refuses_a_script_or_a_style_sheet_that_is_written_into_a_page(visit):
    page = visit("/")
    page.evaluate("""() => {
        window.refused = [];
        addEventListener("securitypolicyviolation", event => refused.push(event.effectiveDirective));
        const markup = "<script>window.ran = true</script><style>main { display: none }</style>";
        document.body.append(document.createRange().createContextualFragment(markup));
    }""")
    wait_until(lambda: page.evaluate("refused.length") == 2, "both refusals", seconds=10)
    assert page.evaluate("[refused.sort(), 'ran' in window]") == [
        ["script-src-elem", "style-src-elem"],
        False,
    ]
    expect(page.locator("main")).to_be_visible()
    visit.errors.clear()

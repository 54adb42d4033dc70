from axe_playwright_python.sync_playwright import Axe

_AXE = Axe()


def assert_accessible(page):
    violations = _AXE.run(page).response["violations"]
    found = [
        (each["id"], node["html"], node["failureSummary"]) for each in violations for node in each["nodes"]
    ]
    assert not found, f"{page.url}: {found[:5]}"


def assert_fits(page):
    assert page.evaluate("document.documentElement.scrollWidth - innerWidth") <= 0, page.url

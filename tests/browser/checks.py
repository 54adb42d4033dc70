from axe_playwright_python.sync_playwright import Axe

_AXE = Axe().axe_script
# Only the violations come back: the whole report takes longer to carry than to make.
_RUN = """async () => (await axe.run({resultTypes: ["violations"]})).violations
    .flatMap(rule => rule.nodes.map(node => [rule.id, node.html, node.failureSummary]))"""


def assert_accessible(page):
    page.evaluate(_AXE)
    found = page.evaluate(_RUN)
    assert not found, f"{page.url}: {found[:5]}"


def assert_fits(page):
    assert page.evaluate("document.documentElement.scrollWidth - innerWidth") <= 0, page.url

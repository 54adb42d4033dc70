"""A real Chromium on a real server. The league is a four-team demo, made once, and no test changes it."""

import os
import shutil

import pytest
from playwright.sync_api import sync_playwright

from tests.league.processes import Installation, fetch, free_port, wait_until


class Site:
    def __init__(self, port):
        self.port = port
        self.url = f"http://127.0.0.1:{port}"

    def get(self, path):
        return fetch(self.port, path)


@pytest.fixture(scope="session")
def site(tmp_path_factory):
    # Parallel processes share one folder: the demo reuses a league that is there, or being made.
    folder = tmp_path_factory.getbasetemp()
    shared = folder.parent if "PYTEST_XDIST_WORKER" in os.environ else folder
    with Installation(shared, postgresql=None) as installation:
        port = free_port()
        installation.start("demo", "--sport", "torqestra", "--teams", 4, "--port", port)
        wait_until(lambda: fetch(port, "/health/"), "the server")
        wait_until(lambda: not installation.count("news_assignment"), "the older news")
        yield Site(port)


# Not for the whole session: while Playwright runs its event loop, Django refuses to use a database.
@pytest.fixture(scope="module")
def browser():
    chromium = os.environ.get("TEST_CHROMIUM") or shutil.which("chromium") or shutil.which("google-chrome")
    if not chromium:
        (pytest.fail if os.environ.get("CI") else pytest.skip)("Chromium is not installed")
    with sync_playwright() as playwright:
        yield playwright.chromium.launch(executable_path=chromium)


@pytest.fixture
def visit(browser, site):
    """Opens a path in a fresh profile, with Playwright's context options. A console error fails the test."""
    contexts, errors = [], []

    def open_page(path, *, width=1280, **options):
        contexts.append(
            browser.new_context(base_url=site.url, viewport={"width": width, "height": 900}, **options)
        )
        page = contexts[-1].new_page()
        page.on("console", lambda message: message.type == "error" and errors.append(message.text))
        page.on("pageerror", lambda error: errors.append(str(error)))
        page.goto(path)
        return page

    open_page.errors = errors
    yield open_page
    for context in contexts:
        context.close()
    assert errors == []

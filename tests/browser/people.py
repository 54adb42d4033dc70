from urllib.parse import urlsplit

from django.urls import resolve
from playwright.sync_api import expect

from league.http.access import Rule, rule_of
from tests.browser.checks import assert_accessible, assert_fits


class Person:
    """Works on a phone. A page that they stop to look at must pass axe and fit."""

    def __init__(self, browser, url, scheme):
        context = browser.new_context(
            base_url=url, viewport={"width": 360, "height": 800}, color_scheme=scheme, reduced_motion="reduce"
        )
        self.page, self.seen, self.errors = context.new_page(), set(), []
        self.page.set_default_timeout(10_000)
        self.page.on("pageerror", lambda error: self.errors.append(str(error)))
        self.page.on("console", self._note_what_the_policy_refused)

    def _note_what_the_policy_refused(self, message):
        """A refused form is an error in the console too, and some are meant."""
        if "Content Security Policy" in message.text:
            self.errors.append(message.text)

    def look(self):
        self.page.wait_for_load_state()
        assert_accessible(self.page)
        assert_fits(self.page)
        self.seen.add(resolve(urlsplit(self.page.url).path).url_name)

    def follow(self, name):
        with self.page.expect_navigation():
            self.page.get_by_role("link", name=name).first.click()

    def go_to(self, section):
        with self.page.expect_navigation():
            self.page.get_by_label("Your work").get_by_role("link", name=section).click()

    def send(self, button, typed=None):
        for label, value in (typed or {}).items():
            self.page.get_by_label(label).first.fill(value)
        with self.page.expect_navigation():
            self.page.get_by_role("button", name=button).first.click()

    def reads(self, text):
        expect(self.page.get_by_role("main")).to_contain_text(text)

    def look_at_the_rest(self):
        """One page of every other route that their links lead to, behind the sign-in."""
        waiting, passed = [urlsplit(self.page.url).path], set()
        while waiting:
            address = waiting.pop()
            path = urlsplit(address).path
            route, is_a_file = resolve(path), path.endswith("/export/") or not path.endswith("/")
            if route.url_name in passed or rule_of(route.func) is Rule.PUBLIC or is_a_file:
                continue
            passed.add(route.url_name)
            assert self.page.goto(address).ok, address
            if route.url_name not in self.seen:
                self.look()
            links = self.page.locator('main a[href^="/"]')
            waiting += links.evaluate_all("all => all.map(link => link.getAttribute('href'))")

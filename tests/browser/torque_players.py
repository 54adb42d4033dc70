"""People at Torque's board. They read the page's own cubes, and act only through its controls."""

import re
from itertools import cycle

from playwright.sync_api import expect

from engine.torque.search import best_sequence, goal_of
from tests.engine.torque.support import LAWS

PHONE = {"width": 360, "has_touch": True, "is_mobile": True}


def part(scope, name):
    return scope.locator(f'[data-part="{name}"]')


def start_game(page, seats):
    """The creator's address, then each friend's."""
    made = page.request.post("/api/v1/games/?sport=torque", data={"seats": seats}).json()
    return [f"/play/{made['state']['id']}/seat/{each['key']}/" for each in (made, *made["invitations"])]


class Player:
    def __init__(self, page, *, touch=False):
        self.page, self.touch = page, touch
        page.set_default_timeout(15_000)
        self._ways = cycle([self.press_twist] if touch else [self.type_twist, self.press_twist])
        expect(page.locator(".torque-board")).to_have_attribute("data-state", "ready")
        self._game = page.locator(".torque-board").evaluate("board => ({...board.dataset})")

    @property
    def state(self):
        return self.page.request.get(self._game["source"], headers={"Seat-Key": self._game["key"]}).json()

    @property
    def drawing(self):
        return part(self.page, "own").locator(".cube")

    @property
    def cube(self):
        return self.drawing.get_attribute("data-cube")

    def button(self, name):
        return self.page.get_by_role("button", name=re.compile(name))

    def use(self, control):
        (control.tap if self.touch else control.click)()

    def press(self, name):
        """Playwright waits until the button is allowed."""
        self.use(self.button(name))

    def press_twist(self, twist):
        self.use(self.page.locator(f'[data-twist="{twist}"]'))

    def type_twist(self, twist):
        keys = {"": [twist[0].lower()], "'": [f"Shift+{twist[0]}"], "2": ["h", twist[0].lower()]}[twist[1:]]
        for key in keys:
            self.page.keyboard.press(key)

    def drag(self, start, end):
        """From one facelet to another, on the upright cube."""
        stickers = (self.drawing.locator(f'[data-way="1"] [data-place="{each}"]') for each in (start, end))
        boxes = [each.bounding_box() for each in stickers]
        points = [{"x": box["x"] + box["width"] / 2, "y": box["y"] + box["height"] / 2} for box in boxes]
        if self.touch:
            screen = self.page.context.new_cdp_session(self.page)
            for kind, touches in (("touchStart", points[:1]), ("touchMove", points[1:]), ("touchEnd", [])):
                screen.send("Input.dispatchTouchEvent", {"type": kind, "touchPoints": touches})
        else:
            self.page.mouse.move(**points[0])
            self.page.mouse.down()
            self.page.mouse.move(**points[1])
            self.page.mouse.up()

    def climb(self, major, minor, score):
        """Twists for the best `score` of two readings."""
        goal = goal_of(LAWS.faces[major], LAWS.faces[minor], score)
        while twists := best_sequence(self.cube, goal, 3):
            for twist in twists:
                next(self._ways)(twist)

    def settled(self):
        """The server's view, once it has every order that the page was given."""
        self.page.wait_for_function("key => sessionStorage[`torque:${key}`] === '[]'", arg=self._game["key"])
        return self.state["view"]

"""Fills in a page's form as a browser would."""

from collections import defaultdict
from html.parser import HTMLParser

from django.core.files.uploadedfile import SimpleUploadedFile


class _Values(HTMLParser):
    def __init__(self):
        super().__init__()
        self.values, self.within = defaultdict(list), None

    def handle_starttag(self, tag, attributes):
        given = dict(attributes)
        if tag in ("select", "textarea"):
            self.within = tag, given["name"]
        elif tag == "option" and "selected" in given:
            self.values[self.within[1]].append(given["value"])
        elif tag == "input" and (given.get("type") != "checkbox" or "checked" in given):
            self.values[given["name"]].append(given.get("value", ""))

    def handle_data(self, text):
        if self.within and self.within[0] == "textarea":
            self.values[self.within[1]].append(text.removeprefix("\n"))

    def handle_endtag(self, tag):
        if tag in ("select", "textarea"):
            self.within = None


def filled(page, **typed):
    parser = _Values()
    parser.feed(page.text.partition("<main")[2])
    return dict(parser.values) | typed


def upload(content, name="teams.csv"):
    return SimpleUploadedFile(name, content.encode() if isinstance(content, str) else content)

"""Reads replies as their users' programs would."""

import csv
import re
from html import unescape
from io import StringIO
from xml.etree import ElementTree

from icalendar import Calendar

AWKWARD_NAMES = ["鋼鉄の狼", "Стальные волки", "ذئاب الفولاذ", "Café", "Cafe", "Unit 42", "=1+1", "<b>x</b>"]

_ATOM = "{http://www.w3.org/2005/Atom}"


def _get(client, address):
    reply = client.get(address)
    assert reply.status_code == 200, address
    return reply


def _words(html):
    return " ".join(unescape(re.sub(r"<[^>]+>", "", html)).split())


def words_on(client, address):
    return _words(_get(client, address).text.partition("<main")[2].partition(">")[2])


def table_on(client, address):
    """The cells of the page's first table, without the form strip that narrow screens put under a name."""
    body = re.search(r"<tbody>(.*?)</tbody>", _get(client, address).text, re.S)[1]
    body = re.sub(r'<span class="form narrow">.*?</th>', "</th>", body)
    return [
        [_words(cell) for cell in re.findall(r"<t[dh]\b.*?</t[dh]>", row, re.S)]
        for row in body.split("</tr>")[:-1]
    ]


def rows_of(client, route):
    address = f"/api/v1/{route}"
    rows = []
    while address:
        page = _get(client, address).json()
        rows += page.get("results", page.get("rows"))
        address = page.get("next")
    return rows


def csv_of(client, route):
    reply = _get(client, f"/api/v1/{route}{'&' if '?' in route else '?'}format=csv")
    return list(csv.DictReader(StringIO(reply.content.decode("utf-8-sig"))))


def calendar_of(client, address):
    return Calendar.from_ical(_get(client, address).content).events


def results_feed(client):
    return _entries(client, "/results.atom")


def news_feed(client):
    return _entries(client, "/news.atom")


def _entries(client, address):
    entries = ElementTree.fromstring(_get(client, address).content).iter(f"{_ATOM}entry")
    return [
        {part.tag.removeprefix(_ATOM): "".join(part.itertext()) or part.get("href") for part in entry}
        for entry in entries
    ]


def sentences_of(article):
    """Of an article from the API. Each one's place is its number as a claim."""
    return [article["text"]["headline"], *(each for part in article["text"]["paragraphs"] for each in part)]


def sources_of(sentence, kind):
    return [source for claim in sentence["claims"] for source in claim["sources"] if source["kind"] == kind]

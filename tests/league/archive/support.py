"""Making, altering and reading archives."""

import re
from io import BytesIO
from zipfile import ZIP_DEFLATED, ZipFile

from django.core.cache import caches
from django.db import connection

from league.archive.export import export_season
from league.archive.lines import Line
from league.archive.restore import restore_archive, verify_archive
from league.audit.heads import NotedHead
from league.bench.addresses import routes
from league.http.access import Rule, rule_of
from league.ledger.chain import GENESIS, hash_body, hash_entry, link
from league.ledger.guards import install_guards, lift_guards
from league.ledger.models import Head, LedgerEntry
from league.ledger.queries import current_head
from league.news.models import Article

_LEAGUE_APPS = ("ledger", "rulesets", "teams", "designs", "seasons", "standings", "history", "news", "live")


def members_of(season):
    export_season(season, file := BytesIO())
    with ZipFile(file) as archive:
        return {name: archive.read(name) for name in archive.namelist()}


def write(path, members):
    with ZipFile(path, "w", ZIP_DEFLATED, compresslevel=1) as archive:
        for name, content in members.items():
            archive.writestr(name, content)
    return path


def empty_the_league():
    connection.check_constraints()
    lift_guards()
    with connection.cursor() as cursor:
        for table in connection.introspection.table_names():
            if table.startswith((*_LEAGUE_APPS, "matchday", "coaches")):
                cursor.execute(f"DELETE FROM {table}")
    Head.objects.create(pk=Head.ONLY)
    connection.check_constraints()
    install_guards()
    caches["pages"].clear()


def restore(path):
    return restore_archive(path, prepare=lambda: None)


def fault_in(path, *noted):
    fault = verify_archive(path, [NotedHead.parse(each) for each in noted], prepare=lambda: None).report.fault
    assert not LedgerEntry.objects.exists()
    return fault


def lines_in(members):
    return [Line.parse(line) for line in members["ledger.tsv"].splitlines(keepends=True)]


def number_of(members, text):
    return next(number for number, line in enumerate(lines_in(members), 1) if text in "".join(line.content))


def hash_of(line):
    return hash_entry(line.content[0], hash_body(*line.content[1:])) if line.is_whole else line.content[0]


def rewritten(members, lines):
    """As a dishonest organiser would: every digest and the manifest are in order."""
    digest, written = GENESIS, b""
    for line in lines:
        digest = link(digest, line.season, hash_of(line))
        written += bytes(line._replace(digest=digest))
    head = f'"digest":"{digest}","sequence":{len(lines)}'.encode()
    manifest = re.sub(rb'"digest":"\w+","sequence":\d+', head, members["manifest.json"])
    return members | {"ledger.tsv": written, "manifest.json": manifest}


def edited(members, number, old, new):
    lines = lines_in(members)
    envelope, salt, body = lines[number - 1].content
    assert old in body
    lines[number - 1] = lines[number - 1]._replace(content=(envelope, salt, body.replace(old, new)))
    return rewritten(members, lines)


def addresses_of(season, *, matches=None):
    """Of every public page and API route that is about the season, or one of its matches or articles."""
    ids = {
        "seasons": [season.pk],
        "matches": matches or list(season.fixtures.values_list("pk", flat=True)),
        "news": list(Article.objects.filter(season=season).values_list("pk", flat=True)),
    }
    for route, view in routes():
        about = re.fullmatch(r"(api/v1/)?(seasons|matches|news)/<id:\w+>[^<]*", route)
        if about and rule_of(view) is Rule.PUBLIC and not re.search("archive|verify|factcheck", route):
            yield from ("/" + re.sub(r"<id:\w+>", str(pk), route) for pk in ids[about[2]])


def replies_at(client, addresses):
    head = current_head().digest
    replies = {address: client.get(address) for address in addresses}
    assert all(reply.status_code < 500 and head.encode() not in reply.content for reply in replies.values())
    return {address: (reply.status_code, _content_of(reply)) for address, reply in replies.items()}


def _content_of(reply):
    """The order of an object's keys means nothing."""
    is_json = reply["Content-Type"] == "application/json" and not reply.has_header("Content-Encoding")
    return reply.json() if is_json else reply.content

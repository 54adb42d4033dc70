"""Every parser of ours, with good inputs for it. Each reader goes on to use what it has read."""

import json
from collections.abc import Callable
from dataclasses import replace
from datetime import UTC, datetime
from functools import cache, partial
from io import BytesIO
from itertools import islice
from typing import NamedTuple
from zipfile import ZipFile

import tomli_w
from django.http import QueryDict
from django.test import RequestFactory
from openpyxl import Workbook
from rest_framework.exceptions import ParseError

import league.config.urls  # noqa: F401  Defines every kind of query.
from engine.canonical import canonical_json
from engine.errors import Refused
from engine.files import parse
from engine.live import Seating
from engine.match_document import match_document
from engine.registry import sports
from engine.sport import Lineup, MatchSetup
from league.competition.results_sheet import COLUMNS, read_results
from league.competition.table import league_table
from league.designs.pictures import reencoded
from league.http.parameters import Query
from league.office.team_sheet import read_teams
from league.seasons.terms import SeasonTerms
from league.sheets import parse_sheet
from narrative import press
from tests.engine.support import SPORT, altered
from tests.league.designs.support import picture


class Parser(NamedTuple):
    """`samples` gives bytes or JSON values."""

    samples: Callable[[], list]
    read: Callable[[object], object]


@cache
def _rules(sport):
    """Short, so that many matches can be played."""
    if sport is SPORT:
        return altered({"match.round_s": 6, "match.rounds": 1})
    return sport.shipped_rules(sport.default_ruleset)


def _team_file(sport):
    rules = _rules(sport)
    return {"name": "Iron Owls", "robots": [vars(each) for each in rules.starters[: rules.lineup_size]]}


def _setup(rules):
    size = rules.lineup_size
    ours = Lineup("Iron Owls", tuple(rules.starters[:size]))
    theirs = Lineup("Steel Foxes", tuple(replace(each, name=f"Red {each.name}") for each in ours.robots))
    return MatchSetup(ours, theirs, seed="1")


@cache
def _played(sport):
    return _rules(sport).play(_setup(_rules(sport)), frames=True)


@cache
def _document(sport):
    rules = _rules(sport)
    return json.loads(
        json.dumps(match_document(rules, sport.key, _setup(rules), _played(sport), frames=False))
    )


@cache
def _sheet(sport):
    return press.fact_sheet(press.dossier_of(_document(sport)))


@cache
def _sentences(sport):
    return [each.text for paragraph in press.write(_sheet(sport)).paragraphs for each in paragraph]


def _read_team(sport, value):
    rules = _rules(sport)
    lineup = rules.read_team(value)
    canonical_json([vars(each) for each in lineup.robots]).encode()
    json.dumps(rules.appraise_lineup(lineup).figures, allow_nan=False)
    for robot in lineup.robots:
        rules.display.portrait(robot.build), rules.display.parts(robot.build)
    rules.play(replace(_setup(rules), a=lineup))


def _read_ruleset(sport, value):
    rules = sport.rules(value)
    assert sport.rules(rules.document).digest == rules.digest
    rules.display.rulebook(), rules.display.editor, rules.components(), rules.customs
    rules.play(_setup(rules))


def _read_commands(sport, commands):
    rules, played = _rules(sport), _played(sport)
    others = [each.commands for each in played.rounds[1:]]
    rules.resimulate(_setup(rules), played.identity, [commands, *others], frames=True)


def _read_identity(sport, identity):
    rules, identity = _rules(sport), identity if isinstance(identity, dict) else {}
    rules.has_current_pilots(identity)
    rules.resimulate(_setup(rules), identity, [each.commands for each in _played(sport).rounds])


def _read_document(sport, value):
    press.check(press.fact_sheet(press.dossier_of(value)), " ".join(_sentences(sport)[:6]))


def _read_orders(sport, orders):
    """Each is tried at the start, and in a turn."""
    live = _rules(sport).live
    waiting = live.begin(_setup(_rules(sport)), Seating(tuple(seat.key for seat in live.seats))).position
    for position in (waiting, live.time_out(waiting).position):
        for slot in "12":
            try:
                live.view(live.obey(position, f"{live.phase(position).side}{slot}", orders, 10).position)
            except Refused:
                continue


_ORDERS = [
    {"type": "twist", "twist": "R'"},
    {"type": "hyper", "set": "offender"},
    {"type": "cast", "channel": "moon", "spell": "heal", "level": 2},
    {"type": "ask", "spell": "fury"},
]


def _of_a_sport(sport):
    def stored(field):
        return lambda: [getattr(_played(sport).rounds[0], field)]

    yield "team", Parser(lambda: [_team_file(sport)], partial(_read_team, sport))
    yield "ruleset", Parser(lambda: [_rules(sport).document], partial(_read_ruleset, sport))
    yield "commands", Parser(stored("commands"), partial(_read_commands, sport))
    yield "identity", Parser(lambda: [_played(sport).identity], partial(_read_identity, sport))
    yield "frames", Parser(stored("frames"), lambda frames: list(_rules(sport).read_frames(frames)))
    yield "document", Parser(lambda: [_document(sport)], partial(_read_document, sport))
    yield (
        "sentences",
        Parser(
            lambda: [each.split() for each in _sentences(sport)],
            lambda words: press.check(
                _sheet(sport), " ".join(map(str, words)) if isinstance(words, list) else str(words)
            ),
        ),
    )
    if sport.shipped_rules(sport.default_ruleset).live:
        yield "orders", Parser(lambda: _ORDERS, partial(_read_orders, sport))


def _short_drills():
    return [each for each in SPORT.rulebook_drills() if each["ticks"] <= 200]


def _run_drills(value):
    list(SPORT.run_drills_under(SPORT.shipped_rules("founding"), value, most_ticks=1000))


def _read_results(content):
    sheet = read_results(parse_sheet(content, COLUMNS, source="results"), source="results")
    league_table(sheet.teams, sheet.results)


_TEAMS = [
    ("name", "code", "colour", "owner_email"),
    ("Iron Owls", "OWL", "#123456", "owl@example.test"),
    (7, "=A1"),
]


@cache
def _workbook():
    workbook = Workbook()
    for row in _TEAMS:
        workbook.active.append(row)
    workbook.save(file := BytesIO())
    return file.getvalue()


def workbook_with(member, content):
    """A good workbook, but for one of the files inside it."""
    with ZipFile(BytesIO(_workbook())) as good, ZipFile(file := BytesIO(), "w", compression=8) as made:
        for name in good.namelist():
            made.writestr(name, content if name == member else good.read(name))
    return file.getvalue()


SHEET = "xl/worksheets/sheet1.xml"
_SETTINGS = {
    "first_date": "2027-03-10",
    "kickoff": "02:30",
    "time_zone": "Pacific/Kiritimati",
    "days_between": 7,
    "blackout_dates": ["2027-03-17"],
    "tie_order": ["points", "difference"],
    "lineup_deadline_minutes": 60,
    "playoff_size": 2,
}


def _read_settings(value):
    for sport in sports() if isinstance(value, dict) else ():
        rules = _rules(sport)
        division = {"division": rules.divisions[0].key} if rules.divisions else {}
        terms = SeasonTerms.chosen(rules, 4, division | value, now=datetime(2027, 3, 1, tzinfo=UTC))
        for slot in islice(terms.calendar().slots(), 8):
            terms.in_words(slot.starts_at - terms.lineup_deadline)


def _queries(kind=Query):
    for each in kind.__subclasses__():
        yield each
        yield from _queries(each)


def _read_query(text):
    request = RequestFactory().get("/")
    request.GET = QueryDict(text)
    for kind in _queries():
        try:
            kind.read(request)
        except ParseError as refusal:
            str(refusal).encode()


PARSERS = {
    **{f"{sport.key}-{name}": parser for sport in sports() for name, parser in _of_a_sport(sport)},
    "json": Parser(lambda: [json.dumps(_team_file(SPORT)).encode()], parse),
    "toml": Parser(lambda: [tomli_w.dumps(_team_file(SPORT)).encode()], partial(parse, as_toml=True)),
    "drills": Parser(_short_drills, _run_drills),
    "results": Parser(
        lambda: [
            b'Cup\nhome,away,home_score,away_score\nOwls,"Foxes, Red",3,1\nHerons,Owls,0,0\nOwls,Herons,,\n'
        ],
        _read_results,
    ),
    "import": Parser(
        lambda: ["\n".join(";".join(map(str, row)) for row in _TEAMS).encode(), _workbook()],
        partial(read_teams, source="teams"),
    ),
    "worksheet": Parser(
        lambda: [ZipFile(BytesIO(_workbook())).read(SHEET)],
        lambda sheet: read_teams(workbook_with(SHEET, sheet), "teams"),
    ),
    "picture": Parser(lambda: [picture(kind) for kind in ("PNG", "JPEG", "WEBP")], reencoded),
    "dates": Parser(lambda: [_SETTINGS], _read_settings),
    "query": Parser(
        lambda: [
            b"season=1&week=2&type=hit,fire&robot=a1&sport=cfl&limit=5&after=0&featured=true&q=owl&a=run-1"
        ],
        _read_query,
    ),
}

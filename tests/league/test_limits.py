"""The page of limits has the code's figures, and what is far past a limit is refused in little memory."""

import json
import os
import re
import subprocess
import sys
from pathlib import Path
from pkgutil import resolve_name

import pytest
from django.conf import settings

from league.accounts import passwords
from league.live.tasks import KEPT_FOR
from tests.league.oversized import CASES

ROOT = Path(__file__).parents[2]
KIB, MIB = 2**10, 2**20
RATES = {
    "Searches": "search",
    "Verifications": "verify",
    "Exports with frames": "frames",
    "Archives downloaded": "archives",
    "Fact checks": "factcheck",
    "New games": "new_games",
    "A game's commands": "commands",
    "Lab matches played again for replays": "lab_replay",
    "Sparring matches": "sparring",
    "Suggestions": "suggestions",
    "Designs entered": "pictures",
}


def of(module, *names, unit=1):
    return [resolve_name(f"{module}:{name}") / unit for name in names]


def attempts(*limits):
    return [figure for limit in limits for figure in (limit.most, limit.minutes)]


def figures_in_the_code():
    rates = settings.REST_FRAMEWORK["DEFAULT_THROTTLE_RATES"]
    assert set(rates) == set(RATES.values())
    return {what: [int(rates[scope].removesuffix("/min"))] for what, scope in RATES.items()} | {
        "A body, with any file in it": [settings.DATA_UPLOAD_MAX_MEMORY_SIZE / MIB],
        "A JSON body": of("league.api.parsing", "MAX_BODY_VALUES", "MAX_NESTING"),
        "A form": [settings.DATA_UPLOAD_MAX_NUMBER_FIELDS, settings.DATA_UPLOAD_MAX_NUMBER_FILES],
        "A new game or a game's command": of("league.api.live.games", "LARGEST_BODY_BYTES"),
        "A search": of("league.history.search", "MAX_QUERY_LENGTH"),
        "A page of a list": of("league.api.paging", "MAX_PAGE_SIZE"),
        "A list as CSV": of("league.api.paging", "MAX_CSV_ROWS"),
        "Wrong passwords for an account from one address": attempts(passwords._GUESSES[0]),
        "Wrong passwords from an address": attempts(passwords._GUESSES[1]),
        "Wrong passwords for an account": attempts(*passwords._GUESSES[2:]),
        "Requests for a reset": attempts(*passwords._RESET_REQUESTS),
        "Reset emails to an account": attempts(*passwords._RESET_EMAILS),
        "A team, ruleset or drill file": of("engine.files", "MAX_FILE_BYTES", unit=KIB),
        "A match document": of("league.cli.commands.factcheck", "MAX_MATCH_BYTES", unit=MIB)
        + of("engine.files", "MAX_VALUES")
        + of("narrative.documents", "MAX_ROUNDS"),
        "Nesting": of("engine.files", "MAX_NESTING", "MAX_TOML_LINE_DOTS"),
        "A name in a file": of("engine.shapes", "MAX_NAME_CHARACTERS"),
        "A number": of("engine.shapes", "_LARGEST_DIGITS"),
        "Robots in a team file": of("engine.lineups", "MAX_ROBOTS_IN_FILE"),
        "A drill file": of("engine.torqestra.drills.running", "MAX_DRILLS", "MAX_TICKS_IN_FILE"),
        "A drill": of("engine.torqestra.drills.shape", "MAX_TICKS", "MAX_ITEMS"),
        "Drills at the rules desk": of("league.desk.drills", "MOST_TICKS"),
        "A CSV file": of("league.sheets", "MAX_MEBIBYTES", "MAX_LINES"),
        "A line, and a cell that is read": of("league.sheets", "MAX_LINE_LENGTH", "MAX_CELL_LENGTH"),
        "Lines down to the header": of("league.sheets", "HEADER_WITHIN_LINES"),
        "A workbook": of("league.office.workbooks", "MAX_UNPACKED_MEBIBYTES", "MAX_PARTS", "MAX_SHEETS"),
        "A workbook's sheet": of("league.office.workbooks", "MAX_ROWS", "MAX_COLUMNS"),
        "Teams in an import": of("league.office.team_sheet", "MAX_TEAMS"),
        "A results file": of("league.competition.results_sheet", "MAX_TEAMS_IN_SHEET", "MAX_SCORE"),
        "A design's picture": of("league.designs.pictures", "MAX_BYTES", "MAX_SIDE"),
        "A name, a city or a label": of("league.ledger.names", "MAX_NAME_LENGTH"),
        "A team's code, and its `about`": of("league.teams.services", "MAX_CODE_LENGTH", "MAX_ABOUT_LENGTH"),
        "An email address, and a password": of(
            "league.api.account.shapes", "MAX_EMAIL_LENGTH", "MAX_PASSWORD_LENGTH"
        ),
        "A design's description, and the reason for returning it": of(
            "league.designs.services", "MAX_DESCRIPTION_LENGTH", "MAX_REASON_LENGTH"
        ),
        "The reason for a ruling, and for a ruleset": of("league.rulings.proposals", "MAX_REASON_LENGTH")
        + of("league.rulesets.services", "MAX_REASON_LENGTH"),
        "An article, and its headline": of(
            "narrative.press", "MAX_ARTICLE_CHARACTERS", "MAX_HEADLINE_CHARACTERS"
        ),
        "A sentence": of("narrative.checker.parsing", "MAX_SENTENCE_TOKENS"),
        "A model's reply": of("narrative.model_endpoint", "MAX_REPLY_BYTES", unit=KIB),
        "An archive": of("league.archive.layout", "MAX_MEMBERS", "MAX_RATIO"),
        "A member but the ledger, or the list of members": of(
            "league.archive.layout", "MAX_MEMBER_BYTES", unit=MIB
        ),
        "A line of the ledger": of("league.archive.layout", "MAX_LINE_BYTES", unit=MIB),
        "A match's streams, or a balance report, unpacked": of(
            "league.archive.layout", "MAX_UNPACKED_BYTES", unit=MIB
        ),
        "A season": of("league.competition.schedule", "MAX_TEAMS")
        + of("league.seasons.terms", "MAX_BLACKOUT_DATES"),
        "An account's tokens": of("league.accounts.tokens", "MAX_TOKENS"),
        "A robot's versions": of("league.garage.drafts", "MOST_NAMED_VERSIONS", "MOST_UNNAMED_VERSIONS"),
        "A team's sparring matches": of("league.garage.sparring", "MOST_KEPT"),
        "Ruleset drafts": of("league.desk.drafts", "MOST_DRAFTS"),
        "Lab runs": of("league.lab.runs", "MOST_ACTIVE", "MOST_KEPT"),
        "A hunter's budget": of("engine.balance.study", "MOST_HUNT_BUDGET"),
        "Pick-up games": [
            *of("league.live.pickup", "MOST_IN_PLAY"),
            *of("league.live.tasks", "MOST_KEPT"),
            KEPT_FOR.days,
        ],
    }


def test_the_page_has_the_figures_of_the_code():
    page = (ROOT / "docs/limits.md").read_text(encoding="utf-8")
    rows = re.findall(r"^\| ([^|*]+) \| ([0-9][^|]*) \|", page, re.MULTILINE)
    stated = {what: [int(each) for each in re.findall(r"\d+", most.replace(",", ""))] for what, most in rows}
    assert stated == figures_in_the_code()


@pytest.fixture(scope="module")
def answers(tmp_path_factory):
    folder = tmp_path_factory.mktemp("oversized")
    done = subprocess.run(
        [sys.executable, "-m", "tests.league.oversized"],
        cwd=folder,
        env=os.environ | {"TWL_HOME": str(folder), "DATABASE_URL": "", "PYTHONPATH": str(ROOT)},
        capture_output=True,
        text=True,
    )
    assert done.returncode == 0, done.stderr
    return json.loads(done.stdout)


@pytest.mark.slow
@pytest.mark.parametrize("case", CASES)
def test_what_is_far_past_a_limit_is_refused_under_a_memory_cap(answers, case):
    assert CASES[case].refusal in answers[case]

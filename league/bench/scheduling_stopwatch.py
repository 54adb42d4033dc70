"""Times a season's preview and its publication in an empty league, and prints the seconds."""

import json
import sys
import time
from datetime import timedelta

from django.core.management import call_command
from django.utils import timezone

from league.config.startup import start_django

start_django()

# These need Django to have started.
# ruff: noqa: E402
from engine.registry import DEFAULT_SPORT, sport_named
from league.ledger.log import THE_LEAGUE
from league.office.season_preview import Proposal, preview_season
from league.office.seasons import publish_season
from league.teams.services import register_team


def measure(team_count: int) -> dict[str, float]:
    call_command("migrate", verbosity=0)
    teams = [register_team(f"Team {number}").id for number in range(1, team_count + 1)]
    settings: dict[str, object] = {"first_date": timezone.now().date() + timedelta(weeks=1)}
    proposal = Proposal(
        "Season 1", DEFAULT_SPORT, sport_named(DEFAULT_SPORT).default_ruleset, teams, settings
    )
    started = time.perf_counter()
    digest = preview_season(proposal).digest
    previewed = time.perf_counter()
    season = publish_season(proposal, THE_LEAGUE, previewed=digest)
    published = time.perf_counter()
    return {
        "preview": previewed - started,
        "publish": published - previewed,
        "fixtures": season.fixtures.count(),
    }


if __name__ == "__main__":
    print(json.dumps(measure(int(sys.argv[1]))))

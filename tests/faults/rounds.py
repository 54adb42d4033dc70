"""Runs inside `twl shell`. A round is one short past season of each sport, all due at once."""

from datetime import date, timedelta
from hashlib import sha256
from unittest.mock import patch

from django.db import transaction

from engine.registry import DEFAULT_SPORT, sports
from league.demo.founding import found_league, open_season
from league.demo.timeline import SeasonDates
from league.ledger.log import Origin
from league.matchday import tasks
from league.rulesets.services import freeze_ruleset
from league.seasons import seeds
from league.seasons.models import Season
from league.standings.services import create_season

_TEAMS = 4
_MOST_SWEEPS = 10


@transaction.atomic
def open_round(seed, number):
    """The seasons' secrets come from the seed, so that another database can be given the same round."""

    def secret():
        return sha256(f"{seed}:{Season.next_id()}".encode()).hexdigest()

    league, first_date = found_league(_TEAMS), date(1990, 1, 7) + timedelta(days=30 * number)
    with patch.object(seeds, "new_secret", secret):
        for sport in sports():
            # Coaches spar for far longer than a match takes, so most rounds have submitted lineups there.
            if sport.key == DEFAULT_SPORT and number % 4 != 2:
                open_season(league, number, SeasonDates(first_date, 1), coaches=False)
            else:
                _open_a_coached_season(sport, [each.team for each in league.teams], first_date, number)


def _open_a_coached_season(sport, teams, first_date, number):
    rules = sport.shipped_rules(sport.default_ruleset)
    ruleset = freeze_ruleset(sport, rules, origin=Origin("demo", _rules_key(sport)))
    terms = {
        "first_date": first_date,
        "days_between": 1,
        "legs": 1 if sport.key == DEFAULT_SPORT else 2,
        "coaches": True,
        "missing_lineup": "forfeit",
        "division": rules.divisions[number % len(rules.divisions)].key if rules.divisions else "",
    }
    before_it_began = ruleset.entry.recorded_at.replace(year=first_date.year - 1, day=1)
    create_season(f"{sport.name} {number}", ruleset, teams, terms, as_of=before_it_began)


def _rules_key(sport):
    """The demo's, which has frozen the default sport's already."""
    return "rules" if sport.key == DEFAULT_SPORT else f"rules:{sport.key}"


def play_undisturbed(seed, number):
    open_round(seed, number)
    for _ in range(_MOST_SWEEPS):
        tasks.sweep()

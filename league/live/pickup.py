"""Games that anyone can start. They need no account, and count for nothing."""

import secrets
from collections.abc import Mapping
from typing import Any

from django.db import transaction

from engine.errors import Refused
from engine.live import Live, Seating
from engine.registry import sports
from engine.spelling import keyword, quoted, suggestion
from engine.sport import Lineup, MatchSetup, Rules, Side, Sport
from league.ledger.refusals import Conflict, FieldChecks
from league.live import play, tickets
from league.live.models import Game, GameStatus, Ticket
from league.rulesets.queries import rules_under
from league.seasons.queries import ruleset_in_force
from league.teams.kits import with_kits

ME, FRIEND, COMPUTER = OCCUPANTS = ("me", "friend", "computer")
MOST_IN_PLAY = 2000
TEAM_NAMES: dict[Side, str] = {"A": "Blue", "B": "Amber"}
_COLOURS = {"A": "#2f7fe0", "B": "#e09a00"}


def playable_sports() -> list[Sport]:
    return [sport for sport in sports() if sport.shipped_rules(sport.default_ruleset).live]


def rules_for(sport: Sport) -> tuple[Rules, Live]:
    """The league's own rules, or the sport's default until it has held a season."""
    rules = rules_under(sport, ruleset_in_force(sport.key))
    if rules.live is None:
        raise Refused(f"only computers can play {sport.name}")
    return rules, rules.live


def start(sport: Sport, occupants: Mapping[str, str], *, level: str, single_round: bool) -> Ticket:
    """Returns its creator's ticket. Computers take the seats that `occupants` leaves out."""
    rules, live = rules_for(sport)
    taken = _checked(live, occupants, level)
    people = tuple(seat for seat in taken if taken[seat] != COMPUTER)
    if Game.objects.filter(status=GameStatus.PLAYING, match=None).count() >= MOST_IN_PLAY:
        raise Conflict(f"{MOST_IN_PLAY:,} games are being played, which is the limit; try again soon")
    ruleset_id = ruleset_in_force(sport.key)
    with transaction.atomic():
        game = play.begin(
            MatchSetup(*_lineups(rules), seed=secrets.token_hex()),
            Seating(people, keyword(level), single_round),
            sport=sport.key,
            ruleset_id=ruleset_id,
            shipped_ruleset="" if ruleset_id else sport.default_ruleset,
            teams=_teams(),
        )
        own, guests = ([seat for seat in people if taken[seat] == who] for who in (ME, FRIEND))
        return tickets.issue(game, own, guests=guests)


def _checked(live: Live, occupants: Mapping[str, str], level: str) -> dict[str, str]:
    """By seat, in the sport's order."""
    given = {seat.strip().upper(): keyword(who) for seat, who in occupants.items()}
    seats, levels = [seat.key for seat in live.seats], [each.value for each in live.levels]
    checks = FieldChecks()
    for seat, who in list(given.items())[: 2 * len(seats)]:
        checks.require("seats", seat in seats, f"unknown seat {quoted(seat)}; {suggestion(seat, seats)}")
        checks.require(
            "seats", who in OCCUPANTS, f"unknown player {quoted(who)}; {suggestion(who, OCCUPANTS)}"
        )
    checks.require("seats", set(given.values()) - {COMPUTER}, "give at least one seat to a person")
    checks.require(
        "level",
        keyword(level) in ("", *levels),
        f"unknown level {quoted(level)}; {suggestion(level, levels)}",
    )
    checks.finish()
    return {seat: given.get(seat, COMPUTER) for seat in seats}


def _lineups(rules: Rules) -> tuple[Lineup, Lineup]:
    """From the starter set. The second side has its own members if there are enough to make a legal team."""
    size, starters = rules.lineup_size, tuple(rules.starters)
    a, b = Lineup(TEAM_NAMES["A"], starters[:size]), Lineup(TEAM_NAMES["B"], starters[size : 2 * size])
    return a, b if rules.appraise_lineup(b).legal else Lineup(b.name, a.robots)


def _teams() -> dict[Side, dict[str, Any]]:
    return with_kits(
        {
            side: {"id": None, "name": name, "code": name[:3].upper(), "colour": _COLOURS[side]}
            for side, name in TEAM_NAMES.items()
        }
    )

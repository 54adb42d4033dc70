"""Checks a finished pick-up game against its own commands. No ledger entry vouches for one."""

import zlib
from collections.abc import Callable
from typing import Any

from engine.errors import Rejected
from engine.match_document import match_checksum
from league.live.models import Game
from league.live.records import as_played


def verify_game(game: Game) -> dict[str, Any]:
    """Changes nothing. It is in the shape of a league match's verification."""
    checks = [
        _finding("recount", "The events add up to the result", _recount, game),
        _finding("resimulation", "The commands re-simulate to the same game", _resimulate, game),
    ]
    verified = all(check["status"] == "passed" for check in checks)
    return {"checksum": game.checksum, "verified": verified, "checks": checks}


def _finding(name: str, claim: str, check: Callable[[Game], tuple[bool, str]], game: Game) -> dict[str, str]:
    try:
        holds, detail = check(game)
    except (Rejected, zlib.error, LookupError, TypeError, ValueError):
        holds, detail = False, "What is stored cannot be read as a whole game."
    return {"name": name, "claim": claim, "status": "passed" if holds else "failed", "detail": detail}


def _recount(game: Game) -> tuple[bool, str]:
    played = as_played(game)
    if game.rules.tally([each.events for each in played.rounds]).outcome != played.outcome:
        return False, "Its events give another result."
    if match_checksum(played.identity, played.rounds) != played.checksum:
        return False, "Its events and commands give another checksum."
    events = sum(len(each.events) for each in played.rounds)
    return True, f"All {events:,} events are unchanged, and give the score, the winner and the checksum."


def _resimulate(game: Game) -> tuple[bool, str]:
    played = as_played(game)
    commands = [each.commands for each in played.rounds]
    again = game.rules.resimulate(game.setup, played.identity, commands, frames=True)
    if again.checksum != played.checksum:
        return False, "Its commands give another checksum."
    if [each.frames for each in again.rounds] != [each.frames for each in played.rounds]:
        return False, "Its commands give another replay."
    return True, "Every command was judged again, and gave the same checksum and replay, byte for byte."

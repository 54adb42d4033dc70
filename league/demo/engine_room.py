"""A process that spars and simulates for the demo. It loads the engine and nothing of Django."""

import json
import os
import signal
from functools import cache
from multiprocessing import parent_process
from threading import Thread

from engine.coaching import Brief, Plan
from engine.registry import sport_named
from engine.sport import MatchSetup, PlayedMatch, Rules


def start() -> None:
    # Ctrl-C is the parent's to answer.
    signal.signal(signal.SIGINT, signal.SIG_IGN)
    Thread(target=_exit_after_parent, daemon=True).start()


def plan(sport: str, ruleset_json: str, brief: Brief) -> Plan:
    return rules_in(sport, ruleset_json).coach.plan(brief)


def play(sport: str, ruleset_json: str, setup: MatchSetup) -> PlayedMatch:
    return rules_in(sport, ruleset_json).play(setup, frames=True)


@cache
def rules_in(sport: str, ruleset_json: str) -> Rules:
    return sport_named(sport).rules(json.loads(ruleset_json))


def _exit_after_parent() -> None:
    if parent := parent_process():
        parent.join()
        os._exit(1)

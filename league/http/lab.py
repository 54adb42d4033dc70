"""Finds the lab's runs, reports and matches, or says why there is none."""

from typing import Any

from django.core.cache import caches
from rest_framework import serializers
from rest_framework.exceptions import NotFound

from engine.balance.study import contender_in
from engine.canonical import digest_of
from engine.sport import SIDES
from league.http.limits import limit_rate
from league.http.lookups import find
from league.http.parameters import Query
from league.http.problems import sentence
from league.lab.matches import OUTCOMES, SUITE, LabMatch, matches_of
from league.lab.models import Run
from league.lab.replays import Replayed, play_again
from league.lab.runs import all_runs
from league.lab.sources import RUN, NoSuchReport, Source, source_of


def _text(help_text: str, default: str = "") -> serializers.CharField:
    return serializers.CharField(max_length=100, default=default, help_text=help_text)


class SelectionQuery(Query):
    group = _text(
        "`suite`, `self_matches`, `slots`, `exploit.KEY`, `honest.KEY`, `held_out`, `hunt.best`, "
        "`hunt.answer` or `hunt.duel`.",
        default=SUITE,
    )
    team = _text("A composition, on either side.")
    policy = _text("That side's policy.")
    rival = _text("The other side's composition.")
    rival_policy = _text("The other side's policy.")
    outcome = serializers.ChoiceField(
        OUTCOMES, default="", allow_blank=True, help_text="For that side, or for side A if none is named."
    )


class PairQuery(Query):
    a = serializers.CharField(max_length=40, help_text="The first report: `run-ID` or `ruleset-ID`.")
    b = serializers.CharField(max_length=40, help_text="The second.")


def find_run(pk: int) -> Run:
    return find(all_runs(), "run", pk)


def find_source(reference: str) -> Source:
    try:
        return source_of(reference)
    except NoSuchReport as absence:
        raise NotFound(sentence(str(absence))) from None


def find_lab_match(source: Source, number: int) -> LabMatch:
    matches = matches_of(source.report)
    if not 1 <= number <= len(matches):
        raise NotFound(f"This report has no match {number}. It has {len(matches)}.")
    return matches[number - 1]


def replay_within_limit(request: Any, source: Source, match: LabMatch, round: int = 1) -> Replayed:
    """A viewer asks for one match in several parts, so it is kept, and only playing it counts."""
    teams = [contender_in(source.report, *match.team(side)) for side in SIDES]
    key = digest_of([source.rules.digest, teams, match.result])
    replayed: Replayed | None = caches["replays"].get(key)
    if replayed is None:
        limit_rate(request, "lab_replay", holder=request.user.actor if source.kind == RUN else "")
        replayed = play_again(source, match)
        caches["replays"].set(key, replayed, timeout=None)
    if not 1 <= round <= len(replayed.rounds):
        raise NotFound(f"This match has no round {round}. Its last is round {len(replayed.rounds)}.")
    return replayed

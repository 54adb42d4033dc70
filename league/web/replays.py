"""The replay page. It checks the moment that a link names, and the sport's own viewer does the rest."""

from collections.abc import Sequence
from typing import Any

from django.http import HttpRequest, HttpResponse
from django.shortcuts import render
from django.urls import path
from rest_framework import serializers
from rest_framework.exceptions import NotFound

from engine.registry import sport_named
from engine.sport import SIDES
from league.http.lookups import find_match
from league.http.parameters import Query, number
from league.http.replays import round_numbered, rounds_of
from league.rulesets.queries import rules_of
from league.seasons.models import Event, FixtureState, Round
from league.web.base import page


class MomentQuery(Query):
    round = number("A round's number.")
    tick = number("A tick of that round.", lowest=0)
    event = number("An event's position in the match. It brings its own round and tick.")
    follow = serializers.CharField(required=False, max_length=10, help_text="A robot, by side and slot.")

    def validate_follow(self, robot: str) -> str:
        return robot.upper()


@page
def replay(request: HttpRequest, pk: int) -> HttpResponse:
    wanted = MomentQuery.read(request)
    match = find_match(pk, "season", "fixture")
    context = {"match": match, "sport": sport_named(match.season.sport)}
    try:
        start = _start(match, rounds_of(match), wanted)
    except NotFound as refusal:
        # Its own page, because the way on from here is the match and not the home page.
        return render(request, "pages/replay.html", context | {"refusal": refusal.detail}, status=404)
    return render(request, "pages/replay.html", context | {"start": start})


def _start(match: FixtureState, rounds: Sequence[Round], wanted: dict[str, Any]) -> dict[str, Any]:
    event = _event_moment(match.pk, wanted["event"]) if "event" in wanted else {}
    start = {"round": 1, "tick": 0} | wanted | event
    played = round_numbered(rounds, start["round"])
    if "event" not in wanted and start["tick"] > played.ticks:
        raise NotFound(f"Round {played.number} has no tick {start['tick']}. Its last is tick {played.ticks}.")
    if "follow" in wanted:
        _check_robot(match, wanted["follow"])
    return start


def _event_moment(match_id: int, position: int) -> dict[str, Any]:
    if event := Event.objects.filter(match_id=match_id, position=position).values("round", "tick").first():
        return dict(event)
    raise NotFound(f"This match has no event {position}.")


def _check_robot(match: FixtureState, robot: str) -> None:
    size = rules_of(match.fixture.ruleset_id).lineup_size
    robots = [f"{side}{slot}" for side in SIDES for slot in range(1, size + 1)]
    if robot not in robots:
        raise NotFound(f"This match has no robot {robot}. Choose from {', '.join(robots)}.")


urlpatterns = [path("matches/<id:pk>/replay/", replay, name="replay")]

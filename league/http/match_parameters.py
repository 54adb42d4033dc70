"""What a reader may ask of a played match, on its pages and in the API alike."""

from typing import Any

from django.db.models import Q, QuerySet
from rest_framework import serializers
from rest_framework.exceptions import NotFound, ParseError

from engine.spelling import quoted, suggestion
from league.http.parameters import Query, number
from league.seasons.models import Event
from league.standings.match_sheet import MatchSheet


class RoundQuery(Query):
    round = number("A round's number. Overtime carries on from regulation.")


class EventQuery(RoundQuery):
    type = serializers.ListField(
        child=serializers.CharField(max_length=400, allow_blank=True),
        required=False,
        max_length=20,
        help_text="Event types, repeated or separated by commas.",
    )
    robot = serializers.CharField(
        required=False,
        allow_blank=True,
        max_length=40,
        help_text="A side and slot, such as `A1`: the events that name that robot.",
    )

    def validate_type(self, given: list[str]) -> list[str]:
        return [name.strip() for names in given for name in names.split(",") if name.strip()]

    def validate_robot(self, given: str) -> str:
        return given.upper()


def events_matching(match_id: int, wanted: dict[str, Any]) -> QuerySet[Event]:
    events = Event.objects.filter(match_id=match_id).order_by("position")
    if "round" in wanted:
        events = events.filter(round=wanted["round"])
    if types := wanted.get("type"):
        events = events.filter(type__in=types)
    if robot := wanted.get("robot"):
        in_values = Q(before__contains=f'"{robot}"') | Q(after__contains=f'"{robot}"')
        events = events.filter(Q(actor=robot) | Q(target=robot) | in_values)
    return events


def require_known(sheet: MatchSheet, wanted: dict[str, Any]) -> None:
    """Refuses a round, type or robot that the match cannot have."""
    if "round" in wanted and wanted["round"] > len(sheet.rounds):
        raise NotFound(f"Match {sheet.match.pk} has no round {wanted['round']}: it has {len(sheet.rounds)}.")
    types = sheet.rules.display.event_labels()
    for name in wanted.get("type", ()):
        if name not in types:
            raise ParseError(f"type: no event is called {quoted(name)}; {suggestion(name, types)}")
    if (robot := wanted.get("robot")) and robot not in sheet.robots:
        raise ParseError(f"robot: none is called {quoted(robot)}; choose from {', '.join(sheet.robots)}")

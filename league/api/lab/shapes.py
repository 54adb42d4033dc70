"""The shapes of a report and of its matches."""

from typing import Any

from drf_spectacular.plumbing import resolve_type_hint
from rest_framework import serializers as api

from engine.balance.report import Report
from engine.sport import SIDES
from league.api.base import ScoreSerializer
from league.api.replays import ReplayRoundLinkSerializer


def _report_schema() -> dict[str, Any]:
    """From the engine's own types, so that the two cannot drift apart."""
    schema: dict[str, Any] = resolve_type_hint(Report)  # type: ignore[no-untyped-call]
    # OpenAPI 3.0 has no tuples: it would take both of a pair for whole numbers.
    schema["properties"]["hunt"]["properties"]["progress"]["items"]["items"] = {"type": "number"}
    return schema


REPORT = _report_schema()


class LabMatchSerializer(api.Serializer[Any]):
    number = api.IntegerField(help_text="Its place in the report, and the address of its replay.")
    group = api.CharField(source="group.key")
    a = api.CharField(source="result.a")
    a_policy = api.CharField(source="result.a_policy")
    b = api.CharField(source="result.b")
    b_policy = api.CharField(source="result.b_policy")
    score = ScoreSerializer(source="result.score")
    winner = api.ChoiceField(SIDES, source="result.winner", allow_null=True)


class LabTeamSerializer(api.Serializer[Any]):
    name = api.CharField()
    policy = api.CharField()
    code = api.CharField()
    colour = api.CharField()
    kit = api.CharField()
    team = api.DictField(help_text="Its team file.")


class LabReplaySerializer(api.Serializer[Any]):
    number = api.IntegerField()
    group = api.CharField()
    sport = api.CharField()
    teams = api.DictField(child=LabTeamSerializer(), help_text="By side.")
    score = ScoreSerializer()
    winner = api.ChoiceField(SIDES, allow_null=True)
    rounds = ReplayRoundLinkSerializer(many=True)
    scene = api.DictField(help_text="The sport's arena, drawings and explanations.")

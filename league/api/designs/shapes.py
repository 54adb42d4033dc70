"""The replies that describe a design."""

from collections.abc import Callable
from typing import Any

from django.urls import reverse
from drf_spectacular.types import OpenApiTypes
from drf_spectacular.utils import extend_schema
from rest_framework import serializers as api

from league.api.base import ProblemSerializer
from league.api.private import Method
from league.designs.models import Application, ApprovedDesign
from league.designs.pictures import MEDIA_TYPE
from league.rulesets.queries import rules_of


def picture_operation(name: str, *, also: tuple[int, ...] = (401, 403)) -> Callable[[Method], Method]:
    """Describes a GET that replies with a picture. `also` lists its refusals other than 404."""
    responses: dict[Any, Any] = {(200, MEDIA_TYPE): OpenApiTypes.BINARY}
    responses |= dict.fromkeys((*also, 404), ProblemSerializer)
    return extend_schema(operation_id=name, responses=responses)


class _DesignSerializer(api.Serializer[Any]):
    robot_id = api.IntegerField()
    robot = api.CharField(source="robot.name")
    team_id = api.IntegerField(source="robot.team_id")
    team = api.CharField(source="robot.team.profile.name")
    sport = api.CharField(source="robot.sport")
    ruleset_id = api.IntegerField(help_text="The one that it was entered under.")
    division = api.SerializerMethodField()
    build = api.DictField(help_text="As in a team file.")
    figures = api.SerializerMethodField(help_text="As `twl validate` gives them.")
    description = api.CharField()

    def get_division(self, design: ApprovedDesign | Application) -> str:
        return rules_of(design.ruleset_id).division_of(design.build)

    def get_figures(self, design: ApprovedDesign | Application) -> dict[str, Any]:
        return rules_of(design.ruleset_id).appraise_build(design.build).figures


class ApprovedDesignSerializer(_DesignSerializer):
    id = api.IntegerField()
    approved_at = api.DateTimeField()
    is_starter = api.BooleanField(help_text="The ruleset's own, taken up by a coach with no moderator.")
    picture = api.SerializerMethodField(help_text="Its address, if it has one.")

    def get_picture(self, design: ApprovedDesign) -> str | None:
        return reverse("api:design_picture", args=[design.pk]) if design.has_picture else None


class WaitingDesignSerializer(_DesignSerializer):
    id = api.IntegerField(help_text="It changes whenever the owner enters the design again.")
    entered_at = api.DateTimeField()
    picture = api.SerializerMethodField(help_text="Its address.")

    def get_picture(self, design: Application) -> str:
        return reverse("api:office_design_picture", args=[design.pk])

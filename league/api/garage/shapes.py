"""The garage's replies. Builds and tactics are as in a team file."""

from typing import Any

from rest_framework import serializers as api

from engine.sport import SIDES
from league.api.base import ScoreSerializer
from league.ledger.names import MAX_NAME_LENGTH


def robot_ids(help_text: str, *, required: bool = False) -> api.ListField:
    return api.ListField(child=api.IntegerField(), max_length=50, required=required, help_text=help_text)


def name(**options: Any) -> api.CharField:
    return api.CharField(max_length=MAX_NAME_LENGTH, **options)


def texts(**options: Any) -> api.ListField:
    return api.ListField(child=api.CharField(), **options)


class Labelled(api.Serializer[Any]):
    """A serializer has a `label` of its own, so that field cannot be declared like the rest."""

    def get_fields(self) -> dict[str, Any]:
        return super().get_fields() | {"label": name(required=False, allow_blank=True)}


class BudgetSerializer(Labelled):
    key = api.CharField(help_text="One of the sport's figures.")
    unit = api.CharField(allow_blank=True)
    used = api.FloatField()
    limit = api.FloatField()
    remaining = api.FloatField(help_text="Negative if the limit is broken.")


class AssessmentSerializer(api.Serializer[Any]):
    legal = api.BooleanField()
    problems = texts()
    figures = api.DictField()
    budgets = BudgetSerializer(many=True)


class EntrantSerializer(api.Serializer[Any]):
    name = api.CharField()
    build = api.DictField()
    tactics = api.DictField()


class DesignSerializer(EntrantSerializer):
    reference = api.CharField(help_text="How to name it when comparing or copying.")
    description = api.CharField()


class DraftSerializer(DesignSerializer):
    id = api.IntegerField(help_text="The robot's.")
    revision = api.IntegerField(help_text="Its latest version's number, or 0 if you have saved none.")
    assessment = AssessmentSerializer()


class ChosenLineupSerializer(api.Serializer[Any]):
    robots = robot_ids("In slot order.", required=True)
    revision = api.IntegerField()
    assessment = AssessmentSerializer()


class ReceiptSerializer(api.Serializer[Any]):
    digest = api.CharField(help_text="Of its entry in the ledger.")
    body_hash = api.CharField(help_text="The SHA-256 of `salt`, a line feed and `body`.")
    submitted_at = api.DateTimeField()
    stands = api.BooleanField(help_text="False once it has been replaced.")
    robots = EntrantSerializer(many=True)
    salt = api.CharField(allow_null=True, help_text="Null until a match has made the lineup public.")
    body = api.CharField(allow_null=True, help_text="Likewise.")


class SparSerializer(api.Serializer[Any]):
    number = api.IntegerField()
    sport = api.CharField()
    opponent = api.CharField()
    own_side = api.ChoiceField(SIDES)
    score = ScoreSerializer()
    winner = api.ChoiceField(SIDES, allow_null=True)
    played_at = api.DateTimeField()

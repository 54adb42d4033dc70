"""The query strings that routes accept. A value of the wrong kind gets a 400 that names it."""

from typing import Any

from rest_framework import serializers
from rest_framework.request import Request

from league.seasons.models import FixtureStatus, Stage

DEFAULT_PAGE_SIZE = 100
MAX_PAGE_SIZE = 1000
_LARGEST_ID = 2**31 - 1


def _number(help_text: str, lowest: int = 1) -> serializers.IntegerField:
    return serializers.IntegerField(
        required=False, min_value=lowest, max_value=_LARGEST_ID, help_text=help_text
    )


class Query(serializers.Serializer[None]):
    @classmethod
    def read(cls, request: Request) -> dict[str, Any]:
        query = cls(data=request.query_params)
        query.is_valid(raise_exception=True)
        return dict(query.validated_data)


class PageQuery(Query):
    after = _number("Where the page starts. Follow `next` instead of setting it.", lowest=0)
    limit = serializers.IntegerField(default=DEFAULT_PAGE_SIZE, min_value=1, max_value=MAX_PAGE_SIZE)


class StandingsQuery(Query):
    week = _number("The table as published when this matchweek closed. Without it, the table as it stands.")


class MatchQuery(Query):
    season = _number("A season's ID.")
    week = _number("A matchweek. Playoff weeks carry on from the league's.")
    stage = serializers.ChoiceField(Stage.choices, required=False)
    status = serializers.ChoiceField(FixtureStatus.choices, required=False)


class EventQuery(Query):
    type = serializers.ListField(
        child=serializers.CharField(max_length=400, allow_blank=True),
        required=False,
        max_length=20,
        help_text="Event types, repeated or separated by commas.",
    )
    round = _number("A round's number.")

    def validate_type(self, given: list[str]) -> list[str]:
        return [name.strip() for names in given for name in names.split(",") if name.strip()]


class ExportQuery(Query):
    frames = serializers.BooleanField(
        default=False, help_text="Include every frame. Large, and rate limited."
    )

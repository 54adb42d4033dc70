from typing import Any

from django.db.models import QuerySet
from django.urls import path
from drf_spectacular.utils import extend_schema_field
from rest_framework import serializers as api
from rest_framework.request import Request
from rest_framework.response import Response

from engine.sport import SIDES
from league.api.base import PagedList, documented
from league.api.private import Private, operation, read
from league.api.seasons import TableRowSerializer
from league.http.access import Rule, open_to
from league.http.parameters import number
from league.http.rulings import RulingQuery
from league.http.writing import origin_of
from league.rulings.effects import Effect, effect_of
from league.rulings.log import Logged, logged, rulings
from league.rulings.proposals import KINDS, Proposal
from league.rulings.services import make_ruling
from league.seasons.models import PlayoffChoice, Ruling, RulingKind


@extend_schema_field(str)
class KickOffField(api.DateTimeField):
    def enforce_timezone(self, value: Any) -> Any:
        """A time with no offset is the season's local time, which only the service knows."""
        return value


class ProposalSerializer(api.Serializer[Any]):
    kind = api.ChoiceField(KINDS)
    reason = api.CharField(help_text="Public and permanent.")
    match = number("For postpone, reschedule, forfeit, void, replay and award.")
    season = number("For deduct and withdraw.")
    ruling = number("For revoke.")
    team = number("Who forfeits, loses points or withdraws.")
    both = api.BooleanField(required=False, help_text="Both teams forfeit.")
    starts_at = KickOffField(
        required=False, help_text="In ISO 8601. With no offset, it is the season's local time."
    )
    score_a = number("For award.", lowest=0)
    score_b = number("For award.", lowest=0)
    winner = api.ChoiceField(SIDES, required=False, help_text="Who goes through a playoff awarded level.")
    points = number("For deduct.")


class ConfirmationSerializer(ProposalSerializer):
    playoffs = api.ChoiceField(PlayoffChoice.choices, required=False, help_text="If it upsets the playoffs.")
    seen = api.CharField(
        required=False, help_text="The preview's `digest`: 409 if the effect is now another."
    )


class MatchChangeSerializer(api.Serializer[Any]):
    id = api.IntegerField(allow_null=True, help_text="Null for the new match of a replay.")
    title = api.CharField()
    before = api.CharField(allow_blank=True)
    after = api.CharField()


class UpsetSerializer(api.Serializer[Any]):
    description = api.CharField()
    choices = api.ListField(child=api.ChoiceField(PlayoffChoice.choices))
    annuls_matches = api.ListField(source="fixture_ids", child=api.IntegerField(), help_text="With `redo`.")
    annuls_seeding = api.BooleanField(source="seeding")
    annuls_title = api.BooleanField(source="title")


class EffectSerializer(api.Serializer[Effect]):
    before = TableRowSerializer(many=True)
    after = TableRowSerializer(many=True)
    matches = MatchChangeSerializer(many=True)
    playoffs = UpsetSerializer(source="upset", allow_null=True)
    time_note = api.CharField(source="event.time_note", allow_null=True, allow_blank=True)
    cautions = api.ListField(child=api.CharField(), help_text="Such as a blackout date. None stops it.")
    digest = api.CharField()


class RulingSerializer(api.Serializer[Logged]):
    id = api.IntegerField(source="ruling.id")
    made_at = api.DateTimeField(source="ruling.entry.recorded_at")
    by = api.CharField()
    kind = api.ChoiceField(RulingKind.choices, source="ruling.kind")
    summary = api.CharField()
    reason = api.CharField(source="ruling.reason")
    season = api.IntegerField(source="ruling.season_id")
    match = api.IntegerField(source="ruling.fixture_id", allow_null=True)
    team_id = api.IntegerField(source="ruling.team_id", allow_null=True)
    starts_at = api.DateTimeField(source="ruling.starts_at", allow_null=True)
    score_a = api.IntegerField(source="ruling.score_a", allow_null=True)
    score_b = api.IntegerField(source="ruling.score_b", allow_null=True)
    winner = api.ChoiceField(SIDES, source="ruling.winner", allow_null=True)
    points = api.IntegerField(source="ruling.points", allow_null=True)
    replayed_as = api.IntegerField(source="ruling.replacement_id", allow_null=True)
    playoffs = api.ChoiceField(PlayoffChoice.choices, source="ruling.playoffs", allow_null=True)
    revokes = api.IntegerField(source="ruling.revokes_id", allow_null=True)
    revoked_by = api.IntegerField(allow_null=True)


@documented("list_rulings", RulingSerializer(many=True), RulingQuery)
class RulingList(PagedList):
    """Every ruling, revoked or not, oldest first."""

    serializer_class = RulingSerializer
    cached = False

    def get_queryset(self) -> QuerySet[Ruling]:
        return rulings(**RulingQuery.read(self.request))

    def complete(self, rows: list[Any]) -> list[Logged]:
        return logged(rows)


@open_to(Rule.ADMINISTRATOR)
class Preview(Private):
    @operation("preview_ruling", EffectSerializer, ProposalSerializer)
    def post(self, request: Request) -> Response:
        """What a ruling would do. Nothing is written."""
        return Response(EffectSerializer(effect_of(Proposal(**read(request, ProposalSerializer)))).data)


@open_to(Rule.ADMINISTRATOR)
class NewRuling(Private):
    @operation("make_ruling", RulingSerializer, ConfirmationSerializer, status=201)
    def post(self, request: Request) -> Response:
        """Makes a ruling."""
        given = read(request, ConfirmationSerializer)
        choices = {name: given.pop(name, None) for name in ("playoffs", "seen")}
        ruling = make_ruling(Proposal(**given), **choices, origin=origin_of(request))
        return Response(RulingSerializer(logged([rulings().get(pk=ruling.id)])[0]).data, status=201)


urlpatterns = [
    path("rulings/", RulingList.as_view(), name="rulings"),
    path("office/rulings/", NewRuling.as_view(), name="office_rulings"),
    path("office/rulings/preview/", Preview.as_view(), name="office_ruling_preview"),
]

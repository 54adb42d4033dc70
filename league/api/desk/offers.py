from typing import Any

from django.urls import path
from rest_framework import serializers as api
from rest_framework.request import Request
from rest_framework.response import Response

from league.api.private import Private, operation, read, sport_field, sport_in
from league.api.rulesets import RulesetSerializer
from league.http.access import Rule, open_to
from league.http.writing import origin_of
from league.rulesets.offers import offer_named, offers


class RulesetOfferSerializer(api.Serializer[Any]):
    id = api.IntegerField(source="frozen.pk", allow_null=True, help_text="Null until it is frozen.")
    sport = api.CharField(source="sport.key")
    name = api.CharField()
    digest = api.CharField()
    superseded = api.BooleanField(source="is_superseded", help_text="A shipped step that led to the default.")


class RulesetOffersSerializer(api.Serializer[Any]):
    rows = RulesetOfferSerializer(many=True)


class RulesetToFreezeSerializer(api.Serializer[Any]):
    sport = sport_field()
    shipped = api.CharField(help_text="A shipped ruleset's name.")


@open_to(Rule.STAFF)
class Rulesets(Private):
    @operation("list_ruleset_offers", RulesetOffersSerializer)
    def get(self, request: Request) -> Response:
        """The frozen rulesets, and the shipped ones that are not frozen yet."""
        return Response(RulesetOffersSerializer({"rows": offers()}).data)

    @operation("freeze_ruleset", RulesetSerializer, RulesetToFreezeSerializer, status=201)
    def post(self, request: Request) -> Response:
        """Freeze a shipped ruleset and its ancestors. The same rules again return what is there."""
        origin, given = origin_of(request), read(request, RulesetToFreezeSerializer)
        ruleset = offer_named(sport_in(given).key, given["shipped"]).freeze(origin)
        return Response(RulesetSerializer(ruleset).data, status=201)


urlpatterns = [path("", Rulesets.as_view(), name="office_rulesets")]

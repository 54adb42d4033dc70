from typing import Any

from django.db.models import QuerySet
from django.urls import path
from rest_framework import serializers as api
from rest_framework.exceptions import ParseError
from rest_framework.request import Request
from rest_framework.response import Response
from rest_framework.views import APIView

from engine.registry import sport_named
from engine.spelling import quoted, suggestion
from league.api.base import PagedList, Table, documented
from league.http.choices import SportQuery
from league.http.lookups import find
from league.http.parameters import Query
from league.rulesets.models import Ruleset
from league.rulesets.queries import rules_of
from league.seasons.usual_terms import usual_terms


class CatalogueQuery(Query):
    slot = api.CharField(required=False, max_length=40, help_text="Only the parts that fit this slot.")


class RulesetSerializer(api.Serializer[Ruleset]):
    id = api.IntegerField()
    sport = api.CharField()
    name = api.CharField()
    digest = api.CharField(help_text="The `ruleset_hash` in the identity of each match played under it.")


class RulesetDetailSerializer(RulesetSerializer):
    document = api.DictField(help_text="As it was frozen, with fractions as text. `--ruleset` reads it.")
    rulebook = api.SerializerMethodField(help_text="The figures that the rulebook quotes.")
    usual_terms = api.SerializerMethodField(help_text="How a season is decided unless it says otherwise.")

    def get_rulebook(self, ruleset: Ruleset) -> dict[str, Any]:
        return rules_of(ruleset.id).display.rulebook()

    def get_usual_terms(self, ruleset: Ruleset) -> dict[str, Any]:
        return usual_terms(sport_named(ruleset.sport))


class CataloguePartSerializer(api.Serializer[Any]):
    slot = api.CharField()
    name = api.CharField()
    definition = api.DictField()


class CatalogueSerializer(api.Serializer[Any]):
    rows = CataloguePartSerializer(many=True)


@documented("list_rulesets", RulesetSerializer(many=True), SportQuery)
class RulesetList(PagedList):
    """Every frozen ruleset, oldest first."""

    serializer_class = RulesetSerializer

    def get_queryset(self) -> QuerySet[Ruleset]:
        return Ruleset.objects.filter(**SportQuery.read(self.request)).defer("document")


@documented("get_ruleset", RulesetDetailSerializer)
class RulesetDetail(APIView):
    """One ruleset, with all its values."""

    def get(self, request: Request, pk: int) -> Response:
        return Response(RulesetDetailSerializer(find(Ruleset.objects.all(), "ruleset", pk)).data)


@documented("get_catalogue", CatalogueSerializer, CatalogueQuery)
class Catalogue(Table):
    """The parts that a robot may be built from under a ruleset."""

    def get(self, request: Request, pk: int) -> Response:
        slot = CatalogueQuery.read(request).get("slot")
        parts = rules_of(find(Ruleset.objects.all(), "ruleset", pk).id).components()
        slots = dict.fromkeys(part.slot for part in parts)
        if slot and slot not in slots:
            raise ParseError(f"slot: none is called {quoted(slot)}; {suggestion(slot, slots)}")
        return Response(
            CatalogueSerializer({"rows": [part for part in parts if slot in (None, part.slot)]}).data
        )


urlpatterns = [
    path("rulesets/", RulesetList.as_view(), name="rulesets"),
    path("rulesets/<id:pk>/", RulesetDetail.as_view(), name="ruleset"),
    path("rulesets/<id:pk>/catalogue/", Catalogue.as_view(), name="catalogue"),
]

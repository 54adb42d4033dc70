from typing import Any

from django.db.models import QuerySet
from django.urls import path
from drf_spectacular.utils import extend_schema_field
from rest_framework import serializers as api
from rest_framework.exceptions import ParseError
from rest_framework.request import Request
from rest_framework.response import Response
from rest_framework.views import APIView

from engine.spelling import quoted, suggestion
from league.api.base import PagedList, Table, documented
from league.http.choices import SportQuery
from league.http.lookups import find
from league.http.parameters import Query
from league.rulesets.lineage import changes_in, lineage
from league.rulesets.models import Ruleset
from league.rulesets.queries import rules_of
from league.seasons.models import PhasePin
from league.seasons.queries import phases_under
from league.seasons.usual_terms import usual_terms


class CatalogueQuery(Query):
    slot = api.CharField(required=False, max_length=40, help_text="Only the parts that fit this slot.")


class RulesetChangeSerializer(api.Serializer[Any]):
    place = api.CharField(help_text="Its path in the document, counting from 1.")
    subject = api.CharField()
    before = api.CharField(allow_null=True, help_text="In words. Null for what was added.")
    after = api.CharField(allow_null=True, help_text="Null for what was removed.")

    def get_fields(self) -> dict[str, Any]:
        # A serializer has a `label` of its own, so this one cannot be declared like the rest.
        return super().get_fields() | {"label": api.CharField()}


class ReportSummarySerializer(api.Serializer[Any]):
    digest = api.CharField(help_text="The SHA-256 of `/rulesets/{id}/report.json.gz`.")
    engine = api.DictField(child=api.IntegerField())
    flags = api.ListField(child=api.CharField())
    matches = api.IntegerField()
    draw_rate = api.FloatField(allow_null=True)
    first_disable_s = api.FloatField(allow_null=True)
    side_bias = api.IntegerField()
    lowest_win_rate = api.FloatField(allow_null=True)
    highest_win_rate = api.FloatField(allow_null=True)
    held_out = api.BooleanField(help_text="Whether held-out tactics were played too.")
    hunter_win_rate = api.FloatField(allow_null=True)


class RulesetPhaseSerializer(api.Serializer[Any]):
    season = api.IntegerField(source="season_id")
    season_name = api.CharField(source="season.name")
    phase = api.CharField(help_text="`league` or `playoffs`.")


class RulesetSerializer(api.Serializer[Ruleset]):
    id = api.IntegerField()
    sport = api.CharField()
    name = api.CharField()
    digest = api.CharField(help_text="The `ruleset_hash` in the identity of each match played under it.")
    parent_id = api.IntegerField(allow_null=True)
    why = api.CharField()
    despite = api.CharField(help_text="Why it was frozen although its report raises a flag.")
    report = ReportSummarySerializer()
    frozen_at = api.DateTimeField(source="entry.recorded_at")
    # Not its number, which would show how many sealed entries there have been.
    entry_digest = api.CharField(source="entry.digest", help_text="Of the ledger entry that froze it.")


class RulesetDetailSerializer(RulesetSerializer):
    document = api.DictField(help_text="As it was frozen, with fractions as text. `--ruleset` reads it.")
    rulebook = api.SerializerMethodField(help_text="The figures that the rulebook quotes.")
    usual_terms = api.SerializerMethodField(help_text="How a season is decided unless it says otherwise.")
    children = api.SerializerMethodField(help_text="The IDs of those that were made from it.")
    changes = api.SerializerMethodField(help_text="From its parent.")

    def get_children(self, ruleset: Ruleset) -> list[int]:
        return list(ruleset.children.order_by("id").values_list("id", flat=True))

    @extend_schema_field(RulesetChangeSerializer(many=True))
    def get_changes(self, ruleset: Ruleset) -> Any:
        return RulesetChangeSerializer(changes_in(ruleset), many=True).data

    def get_rulebook(self, ruleset: Ruleset) -> dict[str, Any]:
        return rules_of(ruleset.id).display.rulebook()

    def get_usual_terms(self, ruleset: Ruleset) -> dict[str, Any]:
        return usual_terms(rules_of(ruleset.id))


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
        return lineage().filter(**SportQuery.read(self.request)).defer("document", "parent__document")


@documented("get_ruleset", RulesetDetailSerializer)
class RulesetDetail(APIView):
    """One ruleset, with all its values."""

    def get(self, request: Request, pk: int) -> Response:
        return Response(RulesetDetailSerializer(find(lineage(), "ruleset", pk)).data)


@documented("list_ruleset_phases", RulesetPhaseSerializer(many=True))
class RulesetPhases(PagedList):
    """The league phases and playoffs that are pinned to a ruleset."""

    serializer_class = RulesetPhaseSerializer

    def get_queryset(self) -> QuerySet[PhasePin]:
        return phases_under(find(Ruleset.objects.only("id"), "ruleset", self.kwargs["pk"]).pk)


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
    path("rulesets/<id:pk>/phases/", RulesetPhases.as_view(), name="ruleset_phases"),
    path("rulesets/<id:pk>/catalogue/", Catalogue.as_view(), name="catalogue"),
]

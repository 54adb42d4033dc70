from typing import Any

from django.urls import path
from rest_framework import serializers as api
from rest_framework.request import Request
from rest_framework.response import Response

from league.api.private import Private, operation
from league.api.rulesets import RulesetChangeSerializer
from league.http.access import Rule, open_to
from league.http.lab import PairQuery, find_source
from league.lab.comparison import Reading, compare


class ComparedReportSerializer(api.Serializer[Any]):
    reference = api.CharField()
    ruleset = api.CharField(source="report.ruleset")
    ruleset_hash = api.CharField(source="report.ruleset_hash")
    engine = api.DictField(source="report.engine", child=api.IntegerField())
    flags = api.ListField(source="report.flags", child=api.CharField())


class ComparedFigureSerializer(api.Serializer[Any]):
    value = api.FloatField(allow_null=True)
    flagged = api.BooleanField()
    note = api.CharField(allow_blank=True)
    matches = api.SerializerMethodField(help_text="The query that lists the matches behind it.")

    def get_matches(self, reading: Reading) -> dict[str, str]:
        return reading.matches.query


class ComparedRowSerializer(api.Serializer[Any]):
    name = api.CharField(source="label")
    unit = api.CharField(help_text="`share`, `s` or `count`.")
    a = ComparedFigureSerializer(allow_null=True, help_text="Null if that report has no such figure.")
    b = ComparedFigureSerializer(allow_null=True)
    difference = api.FloatField(allow_null=True, help_text="`b` less `a`.")


class ComparedSectionSerializer(api.Serializer[Any]):
    key = api.CharField()
    title = api.CharField()
    rows = ComparedRowSerializer(many=True)


class ReportComparisonSerializer(api.Serializer[Any]):
    a = ComparedReportSerializer()
    b = ComparedReportSerializer()
    changes = RulesetChangeSerializer(many=True, help_text="How the rules of `b` differ.")
    sections = ComparedSectionSerializer(many=True)
    matchups = api.DictField(
        child=ComparedRowSerializer(many=True), help_text="By composition, a row for each rival."
    )


@open_to(Rule.STAFF)
class ReportComparison(Private):
    @operation("compare_reports", ReportComparisonSerializer, query=PairQuery)
    def get(self, request: Request) -> Response:
        """Each figure of two reports, and how the second differs from the first."""
        pair = PairQuery.read(request)
        return Response(
            ReportComparisonSerializer(compare(find_source(pair["a"]), find_source(pair["b"]))).data
        )


urlpatterns = [path("compare/", ReportComparison.as_view(), name="lab_compare")]

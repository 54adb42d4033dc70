"""Team files."""

from typing import Any

from django.http import HttpResponse
from django.urls import path
from drf_spectacular.types import OpenApiTypes
from rest_framework import serializers as api
from rest_framework.request import Request
from rest_framework.response import Response

from league.api.garage import shapes
from league.api.private import Private, operation, read
from league.garage import team_files
from league.http.access import Rule, open_to
from league.http.choices import SportQuery
from league.http.garage import ExportQuery, exported, find_bay
from league.http.writing import origin_of


class TeamFileSerializer(api.Serializer[Any]):
    content = api.CharField(trim_whitespace=False, help_text="The file's text.")
    spelling = api.ChoiceField(list(team_files.MEDIA_TYPES), default="json")
    dry_run = api.BooleanField(default=False, help_text="Only say what would change.")
    seen = api.CharField(required=False, help_text="From a dry run. If the garage has changed since, 409.")


class ImportStepSerializer(api.Serializer[Any]):
    robot = shapes.EntrantSerializer()
    action = api.CharField(help_text="`register`, `update` or `keep`.")
    changes = shapes.texts()
    problems = shapes.texts(help_text="Why it is illegal. It is imported all the same.")


class ImportPlanSerializer(api.Serializer[Any]):
    steps = ImportStepSerializer(many=True)
    lineup = shapes.texts(help_text="The chosen lineup afterwards, by name.")
    assessment = shapes.AssessmentSerializer()
    seen = api.CharField()


@open_to(Rule.OWNER)
class Import(Private):
    @operation("import_team_file", ImportPlanSerializer, TeamFileSerializer, query=SportQuery)
    def post(self, request: Request, team: int) -> Response:
        """All or nothing. Robots are matched by name, and a new name joins the roster for good."""
        bay, given = find_bay(request, team), read(request, TeamFileSerializer)
        robots = team_files.read_team_file(bay, given["content"].encode(), given["spelling"], "content")
        if given["dry_run"]:
            plan = team_files.plan_import(bay, robots)
        else:
            plan = team_files.import_team(bay, robots, origin_of(request), seen=given.get("seen"))
        return Response(ImportPlanSerializer(plan).data)


@open_to(Rule.OWNER)
class Export(Private):
    @operation(
        "export_team_file", OpenApiTypes.OBJECT, also_as=team_files.MEDIA_TYPES["toml"], query=ExportQuery
    )
    def get(self, request: Request, team: int) -> HttpResponse:
        """The drafts as a team file, with the chosen lineup first."""
        return exported(request, find_bay(request, team))


urlpatterns = [
    path("import/", Import.as_view(), name="garage_import"),
    path("export/", Export.as_view(), name="garage_export"),
]

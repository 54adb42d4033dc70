from typing import Any

from django.db.models import QuerySet
from django.urls import path
from rest_framework import serializers as api
from rest_framework.parsers import MultiPartParser
from rest_framework.request import Request
from rest_framework.response import Response

from league.api.base import PagedList
from league.api.paging import PageQuery
from league.api.private import Private, operation, read
from league.http.access import Rule, open_to
from league.http.lookups import find_team
from league.http.writing import origin_of
from league.ledger.refusals import FieldChecks
from league.office import teams as office
from league.office.team_import import Imported, import_teams, preview_import
from league.office.team_sheet import read_teams
from league.teams.models import TeamProfile


def _optional(help_text: str | None = None) -> api.CharField:
    return api.CharField(required=False, allow_blank=True, help_text=help_text)


class NewTeamSerializer(api.Serializer[Any]):
    name = api.CharField()
    code = _optional()
    colour = _optional("Such as `#1a2b3c`.")
    city = _optional()
    about = _optional()
    owner_email = _optional("Someone new to the league is invited. Empty for no owner.")


class TeamChangesSerializer(NewTeamSerializer):
    name = api.CharField(required=False)
    revision = api.IntegerField(help_text="That of the team as it was read. If it has changed since, 409.")


class OfficeTeamSerializer(api.Serializer[Any]):
    id = api.IntegerField(source="profile.pk")
    name = api.CharField(source="profile.name")
    code = api.CharField(source="profile.code")
    colour = api.CharField(source="profile.colour")
    city = api.CharField(source="profile.city")
    about = api.CharField(source="profile.about")
    owner_email = api.CharField(source="owner.email", allow_null=True)
    owner_is_pending = api.BooleanField(source="owner.is_pending", allow_null=True)
    revision = api.IntegerField(source="profile.revision")


class OwnerInvitationSerializer(api.Serializer[Any]):
    email = api.CharField()
    link = api.CharField(help_text="Whoever holds it can take the account.")


class SavedTeamSerializer(OfficeTeamSerializer):
    invitations = OwnerInvitationSerializer(many=True, read_only=True)


class TeamSheetSerializer(api.Serializer[Any]):
    file = api.FileField(allow_empty_file=True, help_text="CSV or xlsx.")
    dry_run = api.BooleanField(default=False, help_text="Say what would be done, and register nothing.")


class ImportDifferenceSerializer(api.Serializer[Any]):
    field = api.CharField()
    in_file = api.CharField()
    in_league = api.CharField()


class ImportedRowSerializer(api.Serializer[Any]):
    line = api.IntegerField()
    id = api.IntegerField(allow_null=True)
    status = api.CharField(help_text="`new`, or `existing` for a team that was there and is left as it is.")
    name = api.CharField()
    code = api.CharField()
    colour = api.CharField()
    city = api.CharField()
    owner_email = api.CharField()
    differences = ImportDifferenceSerializer(many=True)


class TeamImportSerializer(api.Serializer[Any]):
    rows = ImportedRowSerializer(many=True)
    notes = api.ListField(child=api.CharField(), help_text="What in the file was passed over.")
    invitations = OwnerInvitationSerializer(many=True)


@open_to(Rule.ADMINISTRATOR)
class Teams(Private, PagedList):
    serializer_class = OfficeTeamSerializer

    def get_queryset(self) -> QuerySet[TeamProfile]:
        return TeamProfile.objects.all()

    def complete(self, rows: list[Any]) -> list[Any]:
        return office.clubs_of(rows)

    @operation("list_office_teams", OfficeTeamSerializer(many=True), query=PageQuery)
    def get(self, request: Request, *args: Any, **kwargs: Any) -> Response:
        """Every team, with its owner."""
        return super().get(request)

    @operation("register_team", SavedTeamSerializer, NewTeamSerializer, status=201)
    def post(self, request: Request) -> Response:
        """Register a team."""
        return Response(
            _shown(office.register(read(request, NewTeamSerializer), origin_of(request))), status=201
        )


@open_to(Rule.ADMINISTRATOR)
class OneTeam(Private):
    @operation("get_office_team", OfficeTeamSerializer)
    def get(self, request: Request, pk: int) -> Response:
        """A team, with its owner and its revision."""
        return Response(OfficeTeamSerializer(office.clubs_of([find_team(pk)])[0]).data)

    @operation("change_team", SavedTeamSerializer, TeamChangesSerializer)
    def patch(self, request: Request, pk: int) -> Response:
        """Rename or recolour a team, or change its owner. What is not sent is kept."""
        team, changes = find_team(pk), read(request, TeamChangesSerializer)
        revision = changes.pop("revision")
        return Response(_shown(office.edit(team.pk, changes, revision, origin_of(request))))


@open_to(Rule.ADMINISTRATOR)
class Import(Private):
    parser_classes = [MultiPartParser]

    @operation("import_teams", TeamImportSerializer, TeamSheetSerializer)
    def post(self, request: Request) -> Response:
        """Register the teams of a sheet, all or none. Each bad line is named under `fields.file`."""
        origin, given, checks = origin_of(request), read(request, TeamSheetSerializer), FieldChecks()
        with checks.of("file"):
            sheet = read_teams(given["file"].read(), given["file"].name)
        # Ignored there, it would let a rehearsal register the teams.
        checks.require(
            "dry_run", "dry_run" not in request.query_params, "send it in the body, not the address"
        )
        checks.finish()
        done = (
            Imported(preview_import(sheet.rows), []) if given["dry_run"] else import_teams(sheet.rows, origin)
        )
        rows = [verdict.as_json() for verdict in done.verdicts]
        return Response(
            TeamImportSerializer({"rows": rows, "notes": sheet.notes, "invitations": done.invitations}).data
        )


def _shown(saved: office.Saved) -> dict[str, Any]:
    invitations = OwnerInvitationSerializer(saved.invitations, many=True).data
    return {**OfficeTeamSerializer(saved.club).data, "invitations": invitations}


urlpatterns = [
    path("teams/", Teams.as_view(), name="office_teams"),
    path("teams/import/", Import.as_view(), name="office_import"),
    path("teams/<id:pk>/", OneTeam.as_view(), name="office_team"),
]

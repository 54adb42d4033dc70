"""A robot's draft and its versions: saving, checking, comparing and copying."""

from typing import Any

from django.urls import path
from rest_framework import serializers as api
from rest_framework.request import Request
from rest_framework.response import Response

from engine.sport import Entrant
from league.api.garage import shapes
from league.api.garage.roster import described_draft
from league.api.private import Private, operation, read
from league.garage import drafts
from league.garage.assessment import assess_lineup, assess_robot, trial_lineup
from league.garage.bay import Bay
from league.garage.comparison import choice_rows, figure_rows
from league.garage.designs import design_of, drafts_in, versions_of
from league.garage.models import SavedVersion
from league.http.access import Rule, open_to
from league.http.garage import PairQuery, find_bay, find_own_robot, find_pair, find_version
from league.http.writing import origin_of
from league.teams.models import RobotIdentity

_REVISION = "That of the draft that you last saw. If it has changed since, the reply is 409."


class TrialSerializer(api.Serializer[Any]):
    build = api.JSONField(required=False, help_text="The whole build. By default, the draft's.")
    tactics = api.JSONField(required=False, help_text="The whole sheet. By default, the draft's.")


class DraftEditSerializer(TrialSerializer, shapes.Labelled):
    revision = api.IntegerField(help_text=_REVISION)


class DraftCheckSerializer(TrialSerializer):
    mates = shapes.robot_ids("Its team-mates. By default, those of the chosen lineup.")


class DraftVerdictSerializer(api.Serializer[Any]):
    robot = shapes.AssessmentSerializer()
    lineup = shapes.AssessmentSerializer()
    portrait = api.DictField()


class DraftCopySerializer(api.Serializer[Any]):
    reference = api.CharField(max_length=40, help_text="Of the version to copy.")
    revision = api.IntegerField(required=False, help_text=_REVISION)


class VersionLabelSerializer(shapes.Labelled):
    was = shapes.name(required=False, allow_blank=True, help_text="The label last seen. If changed, 409.")


class SavedVersionSerializer(shapes.DesignSerializer, shapes.Labelled):
    number = api.IntegerField()
    saved_at = api.DateTimeField()


class SavedVersionsSerializer(api.Serializer[Any]):
    rows = SavedVersionSerializer(many=True)


class ComparisonRowSerializer(shapes.Labelled):
    section = api.CharField()
    unit = api.CharField(allow_blank=True)
    a = api.JSONField(allow_null=True)
    b = api.JSONField(allow_null=True)
    differs = api.BooleanField()


class ComparisonSerializer(api.Serializer[Any]):
    a = shapes.DesignSerializer()
    b = shapes.DesignSerializer()
    rows = ComparisonRowSerializer(many=True)


def _draft(bay: Bay, robot: int) -> Response:
    return Response(shapes.DraftSerializer(described_draft(bay, drafts_in(bay)[robot])).data)


def _version(robot: RobotIdentity, saved: SavedVersion) -> Any:
    return SavedVersionSerializer(vars(saved) | vars(design_of(robot, saved))).data


@open_to(Rule.OWNER)
class RobotDraft(Private):
    @operation("get_draft", shapes.DraftSerializer)
    def get(self, request: Request, team: int, robot: int) -> Response:
        """What the robot would be submitted as."""
        return _draft(find_own_robot(request, team, robot)[0], robot)

    @operation("save_draft", shapes.DraftSerializer, DraftEditSerializer)
    def put(self, request: Request, team: int, robot: int) -> Response:
        """Save a new version, legal or not."""
        bay, identity = find_own_robot(request, team, robot)
        given = vars(drafts_in(bay)[robot].design) | read(request, DraftEditSerializer)
        drafts.save_draft(
            bay,
            identity,
            given["build"],
            given["tactics"],
            revision=given["revision"],
            label=given.get("label", ""),
            key=origin_of(request).key,
        )
        return _draft(bay, robot)


@open_to(Rule.OWNER)
class DraftCheck(Private):
    @operation("check_draft", DraftVerdictSerializer, DraftCheckSerializer)
    def post(self, request: Request, team: int, robot: int) -> Response:
        """Figures, limits and every problem, alone and in a lineup. It saves nothing."""
        bay, identity = find_own_robot(request, team, robot)
        roster = drafts_in(bay)
        given = vars(roster[robot].design) | read(request, DraftCheckSerializer)
        trial = Entrant(identity.name, *drafts.read_design(bay, given["build"], given["tactics"]))
        verdict = {
            "robot": assess_robot(bay, trial),
            "lineup": assess_lineup(
                bay, [*trial_lineup(bay, roster, robot, trial, given.get("mates")).values()]
            ),
            "portrait": bay.rules.display.portrait(trial.build),
        }
        return Response(DraftVerdictSerializer(verdict).data)


@open_to(Rule.OWNER)
class DraftCopy(Private):
    @operation("copy_to_draft", shapes.DraftSerializer, DraftCopySerializer)
    def post(self, request: Request, team: int, robot: int) -> Response:
        """Make any version that you may see this robot's draft."""
        bay, identity = find_own_robot(request, team, robot)
        given, key = read(request, DraftCopySerializer), origin_of(request).key
        drafts.copy_design(bay, given["reference"], identity, revision=given.get("revision"), key=key)
        return _draft(bay, robot)


@open_to(Rule.OWNER)
class Versions(Private):
    @operation("list_saved_versions", SavedVersionsSerializer)
    def get(self, request: Request, team: int, robot: int) -> Response:
        """Those that you have saved, the latest first."""
        bay, identity = find_own_robot(request, team, robot)
        return Response({"rows": [_version(identity, saved) for saved in versions_of(bay, identity)]})


@open_to(Rule.OWNER)
class Version(Private):
    @operation("name_version", SavedVersionSerializer, VersionLabelSerializer)
    def put(self, request: Request, team: int, robot: int, number: int) -> Response:
        """A version with a label is never cleared out."""
        bay, identity = find_own_robot(request, team, robot)
        given, saved = read(request, VersionLabelSerializer), find_version(bay, identity, number)
        named = drafts.name_version(bay, saved, given.get("label", ""), was=given.get("was"))
        return Response(_version(identity, named))

    @operation("delete_version", None, status=204)
    def delete(self, request: Request, team: int, robot: int, number: int) -> Response:
        """Any but the draft."""
        drafts.delete_version(*find_own_robot(request, team, robot), number)
        return Response(status=204)


@open_to(Rule.OWNER)
class Comparison(Private):
    @operation("compare_versions", ComparisonSerializer, query=PairQuery)
    def get(self, request: Request, team: int) -> Response:
        """Any two versions that you may see, row by row."""
        bay, wanted = find_bay(request, team), PairQuery.read(request)
        a, b = find_pair(bay, wanted["a"], wanted["b"])
        rows = [*choice_rows(bay, a, b), *figure_rows(bay, a, b)]
        return Response(ComparisonSerializer({"a": a, "b": b, "rows": rows}).data)


urlpatterns = [
    path("robots/<id:robot>/", RobotDraft.as_view(), name="garage_robot"),
    path("robots/<id:robot>/check/", DraftCheck.as_view(), name="garage_check"),
    path("robots/<id:robot>/copy/", DraftCopy.as_view(), name="garage_copy"),
    path("robots/<id:robot>/versions/", Versions.as_view(), name="garage_versions"),
    path("robots/<id:robot>/versions/<id:number>/", Version.as_view(), name="garage_version"),
    path("compare/", Comparison.as_view(), name="garage_compare"),
]

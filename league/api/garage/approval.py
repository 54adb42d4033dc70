"""Entering a robot's design for a moderator's approval."""

from base64 import b64decode
from typing import Any

from django.http import HttpResponse
from django.urls import path
from rest_framework import serializers as api
from rest_framework.request import Request
from rest_framework.response import Response

from league.api.designs.shapes import picture_operation
from league.api.private import Private, operation, read
from league.designs import pictures, services
from league.garage.approvals import Approval
from league.http.access import Rule, open_to
from league.http.designs import enter_within_limit, find_approval, picture_reply


class OwnEntrySerializer(api.Serializer[Any]):
    build = api.DictField()
    description = api.CharField()
    entered_at = api.DateTimeField()
    returned_at = api.DateTimeField(allow_null=True)
    reason = api.CharField(allow_blank=True, help_text="Why it was returned.")


class ApprovalSerializer(api.Serializer[Any]):
    status = api.CharField(
        help_text="`not_entered`, `pending`, `returned`, `approved`, or `changed` since it was approved."
    )
    entry = OwnEntrySerializer(source="application", allow_null=True, help_text="While pending or returned.")
    approved = api.SerializerMethodField(help_text="The IDs of its approved designs, the latest first.")
    seen = api.CharField(help_text="Stands for the draft's build as it is now.")

    def get_approved(self, approval: Approval) -> list[int]:
        return [design.pk for design in approval.approved]


class DesignEntrySerializer(api.Serializer[Any]):
    description = api.CharField(help_text=f"Up to {services.MAX_DESCRIPTION_LENGTH} characters.")
    picture = api.CharField(
        required=False, help_text=f"In base 64: {pictures.LIMITS}. By default, the robot's last."
    )
    seen = api.CharField(required=False, help_text="If the draft's build has changed since, 409.")

    def validate_picture(self, text: str) -> bytes:
        try:
            return b64decode("".join(text.split()), validate=True)
        except ValueError:
            raise api.ValidationError("This is not base 64.") from None


@open_to(Rule.OWNER)
class OwnDesign(Private):
    @operation("get_approval", ApprovalSerializer)
    def get(self, request: Request, team: int, robot: int) -> Response:
        """Where the robot stands with the moderators, in a sport that has them."""
        return Response(ApprovalSerializer(find_approval(request, team, robot)[1]).data)

    @operation("enter_design", ApprovalSerializer, DesignEntrySerializer, status=201, limited=True)
    def post(self, request: Request, team: int, robot: int) -> Response:
        """Enter the draft's build, in place of any entry that is pending or returned."""
        (bay, approval), given = find_approval(request, team, robot), read(request, DesignEntrySerializer)
        enter_within_limit(
            request, bay, approval, given["description"], given.get("picture"), given.get("seen")
        )
        return Response(ApprovalSerializer(find_approval(request, team, robot)[1]).data, status=201)

    @operation("withdraw_design", None, status=204)
    def delete(self, request: Request, team: int, robot: int) -> Response:
        """Erase the entry that is pending or returned. An approved design stays."""
        services.withdraw_design(find_approval(request, team, robot)[1].draft.robot)
        return Response(status=204)


@open_to(Rule.OWNER)
class OwnPicture(Private):
    @picture_operation("get_own_design_picture")
    def get(self, request: Request, team: int, robot: int) -> HttpResponse:
        """The robot's last picture, approved or not."""
        return picture_reply(services.last_picture(find_approval(request, team, robot)[1].draft.robot))


urlpatterns = [
    path("robots/<id:robot>/design/", OwnDesign.as_view(), name="garage_design"),
    path("robots/<id:robot>/design/picture/", OwnPicture.as_view(), name="garage_design_picture"),
]

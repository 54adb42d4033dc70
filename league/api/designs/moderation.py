"""The moderators' queue, and deciding on a design."""

from typing import Any

from django.http import HttpResponse
from django.urls import path
from rest_framework import serializers as api
from rest_framework.request import Request
from rest_framework.response import Response

from league.api.designs.shapes import ApprovedDesignSerializer, WaitingDesignSerializer, picture_operation
from league.api.private import Private, operation, read
from league.designs import queries, services
from league.http.access import Rule, open_to
from league.http.designs import find_application, find_design, picture_reply
from league.http.writing import origin_of

_MOST_LISTED = 100


class DesignQueueSerializer(api.Serializer[Any]):
    waiting = api.IntegerField()
    rows = WaitingDesignSerializer(many=True, help_text=f"The {_MOST_LISTED} that have waited longest.")


class DesignReturnSerializer(api.Serializer[Any]):
    reason = api.CharField(help_text=f"For the owner alone. Up to {services.MAX_REASON_LENGTH} characters.")


@open_to(Rule.STAFF)
class Queue(Private):
    @operation("list_waiting_designs", DesignQueueSerializer)
    def get(self, request: Request) -> Response:
        """Designs that await a moderator, oldest first."""
        waiting = queries.awaiting_a_moderator()
        return Response(
            DesignQueueSerializer({"waiting": waiting.count(), "rows": waiting[:_MOST_LISTED]}).data
        )


@open_to(Rule.STAFF)
class Waiting(Private):
    @operation("get_waiting_design", WaitingDesignSerializer)
    def get(self, request: Request, pk: int) -> Response:
        """One of them."""
        return Response(WaitingDesignSerializer(find_application(pk)).data)


@open_to(Rule.STAFF)
class WaitingPicture(Private):
    @picture_operation("get_waiting_design_picture")
    def get(self, request: Request, pk: int) -> HttpResponse:
        """Its picture."""
        return picture_reply(find_application(pk).picture)


@open_to(Rule.STAFF)
class Approve(Private):
    @operation("approve_design", ApprovedDesignSerializer, status=201)
    def post(self, request: Request, pk: int) -> Response:
        """Make it public for good. If it has been decided, replaced or withdrawn, the reply is 409."""
        design = services.approve_design(pk, origin_of(request))
        return Response(ApprovedDesignSerializer(find_design(design.pk)).data, status=201)


@open_to(Rule.STAFF)
class Return(Private):
    @operation("return_design", None, DesignReturnSerializer, status=204)
    def post(self, request: Request, pk: int) -> Response:
        """Send it back. If it has been decided, replaced or withdrawn, the reply is 409."""
        services.return_design(pk, read(request, DesignReturnSerializer)["reason"], origin_of(request))
        return Response(status=204)


urlpatterns = [
    path("office/designs/", Queue.as_view(), name="office_designs"),
    path("office/designs/<id:pk>/", Waiting.as_view(), name="office_design"),
    path("office/designs/<id:pk>/picture/", WaitingPicture.as_view(), name="office_design_picture"),
    path("office/designs/<id:pk>/approve/", Approve.as_view(), name="office_approve_design"),
    path("office/designs/<id:pk>/return/", Return.as_view(), name="office_return_design"),
]

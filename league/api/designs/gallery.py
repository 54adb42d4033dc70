"""Approved designs, for anyone."""

from django.db.models import QuerySet
from django.http import HttpResponse
from django.urls import path
from rest_framework.request import Request
from rest_framework.response import Response
from rest_framework.views import APIView

from league.api.base import PagedList, documented
from league.api.designs.shapes import ApprovedDesignSerializer, picture_operation
from league.designs.models import ApprovedDesign
from league.designs.queries import approved
from league.http.access import Rule, open_to
from league.http.designs import DesignQuery, find_design, narrowed, public_picture


@documented("list_designs", ApprovedDesignSerializer(many=True), DesignQuery)
class DesignList(PagedList):
    """Every design that has been approved, oldest first. A robot may have several."""

    serializer_class = ApprovedDesignSerializer

    def get_queryset(self) -> QuerySet[ApprovedDesign]:
        return narrowed(self.request, approved())


@documented("get_design", ApprovedDesignSerializer)
class DesignDetail(APIView):
    """One approved design."""

    def get(self, request: Request, pk: int) -> Response:
        return Response(ApprovedDesignSerializer(find_design(pk)).data)


@open_to(Rule.PUBLIC)
class DesignPicture(APIView):
    @picture_operation("get_design_picture", also=())
    def get(self, request: Request, pk: int) -> HttpResponse:
        """An approved design's picture."""
        return public_picture(pk)


urlpatterns = [
    path("designs/", DesignList.as_view(), name="designs"),
    path("designs/<id:pk>/", DesignDetail.as_view(), name="design"),
    path("designs/<id:pk>/picture/", DesignPicture.as_view(), name="design_picture"),
]

from typing import Any

from django.http import FileResponse
from django.urls import path
from drf_spectacular.types import OpenApiTypes
from rest_framework import serializers as api
from rest_framework.request import Request
from rest_framework.response import Response
from rest_framework.views import APIView

from league.api.base import documented
from league.audit.heads import chain_head
from league.http.archives import CONTENT_TYPE, archive_download


class HeadSerializer(api.Serializer[Any]):
    sequence = api.IntegerField(help_text="The number of the last entry that is not sealed, or 0.")
    digest = api.CharField()


@documented("get_ledger_head", HeadSerializer)
class LedgerHead(APIView):
    """The head of the ledger's chain. Note it, and give it to `twl verify --head` later."""

    def get(self, request: Request) -> Response:
        return Response(HeadSerializer(chain_head()).data)


@documented("get_season_archive", OpenApiTypes.BINARY, also=(429,), content_type=CONTENT_TYPE)
class SeasonArchive(APIView):
    """A finished season's archive, as `twl export` writes it. Rate limited."""

    def perform_content_negotiation(self, request: Request, force: bool = False) -> Any:
        """A client that accepts only the archive is still refused in JSON."""
        return super().perform_content_negotiation(request, force=True)

    def get(self, request: Request, pk: int) -> FileResponse:
        return archive_download(request, pk)


urlpatterns = [
    path("ledger/head/", LedgerHead.as_view(), name="ledger_head"),
    path("seasons/<id:pk>/archive/", SeasonArchive.as_view(), name="season_archive"),
]

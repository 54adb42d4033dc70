"""What a sceptic needs: the head of the chain, and each finished season's archive."""

from typing import Any

from django.http import HttpRequest, HttpResponse
from django.shortcuts import render
from django.urls import path

from league.audit.heads import chain_head
from league.http.archives import archive_download
from league.ledger.models import Restoration
from league.seasons.models import Season, SeasonStatus
from league.web.base import page, uncached_page

_SEASONS_LISTED = 12


@page
def audit(request: HttpRequest) -> HttpResponse:
    finished = Season.objects.filter(state__status=SeasonStatus.FINISHED).order_by("-id")
    context = {
        "head": chain_head(),
        "seasons": finished.only("name", "sport")[:_SEASONS_LISTED],
        "restoration": Restoration.objects.select_related("entry").first(),
    }
    return render(request, "pages/audit.html", context)


@uncached_page
def season_archive(request: HttpRequest, pk: int) -> Any:
    return archive_download(request, pk)


urlpatterns = [
    path("audit/", audit, name="audit"),
    path("seasons/<id:pk>/archive.zip", season_archive, name="season_archive"),
]

from django.http import HttpRequest, HttpResponse
from django.shortcuts import render
from django.urls import path

from league.web.base import page


@page
def rulebook(request: HttpRequest) -> HttpResponse:
    return render(request, "pages/rulebook.html")


urlpatterns = [path("rules/", rulebook, name="rulebook")]

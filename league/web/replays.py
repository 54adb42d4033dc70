from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect
from django.urls import path


def replay(request: HttpRequest, pk: int) -> HttpResponse:
    return redirect("match", pk)


urlpatterns = [path("matches/<id:pk>/replay/", replay, name="replay")]

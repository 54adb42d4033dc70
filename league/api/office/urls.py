from django.urls import include, path

from league.api.office import console, seasons, teams

urlpatterns = [path("office/", include(desk.urlpatterns)) for desk in (console, teams, seasons)]

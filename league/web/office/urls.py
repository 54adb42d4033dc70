from django.urls import include, path

from league.web.office import console, new_season, seasons, team_import, teams

_DESKS = (console, teams, team_import, seasons, new_season)

urlpatterns = [path("office/", include(desk.urlpatterns)) for desk in _DESKS]

from django.urls import path
from drf_spectacular.views import SpectacularAPIView

from league.api import views

app_name = "api"
urlpatterns = [
    path("schema/", SpectacularAPIView.as_view(), name="schema"),
    path("v1/seasons/", views.SeasonList.as_view(), name="seasons"),
    path("v1/seasons/<id:pk>/", views.SeasonDetail.as_view(), name="season"),
    path("v1/seasons/<id:pk>/standings/", views.Standings.as_view(), name="standings"),
    path("v1/matches/", views.MatchList.as_view(), name="matches"),
    path("v1/matches/<id:pk>/", views.MatchDetail.as_view(), name="match"),
    path("v1/matches/<id:pk>/events/", views.EventList.as_view(), name="events"),
    path("v1/matches/<id:pk>/export/", views.MatchExport.as_view(), name="export"),
]

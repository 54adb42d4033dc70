from django.urls import path

from league.web import health, views

urlpatterns = [
    path("", views.season_page, name="home"),
    path("seasons/<id:pk>/", views.season_page, name="season"),
    path("health/", health.health, name="health"),
]

from django.urls import path

from league.web.views import season_page

urlpatterns = [
    path("", season_page, name="home"),
]

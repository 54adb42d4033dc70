from django.urls import path

from league.web.views import season_page

urlpatterns = [
    path("history/", season_page, name="history"),
]

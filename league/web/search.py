from django.urls import path

from league.web.views import season_page

urlpatterns = [
    path("search/", season_page, name="search"),
]

from django.urls import path

from league.web.views import season_page

urlpatterns = [
    path("results.atom", season_page, name="results_feed"),
]

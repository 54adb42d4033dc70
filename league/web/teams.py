from django.urls import path

from league.web.views import season_page

urlpatterns = [
    path("teams/<id:pk>/", season_page, name="team"),
]

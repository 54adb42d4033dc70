from django.urls import path

from league.web.views import season_page

urlpatterns = [
    path("seasons/<id:pk>/", season_page, name="season"),
]

from django.urls import include, path

from league.web.lab import runs

urlpatterns = [path("office/lab/", include(runs.urlpatterns))]

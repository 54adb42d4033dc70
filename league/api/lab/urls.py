from django.urls import include, path

from league.api.lab import comparison, reports, runs

urlpatterns = [
    path("office/lab/", include([*runs.urlpatterns, *comparison.urlpatterns])),
    path("office/lab/runs/<id:pk>/report/", include(reports.of_a_run)),
    path("rulesets/<id:pk>/evidence/", include(reports.of_a_ruleset)),
]

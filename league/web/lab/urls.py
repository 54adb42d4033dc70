from django.urls import include, path

from league.lab.sources import RULESET, RUN
from league.web.lab import comparison, matches, reports, runs

urlpatterns = [
    path("office/lab/", include([*runs.urlpatterns, *comparison.urlpatterns])),
    path("office/lab/runs/<id:pk>/", include([*reports.routes(RUN), *matches.routes(RUN)])),
    path("rulesets/<id:pk>/evidence/", include([*reports.routes(RULESET), *matches.routes(RULESET)])),
]

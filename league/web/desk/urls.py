from django.urls import include, path

from league.web.desk import editor, freezing, lineage, shelf, trials

urlpatterns = [
    path("rulesets/", include(lineage.urlpatterns)),
    *(path("office/rulesets/", include(part.urlpatterns)) for part in (shelf, editor, trials, freezing)),
]

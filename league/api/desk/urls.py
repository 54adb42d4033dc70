from django.urls import include, path

from league.api.desk import drafts, forewarnings, offers, trials

urlpatterns = [
    *(path("office/rulesets/", include(part.urlpatterns)) for part in (offers, drafts, trials)),
    *forewarnings.urlpatterns,
]

from league.api.news import articles, factcheck, newsroom

urlpatterns = [*articles.urlpatterns, *factcheck.urlpatterns, *newsroom.urlpatterns]

from league.api.live import games, results

urlpatterns = [*games.urlpatterns, *results.urlpatterns]

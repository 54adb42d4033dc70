from league.web.live import boards, lobby, matches, results

urlpatterns = [*lobby.urlpatterns, *boards.urlpatterns, *results.urlpatterns, *matches.urlpatterns]

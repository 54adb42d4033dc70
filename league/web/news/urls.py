from league.web.news import feed, newsroom, reading

urlpatterns = [*reading.urlpatterns, *feed.urlpatterns, *newsroom.urlpatterns]

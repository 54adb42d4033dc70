from league.web.designs import gallery, moderation

urlpatterns = [*gallery.urlpatterns, *moderation.urlpatterns]

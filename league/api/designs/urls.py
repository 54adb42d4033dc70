from league.api.designs import gallery, moderation

urlpatterns = [*gallery.urlpatterns, *moderation.urlpatterns]

"""Settings from the environment, routes, and the Celery and WSGI entry points."""

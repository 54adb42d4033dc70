"""The Celery tasks that run a season with nobody present."""

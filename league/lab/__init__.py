"""Runs balance studies, on local cores or on Celery workers, and finds their reports."""

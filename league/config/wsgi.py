"""The WSGI entry point."""

import os

from django.core.handlers.wsgi import WSGIHandler

from league.config.startup import start_django

os.environ.setdefault("TWL_DATABASE_POOL", "1")
start_django()
application = WSGIHandler()

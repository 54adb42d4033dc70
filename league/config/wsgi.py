"""The WSGI entry point."""

import os

from league.config.handler import Utf8Handler
from league.config.startup import start_django

os.environ.setdefault("TWL_DATABASE_POOL", "1")
start_django()
application = Utf8Handler()

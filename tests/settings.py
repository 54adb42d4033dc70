"""The product's settings, on a database of the tests' own and never on a developer's league."""

import atexit
import os
import shutil
import tempfile

_home = tempfile.mkdtemp(prefix="twl-tests-")
atexit.register(shutil.rmtree, _home, ignore_errors=True)
os.environ["TWL_HOME"] = _home
os.environ["DATABASE_URL"] = os.environ.get("TEST_DATABASE_URL", "")
for _name in ("REDIS_URL", "TWL_WRITER_URL", "TWL_PRODUCTION", "TWL_METRICS_TOKEN", "TWL_LOG_FORMAT"):
    os.environ.pop(_name, None)

from league.config.settings import *  # noqa: E402, F403

SECRET_KEY = "tests"
if not os.environ["DATABASE_URL"]:
    # A file, as in real use: threads share an in-memory database under quite different locking.
    DATABASES["default"]["TEST"] = {"NAME": f"{_home}/test.sqlite3"}  # noqa: F405
# Hashing is slow on purpose, which no test needs.
PASSWORD_HASHERS = ["django.contrib.auth.hashers.MD5PasswordHasher"]

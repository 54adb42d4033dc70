"""Starts Django, for every entry point alike."""

import gc
import logging
import os

import django

from league.config.home import prepare_home
from league.config.security import uses_generated_key


def start_django() -> None:
    if "DJANGO_SETTINGS_MODULE" not in os.environ:
        os.environ["DJANGO_SETTINGS_MODULE"] = "league.config.settings"
    prepare_home(with_key=uses_generated_key())
    django.setup()
    logging.captureWarnings(True)
    # A match allocates enough to set off full collections, which would rescan all that was just imported.
    gc.freeze()
    # Its events are short-lived and in no cycle, so looking for cycles every 700 objects finds nothing.
    gc.set_threshold(20_000)

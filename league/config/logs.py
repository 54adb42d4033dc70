"""Keeps what is sealed out of the server's log."""

import logging
import traceback


def without_its_message(error: BaseException) -> str:
    """Its kind and where it was raised. The message might quote a draft or a sealed lineup."""
    return f"{type(error).__name__}\n{''.join(traceback.format_tb(error.__traceback__))}"


class GarageErrors(logging.Filter):
    """Django logs a request that failed with the whole error."""

    def filter(self, record: logging.LogRecord) -> bool:
        path = getattr(getattr(record, "request", None), "path", "")
        if "/garage/" in path and record.exc_info and (error := record.exc_info[1]):
            record.exc_info, record.exc_text = None, without_its_message(error)
        return True

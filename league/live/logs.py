"""Keeps seats' keys, and the seeds of games in play, out of the server's log."""

import logging
import re

from league.config.logs import without_its_message


class PlayErrors(logging.Filter):
    """Django logs a request that failed with its address and the whole error."""

    def filter(self, record: logging.LogRecord) -> bool:
        path = getattr(getattr(record, "request", None), "path", "")
        if re.search("/(play|games)/|/(live|seats)/$", path):
            record.msg, record.args = re.sub(r"/seat/[^/\s]+", "/seat/…", record.getMessage()), ()
            if record.exc_info and (error := record.exc_info[1]):
                record.exc_info, record.exc_text = None, without_its_message(error)
        return True

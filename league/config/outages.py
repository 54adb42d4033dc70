"""Tells trouble with the database, the queue or the disk from a fault in the work that met it."""

import errno

from django.db import InterfaceError, InternalError, OperationalError
from kombu.exceptions import OperationalError as BrokerError

# PostgreSQL's error is internal when it ends an idle transaction, or has become read-only.
_OUTAGES = (OperationalError, InterfaceError, InternalError, BrokerError)
_NO_ROOM = (errno.ENOSPC, errno.EDQUOT, errno.EFBIG)


def is_outage(error: BaseException | None) -> bool:
    """Also if it was raised while an outage was being handled, as by a rollback that failed in its turn."""
    while error is not None:
        if isinstance(error, _OUTAGES):
            return True
        if isinstance(error, OSError) and error.errno in _NO_ROOM:
            return True
        error = error.__context__
    return False

from collections.abc import Iterator
from contextlib import contextmanager
from textwrap import shorten

from django.db import connection

from engine.errors import Refused

_LONGEST_CAUSE = 300


class Fault(Refused):
    """Something stored is not as it should be. `subject` is `match ID` or `entry N`."""

    def __init__(self, subject: str, reason: str) -> None:
        super().__init__(f"{subject}: {reason}")
        self.reason = reason


@contextmanager
def blamed_on(subject: str) -> Iterator[None]:
    """A damaged row can make any reader fail in any way, and that failure is itself the finding."""
    try:
        yield
    except Fault:
        raise
    except Exception as error:
        # Neither a want of memory nor a database that has gone away says anything about what is stored.
        if isinstance(error, MemoryError) or (connection.connection and not connection.is_usable()):
            raise
        raise Fault(subject, f"cannot be read ({shorten(str(error), _LONGEST_CAUSE)})") from error

"""Lets a form show at once the problems that several checks find."""

from collections.abc import Iterator
from contextlib import contextmanager

from league.ledger.refusals import FieldChecks, Invalid


@contextmanager
def gathered_in(checks: FieldChecks) -> Iterator[None]:
    """Like `checks.of`, for a check that names the fields itself."""
    try:
        yield
    except Invalid as invalid:
        for field, problems in invalid.fields.items():
            for problem in problems:
                checks.require(field, False, problem)

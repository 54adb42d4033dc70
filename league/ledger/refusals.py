"""Refusals that a form or an API reply can put in the right place."""

from collections.abc import Iterator, Mapping, Sequence
from contextlib import contextmanager

from engine.errors import Refused, Rejected


class Invalid(Refused):
    """Each problem belongs to a field of the input."""

    def __init__(self, fields: Mapping[str, Sequence[str]]) -> None:
        super().__init__(*(problem for problems in fields.values() for problem in problems))
        self.fields = fields


class Conflict(Refused):
    """The thing has changed since whoever asks last saw it."""


class FieldChecks:
    """Runs checks that may each refuse, and gathers every problem under its field."""

    def __init__(self) -> None:
        self._problems: dict[str, list[str]] = {}

    @contextmanager
    def of(self, field: str) -> Iterator[None]:
        try:
            yield
        except Rejected as rejection:
            self.add(field, *rejection.problems)

    @contextmanager
    def of_their_own_fields(self) -> Iterator[None]:
        """For checks that name the fields themselves."""
        try:
            yield
        except Invalid as invalid:
            for field, problems in invalid.fields.items():
                self.add(field, *problems)

    def add(self, field: str, *problems: str) -> None:
        self._problems.setdefault(field, []).extend(problems)

    def require(self, field: str, holds: object, problem: str) -> None:
        if not holds:
            self.add(field, problem)

    def finish(self) -> None:
        if self._problems:
            raise Invalid(self._problems)


@contextmanager
def about_field(field: str) -> Iterator[None]:
    """Whatever is refused inside is raised at once, as that field's problems."""
    try:
        yield
    except Rejected as rejection:
        raise Invalid({field: list(rejection.problems)}) from None

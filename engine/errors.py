"""The two ways in which input is turned down."""


class Rejected(Exception):
    """Input was turned down. Each problem is a sentence for a person that names the place and the cause."""

    def __init__(self, *problems: str) -> None:
        super().__init__(*problems)
        self.problems = problems

    def __str__(self) -> str:
        return "; ".join(self.problems)


class Unreadable(Rejected):
    """The input is not of the expected form: missing, cut, too large or wrongly typed."""


class Refused(Rejected):
    """The input was understood, and the rules do not allow it."""

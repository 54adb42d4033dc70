"""The ways in which a stack ends early."""


class StackError(Exception):
    """The message is for a person: what went wrong and, where there is one, the remedy."""


class NotInstalled(StackError):
    def __init__(self, server: str, *, debian: str, homebrew: str) -> None:
        super().__init__(
            f"{server} is not installed. On Debian or Ubuntu: `sudo apt-get install {debian}`. "
            f"With Homebrew: `brew install {homebrew}`."
        )


class StopRequested(Exception):
    def __init__(self, signal_number: int) -> None:
        super().__init__(signal_number)
        self.signal_number = signal_number

"""How long work reports its progress without knowing who is watching."""

from collections.abc import Callable

# Given what is about to be done and how many steps it has, returns a function to call with steps done.
Watcher = Callable[[str, int], Callable[[int], None]]


def unwatched(description: str, total: int) -> Callable[[int], None]:
    return lambda steps: None

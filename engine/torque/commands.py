"""What players and the timekeeper do, one readable line each: `A2 cast moon heal 2 @41250`."""

import re
from typing import NamedTuple

from engine.errors import Unreadable
from engine.spelling import quoted
from engine.torque.cube import TWISTS
from engine.torque.ruleset import SPELLS
from engine.torque.state import CHANNELS, HYPER_SETS

# Why a turn ends: two computers have finished, its people have passed, or the clock has run out.
DONE, PASSED, TIME = "done", "passed", "time"

_PLAYED = "|".join(
    [
        f"twist ({'|'.join(TWISTS)})",
        f"hyper ({'|'.join(HYPER_SETS)})",
        f"cast ({'|'.join(CHANNELS)}) ({'|'.join(SPELLS)}) [1-9]",
        "arrive|teleport|strike|resign",
    ]
)
_LINE = re.compile(
    f"[AB][12] ({_PLAYED})( @[0-9]{{1,9}})?|[AB] (start|end ({DONE}|{PASSED}|{TIME}))|(A|B|AB) abandon"
)


class Command(NamedTuple):
    """`actor` is a seat; or a side, for what the timekeeper does. Only a person's has `elapsed_ms`."""

    actor: str
    verb: str
    words: tuple[str, ...] = ()
    elapsed_ms: int | None = None

    @property
    def line(self) -> str:
        line = " ".join((self.actor, self.verb, *self.words))
        return line if self.elapsed_ms is None else f"{line} @{self.elapsed_ms}"


def heading_of(game_number: int) -> str:
    """The line that opens a game's commands."""
    return f"game {game_number}"


def read_command(line: str) -> Command:
    if not _LINE.fullmatch(line):
        raise Unreadable(f"{quoted(line)} is not a command")
    text, _, stamp = line.partition(" @")
    actor, verb, *words = text.split()
    return Command(actor, verb, tuple(words), int(stamp) if stamp else None)

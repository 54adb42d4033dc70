"""What commands print. Results go to standard output; progress and complaints go to standard error."""

import json
import sys
from collections.abc import Iterable, Iterator, Sequence
from contextlib import contextmanager
from functools import partial

from rich import box
from rich.console import Console
from rich.progress import BarColumn, MofNCompleteColumn, Progress, TextColumn, TimeElapsedColumn
from rich.table import Table

from league.progress import Watcher

# Names come from users: their control characters must not reach a terminal.
_CONTROLS = {code: f"\\x{code:02x}" for code in (*range(0x20), *range(0x7F, 0xA0)) if code != ord("\n")}
_PIPE_WIDTH = 200


def _console(*, stderr: bool = False) -> Console:
    width = None if (sys.stderr if stderr else sys.stdout).isatty() else _PIPE_WIDTH
    return Console(stderr=stderr, width=width, markup=False, emoji=False, highlight=False)


def say(text: str = "", *, style: str | None = None) -> None:
    _console().print(text.translate(_CONTROLS), style=style, soft_wrap=True)


def warn(text: str) -> None:
    _console(stderr=True).print(text.translate(_CONTROLS), soft_wrap=True)


def print_json(value: object) -> None:
    print(json.dumps(value))


def print_table(title: str, headers: Sequence[str], rows: Iterable[Sequence[object]], *, align: str) -> None:
    """`align` has one letter per column: `l` for left, `r` for right."""
    table = Table(box=box.SIMPLE_HEAD, pad_edge=False, collapse_padding=True)
    for header, letter in zip(headers, align, strict=True):
        table.add_column(header, justify="left" if letter == "l" else "right", overflow="fold")
    for row in rows:
        table.add_row(*("" if cell is None else str(cell).translate(_CONTROLS) for cell in row))
    say(title, style="bold")
    _console().print(table)


def progress_bar() -> Progress:
    """Shows only on a terminal, and leaves nothing behind."""
    return Progress(
        TextColumn("{task.description}", markup=False),
        BarColumn(),
        MofNCompleteColumn(),
        TimeElapsedColumn(),
        console=_console(stderr=True),
        transient=True,
        redirect_stdout=False,
        disable=not sys.stderr.isatty(),
    )


@contextmanager
def watching() -> Iterator[Watcher]:
    """A bar for each piece of work that is reported."""
    with progress_bar() as bars:
        yield lambda description, total: partial(bars.advance, bars.add_task(description, total=total))

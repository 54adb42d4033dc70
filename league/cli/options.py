"""Options that several commands share."""

from argparse import ArgumentParser, ArgumentTypeError
from collections.abc import Callable


def add_json(parser: ArgumentParser) -> None:
    parser.add_argument("--json", action="store_true", help="print one JSON value, for programs")


def add_port(parser: ArgumentParser) -> None:
    parser.add_argument("--port", type=whole_number(1, 65535), default=8000, metavar="N", help="default 8000")


def whole_number(lowest: int, highest: int) -> Callable[[str], int]:
    def parse(text: str) -> int:
        complaint = ArgumentTypeError(f"{text[:40]!r} is not a whole number from {lowest} to {highest}")
        try:
            number = int(text)
        except ValueError:
            raise complaint from None
        if not lowest <= number <= highest:
            raise complaint
        return number

    return parse

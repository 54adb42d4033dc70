"""The one place where a team, ruleset, drill, match or article file becomes a value."""

import json
import os
import tomllib
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import Any

from engine.errors import Rejected, Unreadable
from engine.spelling import quoted, suggestion
from engine.sport import Rules, Sport

MAX_FILE_BYTES = 256 * 1024
_MIB = 1024 * 1024
MAX_NESTING = 16
# Two bytes of a file can stand for an object that takes thirty times as much memory.
MAX_VALUES = 5_000_000
# The time that `tomllib` takes over a dotted key grows with the square of its length.
MAX_TOML_LINE_DOTS = 200
_TOO_DEEP = f"is nested more than {MAX_NESTING} levels deep"
# Python will neither read nor print a far longer number in decimal, but TOML can spell one in hexadecimal.
_MAX_NUMBER_BITS = 10_000
_TOO_MANY_DIGITS = "holds a number with thousands of digits"


@contextmanager
def naming(place: object) -> Iterator[None]:
    """Puts a place, such as a file, in front of every problem that is raised inside."""
    try:
        yield
    except Rejected as rejection:
        raise type(rejection)(*(f"{place}: {problem}" for problem in rejection.problems)) from None


def read_file(path: Path, *, max_bytes: int = MAX_FILE_BYTES) -> object:
    """A name ending in `.toml` is TOML, and anything else is JSON."""
    with _reading(path):
        with path.open("rb") as file:
            data = file.read(max_bytes + 1)
        return parse(data, as_toml=path.suffix.lower() == ".toml", max_bytes=max_bytes)


def read_text(path: Path, *, max_characters: int) -> str:
    with _reading(path):
        with path.open(encoding="utf-8-sig") as file:
            text = file.read(max_characters + 1)
        if len(text) > max_characters:
            raise Unreadable(f"is longer than the limit of {max_characters:,} characters")
        return text


def parse(data: bytes, *, as_toml: bool = False, max_bytes: int = MAX_FILE_BYTES) -> object:
    if len(data) > max_bytes:
        limit = f"{max_bytes // _MIB} MiB" if max_bytes >= _MIB else f"{max_bytes // 1024} KiB"
        raise Unreadable(f"is larger than the limit of {limit}")
    if sum(map(data.count, (b",", b"[", b"{"))) > MAX_VALUES:
        raise Unreadable(f"holds more than {MAX_VALUES:,} values")
    try:
        text = data.decode("utf-8-sig")
        if not text.strip():
            raise Unreadable("is empty")
        value = _parse_toml(text) if as_toml else json.loads(text, object_pairs_hook=_without_repeats)
    except UnicodeDecodeError as error:
        line = data.count(b"\n", 0, error.start) + 1
        raise Unreadable(f"is not UTF-8 text at line {line}; save it as UTF-8") from None
    except (json.JSONDecodeError, tomllib.TOMLDecodeError) as error:
        raise Unreadable(f"is not valid {'TOML' if as_toml else 'JSON'}: {str(error)[:200]}") from None
    except ValueError:
        raise Unreadable(_TOO_MANY_DIGITS) from None
    except RecursionError:
        raise Unreadable(_TOO_DEEP) from None
    _check_extent(value, MAX_NESTING)
    return value


def rules_from(sport: Sport, name_or_file: str, folder: Path = Path()) -> Rules:
    """A shipped ruleset by name, or else the one in a file."""
    if name_or_file.lower() in sport.shipped_rulesets:
        return sport.shipped_rules(name_or_file.lower())
    path = folder / name_or_file
    # Unlike `Path.exists`, this does not raise for a name that is too long or a folder that is closed.
    if not path.suffix and not (name_or_file and os.path.exists(path)):  # noqa: PTH110
        hint = suggestion(name_or_file, sport.shipped_rulesets)
        raise Unreadable(f"{quoted(name_or_file)} is neither a shipped ruleset nor a file; {hint}")
    value = read_file(path)
    with naming(path):
        return sport.rules(value)


@contextmanager
def _reading(path: Path) -> Iterator[None]:
    with naming(path):
        try:
            yield
        except UnicodeDecodeError:
            raise Unreadable("is not UTF-8 text; save it as UTF-8") from None
        except (OSError, ValueError) as error:
            raise Unreadable(f"cannot be read: {getattr(error, 'strerror', error)}") from None


def _parse_toml(text: str) -> object:
    for number, line in enumerate(text.split("\n"), 1):
        if line.count(".") > MAX_TOML_LINE_DOTS:
            raise Unreadable(f"line {number} has more than {MAX_TOML_LINE_DOTS} dots: too long or too deep")
    return tomllib.loads(text)


def _without_repeats(pairs: list[tuple[str, Any]]) -> dict[str, Any]:
    found: dict[str, Any] = {}
    for key, value in pairs:
        if key in found:
            raise Unreadable(f"has the key {quoted(key)} twice in one object")
        found[key] = value
    return found


def _check_extent(value: object, levels_left: int) -> None:
    if isinstance(value, int) and value.bit_length() > _MAX_NUMBER_BITS:
        raise Unreadable(_TOO_MANY_DIGITS)
    if isinstance(value, dict | list):
        if levels_left == 0:
            raise Unreadable(_TOO_DEEP)
        for item in value.values() if isinstance(value, dict) else value:
            _check_extent(item, levels_left - 1)

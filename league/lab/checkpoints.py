"""The file in which `twl balance` keeps what it has played: a heading, then a line for each job.

Lines are only appended, so a crash costs the last one at most. Each ends with its own hash.

A resumed study gives the same report, so one for other rules, options or engine versions is refused.
"""

import json
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import Any

from engine.balance.jobs import Answer
from engine.balance.study import Scope
from engine.canonical import sha256_hex
from engine.errors import Refused, Unreadable
from engine.files import naming
from engine.spelling import quoted
from engine.sport import Rules, Sport

_SIGNATURE = b"twl balance checkpoint 1\n"


class Checkpoint:
    def __init__(self, path: Path, answers: dict[str, Answer]) -> None:
        self.path, self._answers = path, answers

    @classmethod
    def begin(cls, path: Path, sport: Sport, rules: Rules, scope: Scope) -> "Checkpoint":
        with _using(path), path.open("ab") as file:
            if not path.is_file() or file.tell():
                raise Unreadable("is already there; go on from it with --resume, or choose another name")
            file.write(_SIGNATURE + _line(_heading(sport, rules, scope)))
        return cls(path, {})

    @classmethod
    def resume(cls, path: Path, sport: Sport, rules: Rules, scope: Scope) -> "Checkpoint":
        with _using(path), path.open("r+b") as file:
            if file.read(len(_SIGNATURE)) != _SIGNATURE:
                raise Unreadable("is not a checkpoint of `twl balance`")
            *lines, unfinished = file.read().split(b"\n")
            heading, *entries = (_value(line, number) for number, line in enumerate(lines or [b""], 2))
            if differences := list(_differences(heading, _heading(sport, rules, scope))):
                raise Refused(*differences)
            file.truncate(file.tell() - len(unfinished))
        return cls(path, dict(entries))

    @property
    def matches(self) -> int:
        return sum(map(len, self._answers.values()))

    def answer_to(self, key: str) -> Answer | None:
        return self._answers.get(key)

    def keep(self, key: str, answer: Answer) -> None:
        with _using(self.path), self.path.open("ab") as file:
            file.write(_line([key, answer]))
        self._answers[key] = answer


@contextmanager
def _using(path: Path) -> Iterator[None]:
    with naming(path):
        try:
            yield
        except OSError as error:
            raise Unreadable(f"cannot be used as a checkpoint: {error.strerror or error}") from None


def _heading(sport: Sport, rules: Rules, scope: Scope) -> dict[str, Any]:
    return {
        "ruleset": [sport.key, rules.name, rules.digest],
        "scope": list(scope),
        "engine": rules.lab.versions,
    }


def _differences(kept: dict[str, Any], wanted: dict[str, Any]) -> Iterator[str]:
    if kept["ruleset"] != wanted["ruleset"]:
        was, now = (
            f"{quoted(name)} ({digest[:12]})" for _, name, digest in (kept["ruleset"], wanted["ruleset"])
        )
        yield f"is for the ruleset {was}, not {now}; name that one with --ruleset"
    if kept["scope"] != wanted["scope"]:
        held_out, budget, seed = kept["scope"]
        yield (
            f"is for another scope: {'with' if held_out else 'without'} --held-out, "
            f"{f'with --hunt {budget}' if budget else 'without --hunt'}, and with --seed {seed}"
        )
    if kept["engine"] != wanted["engine"]:
        yield "was played by another version of the engine; start again without --resume"


def _line(value: object) -> bytes:
    text = json.dumps(value, separators=(",", ":"))
    return f"{text} {sha256_hex(text)}\n".encode()


def _value(line: bytes, number: int) -> Any:
    text, _, digest = line.rpartition(b" ")
    if sha256_hex(text).encode() != digest:
        raise Unreadable(f"is damaged at line {number}; start again without --resume")
    return json.loads(text)

"""A notation for phrases, and a matcher that finds every way in which a sentence fits them.

Each line of a rule is one alternative, and a line that ends with a backslash goes on in the next.

| Notation        | Matches                                                     |
|-----------------|-------------------------------------------------------------|
| `word`          | That word or mark                                           |
| `a/b`           | Either word                                                 |
| `~win`, `^beat` | Any form of the verb; its past participle                   |
| `(a b | c)`     | Either phrase                                               |
| `[a | b]`       | One of them, or nothing                                     |
| `<rule>`        | The rule, with the roles that it gives. `<rule>*` repeats it |
| `<role:rule>`   | A rule that makes a value, which is given that role         |
| `{role=value}`  | Nothing, and gives the role. `{role}` gives it as `yes`     |

`LPAREN` and `RPAREN` are the brackets themselves.
"""

import re
from collections import defaultdict
from collections.abc import Callable, Hashable, Iterator, Mapping, Sequence
from dataclasses import dataclass, field
from typing import NamedTuple

from narrative.checker.verbs import forms, participle

Roles = tuple[tuple[str, Hashable], ...]
# Where each way of matching ends, with the roles that it gives.
Matches = list[tuple[int, Roles]]
# Called with a pattern's roles. If it makes None, the pattern does not fit after all.
Maker = Callable[..., Hashable]

MAX_STEPS = 60_000
# In a row.
_MOST_FLOATS = 2
VALUE = ""
FLOATED = "~"

_PIECE = re.compile(r"\{[^}]*\}|<[^>]*>\*?|[()\[\]|]|[^\s()\[\]|]+")
_BRACKETS = {"LPAREN": "(", "RPAREN": ")"}


class Tangled(Exception):
    """The sentence can be read in too many ways."""


class Float(NamedTuple):
    """Words that stand out of their place, and the roles that they give."""

    length: int
    roles: Roles


@dataclass
class Reading:
    """One sentence being matched. Each place offers words, and atoms such as a name or a number."""

    words: Sequence[str | None]
    atoms: Sequence[Mapping[str, tuple[Hashable, int]]]
    # What may be passed over at each place, on the way to the next word that a pattern wants.
    floats: Mapping[int, Sequence[Float]] = field(default_factory=dict)
    furthest: int = 0
    steps: int = 0
    known: dict[tuple["Node", int], Matches] = field(default_factory=dict)

    def __post_init__(self) -> None:
        offered = zip(self.words, self.atoms, strict=True)
        self.symbols = [{word, *(f"<{kind}>" for kind in atoms)} for word, atoms in offered] + [set()]
        self.starts: list[Matches] = [[(at, ())] for at in range(len(self.symbols))]
        for at in sorted(self.floats, reverse=True):
            for each in self.floats[at]:
                self.symbols[at] |= self.symbols[at + each.length]
                self.starts[at] += [
                    (start, ((FLOATED, each), *more))
                    for start, more in self.starts[at + each.length]
                    if len(more) < _MOST_FLOATS
                ]

    def spend(self, steps: int) -> None:
        self.steps += steps
        if self.steps > MAX_STEPS:
            raise Tangled


class Node:
    # What a match can begin with, and whether it can be empty. They let most alternatives be skipped unread.
    first: frozenset[str] = frozenset()
    nullable = False

    def match(self, reading: Reading, at: int) -> Matches:
        raise NotImplementedError


class _Words(Node):
    def __init__(self, words: frozenset[str]) -> None:
        self.first = words

    def match(self, reading: Reading, at: int) -> Matches:
        found: Matches = []
        for start, floated in reading.starts[at]:
            if start < len(reading.words) and reading.words[start] in self.first:
                reading.furthest = max(reading.furthest, start + 1)
                found.append((start + 1, floated))
        return found


class _Atom(Node):
    def __init__(self, kind: str) -> None:
        self.kind, self.first = kind, frozenset([f"<{kind}>"])

    def match(self, reading: Reading, at: int) -> Matches:
        found: Matches = []
        for start, floated in reading.starts[at]:
            if start < len(reading.atoms) and self.kind in reading.atoms[start]:
                value, end = reading.atoms[start][self.kind]
                reading.furthest = max(reading.furthest, end)
                found.append((end, (*floated, (VALUE, value))))
        return found


class _Give(Node):
    nullable = True

    def __init__(self, roles: Roles) -> None:
        self.roles = roles

    def match(self, reading: Reading, at: int) -> Matches:
        return [(at, self.roles)]


class _Sequence(Node):
    def __init__(self, parts: Sequence[Node]) -> None:
        self.parts, self.nullable = parts, all(part.nullable for part in parts)
        for part in parts:
            self.first |= part.first
            if not part.nullable:
                break

    def match(self, reading: Reading, at: int) -> Matches:
        found: Matches = [(at, ())]
        for part in self.parts:
            found = [
                (end, roles + more) for middle, roles in found for end, more in part.match(reading, middle)
            ]
            if not found:
                break
            reading.spend(len(found))
        return found


class _Choice(Node):
    def __init__(self, options: Sequence[Node]) -> None:
        self.always = [option for option in options if option.nullable]
        self.by_first: dict[str | None, list[Node]] = defaultdict(list)
        for option in options:
            for symbol in () if option.nullable else option.first:
                self.by_first[symbol].append(option)
        self.first, self.nullable = (
            frozenset().union(*(option.first for option in options)),
            bool(self.always),
        )

    def match(self, reading: Reading, at: int) -> Matches:
        if (self, at) not in reading.known:
            symbols = sorted(filter(None, reading.symbols[at]))
            options = [option for symbol in symbols for option in self.by_first.get(symbol, ())] + self.always
            found = [each for option in dict.fromkeys(options) for each in option.match(reading, at)]
            reading.known[self, at] = _plainest(found) if reading.floats else list(dict.fromkeys(found))
        return reading.known[self, at]


class _Around(Node):
    def __init__(self, inner: Node) -> None:
        self.inner, self.first, self.nullable = inner, inner.first, inner.nullable


class _Repeat(_Around):
    def __init__(self, inner: Node) -> None:
        super().__init__(inner)
        self.nullable = True

    def match(self, reading: Reading, at: int) -> Matches:
        found: Matches = []
        latest: Matches = [(at, ())]
        while latest:
            found += latest
            longer = (
                (end, roles + more)
                for middle, roles in latest
                for end, more in self.inner.match(reading, middle)
            )
            latest = list(dict.fromkeys(longer))
            reading.spend(len(latest))
        return found


class _Cast(_Around):
    def __init__(self, inner: Node, role: str) -> None:
        super().__init__(inner)
        self.role = role

    def match(self, reading: Reading, at: int) -> Matches:
        return [
            (end, (*roles[:-1], (self.role, roles[-1][1]))) for end, roles in self.inner.match(reading, at)
        ]


class _Make(_Around):
    def __init__(self, inner: Node, maker: Maker) -> None:
        super().__init__(inner)
        self.maker = maker

    def match(self, reading: Reading, at: int) -> Matches:
        found: Matches = []
        for end, roles in self.inner.match(reading, at):
            arguments = [each for each in roles if each[0] != FLOATED]
            value = self.maker(**dict(arguments)) if len(dict(arguments)) == len(arguments) else None
            if value is not None:
                found.append((end, (*(each for each in roles if each[0] == FLOATED), (VALUE, value))))
        return found


class Grammar:
    """No rule may refer to itself, even by way of others."""

    def __init__(
        self, phrases: Mapping[str, str], values: Mapping[str, Mapping[str, Maker]], atoms: Sequence[str]
    ) -> None:
        self._phrases, self._values = phrases, values
        self._rules: dict[str, Node] = {kind: _Atom(kind) for kind in atoms}
        self.words: set[str] = set()
        for name in phrases:
            self.rule(name)

    def rule(self, name: str) -> Node:
        if name not in self._rules:
            if name in self._values:
                options: list[Node] = [
                    _Make(self._compile(each), maker) for each, maker in self._values[name].items()
                ]
            else:
                options = [self._compile(line) for line in self._phrases[name].splitlines() if line.strip()]
            self._rules[name] = _Choice(options)
        return self._rules[name]

    def _compile(self, pattern: str) -> Node:
        return self._choice(iter(_PIECE.findall(pattern)), optional=False)

    def _choice(self, pieces: Iterator[str], *, optional: bool) -> Node:
        branches: list[list[Node]] = [[]]
        for piece in pieces:
            if piece in (")", "]"):
                break
            if piece == "|":
                branches.append([])
            elif piece in ("(", "["):
                branches[-1].append(self._choice(pieces, optional=piece == "["))
            else:
                branches[-1].append(self._leaf(piece))
        options = [parts[0] if len(parts) == 1 else _Sequence(parts) for parts in branches]
        if optional:
            options.append(_Give(()))
        return options[0] if len(options) == 1 else _Choice(options)

    def _leaf(self, piece: str) -> Node:
        if piece.startswith("{"):
            given = (each.partition("=") for each in piece[1:-1].split())
            return _Give(tuple((role, value or "yes") for role, _, value in given))
        if piece.startswith("<"):
            role, _, name = piece.strip("<>*").rpartition(":")
            node = _Cast(self.rule(name), role) if role else self.rule(name)
            return _Repeat(node) if piece.endswith("*") else node
        words = frozenset(word for each in piece.split("/") for word in _spellings(each))
        self.words |= words
        return _Words(words)


def floated_words(roles: Roles) -> int:
    return sum(value.length for _, value in roles if isinstance(value, Float))


def _plainest(found: Matches) -> Matches:
    """Of the ways to reach each place, those that pass over the fewest words."""
    costs = [floated_words(roles) for _, roles in found]
    least: dict[int, int] = {}
    for (end, _), cost in zip(found, costs, strict=True):
        least[end] = min(cost, least.get(end, cost))
    return list(
        dict.fromkeys(each for each, cost in zip(found, costs, strict=True) if cost == least[each[0]])
    )


def _spellings(word: str) -> set[str]:
    if word.startswith("~"):
        return forms(word[1:])
    return {participle(word[1:]) if word.startswith("^") else _BRACKETS.get(word, word)}

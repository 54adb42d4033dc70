"""A notation for phrases, and its compiler.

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
from collections.abc import Iterator, Mapping, Sequence

from narrative.checker.matching import (
    Atom,
    Cast,
    Chain,
    Choice,
    Give,
    Make,
    Maker,
    Node,
    Repeat,
    Words,
    atom_symbol,
)
from narrative.checker.verbs import forms, participle

_PIECE = re.compile(r"\{[^}]*\}|<[^>]*>\*?|[()\[\]|]|[^\s()\[\]|]+")
# It never matches, as a sentence's words are in lower case.
NOTHING = "NOTHING"
_BRACKETS = {"LPAREN": "(", "RPAREN": ")"}


class Grammar:
    """No rule may refer to itself, even by way of others."""

    def __init__(
        self, phrases: Mapping[str, str], values: Mapping[str, Mapping[str, Maker]], atoms: Sequence[str]
    ) -> None:
        self._phrases, self._values = phrases, values
        # Every word that a pattern uses, and every kind of atom.
        self.bits: dict[str, int] = {}
        self._leaves: dict[str, Node] = {}
        self._rules: dict[str, Node] = {kind: Atom(kind, self._bit(atom_symbol(kind))) for kind in atoms}
        for name in phrases:
            self.rule(name)

    def rule(self, name: str) -> Node:
        if name not in self._rules:
            if name in self._values:
                options: list[Node] = [
                    Make(self._compile(each), maker) for each, maker in self._values[name].items()
                ]
            else:
                options = [self._compile(line) for line in self._phrases[name].splitlines() if line.strip()]
            self._rules[name] = Choice(options)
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
                branches[-1].append(
                    self._leaves.get(piece) or self._leaves.setdefault(piece, self._leaf(piece))
                )
        options = [parts[0] if len(parts) == 1 else Chain(parts) for parts in branches]
        if optional:
            options.append(Give(()))
        return options[0] if len(options) == 1 else Choice(options)

    def _leaf(self, piece: str) -> Node:
        if piece.startswith("{"):
            given = (each.partition("=") for each in piece[1:-1].split())
            return Give(tuple((role, value or "yes") for role, _, value in given))
        if piece.startswith("<"):
            role, _, name = piece.strip("<>*").rpartition(":")
            node = Cast(self.rule(name), role) if role else self.rule(name)
            return Repeat(node) if piece.endswith("*") else node
        words = frozenset(word for each in piece.split("/") for word in _spellings(each))
        return Words(words, sum(map(self._bit, sorted(words))))

    def _bit(self, symbol: str) -> int:
        return self.bits.setdefault(symbol, 1 << len(self.bits))


def reworded(pattern: str, rewording: Mapping[str, str]) -> str:
    """With other patterns in place of some of its words. An empty one means that the word cannot be said."""

    def reword(piece: re.Match[str]) -> str:
        words = piece[0].split("/")
        if rewording.keys().isdisjoint(words):
            return piece[0]
        kept = "/".join(word for word in words if word not in rewording)
        options = [kept, *(rewording.get(word) for word in words)]
        return f"({' | '.join(filter(None, options)) or NOTHING})"

    return _PIECE.sub(reword, pattern) if rewording else pattern


def _spellings(word: str) -> set[str]:
    if word.startswith("~"):
        return forms(word[1:])
    return {participle(word[1:]) if word.startswith("^") else _BRACKETS.get(word, word)}

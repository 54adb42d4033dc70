"""The nodes that a pattern compiles to. Each finds every way in which it fits a sentence from some place."""

from collections.abc import Callable, Hashable, Iterable, Mapping, Sequence
from functools import reduce
from operator import or_
from typing import NamedTuple

Roles = tuple[tuple[str, Hashable], ...]
# Where each way of matching ends, with the roles that it gives.
Matches = list[tuple[int, Roles]]
# Called with a pattern's roles. If it makes None, the pattern does not fit after all.
Maker = Callable[..., Hashable]
# The value and the end of each kind of atom, such as a name or a number, that starts at a place.
Atoms = Mapping[str, tuple[Hashable, int]]

FLOATED = "~"
_VALUE = ""
# So the time that a text takes grows no faster than its length.
_MAX_STEPS_A_WORD = 30
# In a row.
_MOST_FLOATS = 2
_NEEDS_KEPT = 6


class Tangled(Exception):
    """The sentence can be read in too many ways."""


class Float(NamedTuple):
    """Words that stand out of their place, and the roles that they give."""

    length: int
    roles: Roles


class Reading:
    """One sentence being matched. `bits` gives each word and kind of atom in the grammar a bit of its own.

    `floats` is what may be passed over at each place, on the way to the next word that a pattern wants.
    """

    def __init__(
        self,
        words: Sequence[str | None],
        atoms: Sequence[Atoms],
        bits: Mapping[str, int],
        floats: Mapping[int, Sequence[Float]] | None = None,
    ) -> None:
        self.words, self.atoms, self.has_floats = words, atoms, bool(floats)
        self.furthest = self.steps = 0
        self.known: list[dict[Node, Matches]] = [{} for _ in range(len(words) + 1)]
        self.starts: list[Matches] = [[(at, ())] if at < len(words) else [] for at in range(len(words) + 1)]
        offered = ([word or "", *map(atom_symbol, kinds)] for word, kinds in zip(words, atoms, strict=True))
        # What can be matched at each place, and at it or after it.
        self.here = [*(_union(bits.get(symbol, 0) for symbol in symbols) for symbols in offered), 0]
        for at, found in sorted((floats or {}).items(), reverse=True):
            for each in found:
                self.here[at] |= self.here[at + each.length]
                self.starts[at] += [
                    (start, ((FLOATED, each), *more))
                    for start, more in self.starts[at + each.length]
                    if len(more) < _MOST_FLOATS
                ]
        self.ahead = self.here.copy()
        for at in reversed(range(len(words))):
            self.ahead[at] |= self.ahead[at + 1]

    def spend(self, steps: int) -> None:
        self.steps += steps
        if self.steps > _MAX_STEPS_A_WORD * len(self.words):
            raise Tangled


class Node:
    """Most nodes are never tried, as the sentence lacks what they begin with or something that they need."""

    # The bits of the symbols that a match can begin with.
    opening = 0
    nullable = False
    # Where it cannot begin, it matches nothing and gives no role.
    is_optional = False
    # A match holds at least one symbol of each of these.
    needs: tuple[int, ...] = ()

    def match(self, reading: Reading, at: int) -> Matches:
        raise NotImplementedError


class Words(Node):
    def __init__(self, words: frozenset[str], bits: int) -> None:
        self.words, self.opening, self.needs = words, bits, (bits,)

    def match(self, reading: Reading, at: int) -> Matches:
        found: Matches = []
        for start, floated in reading.starts[at]:
            if reading.words[start] in self.words:
                found.append((start + 1, floated))
        return found


class Atom(Node):
    def __init__(self, kind: str, bit: int) -> None:
        self.kind, self.opening, self.needs = kind, bit, (bit,)

    def match(self, reading: Reading, at: int) -> Matches:
        found: Matches = []
        for start, floated in reading.starts[at]:
            if self.kind in reading.atoms[start]:
                value, end = reading.atoms[start][self.kind]
                found.append((end, (*floated, (_VALUE, value))))
        return found


class Give(Node):
    nullable = True

    def __init__(self, roles: Roles) -> None:
        self.roles, self.is_optional = roles, not roles

    def match(self, reading: Reading, at: int) -> Matches:
        return [(at, self.roles)]


class Chain(Node):
    def __init__(self, parts: Sequence[Node]) -> None:
        self.nullable = all(part.nullable for part in parts)
        self.given: Roles = ()
        while parts and isinstance(parts[0], Give):
            self.given, parts = self.given + parts[0].roles, parts[1:]
        self.parts, self.is_optional = parts, not self.given and all(part.is_optional for part in parts)
        needs = {need for part in parts for need in part.needs}
        self.needs = tuple(sorted(needs, key=lambda need: (need.bit_count(), need))[:_NEEDS_KEPT])
        for part in parts:
            self.opening |= part.opening
            if not part.nullable:
                break

    def match(self, reading: Reading, at: int) -> Matches:
        found: Matches = [(at, self.given)]
        here = reading.here
        for part in self.parts:
            further: Matches = []
            for middle, roles in found:
                if part.opening & here[middle] or (part.nullable and not part.is_optional):
                    for end, more in part.match(reading, middle):
                        further.append((end, roles + more))
                elif part.is_optional:
                    further.append((middle, roles))
            if not further:
                reading.furthest = max(reading.furthest, found[-1][0])
                return further
            found = further
            if len(found) > 1:
                reading.spend(len(found))
        return found


class Choice(Node):
    def __init__(self, options: Sequence[Node]) -> None:
        self.always = [option for option in options if option.nullable]
        self.solid = [option for option in options if not option.nullable]
        self.by_opening: dict[int, list[Node]] = {}
        self.opening, self.nullable = _union(option.opening for option in options), bool(self.always)
        self.needs = () if self.nullable else (_union(option.needs[0] for option in options),)
        self.is_optional = self.nullable and all(each.is_optional for each in self.always)

    def match(self, reading: Reading, at: int) -> Matches:
        found = reading.known[at].get(self)
        if found is None:
            found, ahead, here = [], reading.ahead[at], reading.here[at] & self.opening
            for option in self.by_opening.get(here) or self._opened_by(here, keep=not reading.has_floats):
                for need in option.needs:
                    if not need & ahead:
                        break
                else:
                    found += option.match(reading, at)
            for option in self.always:
                found += option.match(reading, at)
            if len(found) > 1:
                found = _plainest(found) if reading.has_floats else list(dict.fromkeys(found))
            reading.known[at][self] = found
        return found

    def _opened_by(self, symbols: int, *, keep: bool) -> list[Node]:
        """Floats bring symbols together in too many ways for all to be kept."""
        options = [option for option in self.solid if option.opening & symbols]
        if keep:
            self.by_opening[symbols] = options
        return options


class _Around(Node):
    def __init__(self, inner: Node) -> None:
        self.inner, self.opening = inner, inner.opening
        self.nullable, self.needs = inner.nullable, inner.needs


class Repeat(_Around):
    def __init__(self, inner: Node) -> None:
        super().__init__(inner)
        self.nullable, self.is_optional, self.needs = True, True, ()

    def match(self, reading: Reading, at: int) -> Matches:
        found: Matches = [(at, ())]
        latest = found if self.opening & reading.here[at] else []
        while latest:
            longer = (
                (end, roles + more)
                for middle, roles in latest
                for end, more in self.inner.match(reading, middle)
            )
            latest = list(dict.fromkeys(longer))
            found = found + latest
            reading.spend(len(latest))
        return found


class Cast(_Around):
    def __init__(self, inner: Node, role: str) -> None:
        super().__init__(inner)
        self.role = role

    def match(self, reading: Reading, at: int) -> Matches:
        return [
            (end, (*roles[:-1], (self.role, roles[-1][1]))) for end, roles in self.inner.match(reading, at)
        ]


class Make(_Around):
    def __init__(self, inner: Node, maker: Maker) -> None:
        super().__init__(inner)
        self.maker = maker

    def match(self, reading: Reading, at: int) -> Matches:
        found: Matches = []
        for end, roles in self.inner.match(reading, at):
            arguments = {role: value for role, value in roles if role != FLOATED}
            floated = tuple(each for each in roles if each[0] == FLOATED)
            # A role that is given twice, such as a size, makes nothing.
            value = self.maker(**arguments) if len(arguments) + len(floated) == len(roles) else None
            if value is not None:
                found.append((end, (*floated, (_VALUE, value))))
        return found


def atom_symbol(kind: str) -> str:
    return f"<{kind}>"


def _union(masks: Iterable[int]) -> int:
    return reduce(or_, masks, 0)


def _plainest(found: Matches) -> Matches:
    """Of the ways to reach each place, those that pass over the fewest words."""
    costs = [sum(value.length for _, value in roles if isinstance(value, Float)) for _, roles in found]
    least: dict[int, int] = {}
    for (end, _), cost in zip(found, costs, strict=True):
        least[end] = min(cost, least.get(end, cost))
    return list(
        dict.fromkeys(each for each, cost in zip(found, costs, strict=True) if cost == least[each[0]])
    )

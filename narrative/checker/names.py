"""Finds names in text, before anything else is read, so that no part of a name is taken for a claim."""

from collections import defaultdict
from collections.abc import Collection, Iterator, Sequence
from functools import lru_cache
from typing import NamedTuple

from narrative.checker.numbers import number_at
from narrative.checker.tokens import Token, tokenise
from narrative.dossier import Party


class Name(NamedTuple):
    """Tokens `start` to `end`. It has no bearers if it is the season's."""

    start: int
    end: int
    bearers: tuple[Party, ...]
    # A name such as "42" or "the" looks no different from the ordinary word, and may be read as either.
    distinct: bool
    # It is a team's name in the singular, which means one of its robots.
    singular: bool = False


# A season's names come up in one article after another.
_tokens_of = lru_cache(maxsize=512)(tokenise)


class Names:
    def __init__(self, parties: Sequence[Party], season: str | None, vocabulary: Collection[str]) -> None:
        self._vocabulary = vocabulary
        self._typed: dict[tuple[str, ...], list[Party]] = defaultdict(list)
        self._folded: dict[tuple[str, ...], list[Party]] = defaultdict(list)
        spellings = [(party, _tokens_of(party.name)) for party in parties]
        for party, tokens in spellings:
            self._add(tokens, party)
        for party, tokens in self._short_forms(spellings):
            self._add(tokens, party)
        self._singulars = {
            key[0][:-1]: bearers
            for key, bearers in self._typed.items()
            if len(key) == 1
            and key[0].endswith("s")
            and bearers[0].kind == "team"
            and key[0][:-1].casefold() not in vocabulary
        }
        if season:
            self._typed.setdefault(tuple(token.text for token in tokenise(season)), [])
        self._lengths: dict[str, set[int]] = defaultdict(set)
        for key in filter(None, (*self._typed, *self._folded)):
            self._lengths[key[0]].add(len(key))

    def find(self, tokens: Sequence[Token]) -> Iterator[Name]:
        """The longest at each place: "Owls II" is never the Owls."""
        at = 0
        while at < len(tokens):
            name = self._at(tokens, at)
            if name:
                yield name
            at = name.end if name else at + 1

    def _at(self, tokens: Sequence[Token], at: int) -> Name | None:
        lengths = self._lengths.get(tokens[at].text, set()) | self._lengths.get(tokens[at].word, set())
        for length in sorted((each for each in lengths if at + each <= len(tokens)), reverse=True):
            span = tokens[at : at + length]
            typed = tuple(token.text for token in span)
            if typed in self._typed:
                distinct = not self._is_ordinary(span) or any(text != text.lower() for text in typed)
                return Name(at, at + length, tuple(self._typed[typed]), distinct)
            if bearers := self._folded.get(tuple(token.word for token in span)):
                return Name(at, at + length, tuple(bearers), distinct=True)
        if bearers := self._singulars.get(tokens[at].text):
            return Name(at, at + 1, tuple(bearers), distinct=True, singular=True)
        return None

    def _add(self, tokens: Sequence[Token], party: Party) -> None:
        self._typed[tuple(token.text for token in tokens)].append(party)
        # A robot called Hammer is not every hammer.
        if not self._is_ordinary(tokens):
            self._folded[tuple(token.word for token in tokens)].append(party)

    def _is_ordinary(self, tokens: Sequence[Token]) -> bool:
        return all(token.word in self._vocabulary or number_at([token.word], 0) for token in tokens)

    def _short_forms(
        self, spellings: Sequence[tuple[Party, list[Token]]]
    ) -> Iterator[tuple[Party, list[Token]]]:
        """A team's first or last words, if no other name holds them."""
        phrases = {party: f" {' '.join(token.word for token in tokens)} " for party, tokens in spellings}
        for party, tokens in spellings:
            if party.kind != "team" or not all(token.word.isalpha() for token in tokens):
                continue
            for short in (part for cut in range(1, len(tokens)) for part in (tokens[:cut], tokens[cut:])):
                phrase = f" {' '.join(token.word for token in short)} "
                if sum(phrase in each for each in phrases.values()) == 1 and not self._is_ordinary(short):
                    yield party, short

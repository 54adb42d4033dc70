"""Damages good input, a little at a time, so that it gets past the first check and meets the later ones."""

import os
from copy import deepcopy

# Multiplies the number of inputs that each fuzzing test tries.
DEPTH = int(os.environ.get("TEST_FUZZ_DEPTH", "1"))

NUMBERS = (0, 1, -1, 2, 255, 2**15, 2**31 - 1, 2**31, -(2**31) - 1, 2**63, 10**30, 10**400)
FRACTIONS = (0.5, -0.0, 1e-320, 1e18, 1e308, -1e308, float("inf"), float("nan"))
TEXTS = (
    *("", " ", "\x00", "a\x00b", "\ud800", "a\r\nb", "\u202e", "😀", "İ", "²", "٣", "x" * 5000, "9" * 5000),
    *("%", "%s", "{0}", "<b>", "=1+1", "'", "\\", "..", "a/b", "A1", "B9", "null", "NaN", "1e999", "-1"),
    *("0001-01-01", "9999-12-31", "2027-02-30", "0001-01-01T00:00:00+23:59", "9999-12-31T23:59:59-23:59"),
    *("9999-12-31T23:59:59", "24:00", "robot-99999999999999999999-v1", "run-²", "match-0-A0"),
)
SHAPES = (None, True, False, [], {}, [[]], [None], [{}], {"": None}, {"a\x00": 1}, {"type": []}, [0] * 300)
AWKWARD = (*NUMBERS, *FRACTIONS, *TEXTS, *SHAPES)


def places_in(value):
    """Each container, with each of its keys or indexes."""
    if isinstance(value, dict | list):
        for key in list(value) if isinstance(value, dict) else range(len(value)):
            yield value, key
            yield from places_in(value[key])


def damaged(value, random):
    """A copy with a few values replaced, removed, repeated or renamed."""
    top = [deepcopy(value)]
    for _ in range(random.choice((1, 1, 1, 2, 3))):
        places = list(places_in(top))
        within, key = random.choice(places)
        how = random.random()
        if how < 0.1 and within is not top:
            del within[key]
        elif how < 0.2 and within is not top:
            if isinstance(within, list):
                within.append(deepcopy(within[key]))
            else:
                within[random.choice(TEXTS)] = within.pop(key)
        elif how < 0.35:
            other, at = random.choice(places)
            within[key] = deepcopy(other[at])
        else:
            within[key] = _instead_of(within[key], random)
    return top[0]


def _instead_of(value, random):
    if random.random() < 0.6:
        if isinstance(value, str):
            return random.choice((random.choice(TEXTS), value + random.choice(TEXTS), value.upper()))
        if isinstance(value, int | float) and abs(value) < 1e300:
            return random.choice(
                (*NUMBERS, *FRACTIONS, value + 1, value - 1, -value, value * 10, value / 100)
            )
    return deepcopy(random.choice(AWKWARD))


def damaged_bytes(content, random):
    """A copy with a few bytes changed, dropped, repeated or added, or cut short."""
    content = bytearray(content)
    for _ in range(random.choice((1, 1, 2, 4))):
        at, length = random.randrange(len(content) + 1), random.choice((1, 1, 2, 8, 64))
        awkward = str(random.choice(AWKWARD)).encode(errors="surrogatepass")
        changes = (b"", random.randbytes(length), b"\xff" * length, content[at : at + length] * 2, awkward)
        if random.random() < 0.1:
            del content[at:]
        else:
            content[at : at + length] = random.choice(changes)
    return bytes(content)

"""Bouts told in full. `python -m tests.engine.cfl.golden` rewrites them, after a new `RESOLVER_VERSION`."""

from pathlib import Path

from tests.engine.cfl.support import RULES, setup_of

FILE = Path(__file__).with_suffix(".txt")
# Starters of one class, by place, and a seed.
_BOUTS = ((0, 4, "1"), (1, 5, "1"), (2, 6, "1"), (3, 7, "1"))


def playthrough():
    lines = []
    for first, second, seed in _BOUTS:
        a, b = RULES.starters[first], RULES.starters[second]
        played = RULES.play(setup_of(a, b, seed))
        names = {"A": a.name, "B": b.name, "A1": a.name, "B1": b.name}
        lines.append(f"# {a.name} v {b.name}, seed {seed}")
        lines += (f"{each.tick:2} {RULES.display.describe(each, names)}" for each in played.rounds[0].events)
        lines.append(f"checksum {played.checksum}\n")
    return "\n".join(lines)


if __name__ == "__main__":
    FILE.write_text(playthrough(), encoding="utf-8")

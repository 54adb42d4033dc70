"""What to expect of a rival, from the lineups that it has fielded."""

from collections.abc import Iterator, Sequence
from dataclasses import replace

from engine.coaching import Robots
from engine.torqestra.coach.ring import in_round
from engine.torqestra.coach.workshop import opening_sheet, repaired
from engine.torqestra.ruleset import Ruleset
from engine.torqestra.starters import starters_for
from engine.torqestra.tactics import tactics_problems

LEADING, TRAILING = "leading", "trailing"
_UNNUMBERED = 0


def recent_lineups(ruleset: Ruleset, fielded: Sequence[Robots], most: int) -> list[Robots]:
    """Those that opened differently, the latest first, mended for these rules.

    A rival that has never played is taken for a new team.
    """
    size = ruleset.match.lineup_size
    lineups: list[Robots] = []
    for robots in [each for each in fielded if len(each) == size] or [starters_for(ruleset)[:size]]:
        if len(lineups) == most:
            break
        mended = _mended(ruleset, robots)
        if all(in_round(mended, 1, 0) != in_round(each, 1, 0) for each in lineups):
            lineups.append(mended)
    return lineups


def later_rounds(ruleset: Ruleset, rival: Robots) -> Iterator[tuple[str, Robots]]:
    """Its sheets after the first round, the likeliest first, by our own standing or the round's number."""
    yield LEADING, in_round(rival, _UNNUMBERED, -1)
    for number in range(2, ruleset.match.rounds + 1):
        if any(str(number) in each.tactics.get("rounds", {}) for each in rival):
            yield str(number), in_round(rival, number, -1)
    yield TRAILING, in_round(rival, _UNNUMBERED, 1)


def _mended(ruleset: Ruleset, robots: Robots) -> Robots:
    return tuple(
        replace(each, tactics=opening_sheet(ruleset, each.tactics))
        if any(tactics_problems(ruleset, each.tactics))
        else each
        for each in repaired(ruleset, robots)
    )

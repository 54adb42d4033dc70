"""Torque's own phrases, in the notation of `narrative.checker.patterns`."""

from collections.abc import Mapping

from narrative.checker.grammar.values.makers import TWO
from narrative.checker.matching import Maker
from narrative.checker.references import Pair, Rounds, Who
from narrative.torque.grammar import counts, incidents, results

GRAMMAR = (results.PHRASES, counts.PHRASES, incidents.PHRASES)

# In the shared grammar a game is a whole match.
REWORDING = {
    "match": "match/fixture",
    "matches": "matches/fixtures",
    "game": "",
    "games": "",
    "bout": "",
    "round": "game/round",
    "rounds": "games/rounds",
    "robot": "player",
    "robots": "players",
    "its": "its/his/her",
    "itself": "itself/himself/herself",
    "overtime": "[a/the] replay",
    "workshop": "practice room",
    **dict.fromkeys(("machine", "machines", "bot", "bots", "trio"), ""),
}
# They are said of points scored.
UNUSED = frozenset(("extreme", "best_of_any_round", "round_on_round"))

_ROLE = "(knight {slot=0} | wizard {slot=1})"


def _by_role(slot: str, of: Who | None = None) -> Who:
    return Who("robots", of=of, slot=int(slot))


VALUES: Mapping[str, Mapping[str, Maker]] = {
    "one_robot": {
        f"(<of:owner> | the <of:one_team>) {_ROLE}": _by_role,
        f"[<of:owner> | [the] <of:one_team> | the] {_ROLE} <bearers:robot_name>": (
            lambda slot, bearers, of=None: Who("named", bearers, of, slot=int(slot))
        ),
    },
    "one": {"he | she | him | her": lambda: Who("it")},
    "robots": {
        "(both | the [two]) (knights {slot=0} | wizards {slot=1})": _by_role,
        f"each {_ROLE}": _by_role,
        f"(<count:none> | <count:any>) {_ROLE}": lambda slot, count: Who(
            "robots", count=count, slot=int(slot)
        ),
    },
    "scoreline": {
        "<first:tally> (– | to) <second:tally> (on | in) [remaining/total/aggregate] health": (
            lambda first, second: Pair(first, second, has_its_unit=True)
        ),
    },
    "rounds": {
        "both [of the] games | each of the two games": lambda: Rounds("regulation", each=True, size=TWO)
    },
    "second_game": {"": lambda: Rounds("numbered", (2,))},
    "one_round": {"the return [game]": lambda: Rounds("numbered", (2,))},
}

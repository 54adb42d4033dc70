"""CFL's own phrases, in the notation of `narrative.checker.patterns`."""

from collections.abc import Mapping

from narrative.cfl.grammar import counts, incidents, results
from narrative.checker.grammar.values.makers import same
from narrative.checker.grammar.values.times import OF_ROUNDS
from narrative.checker.matching import Maker
from narrative.checker.numbers import Amount
from narrative.checker.references import Who

GRAMMAR = (results.PHRASES, counts.PHRASES, incidents.PHRASES)

# Of a bout these would mean a knockout, so `results` gives them that sense alone.
_OF_A_KNOCKOUT = ("~stop", "~floor", "~fell", "~flatten", "^flatten", "~destroy", "^destroy")
REWORDING = {
    "match": "match/bout/fight",
    "matches": "matches/bouts/fights",
    "round": "",
    "rounds": "",
    **dict.fromkeys(_OF_A_KNOCKOUT, ""),
}
# A bout has no rounds, and no score until it is over.
UNUSED = OF_ROUNDS | {"comeback", "round_noun", "round_on_round", "round_rank"}

VALUES: Mapping[str, Mapping[str, Maker]] = {
    # Wherever a side can be named, its robot can.
    "one_team": {
        "<bearers:robot_name>": lambda bearers: Who("named", bearers),
        "<of:whose_robot> <bearers:robot_name>": lambda of, bearers: Who("named", bearers, of),
        "its opponent/rival | the other robot": lambda: Who("rival"),
    },
    "whose_robot": {"[the] <bearers:team_name> <s>": lambda bearers: Who("named", bearers)},
    "one_robot": {"<of:owner> robot/machine/bot/entry": lambda of: Who("robots", of=of)},
    "robots": {"the two [robots/machines] | the pair | both robots/machines/bots": lambda: Who("robots")},
    "feet": {"<value:amount> foot/feet/ft": same, "a foot": lambda: Amount(1)},
    "opening_exchanges": {"the first/opening <value:whole> exchanges": same},
}

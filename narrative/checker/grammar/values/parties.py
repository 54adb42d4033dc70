"""Phrases that stand for a team, a robot or some of either."""

from collections.abc import Mapping
from dataclasses import replace
from typing import Any

from narrative.checker.grammar.values.makers import TWO, same
from narrative.checker.matching import Maker
from narrative.checker.numbers import NONE, SOME
from narrative.checker.references import Who

_SIDE = "team/side"
_SIDES = "teams/sides/clubs"
_ROBOT = "robot/bot/machine"
_ROBOTS = "robot/robots/bot/bots/machine/machines"
# Some of a set: "two of the", "none of", "all three", "every".
_HOW_MANY = """(<count:amount> | <count:none>) [of [the] [<size:figure>]]"""
_ALL = "(all [of] [the] [<size:figure>] | (every [one of] | each [of] | the) [the] [<size:figure>])"
_QUANTIFIER = f"({_HOW_MANY} | {_ALL} | <count:any> [of [the]])"
_RELATION = "(enemy/opposing/rival/opposition {relation=enemy} | other {relation=other})"


PHRASES = {"s": "'s/'"}


def _who(kind: str, **fixed: Any) -> Maker:
    return lambda **found: Who(kind, **fixed, **found)


VALUES: Mapping[str, Mapping[str, Maker]] = {
    "one_team": {
        "[the] <bearers:team_name>": _who("named"),
        (
            "the (beaten/defeated/losing {result=lost} | victorious/winning {result=won}) <bearers:team_name>"
        ): _who("named"),
        "a/the <bearers:team_name> team/side/outfit": _who("named"),
        "the team/side that beat them": _who("rival", result="won"),
        "the [eventual] (winners/victors/winner | winning/victorious team/side)": _who("winner"),
        "the [eventual] (losers/loser | losing/beaten/defeated team/side)": _who("loser"),
        "(their | its | our) (opponents/opposition/rivals) | the opposition | the other team/side": _who(
            "rival"
        ),
    },
    "owner": {
        "<value:one_team> <s>": same,
        "their": _who("they"),
        "our": _who("we"),
    },
    "one_robot": {
        "the <of:member>": _who("that_robot"),
        "[the robot] <bearers:robot_name>": _who("named"),
        f"(<of:owner> [own] | <of:one_team> {_ROBOT}) <bearers:robot_name>": _who("named"),
        "<bearers:robot_name> (of <of:one_team> | LPAREN <of:one_team> RPAREN)": _who("named"),
        "[its] [own] team mate <bearers:robot_name>": _who("named", relation="mate"),
    },
    "one": {
        "<value:one_team> | <value:one_robot>": same,
        "they | them": _who("they"),
        "it": _who("it"),
        "we | us": _who("we"),
    },
    "possessor": {
        "<value:owner> | (<value:one_robot> | <value:robots> | <value:teams>) <s>": same,
        "its": _who("it"),
    },
    "two": {"<of:one> (and | , and | ,) <also:one>": _who("list")},
    "teams": {
        "<count:any> of the [two] teams/sides | <count:none> of the [two] teams/sides": _who("teams"),
        f"both/the [two] {_SIDES} | each {_SIDE}": _who("teams"),
        f"<count:none> {_SIDE} | <count:any> {_SIDE}": _who("teams"),
        f"<count:amount> {_SIDE}/{_SIDES}": _who("teams"),
        f"(<count:none> | <count:any> | every) other {_SIDE}": _who("teams", relation="other"),
    },
    "robots": {
        "all [<size:figure>] [of] the <of:plural> trio | none of the <of:plural> trio <count:nothing>": _who(
            "robots"
        ),
        "the two of them | the pair [of them]": _who("they"),
        f"{_QUANTIFIER} [{_RELATION}] [<of:one_team> | <of:owner>] [<size:figure>] {_ROBOTS}": _who("robots"),
        f"{_QUANTIFIER} [{_RELATION}] {_ROBOTS} (of | from | on | for) <of:one_team>": _who("robots"),
        f"{_QUANTIFIER} [{_RELATION}] {_ROBOTS} <everywhere>": _who("robots"),
        f"{_QUANTIFIER} [{_RELATION}] [<size:figure>] <of:member>": _who("robots"),
        (
            f"({_HOW_MANY} | all [the] <size:figure> | (each | every one) of the [<size:figure>] "
            f"| <count:any> of the | the <size:figure>) [{_RELATION}] <of:plural>"
        ): _who("robots"),
        "(<of:owner> | the <of:one_team>) (<size:figure> robots/bots/machines | trio)": _who("robots"),
        "(<of:owner> | <of:one_team>) robots/bots/machines": _who("squad"),
        "<of:owner> other [<size:figure>] [robots]": _who("robots", relation="other"),
        "the (other <size:figure> [robots] | other robots | others | rest [of the field])": _who(
            "robots", relation="other"
        ),
        f"(anyone/anybody | any {_ROBOT}) (but | except | other than | apart from) <but:one_robot>": _who(
            "robots", count=SOME
        ),
        "(the whole/entire <of:one_team> | <of:owner> whole/entire) (team/side/lineup/trio | line up)": _who(
            "squad"
        ),
        f"{_QUANTIFIER} [its/their] opponent/opponents/enemy/enemies": _who("robots", relation="enemy"),
        f"({_QUANTIFIER} | <size:both>) [its/their] [own] team mate/mates": _who("robots", relation="mate"),
        "its [<size:figure>] team mates": _who("robots", relation="mate"),
        "(nobody | no one) [(on | for | from) <of:one_team> | <everywhere>]": _who("robots", count=NONE),
        "(nobody | no one) else [(on | for | from) <of:one_team> | <everywhere>]": _who(
            "robots", count=NONE, relation="other"
        ),
        "anyone/anybody [(on | for | from) <of:one_team> | <everywhere>]": _who("robots", count=SOME),
        "anyone/anybody else [(on | for | from) <of:one_team> | <everywhere>]": _who(
            "robots", count=SOME, relation="other"
        ),
        "everyone/everybody else": _who("robots", relation="other"),
        "everyone/everybody": _who("robots"),
    },
    "member": {"<bearers:member_name>": _who("named")},
    "plural": {"<bearers:team_name>": _who("named")},
    "they": {"": _who("they")},
    "the_rival": {"": _who("rival")},
    "the_winner": {"": _who("winner")},
    "the_others": {"": _who("robots", relation="other")},
    "both": {"both [of]": lambda: TWO},
    "party": {
        "<size:figure> <team:plural> , <of:one_robot> and <also:one_robot> ,": lambda size, team, of, also: (
            Who("list", of=replace(of, of=team), also=replace(also, of=team), size=size)
        ),
        "<value:one> | <value:teams> | <value:robots>": same,
        "[both] <of:one> and <also:one> | <of:two> [,] and <also:one>": _who("list"),
        "[either] <of:one> or <also:one> | <of:two> [,] or <also:one>": _who("list", count=SOME),
        "neither <of:one> nor <also:one>": _who("list", count=NONE),
    },
    "everyone": {"": _who("teams")},
    "each_other": {"": _who("partner")},
    "it": {"": _who("earlier")},
    "its_team": {"": _who("its_team")},
}

"""Phrases that stand for a value: an amount, a score, a party, some rounds, a moment."""

from collections.abc import Mapping

from narrative.checker.numbers import NONE, SOME, Amount
from narrative.checker.patterns import Maker
from narrative.checker.references import Pair, Rounds, When, Who

ATOMS = ("cardinal", "ordinal", "clock", "team_name", "robot_name", "season_name")

_ONE, _TWO = Amount(1), Amount(2)
_SIDE = "team/side"
_SIDES = "teams/sides/clubs"
_ROBOT = "robot/bot/machine"
_ROBOTS = "robot/robots/bot/bots/machine/machines"

# Some of a set: "two of the", "none of", "all three", "every".
_HOW_MANY = """(<count:amount> | <count:none>) [of [the] [<size:figure>]]"""
_ALL = "(all [of] [the] [<size:figure>] | (every [one of] | each [of] | the) [the] [<size:figure>])"
_QUANTIFIER = f"({_HOW_MANY} | {_ALL} | <count:any> [of [the]])"
_RELATION = "(enemy/opposing/rival/opposition {relation=enemy} | other {relation=other})"

PHRASES = {
    "s": "'s/'",
    "bound": """
        (more than | over | above | in excess of | upwards of) {bound=over}
        (fewer/less than | under | below) {bound=under}
        at least {bound=at_least}
        (at most | no more than) {bound=at_most}
        (nearly | almost | just under | just short/shy of | a little/shade under) {bound=nearly}
        (just | a little/shade) (over | more than) {bound=just_over}
        (about | around | roughly | approximately | some | close to) {bound=about}
        exactly | precisely | just | only | a mere | a meagre | a full | fully | no fewer/less than
        a [grand] total of
    """,
}


def _whole(number: Amount) -> int | None:
    return int(number.value) if number.value == int(number.value) and not number.places else None


def _bounded(number: Amount, bound: str = "") -> Amount:
    return number._replace(bound=bound)


def _minutes(minutes: Amount = _ONE, seconds: Amount = NONE) -> Amount:
    return Amount(60 * minutes.value + seconds.value, seconds.places)


def _within(span: Amount, before: str = "") -> When:
    return When(span._replace(bound="at_most"), before)


def _who(kind: str, **fixed: object) -> Maker:
    return lambda **found: Who(kind, **fixed, **found)  # type: ignore[arg-type]


def _rounds(which: str, **fixed: object) -> Maker:
    return lambda **found: Rounds(which, **fixed, **found)  # type: ignore[arg-type]


def _numbered(each: str = "", **numbers: int) -> Rounds:
    return Rounds("numbered", tuple(numbers.values()), bool(each))


def _same(value: object) -> object:
    return value


VALUES: Mapping[str, Mapping[str, Maker]] = {
    "figure": {
        "<value:cardinal>": _same,
        "a dozen": lambda: Amount(12),
        "half a dozen": lambda: Amount(6),
    },
    "whole": {"<number:cardinal>": _whole},
    "amount": {
        "[<bound>] <number:figure>": _bounded,
        "<number:figure> or more {bound=at_least}": _bounded,
        "[just/only] a (single | solitary | lone)": lambda: _ONE,
        "a pair/brace of": lambda: _TWO,
    },
    "none": {"no | none | not one | not a single | neither": lambda: NONE},
    "any": {"a | an | any | either": lambda: SOME},
    "times": {
        "<value:amount> [separate] times/occasions | on <value:amount> [separate] occasions": _same,
        "[<bound>] once": lambda bound="": _bounded(_ONE, bound),
        "[<bound>] twice": lambda bound="": _bounded(_TWO, bound),
        "thrice": lambda: Amount(3),
    },
    "scoreline": {
        "<first:tally> (– | to | points to) <second:tally>": Pair,
        "<first:figure> all": lambda first: Pair(first, first),
    },
    "tally": {"<value:figure>": _same, "nil | nothing | none": lambda: NONE},
    "span": {
        "<value:figure> second/seconds/s/secs | <value:clock>": _same,
        "(a | <minutes:figure>) minute/minutes [[and] <seconds:figure> [second/seconds]]": _minutes,
        "half a minute": lambda: Amount(30),
        "a minute and a half": lambda: Amount(90),
    },
    "duration": {"[<bound>] <number:span>": _bounded},
    "moment": {
        "(after | at | on) <seconds:duration> [of play] | <seconds:duration> in": When,
        "(at | on) the <seconds:span> mark | with <seconds:duration> (gone | played | on the clock)": When,
        "in the <n:ordinal> second": lambda n: When(Amount(n - 1)),
        "(inside | within | in) [the] first/opening <span:span> | inside/within <span:span>": _within,
        "(inside | within | in) the first/opening minute": lambda: _within(Amount(60)),
        "(inside | within | in) the last/final/closing <span:span> {before=end}": _within,
        "with <seconds:duration> (left | remaining | to go/play/spare) {before=time}": When,
        "<seconds:duration> (from | before) the end {before=end}": When,
        "at/on tick <tick:whole>": When,
    },
    "lapse": {"<seconds:duration>": When},
    "one_team": {
        "[the] <bearers:team_name>": _who("named"),
        "the [eventual] (winners/victors/winner | winning/victorious team/side)": _who("winner"),
        "the [eventual] (losers/loser | losing/beaten/defeated team/side)": _who("loser"),
        "(their | its) (opponents/opposition/rivals) | the opposition | the other team/side": _who("rival"),
    },
    "owner": {
        "<value:one_team> <s>": _same,
        "their": _who("they"),
        "our": _who("we"),
    },
    "one_robot": {
        "[the robot] <bearers:robot_name>": _who("named"),
        f"(<of:owner> [own] | <of:one_team> {_ROBOT}) <bearers:robot_name>": _who("named"),
        "<bearers:robot_name> (of <of:one_team> | LPAREN <of:one_team> RPAREN)": _who("named"),
        "[its] [own] team mate <bearers:robot_name>": _who("named", relation="mate"),
    },
    "one": {
        "<value:one_team> | <value:one_robot>": _same,
        "they | them": _who("they"),
        "it": _who("it"),
        "we | us": _who("we"),
    },
    "possessor": {
        "<value:owner> | <value:one_robot> <s>": _same,
        "its": _who("it"),
    },
    "two": {"<of:one> (and | , and | ,) <also:one>": _who("list")},
    "teams": {
        f"both/the [two] {_SIDES} | each {_SIDE}": _who("teams"),
        f"<count:none> {_SIDE} | <count:any> {_SIDE}": _who("teams"),
        f"<count:amount> {_SIDE}/{_SIDES}": _who("teams"),
        f"(<count:none> | <count:any> | every) other {_SIDE}": _who("teams", relation="other"),
    },
    "robots": {
        f"{_QUANTIFIER} [{_RELATION}] [<of:one_team> | <of:owner>] [<size:figure>] {_ROBOTS}": _who("robots"),
        f"{_QUANTIFIER} [{_RELATION}] {_ROBOTS} (of | from | on | for) <of:one_team>": _who("robots"),
        f"{_QUANTIFIER} {_ROBOTS} (on either side | on the floor/field | in the arena)": _who("robots"),
        "(<of:owner> | the <of:one_team>) [<size:figure>] (robots/bots/machines | trio)": _who("robots"),
        "(the whole/entire <of:one_team> | <of:owner> whole/entire) (team/side/lineup/trio | line up)": _who(
            "robots"
        ),
        f"{_QUANTIFIER} [its/their] opponent/opponents/enemy/enemies": _who("robots", relation="enemy"),
        f"({_QUANTIFIER} | <size:both>) [its/their] [own] team mate/mates": _who("robots", relation="mate"),
        "its [<size:figure>] team mates": _who("robots", relation="mate"),
        "(nobody | no one) [(on | for | from) <of:one_team>]": _who("robots", count=NONE),
        "(nobody | no one) else": _who("robots", count=NONE, relation="other"),
        "anyone/anybody [(on | for | from) <of:one_team>]": _who("robots", count=SOME),
        "anyone/anybody/everyone else": _who("robots", count=SOME, relation="other"),
    },
    "both": {"both [of]": lambda: _TWO},
    "party": {
        "<value:one> | <value:teams> | <value:robots>": _same,
        "[both] <of:one> and <also:one> | <of:two> [,] and <also:one>": _who("list"),
        "[either] <of:one> or <also:one> | <of:two> [,] or <also:one>": _who("list", count=SOME),
        "neither <of:one> nor <also:one>": _who("list", count=NONE),
    },
    "everyone": {"": _who("teams")},
    "anyone": {"": _who("robots", count=SOME)},
    "some": {"": lambda: SOME},
    "just_one": {"": lambda: _ONE},
    "opening": {"": lambda: _numbered(n=1)},
    "top": {"": lambda: 1},
    "count_th": {"<n:ordinal>": lambda n: Amount(n)},
    "every_round": {"": _rounds("regulation", each=True)},
    "all_rounds": {"(all | the) [<size:figure>] rounds | every round": _rounds("regulation", each=True)},
    "threshold": {"<number:figure> {bound=at_least}": _bounded},
    "excess": {"<number:figure> {bound=over}": _bounded},
    "within": {"<number:span> {bound=at_most}": _bounded},
    "half": {"[<bound>] half": lambda bound="": Amount(50, 1, bound)},
    "multiple": {
        "[<bound>] twice": lambda bound="": Amount(2, 1, bound),
        "[<bound>] <n:figure> times": lambda n, bound="": Amount(n.value, 1, bound),
    },
    "round_count": {"[by] <first:figure> round/rounds to <second:tally>": Pair},
    "each_other": {"": _who("partner")},
    "nothing": {"": lambda: NONE},
    "nth": {"<value:ordinal>": _same, "opening": lambda: 1},
    "one_round": {
        "round <n:whole> | [the] <n:nth> round | the <n:ordinal>": _numbered,
        "the opener": lambda: _numbered(n=1),
        "the middle round": _rounds("middle"),
        "[the] last/final/closing round | the last": _rounds("last", numbers=(1,)),
        "that round | the [same] round": _rounds("that"),
        "[an/the] (overtime | extra time) [round]": _rounds("overtime"),
    },
    "rounds": {
        "<value:one_round>": _same,
        "[(both | each of) {each}] rounds <a:whole> and <b:whole>": _numbered,
        "[both {each}] round <a:whole> and round <b:whole>": _numbered,
        "[(both | each of) {each}] the <a:nth> and [the] <b:nth> [round/rounds]": _numbered,
        "rounds <a:whole> , <b:whole> [,] and <c:whole>": _numbered,
        "[(both | each) [of] {each}] the (first/opening {which=first} | last/final/closing {which=last}) <n:whole> [rounds]": (
            lambda which, n, each="": Rounds(which, (n,), bool(each))
        ),
        "all [of the] [<size:figure>] rounds | all <size:figure> | every/each [single] round": _rounds(
            "regulation", each=True
        ),
        "(each | every one) of the [<size:figure>] rounds": _rounds("regulation", each=True),
        "(<count:amount> | <count:none> | <count:any>) [[out] of [the] [<size:figure>]] round/rounds": _rounds(
            "regulation"
        ),
        "<count:amount> round/rounds out of <size:figure>": _rounds("regulation"),
    },
    # Rounds that are taken together.
    "spread": {
        "the [<size:figure>] rounds | regulation [time] | normal time": _rounds("regulation", pooled=True),
    },
    "across": {
        "<value:spread>": _same,
        "the (first/opening {which=first} | last/final/closing {which=last}) <n:whole> rounds": (
            lambda which, n: Rounds(which, (n,), pooled=True)
        ),
        "[all] <size:figure> rounds": _rounds("regulation", pooled=True),
        "rounds <a:whole> and <b:whole>": lambda a, b: Rounds("numbered", (a, b), pooled=True),
        "<value:one_round>": _same,
    },
    # A break in play, named by the round before it.
    "pause": {
        "(after | through | following | at/by the end of) <value:one_round>": _same,
        "after/through (<n:whole> round/rounds)": _numbered,
        "(after regulation [time] | after normal time | at the end of regulation | at full time | at the end/finish/close | at the final whistle/buzzer)": _rounds(
            "last", numbers=(1,)
        ),
        "(going/heading into | into | before | ahead of | entering | at the start of) <value:eve>": _same,
        "at the <n:nth> break": _numbered,
    },
    "eve": {
        "round <n:whole> | the <n:ordinal> [round]": lambda n: _numbered(n=n - 1),
        "the last/final/closing round": _rounds("penultimate"),
    },
}

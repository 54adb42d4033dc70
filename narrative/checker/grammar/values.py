"""Phrases that stand for a value: an amount, a score, a party, some rounds, a moment."""

from collections.abc import Mapping

from narrative.checker.matching import Maker
from narrative.checker.numbers import NONE, SOME, Amount
from narrative.checker.references import Pair, Rounds, When, Who

ATOMS = ("cardinal", "ordinal", "clock", "team_name", "member_name", "robot_name", "season_name")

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
        a [grand/combined] total of | barely {bound=about} | as many/much as | as few/little as | just the
        (a | an) whopping/hefty/massive/huge/mighty/staggering/remarkable/impressive/handy/useful/healthy/modest/paltry/measly/respectable/solid/tidy
        (well | comfortably | far) (over | more than | above) {bound=well_over} | not quite {bound=nearly}
    """,
}


def _whole(number: Amount) -> int | None:
    return int(number.value) if number.value == int(number.value) and not number.places else None


def _bounded(number: Amount, bound: str = "") -> Amount:
    return number._replace(bound=bound or number.bound)


def _minutes(minutes: Amount = _ONE, seconds: Amount = NONE) -> Amount:
    return Amount(60 * minutes.value + seconds.value, seconds.places)


def _within(span: Amount, before: str = "") -> When:
    return When(span._replace(bound="at_most"), before)


def _who(kind: str, **fixed: object) -> Maker:
    return lambda **found: Who(kind, **fixed, **found)  # type: ignore[arg-type]


def _rounds(which: str, **fixed: object) -> Maker:
    return lambda each="", **found: Rounds(which, **{"each": bool(each), **fixed, **found})  # type: ignore[arg-type]


def _numbered(each: str = "", **numbers: int) -> Rounds:
    return Rounds("numbered", tuple(numbers.values()), bool(each))


def _same(value: object) -> object:
    return value


VALUES: Mapping[str, Mapping[str, Maker]] = {
    "figure": {
        "three/triple figures": lambda: Amount(100, bound="at_least"),
        "four figures": lambda: Amount(1000, bound="at_least"),
        "<n:cardinal> dozen": lambda n: Amount(12 * n.value),
        "an even hundred | a round hundred": lambda: Amount(100),
        "hundred": lambda: Amount(100),
        "<value:cardinal>": _same,
        "a dozen": lambda: Amount(12),
        "half a dozen": lambda: Amount(6),
        "a century [of]": lambda: Amount(100, bound="at_least"),
    },
    "whole": {"<number:cardinal>": _whole},
    "amount": {
        "half a": lambda: Amount(0.5, 1),
        "<number:figure> (or so | odd) {bound=about}": _bounded,
        "[just/only] one (single | solitary | lone)": lambda: _ONE,
        "[<bound>] <number:figure>": _bounded,
        "<number:figure> or more {bound=at_least}": _bounded,
        "[just/only] a (single | solitary | lone | mere)": lambda: _ONE,
        "a pair/brace/couple of": lambda: _TWO,
        "a hat trick of": lambda: Amount(3),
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
        "<first:figure> times to <second:tally>": Pair,
        "<first:figure> against <second:figure>": Pair,
        "<first:tally> (– | to | points to) <second:tally>": Pair,
        "<first:figure> (all | apiece | each)": lambda first: Pair(first, first),
    },
    "tally": {"<value:figure>": _same, "nil | nothing | none": lambda: NONE},
    "span": {
        "a (full | whole) minute": lambda: Amount(60, bound="at_least"),
        "a second": lambda: _ONE,
        "half minute": lambda: Amount(30),
        "minute": lambda: Amount(60),
        "<value:figure> second/seconds/s/secs | <value:clock>": _same,
        "(a | <minutes:figure>) minute/minutes [[and] <seconds:figure> [second/seconds]]": _minutes,
        "half a minute": lambda: Amount(30),
        "a minute and a half": lambda: Amount(90),
    },
    "duration": {"[<bound>] <number:span>": _bounded},
    "moment": {
        "before <span:span> (were up | had passed/elapsed/gone)": _within,
        "(after | at | on) <seconds:duration> [of play] | <seconds:duration> in": When,
        "(before | inside) the <span:span> mark | inside/within a minute <span:a_minute>": _within,
        "(at | on) the <seconds:span> mark | [at] <seconds:rough_mark> | with <seconds:duration> (gone | played | on the clock)": When,
        "in the <n:ordinal> second": lambda n: When(Amount(n - 1)),
        "(inside | within | in) [the] first/opening <span:span> | inside/within <span:span>": _within,
        "(inside | within | in) the last/final (second <span:just_one> | minute <span:a_minute>) {before=end}": _within,
        "(inside | within | in) the first/opening minute": lambda: _within(Amount(60)),
        "(inside | within | in) the last/final/closing <span:span> {before=end}": _within,
        "with <seconds:duration> (left | remaining | to go/play/spare) {before=time}": When,
        "<seconds:duration> (from | before) the end {before=end}": When,
        "at/on tick <tick:whole>": When,
    },
    "rough_mark": {
        "(around | about) the <number:span> mark {bound=about} | (just (before | short of | shy of) {bound=nearly} | (just | a little/shade) after/past {bound=just_over}) the <number:span> mark": _bounded
    },
    "a_minute": {"": lambda: Amount(60)},
    "soon": {"<span:span>": _within},
    "at_least": {"<number:span> {bound=at_least}": _bounded},
    "lapse": {"<seconds:duration>": When},
    "one_team": {
        "[the] <bearers:team_name>": _who("named"),
        "the (beaten/defeated/losing {result=lost} | victorious/winning {result=won}) <bearers:team_name>": _who(
            "named"
        ),
        "a/the <bearers:team_name> team/side/outfit": _who("named"),
        "the team/side that beat them": _who("rival", result="won"),
        "the [eventual] (winners/victors/winner | winning/victorious team/side)": _who("winner"),
        "the [eventual] (losers/loser | losing/beaten/defeated team/side)": _who("loser"),
        "(their | its | our) (opponents/opposition/rivals) | the opposition | the other team/side": _who(
            "rival"
        ),
    },
    "owner": {
        "<value:one_team> <s>": _same,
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
        "<value:one_team> | <value:one_robot>": _same,
        "they | them": _who("they"),
        "it": _who("it"),
        "we | us": _who("we"),
    },
    "possessor": {
        "<value:owner> | (<value:one_robot> | <value:robots> | <value:teams>) <s>": _same,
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
        f"({_HOW_MANY} | all [the] <size:figure> | (each | every one) of the [<size:figure>] | <count:any> of the | the <size:figure>) [{_RELATION}] <of:plural>": _who(
            "robots"
        ),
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
    "both": {"both [of]": lambda: _TWO},
    "party": {
        "<size:figure> <team:plural> , <of:one_robot> and <also:one_robot> ,": lambda size, team, of, also: (
            Who("list", of=of._replace(of=team), also=also._replace(of=team), size=size)
        ),
        "<value:one> | <value:teams> | <value:robots>": _same,
        "[both] <of:one> and <also:one> | <of:two> [,] and <also:one>": _who("list"),
        "[either] <of:one> or <also:one> | <of:two> [,] or <also:one>": _who("list", count=SOME),
        "neither <of:one> nor <also:one>": _who("list", count=NONE),
    },
    "everyone": {"": _who("teams")},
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
    "fraction": {
        "<value:amount> (% | percent | per cent)": _same,
        "[<bound>] (half {of=2} | a/one third {of=3} | a/one quarter {of=4} | two thirds {n=2 of=3} | three quarters {n=3 of=4})": (
            lambda of, n="1", bound="": Amount(100 * int(n) / int(of), 0, bound)
        ),
        "most | the bulk/majority | the lion <s> share": lambda: Amount(50, bound="over"),
    },
    "two_in_all": {"": lambda: _TWO},
    "double_figures": {"": lambda: Amount(10, bound="at_least")},
    "three_figures": {"": lambda: Amount(100, bound="at_least")},
    "shortfall": {
        "<gap:figure> [point/points] short/shy of <mark:figure>": lambda gap, mark: Amount(
            mark.value - gap.value
        )
    },
    "tally_or_amount": {"<value:amount> | <value:tally>": _same},
    "closing": {"": _rounds("last", numbers=(1,))},
    "first_two": {"": _rounds("first", numbers=(2,))},
    "any_round": {"": _rounds("regulation", count=SOME)},
    "every_time": {"every/each round": _rounds("regulation", each=True)},
    "one_of_them": {
        "them all | all of them": _rounds("regulation", each=True),
        "two": _rounds("regulation", count=_TWO),
        "(one | a round) after it/that": _rounds("later", count=SOME),
        "<count:any> of them | <count:none> of them": _rounds("regulation"),
        "[just/only] <count:amount> of them": _rounds("regulation"),
        "one | any": _rounds("regulation", count=_ONE),
    },
    "counted_rounds": {"<count:amount> round/rounds [out of <size:figure>]": _rounds("regulation")},
    "compared_rounds": {
        "(either | each | any | both) of the (others | other <size:figure> [rounds]) | the other <size:figure> [rounds]": _rounds(
            "rest", each=True
        ),
        "<value:one_round>": _same,
        "the other <size:figure> [rounds] (combined | [put] together)": _rounds("rest", pooled=True),
        "the first/opening <n:whole> [rounds] (combined | [put] together)": lambda n: Rounds(
            "first", (n,), pooled=True
        ),
    },
    "multiple": {
        "[<bound>] (twice | double)": lambda bound="": Amount(2, 1, bound),
        "[<bound>] (treble | triple)": lambda bound="": Amount(3, 1, bound),
        "[<bound>] half": lambda bound="": Amount(0.5, 2, bound),
        "[<bound>] <n:figure> times": lambda n, bound="": Amount(n.value, 1, bound),
    },
    "round_count": {"<first:figure> round/rounds to <second:tally>": Pair},
    "each_other": {"": _who("partner")},
    "nothing": {"": lambda: NONE},
    "nth": {"<value:ordinal>": _same, "opening": lambda: 1},
    "one_round": {
        "the (one in between | middle one)": _rounds("middle"),
        "the (deciding | decisive) (third | final) [round] | the decider": _rounds("last", numbers=(1,)),
        "their (last | final) [round]": _rounds("last", numbers=(1,)),
        "their <n:nth> [round]": _numbered,
        "the round/one before": _rounds("previous", numbers=(1,)),
        "opener": lambda: _numbered(n=1),
        "round <n:whole> | [the] <n:nth> round | the <n:ordinal>": _numbered,
        "the (opener | curtain raiser)": lambda: _numbered(n=1),
        "the next/following [round]": _rounds("next", numbers=(1,)),
        "the middle round": _rounds("middle"),
        "[the] last/final/closing round | the last | the finale": _rounds("last", numbers=(1,)),
        "that round | the [same] round": _rounds("that"),
        "overtime | extra time": _rounds("overtime"),
        "an/the overtime round": _rounds("overtime", size=_ONE),
    },
    "rounds": {
        "a round after it/that": _rounds("later", count=SOME),
        "[(both | each) [of] {each}] the previous/preceding/earlier <n:whole> [rounds]": lambda n, each="": (
            Rounds("previous", (n,), bool(each))
        ),
        "(both | each) [of] the later rounds": lambda: Rounds("last", (2,), each=True),
        "round <a:whole> , round <b:whole> [,] and round <c:whole>": _numbered,
        "neither of the next <n:whole> [rounds]": lambda n: Rounds("next", (n,), count=NONE),
        "both [rounds] | both of them/those [rounds]": lambda: Rounds("that", each=True, size=_TWO),
        "(a | another | a further) round after <spoken:one_round>": lambda spoken: Rounds(
            "after", spoken.numbers, count=SOME
        ),
        "both [of] the rounds that followed": lambda: Rounds("next", (2,), each=True),
        "both the <a:nth> round and the <b:nth> {each}": _numbered,
        "[either] the <a:nth> round or the <b:nth>": lambda a, b: Rounds("numbered", (a, b), count=SOME),
        "<value:one_round>": _same,
        "[(both | each of) {each}] rounds <a:whole> and <b:whole>": _numbered,
        "[both {each}] round <a:whole> and round <b:whole>": _numbered,
        "[(both | each of) {each}] the <a:nth> and [the] <b:nth> [round/rounds]": _numbered,
        "[(both | each of) {each}] the <a:nth> and [the] last/final [round/rounds]": lambda a, each="": (
            Rounds("and_last", (a,), bool(each))
        ),
        "[(both | each) [of] {each}] the (next <n:whole> [rounds] | <n:whole> [rounds] that followed | remaining <n:whole> [rounds])": lambda n, each="": (
            Rounds("next", (n,), bool(each))
        ),
        "[(both | each) [of] {each}] the other <size:figure> [rounds] | the rest": _rounds("rest"),
        "(<count:any> | <count:none>) other round | <count:any> of the other <size:figure> [rounds]": _rounds(
            "rest"
        ),
        "(either | neither {none}) of the (first/opening {which=first} | last/final {which=last}) <n:whole> [rounds]": (
            lambda which, n, none="": Rounds(which, (n,), count=NONE if none else SOME)
        ),
        "[either] round <a:whole> or [round] <b:whole> | [either] the <a:nth> or [the] <b:nth> [round]": lambda a, b: (
            Rounds("numbered", (a, b), count=SOME)
        ),
        "rounds <a:whole> , <b:whole> [,] and <c:whole>": _numbered,
        "[(both | each) [of] {each}] the (first/opening {which=first} | last/final/closing {which=last}) <n:whole> [rounds]": (
            lambda which, n, each="": Rounds(which, (n,), bool(each))
        ),
        "all [of the] [<size:figure>] rounds | all <size:figure> | every one of the rounds | every/each [single] round": _rounds(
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
        "when <value:eve> began/started": _same,
        "(after | through | following | at/by the end/close of) <value:one_round>": _same,
        "after/through <n:whole> [round/rounds] | with <n:whole> round/rounds (gone | played)": _numbered,
        "with (one | a) round (to play/go | left | remaining)": _rounds("penultimate"),
        "(after regulation [time] | after normal time | at the end of regulation | at full time | at the end/finish/close | at the final whistle/buzzer)": _rounds(
            "full_time"
        ),
        "(going/heading into | into | before | ahead of | entering | at the start of) <value:eve>": _same,
        "at the <n:nth> break": _numbered,
    },
    "eve": {
        "round <n:whole> | the <n:ordinal> [round]": lambda n: _numbered(n=n - 1),
        "the last/final/closing round": _rounds("penultimate"),
    },
    "early": {"": lambda: When(stretch="early")},
    "late": {"": lambda: When(stretch="late")},
    "midway": {"": lambda: When(stretch="midway")},
    "soon_after": {
        "(soon | shortly | moments | seconds) (after | afterwards | later)": lambda: Amount(
            15, bound="at_most"
        )
    },
    "double": {"": lambda: Amount(2, 1)},
    "repeatedly": {"": lambda: Amount(2, bound="at_least")},
    "three_in_all": {"": lambda: Amount(3)},
    "later_rounds": {"": _rounds("later", count=SOME)},
    "rounds_after": {
        "<spoken:one_round>": lambda spoken: (
            Rounds("after", spoken.numbers, pooled=True) if spoken.which == "numbered" else None
        )
    },
    "rounds_before": {
        "<spoken:one_round>": lambda spoken: (
            Rounds("until", spoken.numbers if spoken.which == "numbered" else (), pooled=True)
            if spoken.which in ("numbered", "last")
            else None
        )
    },
    "past": {"<number:span> {bound=over}": _bounded},
    "nearness": {
        "<gap:figure> [point/points] of [the] <mark:figure> [mark]": lambda gap, mark: Amount(
            mark.value - gap.value
        )
    },
    "figures": {
        "<a:figure> (, | to) [then] <b:figure> (, | and | to | , and) [then] <c:figure>": lambda **figures: (
            tuple(figures.values())
        )
    },
    "scores": {
        "<a:scoreline> , <b:scoreline> [,] and <c:scoreline>": lambda **scores: tuple(scores.values())
    },
    "rounds_in": {"<n:whole> rounds in": _numbered},
    "running": {
        "<size:figure> times out of three": _rounds("regulation", each=True),
        "<size:figure> rounds (running | in a row | out of three)": _rounds("regulation", each=True),
    },
    "bare_nth": {"<n:ordinal>": _numbered},
    "over_double": {"": lambda: Amount(2, 1, "over")},
    "runner_up": {"": lambda: 2},
    "it": {"": _who("earlier")},
    "next_two": {"": _rounds("next", numbers=(2,), each=True)},
    "its_team": {"": _who("its_team")},
}

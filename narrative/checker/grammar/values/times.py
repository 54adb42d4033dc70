"""Phrases that stand for some rounds, a break between them, a moment or a length of time."""

from collections.abc import Mapping
from typing import Any

from narrative.checker.grammar.values.makers import ONE, TWO, bounded, same
from narrative.checker.matching import Maker
from narrative.checker.numbers import NONE, SOME, Amount
from narrative.checker.references import Rounds, When


def _minutes(minutes: Amount = ONE, seconds: Amount = NONE) -> Amount:
    return Amount(60 * minutes.value + seconds.value, seconds.places)


def _within(span: Amount, before: str = "") -> When:
    return When(span._replace(bound="at_most"), before)


def _rounds(which: str, **fixed: Any) -> Maker:
    return lambda each="", **found: Rounds(which, **{"each": bool(each), **fixed, **found})


def _numbered(each: str = "", **numbers: int) -> Rounds:
    return Rounds("numbered", tuple(numbers.values()), bool(each))


# The rules that stand for rounds, for a sport that has none to leave out.
OF_ROUNDS = frozenset((
    "opening", "every_round", "all_rounds", "closing", "first_two", "any_round", "every_time", "one_of_them",
    "counted_rounds", "compared_rounds", "one_round", "rounds", "spread", "across", "pause", "eve",
    "later_rounds", "rounds_in", "running", "bare_nth", "next_two", "round_count",
))  # fmt: skip

VALUES: Mapping[str, Mapping[str, Maker]] = {
    "span": {
        "a (full | whole) minute": lambda: Amount(60, bound="at_least"),
        "a second": lambda: ONE,
        "half minute": lambda: Amount(30),
        "minute": lambda: Amount(60),
        "<value:figure> second/seconds/s/secs | <value:clock>": same,
        "(a | <minutes:figure>) minute/minutes [[and] <seconds:figure> [second/seconds]]": _minutes,
        "half a minute": lambda: Amount(30),
        "a minute and a half": lambda: Amount(90),
    },
    "duration": {"[<bound>] <number:span>": bounded},
    "moment": {
        "before <span:span> (were up | had passed/elapsed/gone)": _within,
        "(after | at | on) <seconds:duration> [of play] | <seconds:duration> in": When,
        "(before | inside) the <span:span> mark | inside/within a minute <span:a_minute>": _within,
        (
            "(at | on) the <seconds:span> mark | [at] <seconds:rough_mark> "
            "| with <seconds:duration> (gone | played | on the clock)"
        ): When,
        "in the <n:ordinal> second": lambda n: When(Amount(n - 1)),
        "(inside | within | in) [the] first/opening <span:span> | inside/within <span:span>": _within,
        (
            "(inside | within | in) the last/final (second <span:just_one> "
            "| minute <span:a_minute>) {before=end}"
        ): _within,
        "(inside | within | in) the first/opening minute": lambda: _within(Amount(60)),
        "(inside | within | in) the last/final/closing <span:span> {before=end}": _within,
        "with <seconds:duration> (left | remaining | to go/play/spare) {before=time}": When,
        "<seconds:duration> (from | before) the end {before=end}": When,
        "at/on tick <tick:whole>": When,
    },
    "rough_mark": {
        (
            "(around | about) the <number:span> mark {bound=about} "
            "| (just (before | short of | shy of) {bound=nearly} | (just | a little/shade) "
            "after/past {bound=just_over}) the <number:span> mark"
        ): bounded
    },
    "a_minute": {"": lambda: Amount(60)},
    "soon": {"<span:span>": _within},
    "at_least": {"<number:span> {bound=at_least}": bounded},
    "lapse": {"<seconds:duration>": When},
    "opening": {"": lambda: _numbered(n=1)},
    "every_round": {"": _rounds("regulation", each=True)},
    "all_rounds": {"(all | the) [<size:figure>] rounds | every round": _rounds("regulation", each=True)},
    "within": {"<number:span> {bound=at_most}": bounded},
    "closing": {"": _rounds("last", numbers=(1,))},
    "first_two": {"": _rounds("first", numbers=(2,))},
    "any_round": {"": _rounds("regulation", count=SOME)},
    "every_time": {"every/each round": _rounds("regulation", each=True)},
    "one_of_them": {
        "them all | all of them": _rounds("regulation", each=True),
        "two": _rounds("regulation", count=TWO),
        "(one | a round) after it/that": _rounds("later", count=SOME),
        "<count:any> of them | <count:none> of them": _rounds("regulation"),
        "[just/only] <count:amount> of them": _rounds("regulation"),
        "one | any": _rounds("regulation", count=ONE),
    },
    "counted_rounds": {"<count:amount> round/rounds [out of <size:figure>]": _rounds("regulation")},
    "compared_rounds": {
        (
            "(either | each | any | both) of the (others | other <size:figure> [rounds]) "
            "| the other <size:figure> [rounds]"
        ): _rounds("rest", each=True),
        "<value:one_round>": same,
        "the other <size:figure> [rounds] (combined | [put] together)": _rounds("rest", pooled=True),
        "the first/opening <n:whole> [rounds] (combined | [put] together)": lambda n: Rounds(
            "first", (n,), pooled=True
        ),
    },
    "nth": {"<value:ordinal>": same, "opening": lambda: 1},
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
        "an/the overtime round": _rounds("overtime", size=ONE),
    },
    "rounds": {
        "a round after it/that": _rounds("later", count=SOME),
        "[(both | each) [of] {each}] the previous/preceding/earlier <n:whole> [rounds]": lambda n, each="": (
            Rounds("previous", (n,), bool(each))
        ),
        "(both | each) [of] the later rounds": lambda: Rounds("last", (2,), each=True),
        "round <a:whole> , round <b:whole> [,] and round <c:whole>": _numbered,
        "neither of the next <n:whole> [rounds]": lambda n: Rounds("next", (n,), count=NONE),
        "both [rounds] | both of them/those [rounds]": lambda: Rounds("that", each=True, size=TWO),
        "(a | another | a further) round after <spoken:one_round>": lambda spoken: Rounds(
            "after", spoken.numbers, count=SOME
        ),
        "both [of] the rounds that followed": lambda: Rounds("next", (2,), each=True),
        "both the <a:nth> round and the <b:nth> {each}": _numbered,
        "[either] the <a:nth> round or the <b:nth>": lambda a, b: Rounds("numbered", (a, b), count=SOME),
        "<value:one_round>": same,
        "[(both | each of) {each}] rounds <a:whole> and <b:whole>": _numbered,
        "[both {each}] round <a:whole> and round <b:whole>": _numbered,
        "[(both | each of) {each}] the <a:nth> and [the] <b:nth> [round/rounds]": _numbered,
        "[(both | each of) {each}] the <a:nth> and [the] last/final [round/rounds]": lambda a, each="": (
            Rounds("and_last", (a,), bool(each))
        ),
        (
            "[(both | each) [of] {each}] the (next <n:whole> [rounds] | <n:whole> [rounds] that "
            "followed | remaining <n:whole> [rounds])"
        ): lambda n, each="": Rounds("next", (n,), bool(each)),
        "[(both | each) [of] {each}] the other <size:figure> [rounds] | the rest": _rounds("rest"),
        "(<count:any> | <count:none>) other round | <count:any> of the other <size:figure> [rounds]": _rounds(
            "rest"
        ),
        (
            "(either | neither {none}) of the (first/opening {which=first} | last/final "
            "{which=last}) <n:whole> [rounds]"
        ): (lambda which, n, none="": Rounds(which, (n,), count=NONE if none else SOME)),
        (
            "[either] round <a:whole> or [round] <b:whole> | [either] the <a:nth> or [the] <b:nth> [round]"
        ): lambda a, b: Rounds("numbered", (a, b), count=SOME),
        "rounds <a:whole> , <b:whole> [,] and <c:whole>": _numbered,
        (
            "[(both | each) [of] {each}] the (first/opening {which=first} | last/final/closing "
            "{which=last}) <n:whole> [rounds]"
        ): (lambda which, n, each="": Rounds(which, (n,), bool(each))),
        (
            "all [of the] [<size:figure>] rounds | all <size:figure> | every one of the rounds "
            "| every/each [single] round"
        ): _rounds("regulation", each=True),
        "(each | every one) of the [<size:figure>] rounds": _rounds("regulation", each=True),
        (
            "(<count:amount> | <count:none> | <count:any>) [[out] of [the] [<size:figure>] "
            "| separate] round/rounds"
        ): _rounds("regulation"),
        "<count:amount> round/rounds out of <size:figure>": _rounds("regulation"),
    },
    # Rounds that are taken together.
    "spread": {
        "the [<size:figure>] rounds | regulation [time] | normal time": _rounds("regulation", pooled=True),
    },
    "across": {
        "<value:spread>": same,
        "the (first/opening {which=first} | last/final/closing {which=last}) <n:whole> rounds": (
            lambda which, n: Rounds(which, (n,), pooled=True)
        ),
        "[all] <size:figure> rounds": _rounds("regulation", pooled=True),
        "rounds <a:whole> and <b:whole>": lambda a, b: Rounds("numbered", (a, b), pooled=True),
        "<value:one_round>": same,
    },
    # A break in play, named by the round before it.
    "pause": {
        "when <value:eve> began/started": same,
        "(after | through | following | at/by the end/close of) <value:one_round>": same,
        "after/through <n:whole> [round/rounds] | with <n:whole> round/rounds (gone | played)": _numbered,
        "with (one | a) round (to play/go | left | remaining)": _rounds("penultimate"),
        (
            "(after regulation [time] | after normal time | at the end of regulation | at full "
            "time | at the end/finish/close | at the final whistle/buzzer)"
        ): _rounds("full_time"),
        "(going/heading into | into | before | ahead of | entering | at the start of) <value:eve>": same,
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
    "past": {"<number:span> {bound=over}": bounded},
    "rounds_in": {"<n:whole> rounds in": _numbered},
    "running": {
        "<size:figure> times out of three": _rounds("regulation", each=True),
        "<size:figure> rounds (running | in a row | out of three)": _rounds("regulation", each=True),
    },
    "bare_nth": {"<n:ordinal>": _numbered},
    "next_two": {"": _rounds("next", numbers=(2,), each=True)},
}
